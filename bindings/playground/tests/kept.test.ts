/** No work is lost: no typed text, no pin and no best run. */

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";
import { Cave, Run } from "tapiti/cave";

import { copied, fingerprintOn, secondTab, settled, visit } from "./browser.js";
import { SCREEN, SMALL, crash, phaseOf, play, replayOn } from "./flying.js";

const DAY = "#cave?day=2026-09-15";

function blueprint(goal: string): string {
  return `start = "hall"\ngoal = "${goal}"\nplaces = ["hall", "${goal}"]\ndoors = [{ from = "hall", to = "${goal}" }]`;
}

async function textOn(page: Page): Promise<string> {
  await page.locator("#blueprint").waitFor();
  await settled(page);
  return page.locator("#blueprint").inputValue();
}

test("a typed blueprint outlives Back, a reload at once, the other page and its tab", async (context) => {
  const page = await visit(context, "#dungeon?with=&size=12");
  await page.getByLabel("Yours").click();
  for (const [steps, goal] of [[1, "attic"], [1, "loft"], [4, "tower"]] as const) {
    await page.locator("#blueprint").fill(blueprint(goal));
    for (let step = 0; step < steps; step++) await page.goBack();
    await page.getByLabel("Yours").click();
    assert.equal(await textOn(page), blueprint(goal));
  }

  // The address takes a second edit only after a while, and this holds that off.
  await page.evaluate("setTimeout = () => 1");
  await page.locator("#blueprint").fill(blueprint("cellar"));
  await page.locator("#blueprint").fill(blueprint("crypt"));
  await page.reload();
  assert.equal(await textOn(page), blueprint("crypt"));

  await page.getByRole("link", { name: "Daily cave" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Dungeon" }).click();
  assert.equal(await textOn(page), blueprint("crypt"));

  const later = await secondTab(page, "#dungeon?with=&size=12");
  await later.getByLabel("Yours").click();
  assert.equal(await textOn(later), blueprint("crypt"));
  await later.getByLabel("Quest").click();
  assert.doesNotMatch(await copied(later, "Copy link"), /blueprint/, "a quest's link gives no draft away");
});

test("neither a second tab nor an edited example overwrites a draft", async (context) => {
  const first = await visit(context, "#dungeon?with=&flow=own");
  await first.locator("#blueprint").fill(blueprint("attic"));
  const second = await secondTab(first, "#dungeon?with=&size=12");
  await second.getByLabel("Yours").click();
  await second.locator("#blueprint").fill(blueprint("cellar"));
  await first.locator("#blueprint").fill(blueprint("tower"));
  await first.getByLabel("Open an example").selectOption("crypt");
  await first.locator("#blueprint").fill(blueprint("tomb"));

  assert.equal(await first.locator("#drafts option").count(), 3);
  for (const [index, goal] of ["tomb", "tower", "cellar"].entries()) {
    await first.getByLabel("Open an example").selectOption(await first.locator("#drafts option").nth(index).getAttribute("value"));
    assert.equal(await textOn(first), blueprint(goal));
  }
});

test("a typed stock outlives Back, a reload at once and its tab, and a second tab does not overwrite it", async (context) => {
  const stock = (thing: string): string => `things.${thing} = {}\nrules = [{ name = "all", draw = "${thing}", count = 1 }]`;
  const reopened = async (page: Page): Promise<string> => {
    await page.getByRole("button", { name: "Edit the stock" }).click();
    return page.locator("#stock").inputValue();
  };
  const first = await visit(context, "#dungeon?size=12");
  await reopened(first);
  await first.locator("#stock").fill(stock("rat"));
  await first.goBack();
  await first.getByRole("button", { name: "Close the stock" }).click();
  assert.equal(await reopened(first), stock("rat"));
  await first.evaluate("setTimeout = () => 1");
  for (const thing of ["bat", "cat"]) await first.locator("#stock").fill(stock(thing));
  await first.reload();
  assert.equal(await reopened(first), stock("cat"));

  const second = await secondTab(first, "#dungeon?size=12");
  assert.equal(await reopened(second), stock("cat"));
  await second.locator("#stock").fill(stock("eel"));
  await first.locator("#stock").fill(stock("owl"));
  await first.getByLabel("Open an example").selectOption(await first.locator("#drafts option").nth(1).getAttribute("value"));
  assert.equal(await first.locator("#stock").inputValue(), stock("eel"));
});

test("pins and their rolls outlive a reload, another seed and their tab", async (context) => {
  const first = await visit(context, "#dungeon?with=&size=12");
  await first.getByLabel("Pin entrance").click();
  await first.getByRole("button", { name: "Roll the rest" }).click();
  const rolled = await fingerprintOn(first);
  await first.reload();
  await first.locator("#notes [aria-pressed=true]").waitFor();
  assert.equal(await fingerprintOn(first), rolled);
  await first.getByLabel("Next seed").click();
  await first.locator("#pins").waitFor({ state: "hidden" });
  await settled(first);
  await first.getByLabel("Pin entrance").click();

  const second = await secondTab(first, "#dungeon?with=&size=13");
  assert.equal(await second.locator("#drafts option").count(), 2);
  await second.getByLabel("Open an example").selectOption(await second.locator("#drafts option").nth(1).getAttribute("value"));
  assert.equal(await fingerprintOn(second), rolled);
  assert.equal(await second.getByLabel("Pin entrance").getAttribute("aria-pressed"), "true");
});

test("a draft that was stored without a stock still opens", async (context) => {
  const stored = JSON.stringify([{ blueprint: blueprint("attic"), rooms: "", time: 1 }]);
  const page = await visit(context, "#dungeon?with=&size=12", undefined, `localStorage.setItem("tapiti drafts", ${JSON.stringify(stored)})`);
  await page.getByLabel("Open an example").selectOption("1");
  assert.equal(await textOn(page), blueprint("attic"));
  assert.ok(await fingerprintOn(page));
});

test("of two tabs, the higher score is kept", async (context) => {
  const first = await visit(context, DAY, SMALL, SCREEN);
  const second = await secondTab(first, DAY);
  // Both are in the air before either has a best.
  await second.keyboard.press("Space");
  const [high, low] = [await crash(first, 2), await crash(second)];
  assert.ok(high > low && low > 0, `${high} and ${low}`);
  await play(second, 2);
  assert.doesNotMatch(await second.locator("#verdict").innerText(), /best/);
  await second.reload();
  await second.locator("#ready").waitFor();
  assert.equal(await second.locator("#best").textContent(), `best ${high}`);
});

test("a record is stored at the crash, and can be shared after a reload", async (context) => {
  const page = await visit(context, DAY, SMALL, SCREEN);
  const score = await crash(page);
  assert.equal(await phaseOf(page), "flying", "the panel is yet to show");
  await page.reload();
  await page.getByRole("button", { name: "Share your best" }).click();
  const { replay } = await replayOn(page);
  assert.equal(replay.verify(replay.cave).score, score);
});

test("taps that go on after a crash neither dismiss its card nor press a button", async (context) => {
  const page = await visit(context, DAY, SMALL, `${SCREEN}
    const url = URL.createObjectURL;
    URL.createObjectURL = (blob) => url((window.lastBlob = blob));`);
  let downloads = 0;
  page.on("download", () => downloads++);
  await crash(page);
  await play(page, 0.6);
  const box = await page.locator("#save-card").boundingBox();
  assert.ok(box);
  for (let tap = 0; tap < 8; tap++) {
    await (tap % 2 === 0 ? page.mouse.click(box.x + 20, box.y + 20) : page.keyboard.press("Space"));
    await play(page, 0.2);
  }
  assert.deepEqual([await phaseOf(page), downloads], ["result", 0]);
  assert.match(await page.evaluate("lastBlob.text()"), /A new personal best/);
  await play(page, 0.6);
  await page.keyboard.press("Space");
  assert.equal(await phaseOf(page), "flying");
});

test("a best that was stored as a ghost still counts", async (context) => {
  const run = Run.start(Cave.from({ edition: 2, day: "2026-09-15" }));
  while (!run.ending) run.step(run.velocity[1] > 0);
  const key = 'tapiti best {"edition":2,"day":"2026-09-15","seed":null,"game":null}';
  const page = await visit(context, DAY, SMALL, `${SCREEN} localStorage.setItem('${key}', "${run.ghost().toString()}");`);
  await crash(page);
  await play(page, 2);
  assert.equal(await page.locator("#best").textContent(), `best ${run.score}`);
});
