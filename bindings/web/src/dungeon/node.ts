/** What Node imports as `tapiti`. It cannot fetch a file. */

import { readFileSync } from "node:fs";

import { module } from "./wasm.js";

module.loadNow(readFileSync(new URL("../../wasm/dungeon_bg.wasm", import.meta.url)));

export * from "./index.js";
