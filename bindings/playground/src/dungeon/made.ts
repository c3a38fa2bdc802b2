/** All that the page shows of a request, from either module. */

import type { CampaignFloorScene, Drawing, LdtkAnswer, LdtkRequest, MapKey, Scene } from "tapiti";
import type { Floor } from "tapiti/lite";

import type { Choice, FileName, Request } from "./choice.js";

export interface Order extends Choice {
  /** The project to paint it with. */
  ldtk?: LdtkRequest;
}

export interface Picture extends Drawing {
  scene: Scene & Partial<CampaignFloorScene>;
}

export interface Sheet extends Picture {
  key: MapKey;
  /** The wishes of the request that had no effect. */
  unmet: string[];
}

export interface Made {
  request: Request;
  /** As it was typed. */
  seed: string;
  /** One for each floor. */
  sheets: Sheet[];
  /** A diagram of an adventure. */
  overview?: string;
  fingerprint: string;
  milliseconds: number;
  /** The project with these floors in it, or why it cannot have them. */
  ldtk?: LdtkAnswer | string;
}

export interface Problem {
  title: string;
  message: string;
  /** Where it is in the visitor's text. */
  source?: { file: FileName; line?: number; column?: number };
  /** The places to mark on the map. */
  places: readonly string[];
  /** The way into a trap: the start, then each move. */
  story?: { words: string; place: string }[];
  /** The floor that the blueprint would give, if it can be laid out. */
  picture?: Picture;
  /** Whether the same choice may succeed another time. */
  isPassing?: boolean;
}

export type Outcome = Made | Problem;

export const NO_FLOOR = "There is no such floor";

export function sheetOf(floor: Pick<Floor, "scene" | "ink" | "key" | "notes">, scene: Sheet["scene"] = floor.scene()): Sheet {
  return { ...floor.ink({ key: false }), scene, key: floor.key(), unmet: floor.notes() };
}

/** Times `generate`, and frees what it gave. */
export function madeBy<Game extends Pick<Floor, "fingerprint" | "free">>(
  request: Request,
  seed: string,
  generate: () => Game,
  draw: (game: Game) => Pick<Made, "sheets" | "overview" | "ldtk">,
): Made {
  const began = performance.now();
  const game = generate();
  const made = { request, seed, milliseconds: performance.now() - began, fingerprint: game.fingerprint(), ...draw(game) };
  game.free();
  return made;
}
