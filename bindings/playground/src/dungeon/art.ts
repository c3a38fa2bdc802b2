/** The visitor's LDtk project, which paints the floor. It never leaves the browser. */

import type { LdtkAnswer, LdtkLevel, LdtkRequest } from "tapiti";

import sampleProject from "../../../../examples/designs/crypt.ldtk";
import samplePicture from "../../../../examples/designs/crypt.png";
import { contextOf, find, html, messageOf, onClick, toast } from "../dom.js";
import { MOST_PIXELS } from "../share.js";
import type { Sheet } from "./made.js";
import type { Painting } from "./map.js";

/** Files are known by their names alone, in any case, since a browser does not tell their folders. */
function baseName(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? "").normalize().toLowerCase();
}

export class Art {
  #project: { name: string; text: string } | undefined;
  readonly #levels = new Map<string, string>();
  readonly #pictures = new Map<string, ImageBitmap>();

  constructor(private readonly changed: () => void) {
    const input = find("art-files", HTMLInputElement);
    const take = (files: FileList | null | undefined): void => {
      this.#take([...(files ?? [])]).catch((error: unknown) => toast(`That could not be read: ${messageOf(error)}`));
    };
    const page = find("dungeon");
    const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      page.addEventListener(type, (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        page.classList.toggle("dropping", type === "dragover");
        if (type === "drop") take(event.dataTransfer?.files);
      });
    }
    input.addEventListener("change", () => {
      take(input.files);
      input.value = "";
    });
    onClick("art-choose", () => input.click());
    onClick("art-more", () => input.click());
    onClick("art-sample", async () => {
      const file = async (address: string, name: string): Promise<File> => new File([await (await fetch(address)).blob()], name);
      await this.#take(await Promise.all([file(sampleProject, "crypt.ldtk"), file(samplePicture, "crypt.png")]));
    });
    onClick("art-remove", () => {
      this.#project = undefined;
      this.#levels.clear();
      this.#pictures.clear();
      changed();
    });
  }

  get request(): LdtkRequest | undefined {
    const project = this.#project;
    return project && { project: project.text, files: Object.fromEntries(this.#levels), name: `${project.name}-dungeon` };
  }

  /** Says what came of the project, and paints a floor of it if all is there. */
  show(answer: LdtkAnswer | string | undefined, floor: number, { scene }: Sheet): Painting | undefined {
    const level = typeof answer === "object" ? answer.levels[floor] : undefined;
    const missing = [...new Set(level?.sprites.flatMap(({ picture }) => (picture && !this.#pictures.has(baseName(picture)) ? picture : [])))];
    const fault = typeof answer === "string" ? answer : missing.length > 0 ? `Add its pictures: ${missing.join(", ")}` : "";
    const notes = typeof answer === "object" ? answer.notes : [];
    [find("art-empty").hidden, find("art-full").hidden] = [answer !== undefined, answer === undefined];
    find("art-name").textContent = `${this.#project?.name ?? ""}.ldtk`;
    find("art-fault").textContent = fault;
    find("art-notes").hidden = notes.length === 0;
    find("art-notes").querySelector("ul")?.replaceChildren(...notes.map((note) => html("li", {}, note)));
    if (typeof answer !== "object" || !level || fault) return undefined;
    const size = [scene.width * answer.cell_size, scene.height * answer.cell_size] satisfies LdtkLevel["size"];
    return { canvas: this.#paint({ ...level, size }), size: [scene.width, scene.height] };
  }

  async #take(files: File[]): Promise<void> {
    const left: string[] = [];
    for (const file of files) {
      const [, stem = "", extension = ""] = /^(.*)\.(\w+)$/s.exec(file.name) ?? [];
      if (/^(ldtk|json)$/i.test(extension)) this.#project = { name: stem, text: await file.text() };
      else if (/^ldtkl$/i.test(extension)) this.#levels.set(file.name, await file.text());
      else await createImageBitmap(file).then((it) => this.#pictures.set(baseName(file.name), it), () => left.push(file.name));
    }
    if (left.length > 0) toast(`Neither an LDtk project nor a picture: ${left.join(", ")}`);
    else if (!this.#project) toast("Now add the .ldtk file that these belong to.");
    this.changed();
  }

  #paint({ size: [width, height], background, sprites }: LdtkLevel): HTMLCanvasElement {
    // Halving keeps the tiles' edges on whole pixels.
    const scale = Math.min(2 ** Math.floor(Math.log2(MOST_PIXELS / (width * height)) / 2), 1);
    const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
    const context = Object.assign(contextOf(canvas), { fillStyle: background, imageSmoothingEnabled: false });
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const { picture, source, target: [x, y, wide, high], flip_x: flipsX, flip_y: flipsY, alpha, color } of sprites) {
      const image = picture === null ? undefined : this.#pictures.get(baseName(picture));
      context.setTransform(flipsX ? -scale : scale, 0, 0, flipsY ? -scale : scale, (flipsX ? x + wide : x) * scale, (flipsY ? y + high : y) * scale);
      Object.assign(context, { globalAlpha: alpha, fillStyle: color ?? background });
      if (image) context.drawImage(image, ...source, 0, 0, wide, high);
      else context.fillRect(0, 0, wide, high);
    }
    return canvas;
  }
}
