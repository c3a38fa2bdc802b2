/** All that the visitor has chosen, and its form in the address. */

import abbeyRooms from "../../../../examples/designs/abbey.rooms.toml";
import abbey from "../../../../examples/designs/abbey.toml";
import crypt from "../../../../examples/levels/crypt-soft-lock.toml";
import { type Choice, DEFAULT_SIZE, FLOWS, type FileName, LOOKS, SIZES, type Texts } from "./choice.js";
import { pack, unpack } from "./pack.js";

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
  return words.find((known) => known === word?.toLowerCase()) ?? words[0];
}

/**
 * Throws if a text in it is damaged.
 *
 * @param waiting The texts for an address that is of another flow than the visitor's own.
 */
export function fromQuery(query: URLSearchParams, waiting: Texts): Settings {
  const flow = oneOf(FLOWS, query.get("flow"));
  const hasTexts = flow === "own" || ["sample", ...FILES].some((key) => query.has(key));
  const sample = hasTexts ? SAMPLES[oneOf(["abbey", "crypt"], query.get("sample"))] : waiting;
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

/** The members of an address that its settings do not follow, as they were written. */
export function ignoredIn(query: URLSearchParams, settings: Settings): string[] {
  const taken = new Map(Object.entries(settings));
  const isFollowed = ([key, value]: [string, string]): boolean =>
    key === "sample" ? Object.hasOwn(SAMPLES, value.toLowerCase()) : ["seed", ...FILES].includes(key) || String(taken.get(key)) === value.toLowerCase();
  return [...query].filter((member) => !isFollowed(member)).map((member) => member.join("="));
}

export function toQuery(settings: Settings): URLSearchParams {
  const { flow, look, size, seed, view } = settings;
  // The seed is not last, where a full stop after the link would pass for a part of it.
  const query = new URLSearchParams({ seed, flow, look, size: String(size) });
  if (view !== "map") query.set("view", view);
  if (flow !== "own") return query;
  const sample = settings.blueprint === SAMPLES.crypt.blueprint ? "crypt" : "abbey";
  if (sample !== "abbey") query.set("sample", sample);
  for (const name of FILES.filter((name) => settings[name] !== SAMPLES[sample][name])) {
    query.set(name, pack(settings[name]));
  }
  return query;
}
