/** Makes floors off the page's thread, since a search that gives up takes a second or two. */

import { init } from "tapiti";

import type { Choice } from "./choice.js";
import { make } from "./make.js";

addEventListener("message", ({ data }: MessageEvent<{ module: WebAssembly.Module; order: Choice }>) => {
  init(data.module)
    .then(() => postMessage(make(data.order)))
    .catch(reportError);
});
