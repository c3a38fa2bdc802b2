/** What Node imports as `tapiti/cave`. */

import { fromDisk } from "../disk.js";
import { module } from "./wasm.js";

module.read = fromDisk("tapiti/cave.wasm");

export * from "./index.js";
