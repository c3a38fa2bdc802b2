import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import type { Page } from "playwright-core";
import { Cave, Replay, Run } from "tapiti/cave";

import { MARKUP, PHONE, downloaded, visit } from "./browser.js";
import { SCREEN, SMALL, crash, phaseOf, play, replayOn } from "./flying.js";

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
  await friend.keyboard.press("Space");
  assert.equal(await friend.locator("#to-beat").innerText(), `to beat ${score}`);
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

test("after a click on a button, the space bar flies, and Fly again starts a run", async (context) => {
  const page = await visit(context, "#cave", SMALL, SCREEN);
  await crash(page);
  await play(page, 2);
  await downloaded(page, "Save card");
  await page.keyboard.press("Space");
  assert.equal(await phaseOf(page), "flying");
  await play(page, 3);
  await page.getByRole("button", { name: "Fly again" }).click();
  assert.equal(await phaseOf(page), "flying");
});

test("midnight is counted down to, and brings the next cave", async (context) => {
  const clock = `window.time = Date.parse("2026-09-15T23:58:30Z");
    Date = class extends Date { constructor(value = time) { super(value); } static now() { return time; } };`;
  const page = await visit(context, "#cave", SMALL, SCREEN + clock);
  const shown = (): Promise<string[]> => page.locator("#cave-name, #countdown").allTextContents();
  assert.deepEqual(await shown(), ["15 September 2026", "Next cave in 2 min"]);
  await page.evaluate("time += 100_000");
  await play(page, 0.1);
  assert.deepEqual(await shown(), ["16 September 2026", "Next cave in 24 h 0 min"]);

  await crash(page);
  await page.evaluate("time += 86_400_000");
  await play(page, 2);
  assert.equal((await shown())[0], "16 September 2026", "the card stays");
  await page.getByRole("link", { name: "Daily cave" }).click();
  await page.locator("#cave-name", { hasText: "17 September" }).waitFor();
});

test("a link is taken as it was meant, or its fault is said plainly", async (context) => {
  const replay = fallen(Cave.from({ edition: 2, day: "2026-03-04" })).replay().toString();
  const page = await visit(context, "#Cave", SMALL, SCREEN);
  for (const [hash, place, words] of [
    ["cave?date=2026-03-01", "#cave-name", "1 March 2026"],
    ["CAVE/?Day=2026-03-02).", "#cave-name", "2 March 2026"],
    ["cave?seed=7.", "#cave-name", "Seed 7"],
    [`cave?replay=${replay}.`, "#cave-name", "4 March 2026"],
    [`cave?replay=${replay.slice(0, -3)}`, "#toast", "it was cut short or changed"],
    ["cave?dya=2026-03-01", "#toast", "it names no day"],
    ["caev", "#toast", "There is no page “caev”"],
    ["dungeon?flow=Raid&look=castle&sede=2", "#toast", "cannot be followed: look=castle, sede=2"],
  ] as const) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.locator(place, { hasText: words }).waitFor();
  }
});

test("another day's cave and its rival outlast a visit to the dungeon, whose code comes only then", async (context) => {
  const run = fallen(Cave.from({ edition: 2, day: "2026-03-04" }));
  const page = await visit(context, `#cave?replay=${run.replay().toString()}`, SMALL, SCREEN);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1) ?? ""));
  const hasDungeons = (name: string): boolean => /parse_blueprint|walkthrough|Proved safe/.test(readFileSync(new URL(`../dist/${name}`, import.meta.url), "latin1"));
  assert.ok(fetched.some((name) => name.startsWith("cave_bg")));
  assert.deepEqual(fetched.filter((name) => /^(dungeon|lite|worker)/.test(name) || hasDungeons(name)), []);

  await page.getByRole("link", { name: "Dungeon" }).click();
  await page.locator("#facts:not(:empty)").waitFor();
  await page.getByRole("link", { name: "Daily cave" }).click();
  await page.getByRole("button", { name: "Race this run" }).click();
  assert.deepEqual(await page.locator("#cave-name, #ready-title").allTextContents(), ["4 March 2026", `Beat ${run.score}`]);
});
