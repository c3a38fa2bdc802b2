/** Seeded dungeons. A seed gives the same floor here as in Rust. */

export { type ErrorKind, TapitiError } from "../error.js";
export { Campaign, Floor, parseSeed } from "./floor.js";
export type { Drawing, InkOptions, MapKey, RoomNote, Seed, TiledMap } from "./floor.js";
export { lint, locate, parseBlueprint, parseRooms } from "./level.js";
export type * from "./types/design.js";
export type * from "./types/grid.js";
export type * from "./types/level.js";
export type * from "./types/play.js";
export type * from "./types/scene.js";
export type * from "./types/stock.js";
export { Walk } from "./walk.js";
export { init } from "./wasm.js";
