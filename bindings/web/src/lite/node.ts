/** What Node imports as `tapiti/lite`. */

import { fromDisk } from "../disk.js";
import { module } from "./wasm.js";

module.read = fromDisk("tapiti/lite.wasm");

export * from "./index.js";
