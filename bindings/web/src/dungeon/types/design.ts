/** How floors are asked for. The manual's pages on requests, blueprints, missions and looks explain each part. */

import type { Grid } from "./grid.js";
import type { Door, Level, Need, OneOrMore } from "./level.js";
import type { Role, Tile } from "./scene.js";
import type { Stock } from "./stock.js";

export type FloorRequest = ({ grid: Grid } | { design: Design }) & { stock?: Stock };

/** Any members of a request, at any depth. Objects merge, and a `flow` of another kind replaces. */
export type Changes<T> = T extends unknown[] ? T : T extends object ? { [Name in keyof T]?: Changes<T[Name]> } : T;

/** Floors of one kind, called `keep 1`, `keep 2` and so on, or just `keep`. */
export interface CampaignPart {
  name: string;
  /** Default 1. */
  floors?: number;
  /** What it changes for all its floors, and for its last. */
  each?: Changes<FloorRequest>;
  last?: Changes<FloorRequest>;
  /** The floor, or `floor/place`, from which it branches. Without this it follows the last part that is no branch. */
  from?: string;
  /** What it takes to enter it. */
  requires?: Need;
}

/** An item that is kept for the whole game. */
export interface CarriedItem {
  name: string;
  /** The floor that it lies on. */
  found: string;
  /** Floors or parts that cannot be finished without it. */
  bars?: string | string[];
  /** Those that have an optional prize behind it. */
  opens?: string | string[];
  /** The terrain that its locks are made of, such as `chasm`. */
  crosses?: string;
}

/** A whole game in parts; so many floors of one request; or a list of grids, numbered from 0, with what joins them. */
export type CampaignRequest = CampaignFloors & { stock?: Stock };

type CampaignFloors =
  | { parts: CampaignPart[]; each?: Changes<FloorRequest>; items?: CarriedItem[]; goal?: string }
  | { floors: number; each: FloorRequest }
  | {
      floors: Grid[];
      lifts?: { from: number; to: number; one_way?: boolean }[];
      keys?: { floor: number; opens: number }[];
    };

/** A flow, the rooms to build it from, and the map to build it on. */
export interface Design {
  edition?: 1;
  flow: { mission: Mission } | { blueprint: Blueprint };
  /** Hand-made rooms. */
  rooms?: RoomSet;
  /** How other rooms are generated. Without this or `rooms`, the floor is a keep. */
  look?: Look;
  /** Other looks, for the places with a name, tag, role or pattern, or behind an item. */
  looks_for?: Record<string, Look>;
  links?: LinkBy;
  /** In tiles. */
  longest_corridor?: number;
  /** The map's size in tiles, walls included. */
  fit?: [width: number, height: number];
  start_at?: Tile;
  stairs_at?: Tile;
  /** Places, each with the tile on which its centre should be. */
  pins?: Record<string, Tile>;
  /** The side from which a way should lead in from outside. */
  entrance?: "north" | "east" | "south" | "west";
  /** Changes to the floor of the request's seed, in order. */
  edits?: Edit[];
}

/** A change after which every other room keeps its tiles. A word that is no place's name is a tag, role, pattern or zone. */
export interface Edit {
  /** Each gives other rooms. */
  seed?: number | string;
  /** The places that get new rooms and spots. */
  reroll?: string[];
  /** Places that are spared. With no `reroll`, all others are rerolled. */
  keep?: string[];
  /** The flow from now on, laid out around the rooms that are there. */
  blueprint?: Blueprint;
  /** Places that move, each to a tile. */
  pins?: Record<string, Tile>;
}

/** One number, or the least and the most. */
export type Span = number | [least: number, most: number];
export type MissionPreset = "quest" | "cycles" | "raid" | "delve";
export type Ending = "plain" | "open" | "guarded" | "sealed" | "hoard";
export type Pattern =
  | "lock_first"
  | "two_keys"
  | "two_ways"
  | "hidden_shortcut"
  | "glimpse"
  | "blocked_retreat"
  | "treasure_loop"
  | "gambit"
  | "false_goal"
  | "toggle"
  | "small_loop";

/** A flow that is generated for each seed. What is left out is the preset's. */
export interface Mission {
  /** Default `quest`. */
  preset?: MissionPreset;
  /** Default 18 to 30. */
  rooms?: Span;
  small_keys?: Span;
  kept_items?: Span;
  secrets?: Span;
  item_names?: string[];
  /** The terrain that each of some of those items crosses, of which its locks are then built. */
  crosses?: Record<string, string>;
  boss?: boolean;
  boss_key?: boolean;
  /** How often the floor ends in each way. */
  endings?: Partial<Record<Ending, number>>;
  /** A wish for at least so many loops. */
  min_loops?: number;
  /** A wish for at least so many doors from the start to the boss and to the goal. */
  min_hops?: number;
  /** Whether its rooms are spread over the map, from the start at one side to the goal at the other. */
  spread?: boolean;
  /** The chance that an ordinary room holds a fight or a trap. */
  danger?: number;
  /** How often each is tried. */
  patterns?: Partial<Record<Pattern, number>>;
  specials?: Special[];
}

/** A room of the game's own, such as a shop. */
export interface Special {
  tag: string;
  count?: Span;
  chance?: number;
  depth?: Span;
  at?: "anywhere" | "dead_end" | "behind_lock" | "behind_secret" | "on_the_way";
  size?: "usual" | "small" | "large";
}

export type LookKind = "keep" | "cavern" | "screens" | "temple";

/** The last four are from 0 to 1. */
export type Look =
  | LookKind
  | {
      kind: LookKind;
      room_size?: [least: number, most: number];
      corridor_width?: number;
      roughness?: number;
      water?: number;
      chasms?: number;
      furnishing?: number;
    };

export type LinkBy = "any" | "door" | "corridor" | "portal";

/** A flow as a designer wrote it: a level with more fields. */
export interface Blueprint extends Omit<Level, "places" | "doors"> {
  links?: LinkBy;
  places: (string | Place)[];
  doors: BlueprintDoor[];
  /** The terrain that each of some items crosses, of which its locks are then built. */
  crosses?: Record<string, string>;
  /** Whether each place's `difficulty` and `zone` are worked out, as a mission's are. */
  paced?: boolean;
  /** Whether the rooms lie apart, all over the map, much as their `cell`s do. */
  spread?: boolean;
}

export interface Place {
  name: string;
  role?: Role;
  tags?: OneOrMore<string>;
  /** The names or tags of the hand-made rooms that it may be. */
  rooms?: OneOrMore<string>;
  /** The share of floors that have it. */
  chance?: number;
  difficulty?: number;
  zone?: OneOrMore<string>;
  pattern?: string;
  cell?: Tile;
}

export interface BlueprintDoor extends Door {
  link?: LinkBy;
  tags?: OneOrMore<string>;
  /** How many plain rooms to put between its ends. */
  between?: [least: number, most: number];
  pattern?: string;
}

export interface RoomSet {
  format?: 1;
  rooms: Template[];
  door_width?: number;
  corridor_width?: number;
  /** The game's own kinds of terrain, by name. */
  terrain?: Record<string, { walkable?: boolean; blocks_sight?: boolean; crossed_with?: string | null }>;
  /** With `apart`, every room is used before any is again, and no two copies of one are joined. */
  repeat?: "freely" | "apart";
}

/** What a sign of a map stands for. A name is floor with that marker. */
export type Meaning =
  | string
  | { marker: string }
  | { as: "#" | "." | "o" | "+" | " " }
  | { terrain: string }
  | { door: string; width?: number }
  | { holds: "start" | "stairs" | "item" }
  | { one_of: string[]; each?: boolean };

/** A hand-made room. */
export interface Template {
  name: string;
  /** Lines of `#` for wall, `.` floor, `o` an obstacle, and `+` wall where a door may go. */
  map: string;
  tags?: OneOrMore<string>;
  legend?: Record<string, Meaning>;
  /** More markers, which may share a tile or lie on a wall. */
  markers?: [name: string, tile: [x: number, y: number]][];
  /** Whether a wall is added wherever its floor meets the outside. */
  enclose?: boolean;
  /** Whether it may have floor that nobody can walk to. */
  pockets?: boolean;
  turn?: boolean;
  mirror?: boolean;
  weight?: number;
  /** How often one floor may use it. */
  most?: number;
}
