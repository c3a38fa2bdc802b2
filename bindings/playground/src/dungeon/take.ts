/** The buttons that hand a floor over. */

import { strToU8, zipSync } from "fflate";
import { Floor, parseSeed } from "tapiti";

import { find, onClick } from "../dom.js";
import { copy, download, pngBlob, svgBlob } from "../share.js";
import type { Made } from "./make.js";
import { rustOf } from "./rust.js";

/** The floor that the worker made, on this thread. */
export function again({ request, picture }: Made): Floor {
  return Floor.generate(request, picture.scene.seed);
}

/** @param current The floor that is shown. The buttons are disabled while there is none. */
export function offerDownloads(current: () => Made | undefined): void {
  const offer = (id: string, extension: string, contents: (floor: Floor, name: string, title: string) => Blob | Promise<Blob>): void =>
    onClick(id, async () => {
      const made = current();
      if (!made) return;
      const [floor, seed] = [again(made), made.seed.trim() || made.picture.scene.seed];
      // What every file system takes.
      const name = `dungeon-${Array.from(seed.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? made.picture.scene.seed).slice(0, 40).join("")}`;
      download(`${name}.${extension}`, await contents(floor, name, `Seed ${seed}`));
      floor.free();
    });

  offer("save-svg", "svg", (floor, _, title) => svgBlob(floor.ink({ title }).svg));
  offer("save-png", "png", (floor, _, title) => pngBlob(floor.ink({ title }).svg, 2));
  offer("save-scene", "json", (floor) => new Blob([JSON.stringify(floor.scene())], { type: "application/json" }));
  offer("save-tiled", "zip", (floor, name) => {
    const { map, pictures } = floor.tiled();
    return new Blob([zipSync({ [`${name}.tmx`]: strToU8(map), ...pictures })], { type: "application/zip" });
  });

  onClick("show-rust", () => {
    const made = current();
    if (!made) return;
    find("rust-code").textContent = rustOf(made.request, parseSeed(made.picture.scene.seed), made.fingerprint);
    find("rust", HTMLDialogElement).showModal();
  });
  onClick("copy-rust", () => copy(find("rust-code").textContent, "Code"));
}
