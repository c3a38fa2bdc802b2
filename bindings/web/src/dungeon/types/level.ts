/** A level's rules of play, and their check. The manual's page on levels explains each part. */

export type OneOrMore<T> = T | T[];

/** A name holds while that item is held, and a list while all of it does. */
export type Need =
  | string
  | Need[]
  | { all: Need[] }
  | { any: Need[] }
  | { count: number; of: string | Need[] }
  | { off: string };

export type ItemKind = "key" | "switch" | "objective" | "small_key" | "toggle";

export interface Item {
  name: string;
  /** Default `key`, which is held for good. */
  kind?: ItemKind;
  /** A place for each copy. */
  at: OneOrMore<string | { place: string; requires?: Need }>;
  /** It cannot be missed: entering its place gains it. Any other item may be left lying. */
  given?: boolean;
}

export interface Door {
  from: string;
  to: string;
  /** What must hold at every crossing. */
  requires?: Need;
  /** What must hold instead on the way from `to` to `from`. */
  back_requires?: Need;
  /** The small keys that the first crossing uses up. */
  spends?: OneOrMore<string>;
  one_way?: boolean;
  /** It leads one way until it has been crossed. */
  shortcut?: boolean;
  secret?: boolean;
  length?: number;
}

export interface Level {
  format?: 1;
  start: string;
  /** Any of these will do. */
  goal: OneOrMore<string>;
  goal_requires?: Need;
  /** Whether the player may return to the start at any time, keeping everything. */
  restart?: boolean;
  places: string[];
  junctions?: string[];
  items?: Item[];
  doors: Door[];
}

export interface LintDoor {
  /** Its position in the level's `doors`. */
  door: number;
  from: string;
  to: string;
}

/** A member is null where it does not apply, or the budget ran out. */
export interface Lint {
  /** Whether it is proved that the level can be finished and has no trap. */
  safe: boolean;
  /** The report in words. */
  text: string;
  verdict: "safe" | "soft_lock" | "unfinishable" | "unknown";
  finishable: boolean | null;
  /** The way into a trap, in words: the start, then a line for each move. */
  soft_lock: string[] | null;
  /** Where the player is after each of those lines. */
  soft_lock_places: string[] | null;
  soft_lock_is_shortest: boolean | null;
  walkthrough: string[] | null;
  walkthrough_is_shortest: boolean | null;
  needs_secret: boolean | null;
  unsettled_doors: LintDoor[];
  states: { budget: number; finish: number; trap: number; reach: number };
  item_order: { round: number; item: string }[];
  unreached_places: string[];
  unreached_items: string[];
  reach_is_proved: boolean;
  optional_items: string[] | null;
  bypassed_locks: LintDoor[] | null;
}
