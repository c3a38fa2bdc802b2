/** What the playground should make of a choice, worked out in Node. */

import { readFileSync } from "node:fs";

import { type Campaign, type Floor, parseBlueprint, parseRooms, parseStock } from "tapiti";

import { type Choice, DEFAULT_SEED, DEFAULT_SIZE, EXTRAS, requestOf } from "../src/dungeon/choice.js";
import { generate } from "../src/dungeon/make.js";

export function example(name: string): Buffer {
  return readFileSync(new URL(`../../../examples/designs/${name}`, import.meta.url));
}

/** That of the first screen. */
export const FIRST: Choice = {
  flow: "quest",
  look: "keep",
  size: DEFAULT_SIZE,
  seed: DEFAULT_SEED,
  with: EXTRAS,
  rolls: [],
  blueprint: example("abbey.toml").toString(),
  rooms: example("abbey.rooms.toml").toString(),
  stock: example("barrow.stock.toml").toString(),
};

export function gameOf(changes: Partial<Choice>): Floor | Campaign {
  const choice = { ...FIRST, ...changes };
  const files = { blueprint: () => parseBlueprint(choice.blueprint), rooms: () => parseRooms(choice.rooms), stock: () => parseStock(choice.stock) };
  return generate(requestOf(choice, files), choice.seed);
}

export function floorOf(changes: Partial<Choice>): Floor {
  return gameOf(changes) as Floor;
}
