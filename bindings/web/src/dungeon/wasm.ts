import load, { initSync } from "../../wasm/dungeon.js";
import { Module, type Source } from "../module.js";

export const module = new Module({ load, initSync });
export const { attempt, ask } = module;

/**
 * Loads the wasm. A browser must await this before any other call; Node need not.
 *
 * @param source Where `tapiti/dungeon.wasm` is, or its contents, if your bundler does not find it.
 */
export function init(source?: Source): Promise<void> {
  return module.load(source);
}
