/** What Node imports as `tapiti/cave`. */

import { fromDisk } from "../disk.js";
import { module } from "./wasm.js";

module.read = fromDisk("tapiti/cave.wasm", () => new URL("../../wasm/cave_bg.wasm", import.meta.url));

export * from "./index.js";
