/** All that a game needs to make, stock, draw and play a designed floor, in a smaller module than `tapiti`. */

import * as wasm from "../../wasm/lite.js";
import { written } from "../arguments.js";
import { PlayableFloor, type Seed, seedOf } from "../dungeon/playable.js";
import type { Design } from "../dungeon/types/design.js";
import type { Stock } from "../dungeon/types/stock.js";
import { module } from "./wasm.js";

export * from "../dungeon/common.js";
export { init } from "./wasm.js";

/** The seed that is meant. Decimal digits, or hex digits after `0x`, are that number; other text is hashed. */
export function parseSeed(seed: Seed): bigint {
  return seedOf(seed, (text) => module.attempt(() => wasm.parse_seed(text)));
}

/** The same floor as `tapiti` gives for that request and seed. */
export class Floor extends PlayableFloor<wasm.Floor> {
  /** @example Floor.generate({ design: { flow: { mission: { preset: "quest" } }, look: "cavern" } }, 7); */
  static generate(request: { design: Design; stock?: Stock } | string, seed: Seed): Floor {
    return new Floor(module.attempt(() => wasm.generate(written(request, "the request"), parseSeed(seed)), request));
  }
}
