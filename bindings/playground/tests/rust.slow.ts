/** Each program asserts its floor's fingerprint, so this also holds wasm against native Rust for every flow and look. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { parseSeed } from "tapiti";

import { FLOWS, LOOKS } from "../src/dungeon/choice.js";
import { make } from "../src/dungeon/make.js";
import { rustOf } from "../src/dungeon/rust.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

test("the Rust that the playground offers makes the same floor", (context) => {
  const design = (name: string): string => readFileSync(join(ROOT, "examples/designs", name), "utf8");
  // A name that would end a plain raw string.
  const files = { blueprint: design("abbey.toml").replaceAll('"kitchen"', `'"## kitchen'`), rooms: design("abbey.rooms.toml") };
  const programs = FLOWS.flatMap((flow) =>
    LOOKS[flow].map((look) => {
      const made = make({ ...files, flow, look, size: 20, seed: "Moria" });
      assert.ok("request" in made, `${flow} ${look}`);
      return rustOf(made.request, parseSeed("Moria"), made.fingerprint);
    }),
  );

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
