import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import type { Page } from "playwright-core";
import { Cave, Replay, Run } from "tapiti/cave";

import { DESKTOP, MARKUP, PHONE, copied, downloaded, visit } from "./browser.js";

/** Makes the page's frames ours, so that no test depends on how fast this machine is. */
const SCREEN = `
  let [now, waiting] = [0, []];
  const show = requestAnimationFrame;
  window.requestAnimationFrame = (frame) => (new Error().stack.includes("main.js") ? waiting.push(frame) : show(frame));
  window.play = (seconds, rate) => {
    for (let frame = 0; frame < seconds * rate; frame++) {
      now += 1000 / rate;
      waiting.splice(0).forEach((draw) => draw(now));
    }
  };`;
/** Few pixels, since every frame is drawn. */
const SMALL = { ...DESKTOP, viewport: { width: 600, height: 520 } };

async function play(page: Page, seconds: number, rate = 10): Promise<void> {
  await page.evaluate(`play(${seconds}, ${rate})`);
}

async function replayOn(page: Page): Promise<{ link: string; replay: Replay }> {
  const link = await copied(page, "Copy replay link");
  return { link, replay: Replay.parse(decodeURIComponent(link.split("replay=")[1] ?? "")) };
}

function fallen(cave: Cave): Run {
  const run = Run.start(cave);
  while (!run.ending) run.step(false);
  return run;
}

test("a key, the mouse and a finger each fly today's cave", async (context) => {
  const [desk, phone] = [await visit(context, "#cave", SMALL, SCREEN), await visit(context, "#cave", PHONE, SCREEN)];
  const devtools = await phone.context().newCDPSession(phone);
  const touch = (type: "touchStart" | "touchEnd"): Promise<unknown> =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x: 180, y: 650 }] });
  await desk.mouse.move(8, 300);
  const ways: [Page, () => Promise<unknown>, () => Promise<unknown>][] = [
    [desk, () => desk.keyboard.down("Space"), () => desk.keyboard.up("Space")],
    [desk, () => desk.mouse.move(8, 300).then(() => desk.mouse.down()), () => desk.mouse.up()],
    [phone, () => touch("touchStart"), () => touch("touchEnd")],
  ];
  for (const [page, press, release] of ways) {
    await play(page, 0.1);
    await press();
    await play(page, 0.2);
    await release();
    await play(page, 3);
    const { replay } = await replayOn(page);
    const { presses, held_ticks: held } = replay.verify(replay.cave).statistics();
    assert.ok(presses === 1 && Math.abs(held - 12) <= 1, `${presses} presses held ${held} ticks`);
    assert.ok(Date.now() - Date.parse(String(replay.cave.toJSON().day)) < 86_500_000, "it is today's");
    await page.evaluate("document.activeElement.blur()");
  }
});

test("a run gives a card and a link that replays it, and comes back as a ghost", async (context) => {
  const page = await visit(context, "#cave?day=2026-09-15", SMALL, SCREEN);
  await page.keyboard.press("Space");
  await play(page, 3);
  const { link, replay } = await replayOn(page);
  const { score } = replay.verify(Cave.from({ edition: 2, day: "2026-09-15" }));
  assert.equal(await page.locator("#verdict").textContent(), "You hit the floor.");
  const { name, bytes } = await downloaded(page, "Save card");
  assert.deepEqual([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [`cave-${score}.png`, 1200, 630]);

  const secondFrame = async (): Promise<string> => {
    await page.reload();
    await page.locator("#ready").waitFor();
    await page.keyboard.press("Space");
    await page.evaluate("Math.random = () => 0.5");
    await play(page, 0.3);
    return page.evaluate("flight.toDataURL()");
  };
  const haunted = await secondFrame();
  assert.equal(await page.locator("#best").textContent(), `best ${score}`);
  assert.equal(await secondFrame(), haunted);
  await page.evaluate("localStorage.clear()");
  assert.notEqual(await secondFrame(), haunted);

  const friend = await visit(context, link, SMALL, SCREEN);
  await play(friend, 3);
  assert.equal((await replayOn(friend)).link, link);
  await friend.getByRole("button", { name: "Race this run" }).click();
  assert.equal(await friend.locator("#ready-title").textContent(), `Beat ${score}`);
});

test("screens of 24, 60 and 144 frames a second fly the same ticks", async (context) => {
  const [text = ""] = readFileSync(new URL("../../../.ci/catalogue/replays-2.txt", import.meta.url), "utf8").split(/\s/);
  const run = Run.start(Replay.parse(text).cave);
  for (const isHeld of Replay.parse(text).inputs().slice(0, 120)) run.step(isHeld);
  assert.ok(run.position[0] % 60 > 10, "one tick less, by rounding, must give the same score");
  const page = await visit(context, `#cave?replay=${text}`, SMALL, SCREEN);
  for (const rate of [24, 60, 144]) {
    await page.reload();
    await page.locator("#watching").waitFor();
    // The first frame only starts the clock.
    await play(page, 1 / rate, rate);
    await play(page, 2, rate);
    assert.equal(await page.locator("#score").textContent(), String(run.score), `at ${rate}`);
  }
});

test("what a link says stays text", async (context) => {
  const replay = fallen(Cave.from({ edition: 2, seed: 7, game: { name: MARKUP } })).replay();
  const page = await visit(context, `#cave?replay=${replay.toString()}`, SMALL, SCREEN);
  await play(page, 2);
  assert.equal(await page.locator("#cave-name").textContent(), `${MARKUP} · Seed 7`);
  await page.evaluate("card.decode()");

  for (const key of ["replay", "day"]) {
    await page.evaluate(`toast.textContent = ""; location.hash = "cave?${key}=${encodeURIComponent(MARKUP)}"`);
    await page.locator("#toast", { hasText: "This link cannot be used" }).waitFor();
    await page.locator("#ready").waitFor();
  }
});
