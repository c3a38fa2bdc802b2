/** The modules' sizes, and the time for a floor of 30 rooms beside native Rust's. Exits with 1 if their floors differ. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { Floor, type FloorRequest } from "tapiti";

const SEEDS = 20;
/** Each seed counts with its fastest round, which leaves out warming up and other programs. */
const ROUNDS = 12;

type Sample = [milliseconds: number, fingerprint: string];

function inRust(kind: string): Sample[] {
  const command = ["run", "--quiet", "--locked", "--release", "--manifest-path", "bench/Cargo.toml", kind, String(SEEDS)];
  const lines = execFileSync("cargo", command, { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => line.split(" ")).map(([time, fingerprint = ""]) => [Number(time), fingerprint]);
}

function inWasm(request: FloorRequest): Sample[] {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const began = performance.now();
    const floor = Floor.generate(request, seed);
    const sample: Sample = [performance.now() - began, floor.fingerprint()];
    floor.free();
    return sample;
  });
}

function meanOfFastest(rounds: Sample[][]): number {
  const fastest = (seed: number): number => Math.min(...rounds.map((round) => round[seed]?.[0] ?? NaN));
  return Array.from({ length: SEEDS }, (_, seed) => fastest(seed)).reduce((sum, time) => sum + time) / SEEDS;
}

for (const name of ["dungeon", "lite", "cave"]) {
  const module = readFileSync(`wasm/${name}_bg.wasm`);
  const [plain, packed] = [module, gzipSync(module, { level: 9 })].map(({ length }) => Math.round(length / 1000));
  console.log(`${name}.wasm: ${String(plain)} KB, and ${String(packed)} KB gzipped`);
}

for (const kind of ["grid", "keep", "cavern", "screens"] as const) {
  const request: FloorRequest =
    kind === "grid"
      ? { grid: { preset: { style: "rich", grid: [7, 6] } } }
      : { design: { flow: { mission: { preset: "quest", rooms: 30 } }, look: kind } };
  const rounds = Array.from({ length: ROUNDS }, () => [inRust(kind), inWasm(request)] as const);
  for (const [rust, wasm] of rounds) assert.deepEqual(wasm.map(([, it]) => it), rust.map(([, it]) => it));
  const [rust, wasm] = [meanOfFastest(rounds.map(([it]) => it)), meanOfFastest(rounds.map(([, it]) => it))];
  console.log(`${kind}: ${wasm.toFixed(2)} ms against ${rust.toFixed(2)} ms native, ${(wasm / rust).toFixed(2)} times`);
}
