/** Makes floors off the page's thread, since a search that gives up takes a second or two. */

import { init } from "tapiti";

import { type Order, make } from "./make.js";

addEventListener("message", ({ data }: MessageEvent<{ module: WebAssembly.Module; order: Order }>) => {
  init(data.module)
    .then(() => postMessage(make(data.order)))
    .catch(reportError);
});
