/** What decides a floor, and the request that it stands for. */

import type { Design, FloorRequest, GridPreset, LookKind } from "tapiti";

export const FLOWS = ["quest", "cycles", "raid", "grid", "own"] as const;
export type Flow = (typeof FLOWS)[number];
export type Look = LookKind | "drawn" | "rich" | "plain" | "roguelike";
export type FileName = "blueprint" | "rooms";

const GENERATED = ["keep", "cavern", "screens"] as const;

export const LOOKS: Record<Flow, readonly [Look, ...Look[]]> = {
  quest: GENERATED,
  cycles: GENERATED,
  raid: GENERATED,
  grid: ["rich", "plain", "roguelike"],
  own: ["drawn", ...GENERATED],
};

/** In rooms. Fewer cannot hold every flow's locks, and more cannot be read on a phone. */
export const SIZES = { min: 12, max: 80 };
export const DEFAULT_SIZE = 22;

export interface Choice extends Record<FileName, string> {
  flow: Flow;
  look: Look;
  size: number;
  seed: string;
}

export function lookKind(look: Look): LookKind | undefined {
  return GENERATED.find((kind) => kind === look);
}

/** A grid of 3 by 2 in shape, in which about two cells in three get a room. */
function gridPreset({ look, size }: Choice): GridPreset {
  const rows = Math.round(Math.sqrt(size));
  const cols = Math.round((1.5 * size) / rows);
  if (look === "roguelike") return { roguelike: [cols * 12, rows * 10] };
  return { style: look === "rich" ? "rich" : "plain", grid: [cols, rows] };
}

/** @param files The visitor's own files, read. They are asked for only if the flow is the visitor's. */
export function requestOf(choice: Choice, files: () => Pick<Design, "flow" | "rooms">): FloorRequest {
  const { flow, size } = choice;
  if (flow === "grid") return { grid: { preset: gridPreset(choice), progression: { keys: 2 } } };
  const design = flow === "own" ? files() : { flow: { mission: { preset: flow, rooms: size } } };
  return { design: { ...design, look: lookKind(choice.look) } };
}
