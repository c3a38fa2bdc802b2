/**
 * Seeded dungeons and an endless cave. A seed gives the same level here as in Rust.
 *
 * @packageDocumentation
 */

export { init } from "./boundary.js";
export { Cave, world } from "./cave.js";
export { type ErrorKind, TapitiError } from "./error.js";
export { Ghost, Replay, Run, type CardOptions } from "./flight.js";
export { Campaign, Floor, parseSeed } from "./floor.js";
export type { Drawing, InkOptions, Seed, TiledMap } from "./floor.js";
export { lint, parseBlueprint, parseRooms } from "./level.js";
export type * from "./types/cave.js";
export type * from "./types/design.js";
export type * from "./types/grid.js";
export type * from "./types/level.js";
export type * from "./types/scene.js";
export { Walk } from "./walk.js";
