import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { file } from "./files.js";

test("the README's examples compile and run from the packed file, outside the checkout", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "tapiti-"));
  context.after(() => rmSync(folder, { recursive: true }));
  // What `npm test` sets would lead npm back to the checkout.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
  const run = (command: string, ...words: string[]): string =>
    execFileSync(command, words, { cwd: folder, env, encoding: "utf8" }).trim();

  const examples = [...file("bindings/web/README.md").matchAll(/```ts\r?\n(.*?)```/gs)].map(([, code]) => code);
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  writeFileSync(join(folder, "main.ts"), examples.join("\n"));
  run("npm", "install", "--offline", run("npm", "pack", "--silent", fileURLToPath(new URL("..", import.meta.url))));
  run("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");

  // Each line that prints has what it prints as its comment.
  const expected = [...examples.join("\n").matchAll(/console\.log.* \/\/ (.*)/g)].map(([, output]) => output);
  assert.ok(expected.length >= 3);
  assert.deepEqual(run("node", "main.js").split("\n"), expected);
});
