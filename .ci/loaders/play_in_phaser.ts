/** Runs game.ts in Chromium on each map, and holds it against the scene that lies beside the map. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

declare const game: typeof import("./game.js");

interface TiledMap {
  tilewidth: number;
  tilesets: { name: string; image: string }[];
}

const [bundle] = buildSync({ entryPoints: ["game.ts"], bundle: true, globalName: "game", write: false }).outputFiles;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-gpu"],
});
try {
  for (const path of process.argv.slice(2)) {
    const map = JSON.parse(readFileSync(path, "utf8")) as TiledMap;
    const scene = JSON.parse(readFileSync(path.replace(/tmj$/, "json"), "utf8")) as { tiles: string[] };
    const address = (image: string): string => `data:image/png;base64,${readFileSync(join(dirname(path), image), "base64")}`;
    const pictures = Object.fromEntries(map.tilesets.map(({ name, image }) => [name, address(image)]));

    const page = await browser.newPage();
    const failure = new Promise<never>((_, reject) => page.on("pageerror", reject));
    await page.addScriptTag({ content: bundle.text });
    const played = page.evaluate((it) => game.play(it.map, it.pictures, it.rows), { map, pictures, rows: scene.tiles });
    const { stopped, passed, wrong } = await Promise.race([played, failure]);
    await page.close();
    assert.equal(wrong.length, 0, `${wrong.length} walks in ${path} went wrong: ${wrong[0]}`);
    assert(stopped > 0 && passed > 0);
    console.log(`Phaser played ${basename(path)}: ${stopped} walks stopped at a wall, and ${passed} went on`);
  }
} finally {
  await browser.close();
}
