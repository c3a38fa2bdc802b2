/** What a `Walk` does, and what it tells. The wording of each `text` may change. */

import type { ItemKind } from "./level.js";
import type { Tile } from "./scene.js";

export type Action = { step: Tile } | "act" | "restart";

export type WalkEvent = { text: string } & (
  | { kind: "arrived"; floor: string }
  | { kind: "entered"; room: string }
  | { kind: "took" | "switched"; item: string }
  | { kind: "missed"; item: string; missing: string[] }
  | { kind: "pulled"; item: string; is_on: boolean }
  | { kind: "unlocked"; keys: string[] }
  | { kind: "crossed"; terrain: string; item: string }
  | { kind: "unbarred" | "dropped" | "discovered" | "finished" }
);

export interface Outcome {
  events: WalkEvent[];
  /** Why the action could not be done. `missing` names the items that are lacking, and the levers that are set wrongly. */
  hindrance?: { kind: "blocked" | "locked" | "wrong_side" | "nothing"; missing: string[]; text: string };
  /** All the texts. It is empty after a step that brought nothing about. */
  message: string;
}

export interface WalkView {
  /** The name of the player's floor. */
  floor: string;
  room: string;
  inventory: string[];
  /** What still lies on this floor, and its levers. */
  items: { name: string; kind: ItemKind; tile: Tile }[];
  /** The door tiles of secret passages that have not been found, which look like wall. */
  hidden: Tile[];
  /** The door tiles that do not stand open to both sides. */
  shut: Tile[];
}
