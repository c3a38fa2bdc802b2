/** All that the visitor has chosen, and its form in the address. */

import { type Choice, DEFAULT_SEED, DEFAULT_SIZE, EXTRAS, FILES, FLOWS, type FileName, LOOKS, type Roll, SIZES, type Texts, hasPins } from "./choice.js";
import { pack, unpack } from "./pack.js";
import { BARROW, SAMPLES } from "./samples.js";

/** The map with its key, the map without, or a walk. */
const VIEWS = ["key", "map", "walk"] as const;

export interface Settings extends Choice {
  /** The places that the next roll keeps. */
  pins: readonly string[];
  view: (typeof VIEWS)[number];
  /** The position of the floor that is shown of an adventure. */
  floor: number;
}

/** The first of the list, unless the word is another. */
export function oneOf<T extends string>(words: readonly [T, ...T[]], word: string | null): T {
  return words.find((known) => known === word?.toLowerCase()) ?? words[0];
}

/**
 * Throws if a text or the pins in it are damaged.
 *
 * @param waiting The texts for an address that has no use for them.
 */
export function fromQuery(query: URLSearchParams, waiting: Texts = { ...SAMPLES.abbey, stock: BARROW }): Settings {
  const flow = oneOf(FLOWS, query.get("flow"));
  // A whole link gives the floor that it always gave. Only what was left to us gets the extras.
  const isWhole = ["seed", "flow", "look", "size"].every((key) => query.has(key));
  const extras = query.get("with")?.toLowerCase().split(/\W+/) ?? (isWhole ? [] : EXTRAS);
  const hasTexts = flow === "own" || ["sample", "blueprint", "rooms"].some((key) => query.has(key));
  const sample = {
    ...(hasTexts ? SAMPLES[oneOf(["abbey", "crypt"], query.get("sample"))] : waiting),
    stock: extras.includes("stock") ? BARROW : waiting.stock,
  };
  const file = (name: FileName): string => {
    const word = query.get(name);
    return word === null ? sample[name] : unpack(word);
  };
  const size = Math.round(Number(query.get("size"))) || DEFAULT_SIZE;
  return {
    flow,
    look: oneOf(LOOKS[flow], query.get("look")),
    size: Math.min(Math.max(size, SIZES.min), SIZES.max),
    seed: query.get("seed") ?? DEFAULT_SEED,
    with: EXTRAS.filter((extra) => extras.includes(extra)),
    ...pinsIn(hasPins(flow) ? query.get("pins") : null),
    view: oneOf(VIEWS, query.get("view")),
    floor: flow === "adventure" ? Math.max(Math.round(Number(query.get("floor"))) - 1 || 0, 0) : 0,
    blueprint: file("blueprint"),
    rooms: file("rooms"),
    stock: file("stock"),
  };
}

function pinsIn(word: string | null): Pick<Settings, "pins" | "rolls"> {
  if (word === null) return { pins: [], rolls: [] };
  const [pins, rolls] = JSON.parse(unpack(word)) as [unknown[], { keep: unknown[]; seed: unknown }[]];
  return { pins: pins.map(String), rolls: rolls.map(({ keep, seed }): Roll => ({ keep: keep.map(String), seed: Number(seed) })) };
}

/** The members of an address that its settings do not follow, as they were written. */
export function ignoredIn(query: URLSearchParams, settings: Settings): string[] {
  const { flow, look, size, view, floor } = settings;
  const taken = new Map(Object.entries({ flow, look, size, view, floor: floor + 1 }));
  const isFollowed = ([key, value]: [string, string]): boolean => {
    if (key === "sample") return Object.hasOwn(SAMPLES, value.toLowerCase());
    if (key === "with") return settings.with.length === (value.match(/\w+/g) ?? []).length;
    if (key === "pins") return hasPins(flow);
    return ["seed", ...FILES].includes(key) || String(taken.get(key)) === value.toLowerCase();
  };
  return [...query].filter((member) => !isFollowed(member)).map((member) => member.join("="));
}

export function toQuery(settings: Settings): URLSearchParams {
  const { flow, look, size, seed, pins, rolls, view, floor } = settings;
  // The seed is not last, where a full stop after the link would pass for a part of it.
  const query = new URLSearchParams({ seed, flow, look, size: String(size) });
  if (settings.with.length > 0) query.set("with", settings.with.join("-"));
  if (view !== "key") query.set("view", view);
  if (floor > 0) query.set("floor", String(floor + 1));
  if (pins.length + rolls.length > 0) query.set("pins", pack(JSON.stringify([pins, rolls])));
  if (settings.with.includes("stock") && settings.stock !== BARROW) query.set("stock", pack(settings.stock));
  if (flow !== "own") return query;
  const sample = settings.blueprint === SAMPLES.crypt.blueprint ? "crypt" : "abbey";
  if (sample !== "abbey") query.set("sample", sample);
  for (const name of ["blueprint", "rooms"] as const) {
    if (settings[name] !== SAMPLES[sample][name]) query.set(name, pack(settings[name]));
  }
  return query;
}
