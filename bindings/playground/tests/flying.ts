/** Flying in a browser, frame by frame. */

import type { Page } from "playwright-core";
import { Replay } from "tapiti/cave";

import { DESKTOP, copied } from "./browser.js";

/** Makes the page's frames ours, so that no test depends on how fast this machine is. */
export const SCREEN = `
  let [now, waiting] = [0, []];
  const show = requestAnimationFrame;
  window.requestAnimationFrame = (frame) => (new Error().stack.includes("/project/") ? waiting.push(frame) : show(frame));
  window.play = (seconds, rate) => {
    for (let frame = 0; frame < seconds * rate; frame++) {
      now += 1000 / rate;
      waiting.splice(0).forEach((draw) => draw(now));
    }
  };`;
/** Few pixels, since every frame is drawn. */
export const SMALL = { ...DESKTOP, viewport: { width: 600, height: 520 } };

export async function play(page: Page, seconds: number, rate = 10): Promise<void> {
  await page.evaluate(`play(${seconds}, ${rate})`);
}

export async function replayOn(page: Page): Promise<{ link: string; replay: Replay }> {
  const link = await copied(page, "Copy replay link");
  return { link, replay: Replay.parse(decodeURIComponent(link.split("replay=")[1] ?? "")) };
}

/** Starts a run, and crashes it. A fall scores least, and a `flap` keeps the ship up for longer. */
export async function crash(page: Page, flaps = 0): Promise<number> {
  await play(page, 0.1);
  await page.keyboard.press("Space");
  for (let flap = 0; flap < flaps; flap++) {
    await play(page, 0.2);
    await page.keyboard.down("Space");
    await play(page, 0.2);
    await page.keyboard.up("Space");
  }
  // The score rests once the ship has crashed.
  for (let before: string | null = ""; ; ) {
    await play(page, 0.2);
    const score = await page.locator("#score").textContent();
    if (score === before) return Number(score);
    before = score;
  }
}

export function phaseOf(page: Page): Promise<string | null> {
  return page.locator("#cave").getAttribute("data-phase");
}
