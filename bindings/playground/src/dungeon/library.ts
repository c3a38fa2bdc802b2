/** The package's two modules of dungeons. The whole one is fetched only for what the lite one cannot do. */

import wholeAddress from "tapiti/dungeon.wasm";
import liteAddress from "tapiti/lite.wasm";

import { type Choice, presetOf } from "./choice.js";
import { BARROW } from "./samples.js";

export type Whole = typeof import("tapiti");
export type Lite = typeof import("tapiti/lite");

export interface Library<Code = Whole | Lite> {
  code: Code;
  /** Compiled once, for this thread and the worker. */
  module: WebAssembly.Module;
}

let lite: Promise<Library<Lite>> | undefined;
let whole: Promise<Library<Whole>> | undefined;
let hasWhole = false;

async function load<Code extends Whole | Lite>(script: Promise<Code>, address: string): Promise<Library<Code>> {
  const [code, module] = await Promise.all([script, WebAssembly.compileStreaming(fetch(address))]);
  await code.init(module);
  return { code, module };
}

export async function wholeLibrary(): Promise<Library<Whole>> {
  try {
    const library = await (whole ??= load(import("tapiti"), wholeAddress));
    hasWhole = true;
    return library;
  } catch (error) {
    whole = undefined;
    throw error;
  }
}

/** The lite module reads no TOML, so it serves for missions with our own stock. */
export function libraryFor(choice: Choice): Promise<Library> {
  const isLite = presetOf(choice.flow) && (!choice.with.includes("stock") || choice.stock === BARROW);
  return isLite && !hasWhole ? (lite ??= load(import("tapiti/lite"), liteAddress)) : wholeLibrary();
}

export function isWhole(code: Whole | Lite): code is Whole {
  return "Campaign" in code;
}
