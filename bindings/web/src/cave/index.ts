/** An endless cave, flight through it, and the check of a score. A day gives the same cave here as in Rust. */

export { type ErrorKind, TapitiError } from "../error.js";
export { Cave, world } from "./cave.js";
export { type CardOptions, Ghost, Replay, Run } from "./flight.js";
export type * from "./types.js";
export { init } from "./wasm.js";
