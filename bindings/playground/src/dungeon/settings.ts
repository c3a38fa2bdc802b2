/** All that the visitor has chosen, and its form in the address. */

import abbeyRooms from "../../../../examples/designs/abbey.rooms.toml";
import abbey from "../../../../examples/designs/abbey.toml";
import crypt from "../../../../examples/levels/crypt-soft-lock.toml";
import { pack, unpack } from "../address.js";
import { type Choice, DEFAULT_SIZE, FLOWS, type FileName, LOOKS, SIZES } from "./choice.js";

const VIEWS = ["map", "key", "walk"] as const;

export interface Settings extends Choice {
  view: (typeof VIEWS)[number];
}

export const SAMPLES = {
  abbey: { blueprint: abbey, rooms: abbeyRooms, look: "drawn" },
  crypt: { blueprint: crypt, rooms: "", look: "keep" },
} as const;

export const FILES: readonly FileName[] = ["blueprint", "rooms"];

/** The first of the list, unless the word is another. */
export function oneOf<T extends string>(words: readonly [T, ...T[]], word: string | null): T {
  return words.find((known) => known === word) ?? words[0];
}

/** Throws if a text in it is damaged. */
export function fromQuery(query: URLSearchParams): Settings {
  const flow = oneOf(FLOWS, query.get("flow"));
  const sample = SAMPLES[oneOf(["abbey", "crypt"], query.get("sample"))];
  const file = (name: FileName): string => {
    const word = query.get(name);
    return word === null ? sample[name] : unpack(word);
  };
  const size = Math.round(Number(query.get("size"))) || DEFAULT_SIZE;
  return {
    flow,
    look: oneOf(LOOKS[flow], query.get("look")),
    size: Math.min(Math.max(size, SIZES.min), SIZES.max),
    seed: query.get("seed") ?? "1",
    view: oneOf(VIEWS, query.get("view")),
    blueprint: file("blueprint"),
    rooms: file("rooms"),
  };
}

export function toQuery(settings: Settings): URLSearchParams {
  const { flow, look, size, seed, view } = settings;
  const query = new URLSearchParams({ flow, look, size: String(size), seed });
  if (view !== "map") query.set("view", view);
  const sample = settings.blueprint === SAMPLES.crypt.blueprint ? "crypt" : "abbey";
  if (sample !== "abbey") query.set("sample", sample);
  for (const name of FILES.filter((name) => settings[name] !== SAMPLES[sample][name])) {
    query.set(name, pack(settings[name]));
  }
  return query;
}
