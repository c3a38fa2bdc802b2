/** The controls beside the map. They show settings and report changes. */

import { find, html, onClick } from "../dom.js";
import { EXTRAS, FILES, FLOWS, type FileName, type Flow, LOOKS, type Look, SIZES, presetOf, sizesOf } from "./choice.js";
import { type Draft, drafts, latestTexts } from "./drafts.js";
import { Editor } from "./editor.js";
import type { Problem } from "./made.js";
import { BARROW, SAMPLES } from "./samples.js";
import { type Settings, oneOf } from "./settings.js";

const NOTES: Record<Flow, string> = {
  quest: "Small keys, an item that opens much of the map, secrets and a boss.",
  cycles: "One great loop with smaller ones on it, each with a purpose.",
  raid: "Fights between hubs, treasure on one-way loops, a shop and a boss.",
  delve: "For a roguelike: small loops to flee by, no boss, and the stairs far off.",
  adventure: "Four floors. The grapple from the grotto crosses the crypt's chasms.",
  grid: "Rooms on a loose grid, joined by corridors, with two keys to find.",
  own: "Name the places and their doors. The map follows as you type.",
};

/** One of many small changes, such as a typed letter. The first of a run of them is a step that Back undoes. */
export interface Gesture {
  isFirst: boolean;
  control: FileName | "seed" | "size";
}

type Change = (changes: Partial<Settings>, gesture?: Gesture) => void;

/** What tells a draft from the others. */
function titleOf({ flow, blueprint, stock, pins, rolls, time }: Draft): string {
  const parts = [flow === "own" || blueprint !== SAMPLES.abbey.blueprint ? "blueprint" : "", stock === BARROW ? "" : "stock", pins.length + rolls.length > 0 ? "pins" : ""];
  const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });
  return `${when.format(time)}: ${parts.filter(Boolean).join(", ")}`;
}

export class Form {
  readonly #form = find("settings", HTMLFormElement);
  readonly #seed = find("seed", HTMLInputElement);
  readonly #size = find("size", HTMLInputElement);
  readonly #editors: Record<FileName, Editor> = { blueprint: new Editor("blueprint"), rooms: new Editor("rooms"), stock: new Editor("stock") };
  /** The look that was last shown of each list of looks. */
  readonly #lastLooks = new Map<readonly Look[], Look>();
  #drafts: Draft[] = [];
  #shown: Settings | undefined;
  /** Whether the stock's editor is open. In the visitor's own flow, all three always are. */
  #editsStock = false;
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
    for (const radio of this.#inputs("flow")) {
      radio.addEventListener("click", () => {
        const look = this.#lastLooks.get(LOOKS[flow()]) ?? LOOKS[flow()][0];
        // Yours brings back the draft, even if it is chosen already. From another flow it spares a link's text.
        const wantsDraft = flow() === "own" && (this.#shown?.flow === "own" || this.#showsSample());
        const { blueprint, rooms } = latestTexts();
        change({ flow: flow(), look, ...(wantsDraft && { blueprint, rooms }) });
      });
    }
    const extras = (): Settings["with"] => EXTRAS.filter((extra) => find(`with-${extra}`, HTMLInputElement).checked);
    const withStock = (): Settings["with"] => ["stock", ...extras().filter((extra) => extra !== "stock")];
    for (const extra of EXTRAS) on(find(`with-${extra}`), () => change({ with: extras() }));
    onClick("edit-stock", () => {
      this.#editsStock = !this.#editsStock;
      this.#open("stock");
      // Like Yours, it brings back the draft and spares a link's text.
      const stock = this.#shown?.stock === BARROW ? latestTexts().stock : this.#shown?.stock;
      change(this.#editsStock ? { with: withStock(), stock } : { with: extras() });
    });
    for (const radio of this.#inputs("look")) on(radio, () => change({ look: look() }));
    for (const radio of this.#inputs("file")) on(radio, () => this.#open(oneOf(FILES, radio.value)));
    for (const name of FILES) {
      const { area } = this.#editors[name];
      // Whoever types a stock wants to see it.
      on(area, () => change({ [name]: area.value, ...(name === "stock" && { with: withStock() }) }, name));
    }
    sample.addEventListener("change", () => {
      const draft = this.#drafts.find(({ time }) => String(time) === sample.value);
      const isStock = draft ? draft.flow !== "own" && draft.stock !== BARROW : sample.value === "barrow";
      this.#editsStock = isStock;
      this.#open(isStock ? "stock" : "blueprint");
      if (draft) change({ ...draft, view: this.#shown?.view, floor: 0 });
      else change(isStock ? { stock: BARROW, with: withStock() } : { ...SAMPLES[oneOf(["abbey", "crypt"], sample.value)], flow: "own", pins: [], rolls: [] });
      sample.value = "";
    });
  }

  show(settings: Settings): void {
    const wasOwn = this.#shown?.flow === "own";
    const { flow, look, size, seed } = (this.#shown = settings);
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
    find("looking").hidden = flow === "adventure";
    find("sizing").hidden = flow === "own" || flow === "adventure";
    for (const extra of EXTRAS) find(`with-${extra}`, HTMLInputElement).checked = settings.with.includes(extra);
    find("with-crossings", HTMLInputElement).disabled = !presetOf(flow);
    Object.assign(find("edit-stock"), { hidden: flow === "own", textContent: this.#editsStock ? "Close the stock" : "Edit the stock" });
    find("files").hidden = flow !== "own" && !this.#editsStock;
    for (const radio of this.#inputs("file")) radio.disabled = flow !== "own" && radio.value !== "stock";
    if (flow !== "own") this.#open("stock");
    else if (!wasOwn) this.#open("blueprint");
    for (const name of FILES) this.#editors[name].show(settings[name]);
    this.#listDrafts();
  }

  /** Marks the line of a problem, or clears the mark. */
  mark(source: Problem["source"]): void {
    for (const name of FILES) this.#editors[name].mark(name === source?.file ? source.line : undefined);
  }

  goTo(source: NonNullable<Problem["source"]>): void {
    this.#editsStock ||= source.file === "stock";
    if (this.#shown) this.show(this.#shown);
    this.#open(source.file);
    this.#editors[source.file].goTo(source.line, source.column);
  }

  #showsSample(): boolean {
    return Object.values(SAMPLES).some(({ blueprint, rooms }) => blueprint === this.#shown?.blueprint && rooms === this.#shown.rooms);
  }

  #listDrafts(): void {
    this.#drafts = drafts();
    find("drafts").hidden = this.#drafts.length === 0;
    find("drafts").replaceChildren(...this.#drafts.map((draft) => html("option", { value: draft.time }, titleOf(draft))));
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
