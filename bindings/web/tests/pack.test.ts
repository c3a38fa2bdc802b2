import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { file } from "./files.js";
import { folder, run } from "./installed.js";

const EXAMPLES = [...file("bindings/web/README.md").matchAll(/```ts\r?\n(.*?)```/gs)].map(([, code]) => code).join("\n");
/** Each line that prints has what it prints as its comment. */
const PRINTED = [...EXAMPLES.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, output]) => output).join("\n");
const FINGERPRINT = 'console.log(Floor.generate({ grid: { preset: { size: "small" } } }, 7).fingerprint())';

writeFileSync(join(folder, "main.ts"), `${EXAMPLES}\ndeclare const console: { log(...values: unknown[]): void };`);

test("the README's examples compile without the DOM's types, and run from the packed file", () => {
  const settings = ["--strict", "--target", "es2022", "--lib", "es2022", "main.ts"];
  run("tsc", "--module", "es2022", "--moduleResolution", "node10", "--ignoreDeprecations", "6.0", "--noEmit", ...settings);
  run("tsc", "--module", "nodenext", ...settings);
  assert.ok(PRINTED.split("\n").length >= 5);
  assert.equal(run("node", "main.js"), PRINTED);
});

test("a bundle for Node finds the installed wasm, as a module or as CommonJS", () => {
  run("esbuild", "main.ts", "--bundle", "--platform=node", "--format=esm", "--outfile=out/main.js", "--log-level=error");
  assert.equal(run("node", "out/main.js"), PRINTED);
  writeFileSync(join(folder, "plain.js"), `import { Floor } from "tapiti"; ${FINGERPRINT}`);
  run("esbuild", "plain.js", "--bundle", "--platform=node", "--outfile=out/plain.cjs", "--log-level=error");
  assert.equal(run("node", "out/plain.cjs"), "9c361d7248a9e0e9");
});

test("a bundle that is far from the package runs on the wasm that it is given, or says what it lacks", (context) => {
  const elsewhere = mkdtempSync(join(tmpdir(), "tapiti-"));
  context.after(() => rmSync(elsewhere, { recursive: true }));
  const runBundle = (source: string): string => {
    writeFileSync(join(folder, "far.js"), `import { Floor, init } from "tapiti"; ${source}; ${FINGERPRINT}`);
    run("esbuild", "far.js", "--bundle", "--platform=node", "--format=esm", "--target=node20", "--loader:.wasm=binary", `--outfile=${elsewhere}/far.mjs`, "--log-level=error");
    return execFileSync("node", ["far.mjs"], { cwd: elsewhere, encoding: "utf8", stdio: "pipe" }).trim();
  };
  const path = JSON.stringify(join(folder, "node_modules/tapiti/wasm/dungeon_bg.wasm"));
  for (const source of ['import wasm from "tapiti/dungeon.wasm"; await init(wasm)', `await init(${path})`]) {
    assert.equal(runBundle(source), "9c361d7248a9e0e9");
  }
  assert.throws(() => runBundle(""), /tapiti\/dungeon.wasm is not installed beside this program; give/);
});
