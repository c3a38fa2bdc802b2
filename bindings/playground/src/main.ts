/** Shows the page that the address names. Each page's code and wasm are fetched when it is first shown. */

import caveAddress from "tapiti/cave.wasm";

import { PAGES, type Page, type PageName, lastAddressOf, readAddress, rememberAddress, settleAddress } from "./address.js";
import { find, messageOf, onClick, toast } from "./dom.js";

/** The dungeon's page picks one of two modules, and so fetches its own. */
const LOADERS: Record<PageName, () => Promise<Page>> = {
  dungeon: async () => new (await import("./dungeon/page.js")).DungeonPage(),
  cave: async () => {
    const [{ start }, module] = await Promise.all([import("./cave/page.js"), WebAssembly.compileStreaming(fetch(caveAddress))]);
    return start(module);
  },
};

const pages: Partial<Record<PageName, Promise<Page>>> = {};
let shown: Page | undefined;

function showLoading(message: string, hasFailed: boolean): void {
  [find("loading").hidden, find("loading-note").textContent, find("retry").hidden] = [false, message, !hasFailed];
}

async function show(): Promise<void> {
  settleAddress();
  const { page: name, word } = readAddress();
  if (word !== name) toast(`There is no page “${word}”, so here is the dungeon.`);
  rememberAddress(name, location.href);
  document.body.dataset.page = name;
  for (const each of PAGES) {
    // The other page is as it was left. On the cave's own page, its link leads to today's.
    const href = each === "cave" && name === "cave" ? "#cave" : lastAddressOf(each);
    Object.assign(find(`to-${each}`), { href, ariaCurrent: each === name ? "page" : null });
    find(each).hidden = true;
  }
  shown?.close();
  showLoading("Loading the generator…", false);

  const page = await (pages[name] ??= LOADERS[name]()).catch((error: unknown) => {
    pages[name] = undefined;
    if (readAddress().page === name) showLoading(`The playground could not be loaded. Is the connection down? (${messageOf(error)})`, true);
  });
  // The visitor may have gone on in the meantime.
  const { page: latest, query } = readAddress();
  if (!page || latest !== name) return;
  shown?.close();
  [find("loading").hidden, find(name).hidden, shown] = [true, false, page];
  page.open(query);
}

function showOrApologise(): void {
  show().catch((error: unknown) => showLoading(`The playground could not start: ${messageOf(error)}`, true));
}

// A browser remembers that a module failed to load, so only a reload tries it again.
onClick("retry", () => location.reload());
// A link to where we are changes no address, but the day may have changed.
onClick("to-cave", () => {
  if (shown && location.hash === "#cave" && find("cave").dataset.phase === "result") showOrApologise();
});
addEventListener("hashchange", showOrApologise);
showOrApologise();
