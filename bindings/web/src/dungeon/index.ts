/** Seeded dungeons. A seed gives the same floor here as in Rust. */

export * from "./common.js";
export { Campaign, Floor, parseSeed } from "./floor.js";
export type { PageOptions, TiledMap } from "./floor.js";
export { lint, locate, parseBlueprint, parseRooms, parseStock } from "./level.js";
export type * from "./types/grid.js";
export type * from "./types/ldtk.js";
export { init } from "./wasm.js";
