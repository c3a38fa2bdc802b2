/** Shows the page that the address names. Each page loads its own wasm when it is first shown. */

import { init as initDungeons } from "tapiti";
import { init as initCaves } from "tapiti/cave";
import caveAddress from "tapiti/cave.wasm";
import dungeonAddress from "tapiti/dungeon.wasm";

import { type Page, type PageName, readAddress } from "./address.js";
import { CavePage } from "./cave/page.js";
import { find, messageOf } from "./dom.js";
import { DungeonPage } from "./dungeon/page.js";

const LOADERS: Record<PageName, () => Promise<Page>> = {
  async dungeon() {
    // Compiled once, for this thread and the worker.
    const module = await WebAssembly.compileStreaming(fetch(dungeonAddress));
    await initDungeons(module);
    return new DungeonPage(module);
  },
  async cave() {
    await initCaves(caveAddress);
    return new CavePage();
  },
};

const pages: Partial<Record<PageName, Promise<Page>>> = {};
let shown: Page | undefined;

async function show(): Promise<void> {
  const name = readAddress().page;
  document.body.dataset.page = name;
  for (const each of Object.keys(LOADERS)) find(`to-${each}`).ariaCurrent = each === name ? "page" : null;
  shown?.close();
  find("dungeon").hidden = find("cave").hidden = true;
  Object.assign(find("loading"), { hidden: false, textContent: "Loading the generator…" });

  const page = await (pages[name] ??= LOADERS[name]());
  // The visitor may have gone on in the meantime.
  const { page: latest, query } = readAddress();
  if (latest !== name) return;
  shown?.close();
  [find("loading").hidden, find(name).hidden, shown] = [true, false, page];
  page.open(query);
}

function showOrApologise(): void {
  show().catch((error: unknown) => {
    Object.assign(find("loading"), { hidden: false, textContent: `The playground could not start: ${messageOf(error)}` });
  });
}

addEventListener("hashchange", showOrApologise);
showOrApologise();
