/** The visitor's best run in each cave. A browser may refuse to keep it, and then it lasts until the page is left. */

import { type Cave, Ghost } from "tapiti/cave";

const known = new Map<string, Ghost>();

function keyOf(cave: Cave): string {
  return `tapiti best ${JSON.stringify(cave)}`;
}

export function bestIn(cave: Cave): Ghost | undefined {
  try {
    return known.get(keyOf(cave)) ?? Ghost.parse(localStorage.getItem(keyOf(cave)) ?? "");
  } catch {
    return undefined;
  }
}

export function keepAsBest(ghost: Ghost): void {
  known.set(keyOf(ghost.cave), ghost);
  try {
    localStorage.setItem(keyOf(ghost.cave), ghost.toString());
  } catch {
    // It is still known.
  }
}
