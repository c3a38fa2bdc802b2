/** The visitor's best run in each cave. */

import { type Cave, Ghost, Replay, type Run, TapitiError } from "tapiti/cave";

import { forGood } from "../storage.js";

export interface Best {
  ghost: Ghost;
  /** Release 0.2 stored only the ghost. */
  run?: Run;
}

function keyOf(cave: Cave): string {
  return `best ${JSON.stringify(cave)}`;
}

export function bestIn(cave: Cave): Best | undefined {
  const text = forGood.get(keyOf(cave)) ?? "";
  try {
    if (text.startsWith("tunl-ghost:")) return { ghost: Ghost.parse(text) };
    const run = Replay.parse(text).verify(cave);
    return { ghost: run.ghost(), run };
  } catch (error) {
    if (error instanceof TapitiError) return undefined;
    throw error;
  }
}

/** Stores a run if it beats the best as it is now, in whichever tab that was flown. Gives that best. */
export function challengeBest(run: Run): Best | undefined {
  const before = bestIn(run.cave);
  if (run.score > (before?.ghost.score ?? 0)) forGood.set(keyOf(run.cave), run.replay().toString());
  return before;
}
