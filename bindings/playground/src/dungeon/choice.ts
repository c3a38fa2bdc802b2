/** What decides a floor, and the request that it stands for. */

import type { Blueprint, CampaignRequest, Design, FloorRequest, GridPreset, LookKind, Mission, MissionPreset, RoomSet, Stock } from "tapiti";

const MISSIONS = ["quest", "cycles", "raid", "delve"] as const;
export const FLOWS = [...MISSIONS, "adventure", "grid", "own"] as const;
export const FILES = ["blueprint", "rooms", "stock"] as const;
export const EXTRAS = ["stock", "crossings"] as const;

export type Flow = (typeof FLOWS)[number];
export type Look = LookKind | "drawn" | "rich" | "plain" | "roguelike";
export type FileName = (typeof FILES)[number];
export type Extra = (typeof EXTRAS)[number];
export type Texts = Record<FileName, string>;
export type Request = FloorRequest | CampaignRequest;

const GENERATED = ["keep", "temple", "cavern", "screens"] as const;

/** The first of each is the default. An adventure's floors have looks of their own. */
export const LOOKS: Record<Flow, readonly [Look, ...Look[]]> = {
  quest: GENERATED,
  cycles: GENERATED,
  raid: GENERATED,
  delve: ["cavern", "keep", "temple", "screens"],
  adventure: ["keep"],
  grid: ["rich", "plain", "roguelike"],
  own: ["drawn", ...GENERATED],
};

/** In rooms. Fewer cannot hold every flow's locks, and more cannot be read on a phone. */
export const SIZES = { min: 12, max: 80 };
export const DEFAULT_SIZE = 18;
export const DEFAULT_SEED = "42";

/** New rooms for all places but those that are kept. */
export interface Roll {
  keep: string[];
  seed: number;
}

export interface Choice extends Texts {
  flow: Flow;
  look: Look;
  size: number;
  seed: string;
  with: readonly Extra[];
  /** Each is made on the floor that those before it gave. */
  rolls: readonly Roll[];
}

/** The texts, read. Each is asked for only if the choice needs it. */
export interface Files {
  blueprint(): Blueprint;
  rooms(): RoomSet | undefined;
  stock(): Stock;
}

/** Short enough to walk at one sitting. */
const ADVENTURE: CampaignRequest = {
  each: { design: { flow: { mission: { preset: "quest", rooms: [12, 16], kept_items: 0, boss: false, boss_key: false } } } },
  parts: [
    { name: "keep", each: { design: { look: "keep" } } },
    { name: "grotto", from: "keep", each: { design: { look: "cavern" } } },
    { name: "crypt", each: { design: { look: "screens" } } },
    { name: "temple", each: { design: { look: "temple", flow: { mission: { boss: true, boss_key: true } } } } },
  ],
  items: [
    { name: "grapple", found: "grotto", crosses: "chasm", bars: ["grotto", "crypt"], opens: "keep" },
    { name: "lantern", found: "crypt", bars: "temple" },
  ],
};

export function presetOf(flow: Flow): MissionPreset | undefined {
  return MISSIONS.find((preset) => preset === flow);
}

export function hasPins(flow: Flow): boolean {
  return flow !== "grid" && flow !== "adventure";
}

export function isCampaign(request: Request): request is CampaignRequest {
  return "parts" in request;
}

/** A grid of 3 by 2 in shape, in which about two cells in three get a room. */
function gridOf(size: number): [cols: number, rows: number] {
  const rows = Math.round(Math.sqrt(size));
  return [Math.round((1.5 * size) / rows), rows];
}

/** The least size of each floor that a flow can give. Many sizes share a grid. */
export function sizesOf(flow: Flow): number[] {
  const sizes = Array.from({ length: SIZES.max - SIZES.min + 1 }, (_, step) => SIZES.min + step);
  return sizes.filter((size) => flow !== "grid" || size === SIZES.min || String(gridOf(size)) !== String(gridOf(size - 1)));
}

function gridPreset({ look, size }: Choice): GridPreset {
  const [cols, rows] = gridOf(size);
  if (look === "roguelike") return { roguelike: [cols * 12, rows * 10] };
  return { style: look === "rich" ? "rich" : "plain", grid: [cols, rows] };
}

function missionOf(preset: MissionPreset, choice: Choice): Mission {
  if (!choice.with.includes("crossings")) return { preset, rooms: choice.size };
  const crosses: Record<string, string> = choice.size < 30 ? { hookshot: "chasm" } : { hookshot: "chasm", flippers: "deep_water" };
  const names = Object.keys(crosses);
  return { preset, rooms: choice.size, kept_items: names.length, item_names: names, crosses };
}

/** Less the places that the blueprint has lost since. */
function rollsOn({ places }: Blueprint, rolls: readonly Roll[]): Roll[] {
  const names = places.map((place) => (typeof place === "string" ? place : place.name));
  return rolls.map(({ keep, seed }) => ({ keep: keep.filter((name) => names.includes(name)), seed })).filter(({ keep }) => keep.length > 0);
}

function unstocked(choice: Choice, files: Files): Request {
  if (choice.flow === "adventure") return ADVENTURE;
  if (choice.flow === "grid") return { grid: { preset: gridPreset(choice), progression: { keys: 2 } } };
  const [preset, look] = [presetOf(choice.flow), GENERATED.find((kind) => kind === choice.look)];
  const edited = (rolls: readonly Roll[]): Pick<Design, "edits"> => (rolls.length > 0 ? { edits: [...rolls] } : {});
  if (preset) return { design: { flow: { mission: missionOf(preset, choice) }, look, ...edited(choice.rolls) } };
  const blueprint = files.blueprint();
  return { design: { flow: { blueprint }, rooms: files.rooms(), look, ...edited(rollsOn(blueprint, choice.rolls)) } };
}

export function requestOf(choice: Choice, files: Files): Request {
  return { ...unstocked(choice, files), stock: choice.with.includes("stock") ? files.stock() : undefined };
}
