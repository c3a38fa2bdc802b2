/** Debian's Firefox and WebKit, which Playwright cannot drive. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

import puppeteer from "puppeteer-core";

export interface Driver {
  open(address: string): Promise<unknown>;
  /** Gives the value of an expression, or of its promise. */
  run(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The one on PATH, or the one that FIREFOX names. */
export async function firefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto("about:blank").then(() => page.goto(address)),
    run: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, by WebDriver. It needs a display. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  // Without a graphics card, compositing takes most of the time.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore", env });
  const send = async <T>(path: string, body: object = {}, method = "POST"): Promise<T> => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  await until(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, () => false), "WebKit's driver");
  const { sessionId: id } = await send<{ sessionId: string }>("", { capabilities: {} }).catch((error: unknown) => {
    server.kill();
    throw error;
  });
  await send(`/${id}/window/rect`, { width: 1280, height: 860 });
  const element = async (value: string): Promise<string> => Object.values(await send<object>(`/${id}/element`, { using: "css selector", value })).join("");
  return {
    open: (url) => send(`/${id}/url`, { url: "about:blank" }).then(() => send(`/${id}/url`, { url })),
    run: (expression) => send(`/${id}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (selector) => send(`/${id}/element/${await element(selector)}/click`),
    type: async (selector, text) => send(`/${id}/element/${await element(selector)}/value`, { text }),
    close: () => send(`/${id}`, {}, "DELETE").finally(() => server.kill()),
  };
}

export async function until(isDone: () => Promise<unknown>, what: string): Promise<void> {
  const MOST_TRIES = 600;
  for (let tries = 0; !(await isDone()); tries++) {
    if (tries === MOST_TRIES) throw new Error(`waited in vain for ${what}`);
    await setTimeout(100);
  }
}
