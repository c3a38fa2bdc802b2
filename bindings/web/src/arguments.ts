/**
 * The generated glue trusts its arguments: it wraps numbers round and reads anything as a string.
 * So every argument passes through a check here first.
 */

import { TapitiError } from "./error.js";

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

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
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

/** Refuses any other member, since a misspelt option would be taken for its default. */
export function only<T extends object>(options: T, known: readonly (keyof T & string)[]): T {
  const unknown = Object.keys(record(options, "the options")).find((key) => !known.some((it) => it === key));
  if (unknown !== undefined) throw invalid(`unknown option \`${unknown}\`, expected one of \`${known.join("`, `")}\``);
  return options;
}

function record<T>(value: T, name: string): T {
  if (typeof value !== "object" || value === null) throw wrongType(name, "an object", value);
  return value;
}

/** An object as JSON. A string is taken to be that already. */
export function written(value: unknown, name: string): string {
  return typeof value === "string" ? value : JSON.stringify(record(value, name), writable);
}

/** JSON has no bigint, and would write NaN as null, which means "the default". */
function writable(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw wrongType(key, "a finite number", value);
  return typeof value === "bigint" ? value.toString() : value;
}
