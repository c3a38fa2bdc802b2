/** The cave's data. The manual's page on the cave explains each part. */

export type Point = [x: number, y: number];
export type Side = "ceiling" | "floor";
export type ObjectKind = "boulder" | "stalactite" | "mine" | "cannon" | "coin";
export type Archetype = "classic" | "chicane_day" | "mine_gauntlet" | "coin_rush";

/** Give a `day` or a `seed`, and an `edition` or a `game`. */
export type CaveRequest = CaveMembers & ({ edition: 1 | 2 } | { game: Game });

export interface CaveMembers {
  /** Use 2 for a new game. Edition 1 can be flown without looking, and is for what was stored with it. */
  edition?: 1 | 2;
  /** Such as `2026-09-15`, or `today`. A time counts as the day that it falls on in UTC. */
  day?: string | Date | null;
  /** A whole number below 2³², or any text. */
  seed?: number | string | null;
  /** A game's own cave, in edition 2. */
  game?: Game | null;
}

export interface Game {
  /** Salts the seed, so that no other game has these caves. */
  name?: string | null;
  /** From 0.85 to 1.25. */
  gap?: number;
  /** From 0 to 2 each. */
  density?: Partial<Record<ObjectKind, number>>;
}

export interface World {
  height: number;
  /** The x where the world ends. */
  end: number;
  ship_radius: number;
  tick_seconds: number;
  distance_per_point: number;
  /** What every screen should show, from the ship's x, so that all players have as long to react. */
  visible: [from: number, to: number];
  /** From the ship's x, a range that holds every object whose body or shot may show. */
  object_range: [from: number, to: number];
}

export interface Bounds {
  top: number;
  bottom: number;
}

export interface Circle {
  center: Point;
  radius: number;
}

/** What to draw, and what the ship hits. A triangle's last corner is its tip. */
export type Shape = { circle: Circle } | { triangle: [Point, Point, Point] };

export interface CaveObject {
  /** The same whatever range it was found in. */
  id: number;
  kind: ObjectKind;
  /** Where a stalactite or a cannon meets its wall; for the others, the centre at rest. */
  position: Point;
  shape: Shape;
  /** The wall that it is fixed to. */
  side: Side | null;
  /** Gold pushes the walls back, and a slow coin slows the ship. */
  coin: "gold" | "slow" | null;
  /** A cannon's shot, while it is in flight. */
  shot: { circle: Circle } | null;
  /** The point that a cannon aims at. */
  aim: Point | null;
}

export type Ending =
  | { wall: { side: Side } }
  | { object: { kind: ObjectKind; id: number } }
  | { shot: { cannon: number } }
  | { world_end: Record<string, never> };

export type FlightEvent =
  | { type: "fired"; cannon: CaveObject }
  | { type: "collected"; coin: CaveObject }
  | { type: "ended"; ending: Ending };

export interface Statistics {
  seconds: number;
  presses: number;
  held_ticks: number;
  /** In ticks. */
  shortest_press: number;
  longest_press: number;
  gold_coins: number;
  slow_coins: number;
}
