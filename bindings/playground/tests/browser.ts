/** The built playground in a real Chromium, which is the one on PATH or the one that CHROMIUM names. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { type TestContext, after } from "node:test";

import { type BrowserContextOptions, type Page, chromium } from "playwright-core";

/** GitHub Pages serves a project under its name. */
const FOLDER = "/project/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1000, height: 700 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
/** Runs, and adds an element, if it is ever taken for markup. */
export const MARKUP = "<img id=intruder src=x onerror=alert(1)>";

const server = createServer((request, response) => {
  const name = request.url?.replace(FOLDER, "") || "index.html";
  readFile(new URL(`../dist/${name}`, import.meta.url)).then(
    (body) => response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(body),
    () => response.writeHead(404).end(),
  );
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu"],
});

after(async () => {
  await browser.close();
  server.close();
});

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
