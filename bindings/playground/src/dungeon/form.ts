/** The controls beside the map. They show settings and report changes, and keep none themselves. */

import { parseSeed } from "tapiti";

import { find, onClick } from "../dom.js";
import { FLOWS, type FileName, type Flow, LOOKS, SIZES } from "./choice.js";
import { Editor } from "./editor.js";
import type { Problem } from "./make.js";
import { FILES, SAMPLES, type Settings, oneOf } from "./settings.js";

const NOTES: Record<Flow, string> = {
  quest: "Small keys, an item that opens much of the map, secrets and a boss.",
  cycles: "One great loop with smaller ones on it, each with a purpose.",
  raid: "Fights between hubs, treasure on one-way loops, a shop and a boss.",
  grid: "Rooms on a loose grid, joined by corridors, with two keys to find.",
  own: "Name the places and their doors. The map follows as you type.",
};

/** @param isGradual Whether it is one of many small changes, such as a typed letter. */
type Change = (changes: Partial<Settings>, isGradual?: boolean) => void;

export function seedAfter(seed: string, step: bigint): string {
  return BigInt.asUintN(64, parseSeed(seed) + step).toString();
}

export class Form {
  readonly #form = find("settings", HTMLFormElement);
  readonly #seed = find("seed", HTMLInputElement);
  readonly #size = Object.assign(find("size", HTMLInputElement), SIZES);
  readonly #editors: Record<FileName, Editor> = { blueprint: new Editor("blueprint"), rooms: new Editor("rooms") };

  constructor(change: Change) {
    const on = (element: HTMLElement, action: () => void): void => element.addEventListener("input", action);
    const flow = (): Flow => oneOf(FLOWS, this.#radios("flow").value);
    const look = (): Settings["look"] => oneOf(LOOKS[flow()], this.#radios("look").value);
    const sample = find("sample", HTMLSelectElement);

    this.#form.addEventListener("submit", (event) => event.preventDefault());
    on(this.#seed, () => change({ seed: this.#seed.value }, true));
    on(this.#size, () => change({ size: this.#size.valueAsNumber }, true));
    onClick("previous-seed", () => change({ seed: seedAfter(this.#seed.value, -1n) }));
    onClick("next-seed", () => change({ seed: seedAfter(this.#seed.value, 1n) }));
    // Short enough to read out to someone.
    onClick("roll", () => change({ seed: String(Math.floor(Math.random() * 100_000)) }));
    for (const radio of this.#inputs("flow")) {
      on(radio, () => change({ flow: flow(), look: flow() === "own" ? "drawn" : look() }));
    }
    for (const radio of this.#inputs("look")) on(radio, () => change({ look: look() }));
    for (const radio of this.#inputs("file")) on(radio, () => this.#open(oneOf(["blueprint", "rooms"], radio.value)));
    for (const name of FILES) {
      const { area } = this.#editors[name];
      on(area, () => change({ [name]: area.value }, true));
    }
    sample.addEventListener("change", () => {
      change(SAMPLES[oneOf(["abbey", "crypt"], sample.value)]);
      sample.value = "";
      this.#open("blueprint");
    });
  }

  show(settings: Settings): void {
    const { flow, look, size, seed } = settings;
    this.#radios("flow").value = flow;
    this.#radios("look").value = look;
    for (const radio of this.#inputs("look")) {
      radio.disabled = !LOOKS[flow].some((offered) => offered === radio.value);
    }
    if (this.#seed.value !== seed) this.#seed.value = seed;
    this.#size.valueAsNumber = size;
    find("size-note").textContent = `${flow === "grid" ? "about " : ""}${size} rooms`;
    find("flow-note").textContent = NOTES[flow];
    find("sizing").hidden = flow === "own";
    find("files").hidden = flow !== "own";
    for (const name of FILES) this.#editors[name].show(settings[name]);
  }

  /** Marks the line of a problem, or clears the mark. */
  mark(source: Problem["source"]): void {
    for (const name of FILES) this.#editors[name].mark(name === source?.file ? source.line : undefined);
  }

  goTo(source: Problem["source"]): void {
    if (!source) return;
    this.#open(source.file);
    this.#editors[source.file].goTo(source.line, source.column);
  }

  #open(file: FileName): void {
    this.#radios("file").value = file;
    for (const name of FILES) this.#editors[name].area.parentElement?.toggleAttribute("hidden", name !== file);
  }

  #radios(name: string): RadioNodeList {
    return this.#form.elements.namedItem(name) as RadioNodeList;
  }

  #inputs(name: string): HTMLInputElement[] {
    return [...this.#form.querySelectorAll<HTMLInputElement>(`input[name=${name}]`)];
  }
}
