/** The cave's page. */

import { init } from "tapiti/cave";

import type { Page } from "../address.js";
import { readLink } from "./link.js";
import { ResultPanel } from "./result.js";
import { Session } from "./session.js";

export async function start(module: WebAssembly.Module): Promise<Page> {
  await init(module);
  const panel = new ResultPanel();
  let stop = new AbortController();
  return {
    open(query) {
      stop = new AbortController();
      new Session(readLink(query), panel, stop.signal).run();
    },
    close: () => stop.abort(),
  };
}
