/** Loads the generator, and shows the page that the address names. */

import { init } from "tapiti";
import wasmAddress from "tapiti/tapiti.wasm";

import { type Page, type PageName, readAddress } from "./address.js";
import { CavePage } from "./cave/page.js";
import { find, messageOf } from "./dom.js";
import { DungeonPage } from "./dungeon/page.js";

async function start(): Promise<void> {
  // Compiled once, for this thread and the worker.
  const module = await WebAssembly.compileStreaming(fetch(wasmAddress));
  await init(module);
  const pages: Record<PageName, Page> = { dungeon: new DungeonPage(module), cave: new CavePage() };

  const show = (): void => {
    const { page: shown, query } = readAddress();
    document.body.dataset.page = shown;
    for (const [name, page] of Object.entries(pages)) {
      find(name).hidden = name !== shown;
      find(`to-${name}`).ariaCurrent = name === shown ? "page" : null;
      page.close();
    }
    pages[shown].open(query);
  };
  addEventListener("hashchange", show);
  find("loading").hidden = true;
  show();
}

start().catch((error: unknown) => {
  find("loading").hidden = false;
  find("loading").textContent = `The playground could not start: ${messageOf(error)}`;
});
