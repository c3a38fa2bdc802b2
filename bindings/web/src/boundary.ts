/**
 * Crossing into wasm. The generated glue trusts its arguments: it wraps numbers round and reads
 * anything as a string. So every argument passes through a check here first.
 */

import load, { initSync } from "../wasm/tapiti.js";
import { type ErrorKind, TapitiError } from "./error.js";

let isLoaded = false;

/**
 * Loads the wasm module. A browser must await this once before any other call; in Node it does nothing.
 *
 * @param source Where `tapiti/tapiti.wasm` is, if your bundler does not find it.
 */
export async function init(source?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  await load(source === undefined ? undefined : { module_or_path: source });
  isLoaded = true;
}

export function initFrom(module: BufferSource): void {
  initSync({ module });
  isLoaded = true;
}

interface Failure {
  kind: ErrorKind;
  message: string;
  position: [line: number, column: number] | null;
  places: string[];
}

/**
 * Makes a call that can fail, which it does by throwing JSON.
 *
 * @param source What the call reads. Only if that is a string has the caller seen its lines.
 */
export function attempt<T>(call: () => T, source?: unknown): T {
  if (!isLoaded) throw invalid("the wasm module is not loaded; call `await init()` first");
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { kind, message, position, places } = JSON.parse(thrown) as Failure;
    if (!position || typeof source !== "string") throw new TapitiError(kind, message, undefined, places);
    const [line, column] = position;
    throw new TapitiError(kind, `line ${line}, column ${column}: ${message}`, { line, column });
  }
}

/** Makes a call that answers in JSON. */
export function ask(call: () => string, source?: unknown): unknown {
  return JSON.parse(attempt(call, source));
}

export function invalid(message: string): TapitiError {
  return new TapitiError("argument", message);
}

export function wrongType(name: string, expected: string, value: unknown): TapitiError {
  const isShown = typeof value === "number" || typeof value === "bigint" || value == null;
  return invalid(`${name} must be ${expected}, not ${isShown ? String(value) : `this ${typeof value}`}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

export function real(value: unknown, name: string): number {
  if (typeof value !== "number" || Number.isNaN(value)) throw wrongType(name, "a number", value);
  return value;
}

export function whole(value: unknown, name: string, least: number, most: number): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw wrongType(name, `a whole number from ${least} to ${most}`, value);
  }
  return value;
}

export function optional<T>(value: unknown, name: string, check: (value: unknown, name: string) => T): T | undefined {
  return value === undefined ? undefined : check(value, name);
}

/** An object as JSON. A string is taken to be that already. */
export function written(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null) throw wrongType(name, "an object or a string", value);
  return JSON.stringify(value, writable);
}

/** JSON has no bigint, and would write NaN as null, which means "the default". */
function writable(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw wrongType(key, "a finite number", value);
  return typeof value === "bigint" ? value.toString() : value;
}

/** As the catalogue and the other bindings print it. */
export function hex(fingerprint: bigint): string {
  return fingerprint.toString(16).padStart(16, "0");
}
