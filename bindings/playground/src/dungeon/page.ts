/** The dungeon's page. Settings flow one way: from a control to the address and the worker, and on to the map. */

import type { Design } from "tapiti";

import { type Page, addressOf, amendAddress, pushAddress, rememberAddress, settleAddress } from "../address.js";
import { find, html, onClick, toast } from "../dom.js";
import { copy, showSvg } from "../share.js";
import { Art } from "./art.js";
import { FILES, hasPins, isCampaign } from "./choice.js";
import { keepDraft, latestTexts } from "./drafts.js";
import { Form, type Gesture } from "./form.js";
import { Game } from "./game.js";
import { KeyedMap } from "./key.js";
import { type Lite, type Whole, isWhole, libraryFor } from "./library.js";
import type { Made, Outcome, Problem } from "./made.js";
import { Maker } from "./maker.js";
import { MapView } from "./map.js";
import { showProblem } from "./problem.js";
import { type Settings, fromQuery, ignoredIn, toQuery } from "./settings.js";
import { offerExports } from "./take.js";
import { Walker } from "./walker.js";

/** A change of any of these gives another floor, on which the pins would mean nothing. */
function layoutOf({ flow, look, size, seed, with: extras }: Settings): string {
  return JSON.stringify([flow, look, size, seed, extras.includes("crossings")]);
}

/** Short enough to read out to someone. */
function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

export class DungeonPage implements Page {
  readonly #map = new MapView();
  readonly #form = new Form((changes, gesture) => this.#change(changes, gesture));
  readonly #maker = new Maker((outcome, isLatest) => this.#receive(outcome, isLatest));
  readonly #art = new Art(() => {
    // A walk is drawn in ink.
    if (this.#settings.view === "walk") this.#change({ view: "key" });
    this.#order();
  });
  #settings = fromQuery(new URLSearchParams());
  #outcome: Outcome | undefined;
  /** What is on the stage, if there is a floor. */
  #shown: KeyedMap | Walker | undefined;
  #isOpen = false;

  constructor() {
    const { camera } = this.#map;
    onClick("zoom-in", () => camera.zoom(1.5));
    onClick("zoom-out", () => camera.zoom(1 / 1.5));
    onClick("zoom-fit", () => camera.fit());
    onClick("show-key", () => this.#change({ view: this.#settings.view === "key" ? "map" : "key" }));
    for (const id of ["hide-key", "settings-tab"]) onClick(id, () => this.#change({ view: "map" }));
    for (const id of ["leave", "key-tab"]) onClick(id, () => this.#change({ view: "key" }));
    for (const id of ["roll", "roll-too", "roll-rest"]) onClick(id, () => this.#roll());
    onClick("unpin", () => this.#change({ pins: [] }));
    onClick("previous-seed", () => this.#stepSeed(-1n));
    onClick("next-seed", () => this.#stepSeed(1n));
    onClick("walk", () => {
      this.#change({ view: "walk" });
      find("map").focus();
    });
    onClick("copy-link", () => copy(this.#address(), "Link"));
    offerExports(() => this.#made && { made: this.#made, floor: this.#floorOf(this.#made), project: this.#art.request?.name });
  }

  open(query: URLSearchParams): void {
    this.#isOpen = true;
    try {
      this.#settings = fromQuery(query, latestTexts());
      const ignored = ignoredIn(query, this.#settings);
      if (ignored.length > 0) toast(`This part of the link cannot be followed: ${ignored.join(", ")}`);
    } catch {
      toast("A text or the pins in this link are damaged. Was the link cut short?");
    }
    this.#map.camera.release();
    this.#showSettings();
    this.#order();
  }

  close(): void {
    this.#isOpen = false;
    this.#clearStage();
  }

  get #made(): Made | undefined {
    return this.#outcome && "request" in this.#outcome ? this.#outcome : undefined;
  }

  #floorOf({ sheets }: Made): number {
    return Math.min(this.#settings.floor, sheets.length - 1);
  }

  #address(): string {
    return addressOf("dungeon", toQuery(this.#settings));
  }

  #roll(): void {
    const { pins, rolls } = this.#settings;
    this.#change(pins.length > 0 ? { rolls: [...rolls, { keep: [...pins], seed: randomSeed() }] } : { seed: String(randomSeed()) });
  }

  async #stepSeed(step: bigint): Promise<void> {
    const { code } = this.#maker.library ?? (await libraryFor(this.#settings));
    this.#change({ seed: BigInt.asUintN(64, code.parseSeed(this.#settings.seed) + step).toString() });
  }

  #togglePin(place: string): void {
    const { pins } = this.#settings;
    this.#change({ pins: pins.includes(place) ? pins.filter((it) => it !== place) : [...pins, place] });
  }

  #change(changes: Partial<Settings>, gesture?: Gesture): void {
    const [before, address] = [this.#settings, this.#address()];
    const isAnother = layoutOf({ ...before, ...changes }) !== layoutOf(before);
    const settings = (this.#settings = { ...before, ...(isAnother && { pins: [], rolls: [] }), ...changes });
    if (settings.flow !== "adventure") settings.floor = 0;
    const changesOnly = (...names: (keyof Settings)[]): boolean => Object.keys(changes).every((key) => names.some((it) => it === key));
    if (FILES.some((name) => name === gesture?.control) || changesOnly("pins", "rolls")) keepDraft(before, settings);
    if (gesture && !gesture.isFirst) amendAddress(this.#address());
    else if (this.#address() !== address) pushAddress(this.#address());
    // Whoever types, pins or turns to the key is watching a part of the map.
    if (gesture ? gesture.control === "size" : before.view === "walk" || !changesOnly("pins", "view")) this.#map.camera.release();
    this.#showSettings();
    if (changesOnly("pins") && this.#shown instanceof KeyedMap) this.#shown.showPins(settings.pins);
    else if (changesOnly("view", "floor")) this.#show();
    else this.#order();
  }

  #showSettings(): void {
    const { view, pins } = this.#settings;
    this.#form.show(this.#settings);
    rememberAddress("dungeon", (find("to-dungeon", HTMLAnchorElement).href = this.#address()));
    for (const id of ["show-key", "key-tab"]) find(id).ariaPressed = String(view === "key");
    find("settings-tab").ariaPressed = String(view !== "key");
    find("key").hidden = view !== "key";
    find("pins").hidden = pins.length === 0;
    find("pin-count").textContent = `${pins.length} pinned`;
  }

  #order(): void {
    find("stage").ariaBusy = "true";
    this.#maker.order({ ...this.#settings, ldtk: this.#art.request });
  }

  #receive(outcome: Outcome, isLatest: boolean): void {
    this.#outcome = outcome;
    this.#show();
    find("stage").ariaBusy = String(!isLatest);
  }

  #clearStage(): void {
    if (this.#shown instanceof Walker) this.#shown.stop();
    this.#shown = undefined;
    this.#map.onTap = this.#map.onHover = () => undefined;
  }

  #show(): void {
    const [outcome, made, code] = [this.#outcome, this.#made, this.#maker.library?.code];
    if (!this.#isOpen || !outcome) return;
    const isWalking = made !== undefined && this.#settings.view === "walk";
    this.#clearStage();
    find("dungeon").dataset.state = isWalking ? "walk" : "request" in outcome ? "map" : outcome.picture ? "story" : "stale";
    for (const id of ["save", "show-pages"]) find(id, HTMLButtonElement).disabled = !made;
    find("save-ldtk", HTMLButtonElement).disabled = typeof made?.ldtk !== "object";
    find("walking").hidden = find("fog").hidden = !isWalking;
    find("problem").hidden = find("room").hidden = true;

    if (!("request" in outcome)) {
      this.#form.mark(outcome.source);
      return showProblem(this.#map, outcome, () => this.#mend(outcome.source));
    }
    this.#form.mark(undefined);
    showFacts(outcome);
    find("overview").hidden = outcome.overview === undefined;
    if (outcome.overview) showSvg(find("overview", HTMLImageElement), outcome.overview);
    this.#shown = isWalking && code ? this.#walk(outcome, code) : this.#browse(outcome);
  }

  #mend(source: Problem["source"]): void {
    if (source) {
      // On a narrow screen the key lies over the editors.
      if (getComputedStyle(find("settings")).visibility === "hidden") this.#change({ view: "map" });
      return this.#form.goTo(source);
    }
    // A browser remembers that a script failed to load, so only a reload tries it again.
    settleAddress();
    location.reload();
  }

  #browse(made: Made): KeyedMap | undefined {
    const floor = this.#floorOf(made);
    const sheet = made.sheets[floor];
    if (!sheet) return undefined;
    const tabs = made.sheets.map(({ scene }, index) => {
      const tab = html("button", { "aria-pressed": String(index === floor) }, scene.floor ?? "");
      tab.addEventListener("click", () => this.#change({ floor: index }));
      return tab;
    });
    find("floors").replaceChildren(...(tabs.length > 1 ? tabs : []));
    const togglePin = hasPins(this.#settings.flow) ? (place: string): void => this.#togglePin(place) : undefined;
    const shown = new KeyedMap(this.#map, sheet, made.request, this.#art.show(made.ldtk, floor, sheet), togglePin);
    shown.showPins(this.#settings.pins);
    return shown;
  }

  /** Makes what the worker made once more, on this thread. */
  #walk(made: Made, code: Whole | Lite): Walker {
    const { request, seed } = made;
    const game = isWhole(code) && isCampaign(request) ? code.Campaign.generate(request, seed) : code.Floor.generate(request as { design: Design }, seed);
    const floors = "floors" in game ? game.floors() : [game];
    const walker = new Walker(this.#map, new code.Walk(game), made, floors.map((floor) => floor.ink({ key: false, backdrop: true })), {
      leave: () => this.#change({ view: "key" }),
      descend: () => void this.#stepSeed(1n),
      restart: () => {
        Game.forget();
        this.#show();
      },
    });
    for (const handle of [game, ...floors]) handle.free();
    return walker;
  }
}

function showFacts({ sheets, fingerprint, milliseconds }: Made): void {
  const time = milliseconds < 10 ? milliseconds.toFixed(1) : milliseconds.toFixed(0);
  const size = sheets.length > 1 ? `${sheets.length} floors` : `${sheets[0]?.scene.rooms.length ?? 0} rooms`;
  const facts = find("facts");
  facts.replaceChildren(html("strong", {}, "Proved safe"), html("span", {}, size, html("span", { class: "time" }, ` in ${time} ms`)));
  facts.title = `Fingerprint ${fingerprint}`;
}
