/** The built playground, served on this machine for as long as the tests run. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { after } from "node:test";

/** GitHub Pages serves a project under its name. */
const FOLDER = "/project/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const server = createServer((request, response) => {
  const name = request.url?.replace(FOLDER, "") || "index.html";
  readFile(new URL(`../dist/${name}`, import.meta.url)).then(
    (body) => response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body),
    () => response.writeHead(404).end(),
  );
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
export const HOME = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
after(() => server.close());
