/** The grid generator's parameters. The manual's page on parameters has each one's meaning and range. */

import type { Role } from "./scene.js";

export type ShapeClass = "rect" | "disc" | "oct" | "l" | "star";
export type Size = "small" | "medium" | "large" | "huge";
export type Style = "plain" | "rich";
export type Profile = "spine" | "two_routes" | "loop" | "hub" | "bottleneck";

type Numbers<Name extends string> = Partial<Record<Name, number>>;
/** Null is "none". */
type Limits<Name extends string> = Partial<Record<Name, number | null>>;

export interface GridPreset {
  size?: Size;
  style?: Style;
  /** Columns and rows of cells, in place of the size's. */
  grid?: [cols: number, rows: number];
  /** A classic map of so many tiles. It goes with no `size`, `style` or `grid`. */
  roguelike?: [width: number, height: number];
  profiles?: Profile[];
}

/** What is left out is the preset's, or else that of the medium plain preset. */
export interface Grid {
  preset?: GridPreset;
  edition?: 1;
  attempts?: number;
  scaffold?: Numbers<"cols" | "rows" | "cell_width" | "cell_height" | "gap" | "big_blocks" | "drop" | "jitter"> &
    Limits<"snap"> & { rotate_rooms?: boolean };
  shapes?: Numbers<"star_cells" | "homophily"> & {
    weights?: Numbers<ShapeClass>;
    quotas?: Limits<ShapeClass>;
    mix?: { between: [ShapeClass, ShapeClass]; weight: number }[];
  };
  doors?: Numbers<"disc_doors" | "step"> & { directions?: 4 | 8 };
  corridors?: Numbers<"width" | "clearance" | "exit" | "min_segment" | "min_room_distance" | "max_bends"> &
    Limits<"max_length">;
  routes?: Numbers<"bend_cost" | "length_cost" | "diagonal_cost" | "facing_bonus"> &
    Limits<"junction_conductance"> & { weights?: Numbers<"i" | "l" | "z" | "w" | "t" | "x"> };
  topology?: Numbers<"radius" | "cycle_density" | "min_branches" | "min_branch_depth" | "min_exit_routes"> &
    Numbers<"routes_from" | "min_hub_degree" | "min_girth" | "min_loop"> &
    Limits<"cycles"> & {
      proximity?: "gabriel" | "near" | "rng" | "delaunay";
      bottleneck?: { from: number; to: number } | null;
    };
  stairs?: Numbers<"max_doors" | "min_hops">;
  progression?: Numbers<"keys" | "switches"> & { objectives?: ("boss" | "prize")[] };
  content?: Numbers<"ambushes" | "traps" | "prizes" | "leaves" | "furniture_density"> & {
    pacing?: boolean;
    furniture?: boolean;
    leaf_shapes?: ShapeClass[];
    leaf_roles?: Role[];
  };
}
