/** A walk from end to end, by keys. */

import assert from "node:assert/strict";

import { type Campaign, type Floor, Walk } from "tapiti";

/** The codes of the keys that finish a game. A slanted step takes two. */
export function keysThrough(game: Floor | Campaign): string[] {
  const walk = new Walk(game);
  return (walk.walkthrough() ?? []).flatMap((action) => {
    const [x, y] = walk.tile;
    assert.ok(walk.play(action));
    const [dx, dy] = typeof action === "string" ? [Infinity, 0] : [action.step[0] - x, action.step[1] - y];
    if (Math.hypot(dx, dy) >= 2) return ["KeyE"];
    return [["KeyA", "", "KeyD"][dx + 1], ["KeyW", "", "KeyS"][dy + 1]].flatMap((key) => key || []);
  });
}

/** A script that presses them all at once, since a driver would take minutes. It gives each new message. */
export function pressing(keys: string[]): string {
  return `[...new Set(${JSON.stringify(keys)}.map((code) => {
    for (const type of ["keydown", "keyup"]) document.getElementById("map").dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    return document.getElementById("message").textContent;
  }))].join("\\n")`;
}
