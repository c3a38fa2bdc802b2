import assert from "node:assert/strict";
import { test } from "node:test";

import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { Floor, type Scene, type Tile, parseBlueprint } from "tapiti";

import { pack } from "../src/address.js";
import { MARKUP, PHONE, copied, downloaded, fingerprintOn, settled, visit } from "./browser.js";

const LOCKED = `start = "hall"
goal = "exit"
places = ["hall", "cellar", "exit"]
items = [{ name = "brass key", at = "cellar" }]
doors = [{ from = "hall", to = "cellar" }, { from = "hall", to = "exit", requires = "brass key" }]`;

async function sheetOn(page: Page): Promise<{ x: number; y: number; width: number }> {
  const box = await page.locator("#sheet").boundingBox();
  assert.ok(box);
  return box;
}

/** Waits until the picture is drawn, and not only stretched, at a width. */
async function drawnAt(page: Page, width: number): Promise<void> {
  await page.waitForFunction((width) => Math.abs((document.getElementById("sheet")?.offsetWidth ?? 0) - width) < 4, width);
}

/** Where the middle of a tile is on the screen, once the camera rests. */
async function pixelOf(page: Page, [x, y]: Tile): Promise<[number, number]> {
  const pixel = `new DOMPoint(${x + 0.5}, ${y + 0.5}).matrixTransform(overlay.getScreenCTM())`;
  const frames = "await new Promise(requestAnimationFrame); ".repeat(3);
  return page.evaluate(`(async () => {
    for (;;) {
      const before = ${pixel};
      ${frames}
      const { x, y } = ${pixel};
      if (Math.hypot(x - before.x, y - before.y) < 0.3) return [x, y];
    }
  })()`);
}

test("flow, look, size and seed choose the floor, and the address holds them", async (context) => {
  const page = await visit(context, "");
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
  for (let step = 0; step < 3; step++) await page.goBack();
  await page.locator("[value=quest]:checked").waitFor({ state: "attached" });
  assert.equal(await fingerprintOn(page), first);
});

test("the map pans and zooms by mouse, and tells of a room", async (context) => {
  const page = await visit(context, "#dungeon?flow=grid&look=plain&size=12");
  const scene = JSON.parse((await downloaded(page, "Scene")).bytes.toString()) as Scene;
  const [x, y] = await pixelOf(page, scene.start);
  await page.mouse.move(x, y);
  assert.equal(await page.locator("#room h3").textContent(), scene.level.start);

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
  const page = await visit(context, "#dungeon?size=12", PHONE);
  assert.ok(await page.evaluate("[document.documentElement, settings].every((it) => it.scrollWidth <= it.clientWidth)"));
  const [fitted, devtools] = [await sheetOn(page), await page.context().newCDPSession(page)];
  const fingers = (reach: number): { x: number; y: number }[] => [-reach, reach].map((dx) => ({ x: 180 + dx, y: 220 }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await drawnAt(page, 2 * fitted.width);
});

test("the picture, the scene, the Tiled map and the Rust are those of the floor", async (context) => {
  const page = await visit(context, "#dungeon?flow=cycles&look=screens&size=12&seed=5");
  const floor = Floor.generate({ design: { flow: { mission: { preset: "cycles", rooms: 12 } }, look: "screens" } }, 5);
  assert.equal((await downloaded(page, "SVG")).bytes.toString(), floor.ink().svg);
  assert.deepEqual(JSON.parse((await downloaded(page, "Scene")).bytes.toString()), floor.scene());

  const png = await downloaded(page, "PNG");
  assert.deepEqual([png.name, png.bytes.toString("latin1", 1, 4)], ["dungeon-5.png", "PNG"]);
  assert.ok(png.bytes.length > 50_000, "a blank picture would be small");

  const { "dungeon-5.tmx": map, ...pictures } = unzipSync(Uint8Array.from((await downloaded(page, "Tiled")).bytes));
  assert.deepEqual({ map: map && strFromU8(map), pictures }, floor.tiled());

  await page.getByRole("button", { name: "Rust" }).click();
  const rust = await copied(page, "Copy the code");
  for (const part of ["Preset::Cycles, 12..=12", "LookKind::Screens", "generate(5)", floor.fingerprint()]) {
    assert.ok(rust.includes(part), rust);
  }
});

test("a walker is stopped by a lock, finds its key and gets out", async (context) => {
  const page = await visit(context, `#dungeon?flow=own&look=keep&blueprint=${pack(LOCKED)}&rooms=${pack("")}`);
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

  await goTo(scene.stairs, /will not open.*requires brass key/);
  await goTo(scene.items[0]?.tile ?? scene.start, /Found: brass key/);
  assert.equal(await page.locator("#inventory").textContent(), "brass key");
  await goTo(scene.stairs, /found the way out/);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("#seed").inputValue(), "2");
  await settled(page);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Walk it" }).waitFor();
});
