/** A floor as an engine gets it. The manual's page on embedding explains each part. */

import type { Door, ItemKind, Level, Need } from "./level.js";

/** A column and a row, with y down. */
export type Tile = [x: number, y: number];
export type Role = "empty" | "start" | "stairs" | "boss" | "rest" | "ambush" | "trap" | "prize";
export type Direction = "east" | "west" | "north" | "south" | `${"north" | "south"}_${"east" | "west"}`;

export interface Scene {
  format: 1;
  /** In decimal digits. */
  seed: string;
  width: number;
  height: number;
  /** How many of the floor's pixels a tile is wide. */
  tile_size: number;
  /** The rows. A space is rock, `#` wall, `.` floor, `+` door, and `o` what is open but cannot be walked. */
  tiles: string[];
  /** For each row and column, the wall's sprite in a sheet of 47. */
  wall_pieces: number[][];
  terrain: SceneTerrain[];
  start: Tile;
  stairs: Tile;
  /** A tile of the start room's wall with only rock beyond it, if the design asked for one. */
  entrance?: Tile;
  rooms: SceneRoom[];
  /** Every opening in a room's wall. */
  doorways: { room: string; to: string; facing: Direction; leads_on?: true; tiles: Tile[] }[];
  /** Each door of the level, on the tiles where its gate stands. */
  doors: SceneDoor[];
  /** Each door that is a portal, with its tile in `from` and its tile in `to`. */
  portals: SceneDoor[];
  items: SceneItem[];
  markers: { name: string; room: string; tile: Tile }[];
  /** The monsters, loot and props of a stocked floor. */
  things?: Thing[];
  /** The rules of play, whose places are the rooms. */
  level: Level;
}

export interface SceneTerrain {
  name: string;
  walkable: boolean;
  /** The item whose holder may enter any of its tiles. */
  crossed_with?: string;
  blocks_sight?: true;
  tiles: Tile[];
}

export interface SceneRoom {
  name: string;
  role: Role;
  tags: string[];
  center: Tile;
  /** Its floor, as runs of tiles toward the east. */
  runs: [x: number, y: number, length: number][];
  /** The tiles of that floor which nobody can get to. */
  pockets?: Tile[];
  /** The door sites of its hand-made room that became wall. */
  unused_sites?: Tile[];
  /** The properties of its map, if it was drawn in Tiled. */
  properties?: Record<string, unknown>;
  /** The fewest rooms entered on the way from the start. */
  depth?: number;
  /** How many rooms a thorough player enters before it. Unlike `depth`, it keeps to the doors' rules. */
  order?: number;
  /** The hand-made room that it is a copy of. */
  template?: { name: string; origin: Tile; mirrored: boolean; turns: number };
  /** From 0 at the start to 100 at the boss. */
  difficulty?: number;
  /** The items that it takes to get there. */
  zone?: string[];
  pattern?: string;
  /** On a floor of screens, the cells of the lattice that it fills. */
  cells?: Tile[];
}

export interface SceneDoor extends Door {
  tiles: Tile[];
  /** If it is a crossing, the terrain that its tiles have in place of a door. */
  terrain?: string;
  /** Of a secret passage, the door tiles at its far end, which look like wall too until it is found. */
  hidden_tiles?: Tile[];
  tags?: string[];
  pattern?: string;
}

export interface SceneItem {
  name: string;
  kind: ItemKind;
  /** The game must hand it over as the player enters its room. */
  given?: true;
  room: string;
  tile: Tile;
}

export interface Thing {
  name: string;
  /** The rule of the stock that put it here. */
  rule: string;
  room: string;
  /** The top left of its square. */
  tile: Tile;
  facing: Direction;
  /** A number that the members of one draw share. */
  group: number;
  /** The side of its square, if that is more than 1. */
  size?: number;
  blocks?: true;
  hostile?: true;
  note?: string;
  data?: unknown;
}

/** `room` is a position in that floor's `rooms`. */
export interface Spot {
  floor: number;
  room: number;
}

export type CampaignItem =
  | { key: number }
  | { on_floor: { floor: number; item: Record<string, number | string> } };

/** One floor of a campaign. */
export interface CampaignFloorScene extends Scene {
  /** Its name. */
  floor: string;
  /** Whether its stairs end the game. */
  is_goal: boolean;
  /** The items that it names and that belong to the whole game. */
  carried: string[];
  /** Its ways to the tile `to` of another `floor`. One that leads both ways is listed on both. */
  exits: { kind: "down" | "up" | "back" | "lift"; tile: Tile; floor: string; to: Tile; requires?: Need }[];
}

export interface CampaignScene {
  seed: string;
  floors: CampaignFloorScene[];
  links: { kind: "stairs" | "lift" | "branch" | "back"; from: Spot; to: Spot; one_way: boolean; requires: CampaignItem[] }[];
  keys: Spot[];
}
