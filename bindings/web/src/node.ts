/** What Node imports. It cannot fetch a file, and has no page to keep responsive while it loads. */

import { readFileSync } from "node:fs";

import { initFrom } from "./boundary.js";

initFrom(readFileSync(new URL("../wasm/tapiti_bg.wasm", import.meta.url)));

export * from "./index.js";
