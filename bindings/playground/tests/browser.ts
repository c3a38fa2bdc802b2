/** The built playground in a real Chromium, which is the one on PATH or the one that CHROMIUM names. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { type TestContext, after } from "node:test";

import { type BrowserContextOptions, type Page, chromium } from "playwright-core";
import type { Tile } from "tapiti";

import { HOME } from "./site.js";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1200, height: 700 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
/** Runs, and adds an element, if it is ever taken for markup. */
export const MARKUP = "<img id=intruder src=x onerror=alert(1)>";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu"],
});

after(() => browser.close());

/**
 * Opens an address in a fresh profile. The test then fails if the page logs an error or a warning, opens a
 * dialog, asks for anything but its own files, or has taken {@link MARKUP} for markup.
 */
export async function visit(test: TestContext, address: string, device = DESKTOP, script?: string): Promise<Page> {
  const profile = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  const [page, complaints] = [await profile.newPage(), [] as string[]];
  profile.on("console", (message) => complaints.push(message.text()));
  profile.on("weberror", (error) => complaints.push(String(error.error())));
  profile.on("request", (request) => {
    if (!request.url().startsWith(HOME) && !/^(blob|data):/.test(request.url())) complaints.push(request.url());
  });
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  test.after(async () => {
    const intruders = await page.locator("#intruder").count();
    await profile.close();
    assert.deepEqual({ complaints, intruders }, { complaints: [], intruders: 0 });
  });
  if (script) await profile.addInitScript(script);
  return opened(page, address);
}

/** Another tab of the same profile, under the same watch. */
export async function secondTab(first: Page, address: string): Promise<Page> {
  return opened(await first.context().newPage(), address);
}

async function opened(page: Page, address: string): Promise<Page> {
  await page.goto(new URL(address, HOME).href);
  await page.locator("#loading").waitFor({ state: "hidden" });
  await settled(page);
  return page;
}

/** Waits for the answer to the last change of a dungeon's settings. */
export async function settled(page: Page): Promise<void> {
  await page.locator("#stage:not([aria-busy=true])").waitFor({ state: "attached" });
}

export async function downloaded(page: Page, button: string): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** From the dialog of formats. */
export async function saved(page: Page, format: string): ReturnType<typeof downloaded> {
  await page.locator("#save").click();
  return downloaded(page, format);
}

export async function rustOn(page: Page): Promise<string> {
  await page.locator("#save").click();
  await page.getByRole("button", { name: "Rust" }).click();
  return copied(page, "Copy the code");
}

export async function copied(page: Page, button: string): Promise<string> {
  await page.evaluate("document.getElementById('toast').textContent = ''");
  await page.getByRole("button", { name: button }).click();
  await page.locator("#toast", { hasText: "copied" }).waitFor();
  return page.evaluate("navigator.clipboard.readText()");
}

export async function fingerprintOn(page: Page): Promise<string | undefined> {
  await settled(page);
  await page.locator("#facts").waitFor();
  return (await page.locator("#facts").getAttribute("title"))?.split(" ")[1];
}

/** Where the middle of a tile is on the screen, once the camera rests. */
export async function pixelOf(page: Page, [x, y]: Tile): Promise<[number, number]> {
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
