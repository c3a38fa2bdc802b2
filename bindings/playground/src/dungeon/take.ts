/** The buttons that hand a floor over. What they need is fetched at the first click. */

import { find, onClick, toast } from "../dom.js";
import { copy } from "../share.js";
import { wholeLibrary } from "./library.js";
import type { Made } from "./made.js";

const FORMATS = ["png", "svg", "scene", "tiled", "ldtk"] as const;
export type Format = (typeof FORMATS)[number];

/** What is on the screen. */
export interface Shown {
  made: Made;
  floor: number;
  /** The name of the LDtk project to save, less its extension. */
  project: string | undefined;
}

/** @param current The buttons are disabled while there is none. */
export function offerExports(current: () => Shown | undefined): void {
  const offer = (id: string, action: (code: typeof import("./exports.js"), shown: Shown) => void | Promise<void>): void =>
    onClick(id, async () => {
      const shown = current();
      if (!shown) return;
      const slow = window.setTimeout(() => toast("Fetching the exports…"), 400);
      const [code] = await Promise.all([import("./exports.js"), wholeLibrary()]).finally(() => clearTimeout(slow));
      await action(code, shown);
    });

  onClick("save", () => find("formats", HTMLDialogElement).showModal());
  for (const format of FORMATS) offer(`save-${format}`, (code, shown) => code.save(format, shown));
  offer("show-rust", (code, { made }) => code.showRust(made));
  offer("show-pages", (code, { made }) => code.showPages(made));
  onClick("copy-rust", () => copy(find("rust-code").textContent, "Code"));
  onClick("print", () => print());
}
