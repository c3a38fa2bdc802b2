/** The controls beside the map. They show settings and report changes. */

import { parseSeed } from "tapiti";

import { find, html, onClick } from "../dom.js";
import { FLOWS, type FileName, type Flow, LOOKS, type Look, SIZES, sizesOf } from "./choice.js";
import { type Draft, drafts, isSameText, latestDraft } from "./drafts.js";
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

/** One of many small changes, such as a typed letter. The first of a run of them is a step that Back undoes. */
export interface Gesture {
  isFirst: boolean;
  control: FileName | "seed" | "size";
}

type Change = (changes: Partial<Settings>, gesture?: Gesture) => void;

export function seedAfter(seed: string, step: bigint): string {
  return BigInt.asUintN(64, parseSeed(seed) + step).toString();
}

export class Form {
  readonly #form = find("settings", HTMLFormElement);
  readonly #seed = find("seed", HTMLInputElement);
  readonly #size = find("size", HTMLInputElement);
  readonly #editors: Record<FileName, Editor> = { blueprint: new Editor("blueprint"), rooms: new Editor("rooms") };
  /** The look that was last shown of each list of looks. */
  readonly #lastLooks = new Map<readonly Look[], Look>();
  #drafts: Draft[] = [];
  #gesturing: Gesture["control"] | undefined;

  constructor(report: Change) {
    const change = (changes: Partial<Settings>, control?: Gesture["control"]): void => {
      report(changes, control && { control, isFirst: control !== this.#gesturing });
      this.#gesturing = control;
    };
    const on = (element: HTMLElement, action: () => void): void => element.addEventListener("input", action);
    const flow = (): Flow => oneOf(FLOWS, this.#radios("flow").value);
    const look = (): Settings["look"] => oneOf(LOOKS[flow()], this.#radios("look").value);
    const sample = find("sample", HTMLSelectElement);

    this.#form.addEventListener("submit", (event) => event.preventDefault());
    // A slider is let go, a text is left, or Back is pressed.
    for (const type of ["change", "popstate"]) addEventListener(type, () => (this.#gesturing = undefined));
    on(this.#seed, () => change({ seed: this.#seed.value }, "seed"));
    on(this.#size, () => change({ size: sizesOf(flow())[this.#size.valueAsNumber - SIZES.min] }, "size"));
    onClick("previous-seed", () => change({ seed: seedAfter(this.#seed.value, -1n) }));
    onClick("next-seed", () => change({ seed: seedAfter(this.#seed.value, 1n) }));
    // Short enough to read out to someone.
    onClick("roll", () => change({ seed: String(Math.floor(Math.random() * 100_000)) }));
    for (const radio of this.#inputs("flow")) {
      radio.addEventListener("click", () => {
        const look = this.#lastLooks.get(LOOKS[flow()]) ?? LOOKS[flow()][0];
        // Yours brings back the draft, even if it is chosen already. From another flow it spares a link's text.
        const wantsDraft = flow() === "own" && (!find("files").hidden || this.#showsSample());
        change({ flow: flow(), look, ...(wantsDraft && latestDraft()) });
      });
    }
    for (const radio of this.#inputs("look")) on(radio, () => change({ look: look() }));
    for (const radio of this.#inputs("file")) on(radio, () => this.#open(oneOf(["blueprint", "rooms"], radio.value)));
    for (const name of FILES) {
      const { area } = this.#editors[name];
      on(area, () => change({ [name]: area.value }, name));
    }
    sample.addEventListener("change", () => {
      const draft = this.#drafts.find(({ time }) => String(time) === sample.value);
      change(draft ? { blueprint: draft.blueprint, rooms: draft.rooms } : SAMPLES[oneOf(["abbey", "crypt"], sample.value)]);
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
    this.#lastLooks.set(LOOKS[flow], look);
    const sizes = sizesOf(flow);
    Object.assign(this.#size, { min: SIZES.min, max: SIZES.min + sizes.length - 1 });
    this.#size.valueAsNumber = SIZES.min + sizes.filter((least) => least <= size).length - 1;
    find("size-note").textContent = `${flow === "grid" ? "about " : ""}${size} rooms`;
    find("flow-note").textContent = NOTES[flow];
    find("sizing").hidden = flow === "own";
    find("files").hidden = flow !== "own";
    for (const name of FILES) this.#editors[name].show(settings[name]);
    this.#listDrafts();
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

  #showsSample(): boolean {
    const shown = { blueprint: this.#editors.blueprint.area.value, rooms: this.#editors.rooms.area.value };
    return Object.values(SAMPLES).some((sample) => isSameText(sample, shown));
  }

  #listDrafts(): void {
    this.#drafts = drafts();
    const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });
    find("drafts").hidden = this.#drafts.length === 0;
    find("drafts").replaceChildren(...this.#drafts.map(({ time }) => html("option", { value: time }, when.format(time))));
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
