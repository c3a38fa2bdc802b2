/** Floors in the art of an LDtk project. The manual's page on LDtk explains each part. */

export interface LdtkRequest {
  /** The text of the `.ldtk` file. */
  project: string;
  /** The text of each level that lies in a file of its own, by its path or its name. */
  files?: Record<string, string>;
  /** The new project's name less `.ldtk`, after which such levels' folder is called. Default `out`. */
  name?: string;
  /** What the project calls our terrain, items and things, and the new levels' fields and optional rules. */
  table?: { names?: Record<string, string>; fields?: Record<string, unknown>; optional_rules?: string[] };
}

export interface LdtkAnswer {
  /** The text of the project with the new levels as its last, to save beside the old one. */
  project: string;
  /** The levels that lie in files of their own, by their paths from there. */
  files: Record<string, string>;
  /** A sentence for each thing that the project has no match for. */
  notes: string[];
  /** How many pixels a tile of the scene is wide. A level may be larger than its scene, to fit the world's grid. */
  cell_size: number;
  /** The new levels. */
  levels: LdtkLevel[];
}

export interface LdtkLevel {
  name: string;
  /** In pixels. */
  size: [width: number, height: number];
  /** A colour such as `#404255`. */
  background: string;
  /** In the order in which to draw them. */
  sprites: Sprite[];
}

type Rectangle = [x: number, y: number, width: number, height: number];

/** A part of a picture, or else a patch of a colour. */
export interface Sprite {
  /** Its path, as the project has it. */
  picture: string | null;
  source: Rectangle;
  target: Rectangle;
  flip_x: boolean;
  flip_y: boolean;
  alpha: number;
  color: string | null;
}
