/**
 * The visitor's own work, which is stored at every keystroke, pin and roll.
 *
 * An edit replaces only the draft that it was made from. So an edit of an example, of a link, of an
 * earlier step or of what another tab has since changed is a new draft, and overwrites nothing.
 */

import { toast } from "../dom.js";
import { forGood } from "../storage.js";
import { FILES, type Texts } from "./choice.js";
import { type Settings, fromQuery } from "./settings.js";

export interface Draft extends Omit<Settings, "view" | "floor"> {
  /** When it was last edited, as `Date.now` gives it. */
  time: number;
}

type Work = Omit<Draft, "time">;

/** For what a stored draft lacks. */
const DEFAULTS = fromQuery(new URLSearchParams("flow=own&with="));

let editedHere: Draft | undefined;

/** Pins mean something only on their own floor. */
function workOf(work: Work): string {
  const { flow, look, size, seed, pins, rolls } = work;
  const pinned = pins.length + rolls.length > 0 ? [flow, look, size, seed, work.with.includes("crossings"), pins, rolls] : [];
  return JSON.stringify([...FILES.map((name) => work[name]), ...pinned]);
}

function hasOwnFlow({ blueprint, rooms }: Texts): boolean {
  return blueprint !== DEFAULTS.blueprint || rooms !== DEFAULTS.rooms;
}

/** Without our examples, with which a few hundred sets of pins would fill the storage. */
function stored({ blueprint, rooms, stock, ...rest }: Draft): Partial<Draft> {
  return { ...rest, ...(hasOwnFlow({ blueprint, rooms, stock }) && { blueprint, rooms }), ...(stock !== DEFAULTS.stock && { stock }) };
}

/** The newest first. */
export function drafts(): Draft[] {
  return (JSON.parse(forGood.get("drafts") ?? "[]") as Draft[]).map((draft) => ({ ...DEFAULTS, ...draft }));
}

/** Each text as it was last edited in this tab, or else in any. */
export function latestTexts(): Texts {
  const all = [...(editedHere ? [editedHere] : []), ...drafts()];
  const { blueprint, rooms } = all.find(hasOwnFlow) ?? DEFAULTS;
  return { blueprint, rooms, stock: (all.find((it) => it.stock !== DEFAULTS.stock) ?? DEFAULTS).stock };
}

export function keepDraft(before: Work, work: Work): void {
  const draft = { ...work, time: Date.now() };
  const replaced = [before, work].map(workOf);
  const others = drafts().filter((it) => !replaced.includes(workOf(it)));
  const isKept = forGood.set("drafts", JSON.stringify((workOf(work) === workOf(DEFAULTS) ? others : [draft, ...others]).map(stored)));
  if (!isKept && !editedHere) toast("This browser will not store your work. Copy the link to keep it.");
  editedHere = draft;
}
