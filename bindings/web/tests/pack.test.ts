import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { file } from "./files.js";
import { folder, run } from "./installed.js";

test("the README's examples compile and run from the packed file, outside the checkout", () => {
  const examples = [...file("bindings/web/README.md").matchAll(/```ts\r?\n(.*?)```/gs)].map(([, code]) => code);
  writeFileSync(join(folder, "main.ts"), examples.join("\n"));
  run("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");

  // Each line that prints has what it prints as its comment.
  const expected = [...examples.join("\n").matchAll(/console\.log.* \/\/ (.*)/g)].map(([, output]) => output);
  assert.ok(expected.length >= 3);
  assert.deepEqual(run("node", "main.js").split("\n"), expected);
});
