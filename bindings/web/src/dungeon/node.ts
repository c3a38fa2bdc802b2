/** What Node imports as `tapiti`. */

import { fromDisk } from "../disk.js";
import { module } from "./wasm.js";

module.read = fromDisk("tapiti/dungeon.wasm", () => new URL("../../wasm/dungeon_bg.wasm", import.meta.url));

export * from "./index.js";
