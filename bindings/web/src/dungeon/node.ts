/** What Node imports as `tapiti`. */

import { fromDisk } from "../disk.js";
import { module } from "./wasm.js";

module.read = fromDisk("tapiti/dungeon.wasm");

export * from "./index.js";
