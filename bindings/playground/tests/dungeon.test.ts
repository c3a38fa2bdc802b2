import assert from "node:assert/strict";
import { test } from "node:test";

import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { Floor, type Scene, type Tile, parseBlueprint } from "tapiti";

import { pack } from "../src/dungeon/pack.js";
import { MARKUP, PHONE, copied, fingerprintOn, pixelOf, rustOn, saved, settled, visit } from "./browser.js";

const LOCKED = `start = "hall"
goal = "exit"
places = ["hall", "cellar", "exit"]
items = [{ name = "brass key", kind = "small_key", at = "cellar" }]
doors = [{ from = "hall", to = "cellar" }, { from = "hall", to = "exit", spends = "brass key" }]`;

async function sheetOn(page: Page): Promise<{ x: number; y: number; width: number }> {
  const box = await page.locator("#sheet").boundingBox();
  assert.ok(box);
  return box;
}

/** Waits until the picture is drawn, and not only stretched, at a width. */
async function drawnAt(page: Page, width: number): Promise<void> {
  await page.waitForFunction((width) => Math.abs((document.getElementById("sheet")?.offsetWidth ?? 0) - width) < 4, width);
}

test("flow, look, size and seed choose the floor, and the address holds them", async (context) => {
  const page = await visit(context, "#dungeon?with=");
  const first = await fingerprintOn(page);
  await page.getByLabel("Raid").check();
  await page.getByLabel("Cavern").check();
  await page.locator("#size").fill("15");
  await page.locator("#seed").fill(MARKUP);
  const expected = Floor.generate({ design: { flow: { mission: { preset: "raid", rooms: 15 } }, look: "cavern" } }, MARKUP);
  assert.equal(await fingerprintOn(page), expected.fingerprint());
  assert.ok(await page.evaluate("picture.decode().then(() => picture.naturalWidth > 100)"));

  await page.waitForURL(/intruder/);
  assert.equal(await copied(page, "Copy link"), page.url());
  await page.reload();
  assert.equal(await fingerprintOn(page), expected.fingerprint());
  assert.equal(await page.locator("#seed").inputValue(), MARKUP);

  await page.getByLabel("Next seed").click();
  assert.equal(await page.locator("#seed").inputValue(), String(expected.seed + 1n));
  for (let step = 0; step < 5; step++) await page.goBack();
  await page.locator("[value=quest]:checked").waitFor({ state: "attached" });
  assert.equal(await fingerprintOn(page), first);
});

test("the map pans and zooms by mouse, and tells of a room", async (context) => {
  const page = await visit(context, "#dungeon?with=&flow=grid&look=plain&size=12");
  const scene = JSON.parse((await saved(page, "Scene")).bytes.toString()) as Scene;
  const [x, y] = await pixelOf(page, scene.start);
  await page.mouse.move(x, y);
  assert.equal(await page.locator("#room h3").textContent(), "Room 1", "as the map numbers it");

  const fitted = await sheetOn(page);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 30);
  await page.mouse.up();
  const panned = await sheetOn(page);
  assert.deepEqual([panned.x - fitted.x, panned.y - fitted.y].map(Math.round), [40, 30]);

  await page.mouse.wheel(0, -200);
  await drawnAt(page, Math.SQRT2 * fitted.width);
  const [xNow, yNow] = await pixelOf(page, scene.start);
  assert.ok(Math.hypot(xNow - x - 40, yNow - y - 30) < 2, "the tile under the mouse has moved");
  await page.getByLabel("Fit the map").click();
  assert.equal(Math.round((await sheetOn(page)).width), Math.round(fitted.width));
});

test("a phone fits the page, and zooms by a pinch", async (context) => {
  const page = await visit(context, "#dungeon?with=&size=12", PHONE);
  assert.ok(await page.evaluate("[document.documentElement, settings].every((it) => it.scrollWidth <= it.clientWidth)"));
  const [fitted, devtools] = [await sheetOn(page), await page.context().newCDPSession(page)];
  const fingers = (reach: number): { x: number; y: number }[] => [-reach, reach].map((dx) => ({ x: 180 + dx, y: 220 }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await drawnAt(page, 2 * fitted.width);
});

test("the picture, the scene, the Tiled map and the Rust are those of the floor", async (context) => {
  const page = await visit(context, "#dungeon?with=&flow=cycles&look=screens&size=12&seed=5");
  const floor = Floor.generate({ design: { flow: { mission: { preset: "cycles", rooms: 12 } }, look: "screens" } }, 5);
  assert.equal((await saved(page, "SVG")).bytes.toString(), floor.ink().svg);
  assert.deepEqual(JSON.parse((await saved(page, "Scene")).bytes.toString()), floor.scene());

  const png = await saved(page, "PNG");
  assert.deepEqual([png.name, png.bytes.toString("latin1", 1, 4)], ["dungeon-5.png", "PNG"]);
  assert.ok(png.bytes.length > 50_000, "a blank picture would be small");

  const { "dungeon-5.tmx": map, ...pictures } = unzipSync(Uint8Array.from((await saved(page, "Tiled")).bytes));
  assert.deepEqual({ map: map && strFromU8(map), pictures }, floor.tiled());

  const rust = await rustOn(page);
  for (const part of ["Preset::Cycles, 12..=12", "LookKind::Screens", "generate(5)", floor.fingerprint()]) {
    assert.ok(rust.includes(part), rust);
  }
});

test("a walker is stopped by a lock, finds its key and gets out", async (context) => {
  const page = await visit(context, `#dungeon?with=&flow=own&look=keep&seed=1&blueprint=${pack(LOCKED)}&rooms=${pack("")}`);
  const scene = Floor.generate({ design: { flow: { blueprint: parseBlueprint(LOCKED) }, look: "keep" } }, 1).scene();
  await page.getByRole("button", { name: "Walk it" }).click();
  await settled(page);
  const goTo = async (tile: Tile, message: RegExp): Promise<void> => {
    await page.mouse.click(...(await pixelOf(page, tile)));
    await page.locator("#message", { hasText: message }).waitFor();
  };
  for (let step = 0; step < 4; step++) await page.keyboard.press("-");

  const [x, y] = await pixelOf(page, scene.start);
  const isFree = (dx: number): boolean => scene.tiles[scene.start[1]]?.[scene.start[0] + dx] === ".";
  await page.keyboard.press(isFree(1) ? "ArrowRight" : isFree(-1) ? "KeyA" : "ArrowUp");
  assert.notDeepEqual((await pixelOf(page, scene.start)).map(Math.round), [x, y].map(Math.round));

  await goTo(scene.stairs, /It is locked. You need a brass key/);
  await goTo(scene.items[0]?.tile ?? scene.start, /You take the brass key/);
  assert.equal(await page.locator("#inventory").textContent(), "brass key");
  await goTo(scene.stairs, /found the way out/);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("#seed").inputValue(), "2");
  await settled(page);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Walk it" }).waitFor();
});

test("a walk hides both ends of a secret passage", async (context) => {
  const flow = `start = "a"\ngoal = "b"\nplaces = ["a", "b"]\ndoors = [{ from = "a", to = "b", secret = true, link = "corridor" }]`;
  const page = await visit(context, `#dungeon?with=&flow=own&look=keep&seed=1&view=walk&blueprint=${pack(flow)}&rooms=${pack("")}`);
  const [door] = Floor.generate({ design: { flow: { blueprint: parseBlueprint(flow) }, look: "keep" } }, 1).scene().doors;
  assert.ok(door?.hidden_tiles);
  const blocks = await page.locator(".false-wall").getAttribute("d");
  for (const [x, y] of [...door.tiles, ...door.hidden_tiles]) assert.ok(blocks?.includes(`M${x} ${y}h1`));
});

test("Back undoes one slide or one typed seed, and each step of a grid's size gives another floor", async (context) => {
  const page = await visit(context, "#dungeon?with=&flow=grid&look=plain&size=12&seed=1");
  const shown = async (): Promise<string[]> => [await page.locator("#seed").inputValue(), await page.locator("#size").inputValue()];
  const box = await page.locator("#size").boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + 8, box.y + 12);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + 12, { steps: 5 });
  await page.mouse.up();
  const slid = await shown();
  await page.locator("#seed").pressSequentially("234");
  for (const expected of [slid, ["1", "12"]]) {
    await page.goBack();
    await page.waitForFunction((it) => String(["seed", "size"].map((id) => (document.getElementById(id) as HTMLInputElement).value)) === it, String(expected));
  }

  const [steps, floors] = [Number(await page.locator("#size").getAttribute("max")) - 11, new Set()];
  for (let step = 0; step < steps; step++) {
    floors.add(await fingerprintOn(page));
    await page.locator("#size").press("ArrowRight");
  }
  assert.ok(steps > 10 && floors.size === steps, `${floors.size} floors in ${steps} steps`);
});

test("each flow keeps its look, and in a walk an arrow is a step even after a click on a look", async (context) => {
  const page = await visit(context, "#dungeon?with=&size=12");
  for (const label of ["Yours", "Keep", "Quest", "Cavern", "Grid", "Yours"]) await page.getByLabel(label, { exact: true }).click();
  assert.ok(await page.getByLabel("Keep").isChecked());
  await page.getByLabel("Quest").click();
  assert.ok(await page.getByLabel("Cavern").isChecked());

  await page.getByRole("button", { name: "Walk it" }).click();
  await settled(page);
  await page.getByLabel("Keep").click();
  await settled(page);
  const before = await pixelOf(page, [0, 0]);
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.ok(await page.getByLabel("Keep").isChecked());
  assert.notDeepEqual((await pixelOf(page, [0, 0])).map(Math.round), before.map(Math.round));
});

test("the key is text that is tied to the map, and it and the header fit 320 pixels", async (context) => {
  const page = await visit(context, "#dungeon?with=&look=cavern&size=12&seed=1", { ...PHONE, viewport: { width: 320, height: 640 } });
  const floor = Floor.generate({ design: { flow: { mission: { preset: "quest", rooms: 12 } }, look: "cavern" } }, 1);
  const [scene, meanings] = [floor.scene(), await page.locator("#symbols li").allTextContents()];
  for (const name of ["shallow water", ...scene.items.map((item) => item.name)]) assert.ok(meanings.includes(name), name);
  assert.ok(await page.evaluate("[document.querySelector('header'), panels, key, settings].every((it) => it.scrollWidth <= it.clientWidth)"));
  assert.ok(await page.evaluate("parseFloat(getComputedStyle(notes.querySelector('p')).fontSize) >= 14"));

  const fitted = await sheetOn(page);
  await page.locator("#notes li h3").nth(1).tap();
  assert.equal(await page.locator("#overlay .chosen").count(), 1);
  assert.ok((await sheetOn(page)).width > fitted.width, "the map closes in on the room");
  await page.getByLabel("Fit the map").tap();
  await page.touchscreen.tap(...(await pixelOf(page, scene.start)));
  assert.equal(await page.locator("#notes [aria-current] h3").textContent(), `1 ${scene.level.start}`);
});

test("a text seed names its files and their title", async (context) => {
  const page = await visit(context, "#dungeon?with=&size=12&seed=St.+Moria/2.");
  const { name, bytes } = await saved(page, "SVG");
  assert.deepEqual([name, bytes.includes("Seed St. Moria/2.<")], ["dungeon-St-Moria-2.svg", true]);
});

test("a failed download of the wasm can be tried again, and a link is shown where there is no clipboard", async (context) => {
  const page = await visit(context, "#cave", undefined, `
    delete Navigator.prototype.clipboard;
    const get = fetch;
    fetch = (address) => (address.includes("lite") && !sessionStorage.failed ? Promise.reject((sessionStorage.failed = "offline")) : get(address));`);
  await page.getByRole("link", { name: "Dungeon" }).click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
  assert.ok(await fingerprintOn(page));
  await page.getByRole("button", { name: "Copy link" }).click();
  assert.match(await page.getByRole("textbox", { name: "Copy it from here" }).inputValue(), /#dungeon\?seed=/);
});
