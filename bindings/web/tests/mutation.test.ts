/** No input may panic. A panic would arrive as wasm's `RuntimeError`, and a slip in the glue as a `TypeError`. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import * as dungeons from "tapiti";
import { Campaign, Floor, TapitiError, Walk, lint, parseBlueprint, parseRooms, parseStock } from "tapiti";
import * as caves from "tapiti/cave";
import { Cave, Ghost, Replay, Run } from "tapiti/cave";
import * as lite from "tapiti/lite";

import { file, lines } from "./files.js";

const ROUNDS = Number(process.env.ROUNDS ?? 150);
const NUMBERS = [0, -0, 1, -1, 2, 3, 0.5, 17, 255, 65_536, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), 2 ** 32 - 1, 2 ** 53, 1e308];
const OTHERS = [NaN, Infinity, -Infinity, null, undefined, true, 7n, "", "洞窟", "\uD800", "\0", "x".repeat(5000), [], {}];

/** Marsaglia's xorshift, so that a failure comes back on every run. */
let state = Number(process.env.SEED ?? 1);
function below(limit: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) % limit;
}

function pick<T>(list: readonly T[]): T {
  return list[below(list.length)] as T;
}

/** A copy with one member changed, mostly for one of its own type so that it gets past the reader. */
function mutated(value: unknown): unknown {
  if (typeof value === "object" && value !== null && Object.keys(value).length > 0 && below(12) > 0) {
    const [key, member] = pick(Object.entries(value)) as [string, unknown];
    return Object.assign(structuredClone(value), { [key]: mutated(member) });
  }
  if (below(4) === 0) return pick([...NUMBERS, ...OTHERS]);
  return typeof value === "string" ? mistyped(value) : pick(NUMBERS);
}

function mistyped(text: string): string {
  const [at, from] = [below(text.length + 1), below(text.length + 1)];
  const inserted = pick([text.slice(from, from + below(40)), pick(Array.from("#.+o \n\r\"'[]{}=,é😀9")), "[".repeat(300)]);
  return text.slice(0, at) + inserted + text.slice(at + below(3));
}

/** Gives whether the call succeeded. */
function survives(call: () => unknown, input: unknown): boolean {
  try {
    call();
    return true;
  } catch (error) {
    assert.ok(error instanceof TapitiError && error.message, `${String(error)} from ${inspect(input, { depth: 9 })}`);
    return false;
  }
}

function mutate(name: string, original: unknown, call: (input: never) => unknown): void {
  test(`a changed ${name} is used or refused`, () => {
    call(original as never);
    const outcomes = Array.from({ length: ROUNDS }, () => {
      const input = mutated(original);
      return survives(() => call(input as never), input);
    });
    assert.ok(outcomes.includes(true) && outcomes.includes(false));
  });
}

function useFloor(request: never): void {
  const floor = Floor.generate(request, below(1000));
  const { width, height } = floor.scene();
  if (width * height < 10_000) pick([() => floor.ink(), () => floor.svg(), () => floor.tiled(), () => new Walk(floor)])();
  floor.free();
}

const CRYPT = file("examples/levels/crypt-mended.toml");
const ROOMS = { door_width: 1, rooms: [{ name: "cell", weight: 1, most: 9, map: "#####\n#...#\n#.C.#\n#...#\n#####", legend: { C: "chest" } }] };
const GRID = {
  preset: { size: "small", style: "rich" },
  scaffold: { gap: 48, jitter: 24, drop: 0.2, cell_width: 352 },
  corridors: { width: 32, clearance: 16, max_bends: 4 },
  topology: { cycles: 1, radius: 680 },
  progression: { keys: 1 },
  content: { leaves: 1, traps: 1, furniture_density: 1 },
};
const MISSION = { preset: "quest", rooms: [10, 12], small_keys: 1, danger: 0.3, specials: [{ tag: "shop", count: [0, 1] }] };
const [SOLVED = ""] = lines(".ci/catalogue/replays-2.txt");

mutate("grid", { grid: GRID }, useFloor);
mutate("mission", { design: { flow: { mission: MISSION }, look: { kind: "cavern", water: 0.5, room_size: [5, 9] } } }, useFloor);
mutate("design", { design: { flow: { blueprint: parseBlueprint(CRYPT) }, rooms: ROOMS, fit: [60, 50], start_at: [30, 25] } }, useFloor);
mutate("campaign", { floors: [GRID, {}], keys: [{ floor: 0, opens: 0 }], lifts: [{ from: 1, to: 0 }] }, (request) => Campaign.generate(request, 1).scene());
mutate("level", JSON.parse(file("examples/levels/cistern.json")), (level) => lint(level, 2000));
mutate("blueprint file", file("examples/designs/abbey.toml"), (text) => lint(text, 2000));
mutate("file of rooms", file("examples/designs/abbey.rooms.toml"), parseRooms);
mutate("file of stock", file("examples/designs/barrow.stock.toml"), parseStock);
mutate("cave", { edition: 2, seed: 7, game: { name: "Moth Run", gap: 1, density: { mine: 1 } } }, (request) => Cave.from(request).objects(0, 20_000));
mutate("replay", SOLVED, (text) => Replay.parse(text).inputs());
mutate("ghost", Replay.parse(SOLVED).verify(Replay.parse(SOLVED).cave).ghost().toString(), (text) => Ghost.parse(text).yAt(100));

/** Its own, and those that it inherits from the package's classes. */
function membersOf(owner: unknown): string[] {
  if (owner === null || owner === Object.prototype || owner === Function.prototype) return [];
  return [...Object.getOwnPropertyNames(owner), ...membersOf(Object.getPrototypeOf(owner))];
}

test("every function and method survives any arguments", () => {
  const [floor, cave] = [Floor.generate({ grid: { preset: { size: "small" } } }, 1), Cave.from({ edition: 2, seed: 1 })];
  const run = Run.start(cave);
  const handles = [floor, cave, run, run.replay(), run.ghost(), new Walk(floor), Campaign.generate({ floors: [{}] }, 1)];
  // The longest ranges are sound, and take seconds.
  const values = [...NUMBERS.filter((it) => it < 1e6), ...OTHERS.filter((it) => it !== Infinity), ...handles, [1, 2], [2 ** 31, 0], { title: 1 }];
  const owners = [dungeons, lite, lite.Floor, caves, ...handles, ...handles.map((handle) => handle.constructor)];
  let calls = 0;
  for (const owner of owners) {
    const members = membersOf(owner);
    // Classes have capitals, `init` loads, `free` would spoil the rest, and `of` is not in the package's types.
    for (const name of members.filter((name) => !/^([A-Z].*|constructor|init|of|free)$/.test(name))) {
      const member: unknown = Reflect.get(owner, name);
      for (let round = 0; typeof member === "function" && round < ROUNDS; round++, calls++) {
        const input = [pick(values), pick(values), pick(values)];
        survives(() => Reflect.apply(member, owner, input), [name, input]);
      }
    }
  }
  assert.ok(calls > 30 * ROUNDS);
  for (const value of values) survives(() => new Walk(value as never), value);
});
