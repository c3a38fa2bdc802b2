/** Bundles the playground into dist/. With `--serve`, serves it on this machine and keeps it up to date. */

import { readFileSync, rmSync } from "node:fs";

import { context } from "esbuild";
import { parseStock } from "tapiti";

rmSync("dist", { recursive: true, force: true });
const bundler = await context({
  entryPoints: ["src/index.html", "src/icon.svg", "src/main.css", "src/main.ts", "src/dungeon/worker.ts"],
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  // Each page is fetched only when it is shown.
  splitting: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome114", "firefox125", "safari17"],
  loader: { ".html": "copy", ".svg": "copy", ".toml": "text", ".wasm": "file", ".ldtk": "file", ".png": "file" },
  // The module that makes the first floor reads no TOML.
  define: { BARROW_STOCK: JSON.stringify(parseStock(readFileSync("../../examples/designs/barrow.stock.toml", "utf8"))) },
});

await bundler.rebuild();
if (process.argv.includes("--serve")) {
  const { port } = await bundler.serve({ host: "127.0.0.1", servedir: "dist" });
  console.log(`The playground is at http://127.0.0.1:${port}/`);
} else {
  await bundler.dispose();
}
