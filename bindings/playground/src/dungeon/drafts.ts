/**
 * The visitor's own texts, which are stored at every keystroke.
 *
 * An edit replaces only the draft that it was made from. So an edit of an example, of a link, of an
 * earlier step or of what another tab has since changed is a new draft, and overwrites nothing.
 */

import { toast } from "../dom.js";
import { forGood } from "../storage.js";
import type { Texts } from "./choice.js";

export interface Draft extends Texts {
  /** When it was last edited, as `Date.now` gives it. */
  time: number;
}

let editedHere: Texts | undefined;

export function isSameText(a: Texts, b: Texts): boolean {
  return a.blueprint === b.blueprint && a.rooms === b.rooms;
}

/** The newest first. */
export function drafts(): Draft[] {
  return JSON.parse(forGood.get("drafts") ?? "[]") as Draft[];
}

/** The last that was edited in this tab, or else in any. */
export function latestDraft(): Texts | undefined {
  const draft = editedHere ?? drafts()[0];
  return draft && { blueprint: draft.blueprint, rooms: draft.rooms };
}

export function keepDraft(before: Texts, { blueprint, rooms }: Texts): void {
  const draft = { blueprint, rooms, time: Date.now() };
  const others = drafts().filter((it) => !isSameText(it, before) && !isSameText(it, draft));
  const isKept = forGood.set("drafts", JSON.stringify([draft, ...others]));
  if (!isKept && !editedHere) toast("This browser will not store your text. Copy the link to keep it.");
  editedHere = draft;
}
