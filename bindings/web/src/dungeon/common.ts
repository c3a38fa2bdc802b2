/** What both `tapiti` and `tapiti/lite` export. */

export { type ErrorKind, TapitiError } from "../error.js";
export type { Seed } from "./playable.js";
export type * from "./types/design.js";
export type * from "./types/ink.js";
export type * from "./types/level.js";
export type * from "./types/play.js";
export type * from "./types/scene.js";
export type * from "./types/stock.js";
export { Walk } from "./walk.js";
