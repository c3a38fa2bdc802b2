/** The address holds the state, after its `#`, so that a static host will do and never sees it. */

import { forTab } from "./storage.js";

export const PAGES = ["dungeon", "cave"] as const;
export type PageName = (typeof PAGES)[number];

export interface Page {
  open(query: URLSearchParams): void;
  /** Stops whatever moves. It may be closed already. */
  close(): void;
}

/** Browsers refuse to change the address many times a second. */
const AMEND_MILLISECONDS = 350;

/** Reads it as people type and paste it. `word` is the page that it names, which may be none of ours. */
export function readAddress(): { page: PageName; word: string; query: URLSearchParams } {
  // A sentence may have ended on the link. Only a seed of text could mean that.
  const endsInText = /[?&]seed=(?!\d+[.,;:!)]*$)[^&]*$/.test(location.hash);
  const hash = endsInText ? location.hash : location.hash.replace(/[.,;:!)]+$/, "");
  const [, name = "", rest] = /^#?\/?(\w+(?![\w=]))?[/?&]*(.*)$/.exec(hash) ?? [];
  const word = name.toLowerCase() || "dungeon";
  const members = [...new URLSearchParams(rest)].map(([key, value]) => [key.toLowerCase(), value]);
  return { page: word === "cave" ? word : "dungeon", word, query: new URLSearchParams(members) };
}

export function addressOf(page: PageName, query: URLSearchParams): string {
  return new URL(query.size > 0 ? `#${page}?${query.toString()}` : `#${page}`, location.href).href;
}

/** Where this tab last was on a page. */
export function lastAddressOf(page: PageName): string {
  return forTab.get(`last ${page}`) ?? `#${page}`;
}

export function rememberAddress(page: PageName, address: string): void {
  forTab.set(`last ${page}`, address);
}

let timer: number | undefined;

/** Makes a step that Back undoes. */
export function pushAddress(address: string): void {
  settleAddress();
  history.pushState(null, "", address);
}

/** Changes the present step, soon. Until then the tab keeps the change, in case of a reload. */
export function amendAddress(address: string): void {
  forTab.set("amendment", `${location.href} ${address}`);
  timer ??= window.setTimeout(settleAddress, AMEND_MILLISECONDS);
}

/** Makes the change that is due, unless the visitor has left its step. */
export function settleAddress(): void {
  const [before, after] = forTab.get("amendment")?.split(" ") ?? [];
  clearTimeout(timer);
  timer = undefined;
  forTab.set("amendment", "");
  if (before === location.href) history.replaceState(null, "", after);
}
