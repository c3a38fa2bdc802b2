/** The package as a user has it: installed from its `npm pack` file, in a folder outside the checkout. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const folder = mkdtempSync(join(tmpdir(), "tapiti-"));
after(() => rmSync(folder, { recursive: true }));

// What `npm test` sets would lead npm back to the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

export function run(command: string, ...words: string[]): string {
  return execFileSync(command, words, { cwd: folder, env, encoding: "utf8" }).trim();
}

/** Where an import of `name` leads from that folder. */
export function address(name: string): URL {
  return pathToFileURL(createRequire(join(folder, "main.js")).resolve(name));
}

writeFileSync(join(folder, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", run("npm", "pack", "--silent", fileURLToPath(new URL("..", import.meta.url))));
