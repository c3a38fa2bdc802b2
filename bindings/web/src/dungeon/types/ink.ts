/** A map in ink, and its key. */

export interface InkOptions {
  /** The line above the map. The default gives the seed. */
  title?: string;
  /** Whether to show the title and the key. Default true. */
  key?: boolean;
  /** Whether to draw the players' version, which has no secrets. Default false. */
  players?: boolean;
  /** Whether to leave out locks, items and numbers, for a game that draws its own. Default false. */
  backdrop?: boolean;
}

export interface Drawing {
  /** An SVG document. */
  svg: string;
  /** Where its top left and bottom right corners lie, in the floor's pixels. A tile has `tile_size` of those. */
  frame: [topLeft: [x: number, y: number], bottomRight: [x: number, y: number]];
}

/** What the key of the map in ink says. The wording may change. */
export interface MapKey {
  /** Each kind of door, sign and terrain that the map has, and each item, as a small SVG document. */
  symbols: { svg: string; meaning: string }[];
  /** Every room, in the order of the map's numbers. */
  rooms: RoomNote[];
}

export interface RoomNote {
  /** Its position in the scene's `rooms`. */
  room: number;
  /** The number that the map prints in it. */
  number: number;
  /** Null for a room that has no name of its own. */
  name: string | null;
  /** What it holds, and the rule of each gate that leads from it. */
  lines: string[];
}
