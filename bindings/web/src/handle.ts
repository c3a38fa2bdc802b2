// The generated types name `Symbol.dispose`, which a user's settings may not know.
/// <reference lib="esnext.disposable" preserve="true" />

import { invalid } from "./arguments.js";

interface Raw {
  free(): void;
}

/** The key to a handle's value in wasm, which only this package has. */
export const RAW: unique symbol = Symbol("raw");

/** A value in wasm's memory. The garbage collector frees it in its own time. */
export abstract class Handle<T extends Raw> {
  #raw: T | undefined;

  protected constructor(raw: T) {
    this.#raw = raw;
  }

  /** Frees it now, which is worth doing in a loop that makes thousands. Freeing twice is harmless. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }

  get [RAW](): T {
    if (!this.#raw) throw invalid("it has been freed");
    return this.#raw;
  }
}
