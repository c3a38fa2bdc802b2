/** The whole game: stock, crossings, pins, an adventure, paper and an artist's tiles. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import type { Page } from "playwright-core";
import type { Scene, SceneRoom } from "tapiti";

import { MARKUP, PHONE, copied, fingerprintOn, pixelOf, saved, settled, visit } from "./browser.js";
import { example, floorOf, gameOf } from "./choices.js";
import { keysThrough, pressing } from "./walking.js";

async function sceneOn(page: Page): Promise<Scene> {
  await settled(page);
  return JSON.parse((await saved(page, "Scene")).bytes.toString()) as Scene;
}

test("the first floor is stocked, has its key beside it, and is on screen before the exports are fetched", async (context) => {
  const page = await visit(context, "#cave");
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(...(/\/([^/]+\.(?:js|wasm))$/.exec(request.url())?.slice(1) ?? [])));
  const exports = (): string[] => fetched.filter((name) => /\.tmx|Tiled|dungeon_bg\.js/.test(readFileSync(new URL(`../dist/${name}`, import.meta.url), "latin1")));
  await page.getByRole("link", { name: "Dungeon" }).click();
  const floor = floorOf({});
  assert.equal(await fingerprintOn(page), floor.fingerprint());
  assert.ok(await page.evaluate("picture.decode().then(() => picture.naturalWidth > 100)"));

  const king = floor.scene().things?.find(({ name }) => name === "barrow king");
  assert.ok(king && floor.scene().doors.some(({ terrain }) => terrain === "chasm"));
  await page.mouse.move(...(await pixelOf(page, king.tile)));
  assert.match(await page.locator("#notes [aria-current]").innerText(), /He spares whoever can say his name/);
  await page.locator("#notes li").first().hover();
  assert.equal(await page.locator("#overlay .chosen").count(), 1);

  await page.getByRole("button", { name: "Walk it" }).click();
  await page.locator("#fog").waitFor();
  assert.deepEqual(exports(), []);
  assert.deepEqual(await sceneOn(page), floor.scene());
  assert.deepEqual(new Set(exports().map((name) => name.split(".").at(-1))), new Set(["js", "wasm"]));
});

test("the temple and the delve are offered, and a link of before the stock gives its old floor", async (context) => {
  const page = await visit(context, "#dungeon?seed=3&flow=quest&look=keep&size=12");
  const bare = { seed: "3", size: 12, with: [] };
  assert.equal(await fingerprintOn(page), floorOf(bare).fingerprint());
  await page.getByLabel("Temple").click();
  assert.equal(await fingerprintOn(page), floorOf({ ...bare, look: "temple" }).fingerprint());
  await page.getByLabel("Delve").click();
  await page.getByLabel("Stocked").check();
  assert.equal(await fingerprintOn(page), floorOf({ ...bare, flow: "delve", look: "cavern", with: ["stock"] }).fingerprint());
});

test("a tap beyond a chasm leads to its edge, and with the hookshot across", async (context) => {
  const page = await visit(context, "#dungeon?view=walk&flow=own&look=keep&seed=1&size=12");
  await page.locator("#blueprint").fill(`start = "hall"\ngoal = "exit"\nplaces = ["hall", "den", "exit"]\ncrosses = { hookshot = "chasm" }
    items = [{ name = "hookshot", at = "den" }]
    doors = [{ from = "hall", to = "den" }, { from = "hall", to = "exit", requires = "hookshot" }]`);
  const scene = await sceneOn(page);
  for (let step = 0; step < 4; step++) await page.locator("#map").press("-");
  const goals = [[scene.stairs, /You need the hookshot to cross the chasm/], [scene.items[0]?.tile ?? scene.start, /You take the hookshot/], [scene.stairs, /found the way out/]] as const;
  for (const [tile, message] of goals) {
    await page.mouse.click(...(await pixelOf(page, tile)));
    await page.locator("#message", { hasText: message }).waitFor();
  }
});

test("tapped rooms keep their tiles through a roll, and a link carries the result", async (context) => {
  const page = await visit(context, "#dungeon?with=&size=12&seed=1", PHONE);
  const before = floorOf({ with: [], size: 12, seed: "1" }).scene();
  const pinned = before.rooms.slice(0, 2);
  for (const [count, { center }] of pinned.entries()) {
    for (const pins of [count, count + 1]) {
      await page.touchscreen.tap(...(await pixelOf(page, center)));
      assert.equal(await page.locator("#overlay .pin").count(), pins, "the first tap reads, and the second pins");
    }
  }
  await page.getByRole("button", { name: "Roll the rest" }).tap();
  await page.getByRole("button", { name: "Make your own" }).tap();
  const after = await sceneOn(page);

  // The map may shift as a whole.
  const shapeIn = ({ rooms, start }: Scene, { name }: SceneRoom): string =>
    String(rooms.find((room) => room.name === name)?.runs.map(([x, y, length]) => [x - start[0], y - start[1], length]));
  assert.ok(pinned.some(({ role }) => role === "start") && pinned.every((room) => shapeIn(after, room) === shapeIn(before, room)));
  assert.ok(before.rooms.filter((room) => shapeIn(after, room) !== shapeIn(before, room)).length > 5);
  const other = await visit(context, await copied(page, "Copy link"));
  assert.equal(await fingerprintOn(other), await fingerprintOn(page));
  assert.equal(await other.locator("#overlay .pin").count(), 2);
});

test("an adventure shows each floor, and is walked from end to end through fog and a reload", async (context) => {
  const page = await visit(context, "#dungeon?flow=adventure");
  const game = gameOf({ flow: "adventure" });
  assert.equal(await fingerprintOn(page), game.fingerprint());
  await page.getByRole("button", { name: "grotto" }).click();
  assert.match(await page.locator("#notes").innerText(), /The players can find the grapple here/);

  await page.getByRole("button", { name: "Walk it" }).click();
  const keys = keysThrough(game);
  const seen = (): Promise<number> => page.locator("#overlay .thing").count();
  const atFirst = await seen();
  let said = await page.evaluate<string>(pressing(keys.slice(0, keys.length >> 1)));
  const halfway = [await page.locator("#whereabouts").innerText(), await page.locator("#inventory").innerText(), await seen()];
  await page.reload();
  await page.locator("#whereabouts:not(:empty)").waitFor();
  assert.deepEqual([await page.locator("#whereabouts").innerText(), await page.locator("#inventory").innerText(), await seen()], halfway);
  said += await page.evaluate<string>(pressing(keys.slice(keys.length >> 1)));
  assert.match(said, /You come to grotto.*You take the grapple.*You cross the chasm with the grapple.*You come to temple.*found the way out/s);
  assert.ok(atFirst < 5 && (await seen()) > 10, "things show only where the player has been");
});

test("the printed pages are the package's, each on a sheet of its own", async (context) => {
  const page = await visit(context, "#dungeon?size=24&seed=1");
  await page.getByRole("button", { name: "Print" }).click();
  await page.getByLabel("Title").fill(MARKUP);
  await page.getByLabel("Paper").selectOption("letter");
  const pages = floorOf({ size: 24, seed: "1" }).pages({ paper: "letter", title: MARKUP });
  assert.ok(pages.length > 1);
  await page.evaluate("Promise.all([...pages.querySelectorAll('img')].map((it) => it.decode()))");
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.deepEqual(pdf.match(/\/MediaBox \[.*?\]/g), pages.map(() => "/MediaBox [0 0 612 792]"));
});

test("a dropped project paints the floor once its picture is there, can be saved, and stays text", async (context) => {
  const page = await visit(context, "#dungeon?size=12&seed=1");
  // This world's grid makes a level larger than its floor.
  const world = { worldLayout: "GridVania", worldGridWidth: 1024, worldGridHeight: 1024 };
  const project = JSON.stringify({ ...(JSON.parse(example("crypt.ldtk").toString().replaceAll("crypt.png", `art/${MARKUP}.png`)) as object), ...world });
  const drop = async (name: string, bytes: Buffer): Promise<void> => {
    const dataTransfer = await page.evaluateHandle(([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      return transfer;
    }, [name, bytes.toString("base64")] as const);
    await page.dispatchEvent("#map", "drop", { dataTransfer });
  };
  await drop("cut.ldtk", Buffer.from(project.slice(0, 500)));
  await page.locator("#art-fault:not(:empty)").waitFor();
  assert.ok(await page.locator("#picture").isVisible(), "the floor stays, in ink");
  await drop(`${MARKUP}.ldtk`, Buffer.from(`\uFEFF${project}`));
  await page.locator("#art-fault", { hasText: `Add its pictures: art/${MARKUP}.png` }).waitFor();
  await drop(`${MARKUP}.PNG`, example("crypt.png"));
  await page.locator("#painting canvas").waitFor();

  const floor = floorOf({ size: 12, seed: "1" });
  const [answer, { width, height }] = [floor.ldtk({ project }), floor.scene()];
  assert.notEqual(answer.levels[0]?.size[0], width * answer.cell_size);
  const [size, colours] = await page.locator("#painting canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer ?? new ArrayBuffer(0);
    return [[canvas.width, canvas.height], new Set(new Uint32Array(pixels)).size] as const;
  });
  assert.deepEqual([size, colours > 8], [[width * answer.cell_size, height * answer.cell_size], true]);
  assert.equal((await saved(page, "LDtk")).bytes.toString(), answer.project);
  await page.getByRole("button", { name: "Remove" }).click();
  await page.locator("#picture").waitFor();
});
