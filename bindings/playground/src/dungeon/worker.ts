/** Makes floors off the page's thread, since a search that gives up takes a second or two. */

import type { Order } from "./made.js";

export interface Errand {
  module: WebAssembly.Module;
  isWhole: boolean;
  order: Order;
}

async function run({ module, isWhole, order }: Errand): Promise<void> {
  const { init, make } = await (isWhole ? import("./make.js") : import("./make-lite.js"));
  await init(module);
  postMessage(make(order));
}

addEventListener("message", ({ data }: MessageEvent<Errand>) => void run(data).catch(reportError));
