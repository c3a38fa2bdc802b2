/** What decides a floor, and the request that it stands for. */

import type { Design, FloorRequest, GridPreset, LookKind } from "tapiti";

export const FLOWS = ["quest", "cycles", "raid", "grid", "own"] as const;
export type Flow = (typeof FLOWS)[number];
export type Look = LookKind | "drawn" | "rich" | "plain" | "roguelike";
export type FileName = "blueprint" | "rooms";
export type Texts = Record<FileName, string>;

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

export interface Choice extends Texts {
  flow: Flow;
  look: Look;
  size: number;
  seed: string;
}

export function lookKind(look: Look): LookKind | undefined {
  return GENERATED.find((kind) => kind === look);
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

/** @param files The visitor's own files, read. They are asked for only if the flow is the visitor's. */
export function requestOf(choice: Choice, files: () => Pick<Design, "flow" | "rooms">): FloorRequest {
  const { flow, size } = choice;
  if (flow === "grid") return { grid: { preset: gridPreset(choice), progression: { keys: 2 } } };
  const design = flow === "own" ? files() : { flow: { mission: { preset: flow, rooms: size } } };
  return { design: { ...design, look: lookKind(choice.look) } };
}
