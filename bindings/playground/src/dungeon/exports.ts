/** A floor as files, as Rust and as pages to print. */

import { strToU8, zipSync } from "fflate";
import { Floor, parseSeed } from "tapiti";

import { find, html } from "../dom.js";
import { blobOf, download, pngBlob, showSvg, svgBlob } from "../share.js";
import type { Made } from "./made.js";
import { generate } from "./make.js";
import { rustOf } from "./rust.js";
import type { Format, Shown } from "./take.js";

function seedOf({ seed }: Made): string {
  return seed.trim() || String(parseSeed(seed));
}

function zipBlob(texts: Record<string, string>, pictures: Record<string, Uint8Array> = {}): Blob {
  const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
  return new Blob([zipSync({ ...files, ...pictures })], { type: "application/zip" });
}

function jsonBlob(text: string): Blob {
  return new Blob([text], { type: "application/json" });
}

/** Of an adventure, the scene and the project have every floor, and the others the one that is shown. */
export async function save(format: Format, { made, floor: index, project = "" }: Shown): Promise<void> {
  const [game, part] = [generate(made.request, made.seed), made.sheets[index]?.scene.floor];
  const floor = (game instanceof Floor ? game : game.floors()[index]) as Floor;
  // What every file system takes.
  const words = seedOf(made).match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? String(parseSeed(made.seed));
  const whole = `dungeon-${Array.from(words).slice(0, 40).join("")}`;
  const [name, title] = part ? [`${whole}-${part}`, `Seed ${seedOf(made)} · ${part}`] : [whole, `Seed ${seedOf(made)}`];
  const painting = find("painting").querySelector("canvas");

  if (format === "svg") download(`${name}.svg`, svgBlob(floor.ink({ title }).svg));
  if (format === "png") download(`${name}.png`, await (painting ? blobOf(painting) : pngBlob(floor.ink({ title }).svg, 2)));
  if (format === "scene") download(`${whole}.json`, jsonBlob(JSON.stringify(game.scene())));
  if (format === "tiled") {
    const { map, pictures } = floor.tiled();
    download(`${name}.zip`, zipBlob({ [`${name}.tmx`]: map }, pictures));
  }
  if (format === "ldtk" && typeof made.ldtk === "object") {
    const { project: text, files } = made.ldtk;
    if (Object.keys(files).length > 0) download(`${project}.zip`, zipBlob({ [`${project}.ldtk`]: text, ...files }));
    else download(`${project}.ldtk`, new Blob([text], { type: "application/octet-stream" }));
  }
  find("formats", HTMLDialogElement).close();
}

export function showRust({ request, seed, fingerprint }: Made): void {
  find("rust-code").textContent = rustOf(request, parseSeed(seed), fingerprint);
  find("formats", HTMLDialogElement).close();
  find("rust", HTMLDialogElement).showModal();
}

/** The dialog shows the very pages that the style sheet then prints. */
export function showPages(made: Made): void {
  const [form, game] = [find("paper", HTMLFormElement), generate(made.request, made.seed)];
  const style = new CSSStyleSheet();
  document.adoptedStyleSheets = [style];
  const draw = (): void => {
    const choices = new FormData(form);
    const [paper, players] = [choices.get("paper") === "letter" ? "letter" : "a4", choices.has("players")] as const;
    // Players could make the whole floor from its seed.
    const title = find("page-title", HTMLInputElement).value.trim() || (players ? undefined : `Seed ${seedOf(made)}`);
    const pages = game.pages({ paper, players, title }).map((svg, index) => {
      const [image, [, width, height]] = [new Image(), /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? []];
      showSvg(Object.assign(image, { alt: `Page ${index + 1}` }), svg);
      return html("div", { class: Number(width) > Number(height) ? "page turned" : "page" }, image);
    });
    for (const image of find("pages").querySelectorAll("img")) URL.revokeObjectURL(image.src);
    find("pages").dataset.paper = paper;
    // No selector reaches this rule.
    style.replaceSync(`@page { size: ${paper}; margin: 0; }`);
    find("pages").replaceChildren(...pages);
  };
  form.oninput = draw;
  form.onsubmit = (event) => event.preventDefault();
  draw();
  find("printer", HTMLDialogElement).showModal();
}
