/** Which cave it is, and when the next one comes. */

import type { Cave } from "tapiti/cave";

import { find, setText } from "../dom.js";

const DAY_MINUTES = 24 * 60;

/** The day in UTC, as a cave gives its own. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function showName(cave: Cave): void {
  const { day, seed, game } = cave.toJSON();
  const format = { dateStyle: "long", timeZone: "UTC" } as const;
  const name = day ? new Date(day).toLocaleDateString("en-GB", format) : `Seed ${String(seed)}`;
  find("cave-name").textContent = game?.name ? `${game.name} · ${name}` : name;
  find("archetype").textContent = cave.archetype.replace("_", " ");
}

/** Another cave than today's has a link to that instead. */
export function showCountdown(isDaily: boolean): void {
  const minutes = DAY_MINUTES - (Math.floor(Date.now() / 60_000) % DAY_MINUTES);
  const hours = minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `;
  setText("countdown", isDaily ? `Next cave in ${hours}${minutes % 60} min` : "");
  find("to-today").hidden = isDaily;
}
