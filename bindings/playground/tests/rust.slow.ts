/** Each program asserts its floor's fingerprint, so this also holds wasm against native Rust for every flow and look. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { parseSeed } from "tapiti";

import { type Choice, FLOWS, LOOKS } from "../src/dungeon/choice.js";
import { make } from "../src/dungeon/make.js";
import { rustOf } from "../src/dungeon/rust.js";
import { FIRST } from "./choices.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

test("the Rust that the playground offers makes the same floor", (context) => {
  // A name that would end a plain raw string.
  const blueprint = FIRST.blueprint.replaceAll('"kitchen"', `'"## kitchen'`);
  const choices: Partial<Choice>[] = [
    ...FLOWS.flatMap((flow) => LOOKS[flow].map((look) => ({ flow, look, with: [] }))),
    ...FLOWS.map((flow) => ({ flow, look: LOOKS[flow][0], size: 32 })),
    { rolls: [{ keep: ["entrance"], seed: 1 }, { keep: ["entrance", "lair"], seed: 2 }] },
    { flow: "own", look: "drawn", rolls: [{ keep: ['"## kitchen'], seed: 1 }] },
  ];
  const programs = choices.map((choice) => {
    const made = make({ ...FIRST, blueprint, seed: "Moria", ...choice });
    assert.ok("request" in made, JSON.stringify([choice, made]));
    return rustOf(made.request, parseSeed("Moria"), made.fingerprint);
  });

  const folder = mkdtempSync(join(tmpdir(), "tapiti-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const modules = programs.map((program, index) => `mod floor_${index} {\n${program.replace("fn main", "pub fn main")}}`);
  const calls = programs.map((_, index) => `floor_${index}::main().unwrap();`);
  const crate = `{ path = ${JSON.stringify(join(ROOT, "tapiti-gen"))}, features = ["serde"] }`;
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "src/main.rs"), ["#![deny(warnings)]", ...modules, "fn main() {", ...calls, "}"].join("\n"));
  writeFileSync(
    join(folder, "Cargo.toml"),
    `[package]\nname = "floors"\nedition = "2024"\n[dependencies]\nserde_json = "1"\ntapiti-gen = ${crate}\n`,
  );
  assert.match(execFileSync("cargo", ["run", "--quiet"], { cwd: folder, encoding: "utf8" }), /#\.\.\./);
});
