/** What the floors of `tapiti` and of `tapiti/lite` share. */

import type * as wasm from "../../wasm/lite.js";
import { flag, invalid, only, optional, text, wrongType } from "../arguments.js";
import { Handle, RAW } from "../handle.js";
import { ask, hex } from "../module.js";
import type { Drawing, InkOptions, MapKey } from "./types/ink.js";
import type { Scene } from "./types/scene.js";

/** A whole number below 2⁶⁴, or any text. A number above 2⁵³ − 1 must be a bigint or a string. */
export type Seed = number | bigint | string;

/** @internal */
export function seedOf(seed: Seed, parse: (words: string) => bigint): bigint {
  if (typeof seed === "string") return parse(seed);
  if (Number.isInteger(seed) && seed > Number.MAX_SAFE_INTEGER) {
    throw invalid(`the seed ${seed} has lost its last digits as a number; give it as a bigint or a string`);
  }
  if ((typeof seed !== "bigint" && !Number.isInteger(seed)) || seed < 0 || seed >= 2n ** 64n) {
    throw wrongType("the seed", "a string, or a whole number from 0 to 2^64 - 1", seed);
  }
  return BigInt(seed);
}

type RawPlayable = Pick<wasm.Floor, "free" | "fingerprint" | "walk">;

/** A floor or a campaign. */
export abstract class Playable<Raw extends RawPlayable = RawPlayable> extends Handle<Raw> {
  /** 16 hex digits that are the same on every platform and in every release, to pin it in a test. */
  fingerprint(): string {
    return hex(this[RAW].fingerprint());
  }
}

export abstract class PlayableFloor<Raw extends wasm.Floor> extends Playable<Raw> {
  get seed(): bigint {
    return this[RAW].seed();
  }

  /** A sentence for each wish of its request that had no effect or was not met. */
  notes(): string[] {
    return this[RAW].notes();
  }

  /** All that an engine needs: tiles, rooms, doors, items and the rules of play. */
  scene(): Scene {
    return ask(() => this[RAW].scene()) as Scene;
  }

  /** A map in ink, as a game master would draw it. */
  ink(options: InkOptions = {}): Drawing {
    const { title, key = true, players = false, backdrop = false } = only(options, ["title", "key", "players", "backdrop"]);
    const flags = [flag(key, "key"), flag(players, "players"), flag(backdrop, "backdrop")] as const;
    return ask(() => this[RAW].ink(optional(title, "the title", text), ...flags)) as Drawing;
  }

  /** The key of that map, for a page that sets it as text. */
  key(): MapKey {
    const [symbols, rooms] = ask(() => this[RAW].key()) as [[string, string][], [number, number, string | null, string[]][]];
    return {
      symbols: symbols.map(([svg, meaning]) => ({ svg, meaning })),
      rooms: rooms.map(([room, number, name, lines]) => ({ room, number, name, lines })),
    };
  }
}
