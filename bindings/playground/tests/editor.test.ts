import assert from "node:assert/strict";
import { test } from "node:test";

import { Floor, parseBlueprint, parseRooms, parseStock } from "tapiti";

import { pack } from "../src/dungeon/pack.js";
import { MARKUP, copied, fingerprintOn, rustOn, settled, visit } from "./browser.js";

const BLUEPRINT = `start = "gate"
goal = "exit"
places = ["gate", "${MARKUP}", "exit"]
doors = [
    { from = "gate", to = "exit" },
    { from = "gate", to = "${MARKUP}" },
]`;
const ROOMS = '[[rooms]]\nname = "cell"\nmap = """\n#####\n#...#\n#...#\n#####\n"""';
const STOCK = `[things]
"${MARKUP}" = { blocks = false, note = "${MARKUP}!" }

[[rules]]
name = "pests"
draw = "${MARKUP}"
count = 1`;

test("the map follows the blueprint and the rooms, and a link carries both", async (context) => {
  const page = await visit(context, "#dungeon?with=&seed=1&flow=own");
  assert.ok(await fingerprintOn(page), "the example gives a floor");
  await page.locator("#blueprint").fill(BLUEPRINT);
  await page.getByRole("radio", { name: "Rooms" }).check();
  await page.locator("#rooms").fill(ROOMS.replace("#...#", "#...."));
  await settled(page);
  assert.match(await page.locator("#problem").innerText(), /line 5, column 5: the room "cell": there is a gap/);
  await page.getByRole("button", { name: "Go to line 5" }).click();
  assert.equal(await page.evaluate("rooms.value.slice(rooms.selectionStart - 5, rooms.selectionStart + 2)"), "\n#....\n");

  await page.locator("#rooms").fill(ROOMS);
  const floor = Floor.generate({ design: { flow: { blueprint: parseBlueprint(BLUEPRINT) }, rooms: parseRooms(ROOMS) } }, 1);
  assert.equal(await fingerprintOn(page), floor.fingerprint());
  assert.ok((await rustOn(page)).includes(MARKUP));
  await page.keyboard.press("Escape");

  const other = await visit(context, await copied(page, "Copy link"));
  assert.equal(await fingerprintOn(other), floor.fingerprint());
  assert.equal(await other.locator("#blueprint").inputValue(), BLUEPRINT);
});

test("an error leads to its line, and a soft-lock is told on the map, as text", async (context) => {
  const page = await visit(context, `#dungeon?with=&seed=1&flow=own&rooms=${pack("")}&blueprint=${pack(BLUEPRINT.replace("doors", `"${MARKUP}"`))}`);
  assert.ok((await page.locator("#problem").innerText()).includes("line 4, column 1: unknown field `<img"));

  await page.locator("#blueprint").fill(BLUEPRINT.replace('to = "exit"', 'too = "exit"'));
  await page.getByRole("button", { name: "Go to line 5" }).click();
  assert.equal(await page.evaluate("blueprint.value.slice(blueprint.selectionStart, blueprint.selectionEnd)"), "too");
  assert.equal(await page.locator(".editor mark").textContent(), "5\n");

  await page.locator("#blueprint").fill(BLUEPRINT.replace(`to = "${MARKUP}"`, "$&, One-Way = true"));
  await settled(page);
  assert.deepEqual(await page.locator("#problem li").allTextContents(), ["Start at gate", `Go to ${MARKUP} (one way)`]);
  assert.deepEqual(await page.locator("#overlay .label").allTextContents(), ["gate", MARKUP, "exit"]);
  const counts = [".badge", ".trail", ".at-fault", ".arrow"].map((mark) => page.locator(`#overlay ${mark}`).count());
  assert.deepEqual(await Promise.all(counts), [2, 1, 1, 1]);

  await page.locator("#blueprint").fill(BLUEPRINT.replace('from = "gate", to = "exit"', 'from = "exit", to = "gate", one_way = true'));
  await page.locator("#problem", { hasText: "No way of playing reaches exit." }).waitFor();
  assert.equal(await page.locator("#overlay .at-fault").count(), 1);

  await page.getByLabel("Open an example").selectOption("crypt");
  await page.locator("#problem li", { hasText: "Go to treasury, spending small key" }).waitFor();
  await page.goBack();
  await page.locator("#problem", { hasText: "cannot be finished" }).waitFor();
});

test("a damaged link is named, and gives the first page", async (context) => {
  const page = await visit(context, `#dungeon?with=&seed=1&flow=own&blueprint=${pack(BLUEPRINT).slice(0, 40)}`);
  assert.match(await page.locator("#toast").innerText(), /damaged/);
  assert.ok(await fingerprintOn(page));
});

test("a misspelt place, item or room has its line marked, and typing keeps the zoom", async (context) => {
  const page = await visit(context, "#dungeon?with=&seed=1&flow=own");
  assert.match(await page.locator("#notes li", { hasText: "belfry" }).last().innerText(), /Drawn as “round tower”/);
  await page.getByLabel("Hide the key").click();
  const abbey = await page.locator("#blueprint").inputValue();
  for (const right of ['to = "belfry', 'requires = "lantern', 'rooms = ["tower']) {
    await page.locator("#blueprint").fill(abbey.replace(right, `${right}x`));
    await settled(page);
    const line = abbey.split("\n").findIndex((it) => it.includes(right)) + 1;
    assert.equal(await page.locator(".editor mark").textContent(), `${line}\n`, right);
  }

  await page.locator("#blueprint").fill(abbey);
  await settled(page);
  const width = async (): Promise<number> => Math.round((await page.locator("#sheet").boundingBox())?.width ?? 0);
  const fitted = await width();
  await page.getByLabel("Zoom in").click();
  await page.locator("#blueprint").fill(`${abbey}\n# More.`);
  await settled(page);
  assert.ok(Math.abs((await width()) - 1.5 * fitted) < 3);
});

test("the map and the key follow the stock, as text, a link carries it, and its faults lead to their lines", async (context) => {
  const page = await visit(context, "#dungeon?with=&seed=1&size=12");
  await page.getByRole("button", { name: "Edit the stock" }).click();
  for (const [wrong, line] of [[STOCK.replace("blocks", "block"), 2], [STOCK.replace("count = 1", "count = 9000"), 5]] as const) {
    await page.locator("#stock").fill(wrong);
    await page.getByRole("button", { name: `Go to line ${line}` }).waitFor();
  }
  await page.locator("#stock").fill(STOCK.replace("count = 1", 'count = 1\nrooms = "ambuhs"'));
  await page.locator("#unmet li", { hasText: 'matched no room: none has "ambuhs"' }).waitFor({ state: "attached" });
  await page.locator("#stock").fill(STOCK);
  const floor = Floor.generate({ design: { flow: { mission: { preset: "quest", rooms: 12 } }, look: "keep" }, stock: parseStock(STOCK) }, 1);
  assert.equal(await fingerprintOn(page), floor.fingerprint());

  const other = await visit(context, await copied(page, "Copy link"));
  assert.equal(await other.locator("#notes li", { hasText: `${MARKUP}!` }).count(), 12);
  assert.ok((await other.locator("#symbols li").allTextContents()).includes(MARKUP));
  await other.getByRole("button", { name: "Print" }).click();
  assert.ok(await other.getByAltText("Page 1").evaluate((page: HTMLImageElement) => page.decode().then(() => true)), "the page is well formed");
  await other.keyboard.press("Escape");
  await other.getByRole("button", { name: "Walk it" }).click();
  await other.locator("#overlay .thing").first().waitFor();
});
