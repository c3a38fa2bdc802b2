import * as wasm from "../../wasm/dungeon.js";
import { text, whole, written, wrongType } from "../arguments.js";
import { TapitiError } from "../error.js";
import type { Blueprint, RoomSet } from "./types/design.js";
import type { Level, Lint } from "./types/level.js";
import type { Stock } from "./types/stock.js";
import { ask } from "./wasm.js";

/** The limit of the Rust crate. */
const MOST_STATES = 100_000_000;

/** Reads a blueprint or a level file, in TOML or JSON, as `levelgen` does. It checks the form; {@link lint} checks the sense. */
export function parseBlueprint(file: string): Blueprint {
  return ask(() => wasm.parse_blueprint(text(file, "the file")), file) as Blueprint;
}

/** Reads a set of rooms, in TOML or JSON, as `levelgen` does, and checks each room's drawing. */
export function parseRooms(file: string): RoomSet {
  return ask(() => wasm.parse_rooms(text(file, "the file")), file) as RoomSet;
}

/** Reads a stock, in TOML or JSON, as `levelgen` does. */
export function parseStock(file: string): Stock {
  const stock = inLowerCase(ask(() => wasm.parse_stock(text(file, "the file")), file) as Partial<Stock>);
  const things = Object.entries(stock.things ?? {}).map(([name, kind]) => [name, inLowerCase(kind)] as const);
  const rules = (stock.rules ?? []).map(inLowerCase).map((rule) => ("per" in rule ? { ...rule, per: rule.per?.toLowerCase() } : rule));
  return { ...stock, things: Object.fromEntries(things), rules } as Stock;
}

/** A file may spell the names of members in any case. */
function inLowerCase<T extends object>(table: T): T {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name.toLowerCase(), value])) as T;
}

/** Where a file has the name that an error is about, if the error came after the file was read. */
export function locate(error: TapitiError, file: string): TapitiError["position"] {
  if (!(error instanceof TapitiError)) throw wrongType("the error", "a TapitiError", error);
  const found = ask(() => wasm.locate(error.message, text(file, "the file"))) as [number, number] | null;
  return found ? { line: found[0], column: found[1] } : undefined;
}

/**
 * Says whether a level can be finished, and whether the player can get stuck. A trap is an answer, not an error.
 *
 * @param level An object, or the text of a TOML or JSON file.
 * @param budget The most states that one search may store. Default 1,000,000, which take under 100 MB.
 */
export function lint(level: Level | Blueprint | string, budget?: number): Lint {
  const states = budget === undefined ? undefined : whole(budget, "the budget", 1, MOST_STATES);
  return ask(() => wasm.lint(written(level, "the level"), states), level) as Lint;
}
