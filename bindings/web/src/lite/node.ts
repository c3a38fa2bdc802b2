/** What Node imports as `tapiti/lite`. */

import { fromDisk } from "../disk.js";
import { module } from "./wasm.js";

module.read = fromDisk("tapiti/lite.wasm", () => new URL("../../wasm/lite_bg.wasm", import.meta.url));

export * from "./index.js";
