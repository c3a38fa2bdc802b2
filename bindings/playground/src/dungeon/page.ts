/** The dungeon's page. Settings flow one way: from a control to the address and the worker, and on to the map. */

import { type Page, addressOf } from "../address.js";
import { find, html, onClick, toast } from "../dom.js";
import { copy } from "../share.js";
import { Form, seedAfter } from "./form.js";
import type { Made, Outcome } from "./make.js";
import { Maker } from "./maker.js";
import { MapView } from "./map.js";
import { showProblem } from "./problem.js";
import { showRoom } from "./room-card.js";
import { type Settings, fromQuery, toQuery } from "./settings.js";
import { again, offerDownloads } from "./take.js";
import { Walker } from "./walker.js";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_MILLISECONDS = 350;

export class DungeonPage implements Page {
  readonly #map = new MapView();
  readonly #form = new Form((changes, isGradual) => this.#change(changes, isGradual));
  readonly #maker: Maker;
  #settings = fromQuery(new URLSearchParams());
  #made: Made | undefined;
  #walker: Walker | undefined;
  #isOpen = false;
  #addressTimer: number | undefined;

  constructor(module: WebAssembly.Module) {
    this.#maker = new Maker(module, (outcome, isLatest) => this.#show(outcome, isLatest));
    const { camera } = this.#map;
    onClick("zoom-in", () => camera.zoom(1.5));
    onClick("zoom-out", () => camera.zoom(1 / 1.5));
    onClick("zoom-fit", () => camera.fit());
    onClick("show-key", () => this.#change({ view: this.#settings.view === "key" ? "map" : "key" }));
    onClick("walk", () => {
      this.#change({ view: "walk" });
      find("map").focus();
    });
    onClick("leave", () => this.#change({ view: "map" }));
    onClick("copy-link", () => copy(this.#address(), "Link"));
    offerDownloads(() => this.#made);
  }

  open(query: URLSearchParams): void {
    this.#isOpen = true;
    try {
      this.#settings = fromQuery(query);
    } catch {
      toast("The blueprint in this link is damaged. Was the link cut short?");
    }
    this.#order();
  }

  close(): void {
    this.#isOpen = false;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = undefined;
    this.#stopWalking();
  }

  #address(): string {
    return addressOf("dungeon", toQuery(this.#settings));
  }

  /** Back undoes a click, and with it the typing that followed. */
  #change(changes: Partial<Settings>, isGradual = false): void {
    const remember = (): void => {
      clearTimeout(this.#addressTimer);
      this.#addressTimer = undefined;
      history.replaceState(null, "", this.#address());
    };
    if (!isGradual && this.#addressTimer !== undefined) remember();
    this.#settings = { ...this.#settings, ...changes };
    if (isGradual) this.#addressTimer ??= window.setTimeout(remember, ADDRESS_MILLISECONDS);
    else history.pushState(null, "", this.#address());
    this.#order();
  }

  #order(): void {
    const settings = this.#settings;
    this.#form.show(settings);
    find("to-dungeon", HTMLAnchorElement).href = this.#address();
    find("show-key").ariaPressed = String(settings.view === "key");
    find("stage").ariaBusy = "true";
    this.#maker.order({ ...settings, hasKey: settings.view === "key" });
  }

  #stopWalking(): void {
    this.#walker?.stop();
    this.#walker = undefined;
  }

  #show(outcome: Outcome, isLatest: boolean): void {
    if (!this.#isOpen) return;
    const map = this.#map;
    const made = (this.#made = "request" in outcome ? outcome : undefined);
    const isWalking = made !== undefined && this.#settings.view === "walk";
    this.#stopWalking();
    find("stage").ariaBusy = String(!isLatest);
    find("dungeon").dataset.state = isWalking ? "walk" : made ? "map" : outcome.picture ? "story" : "stale";
    for (const button of find("take").querySelectorAll("button")) button.disabled = !made && button.id !== "copy-link";
    find("walking").hidden = find("fog").hidden = !isWalking;
    find("problem").hidden = find("room").hidden = true;
    map.onTap = map.onHover = () => undefined;

    if (!("request" in outcome)) {
      this.#form.mark(outcome.source);
      return showProblem(map, outcome, () => this.#form.goTo(outcome.source));
    }
    this.#form.mark(undefined);
    showFacts(outcome);
    if (isWalking) {
      this.#walk(outcome);
    } else {
      map.show(outcome.picture);
      map.onTap = map.onHover = (point) => showRoom(map, outcome, map.roomAt(point));
    }
  }

  #walk(made: Made): void {
    const floor = again(made);
    this.#walker = new Walker(this.#map, floor, {
      leave: () => this.#change({ view: "map" }),
      descend: () => this.#change({ seed: seedAfter(this.#settings.seed, 1n) }),
    });
    floor.free();
  }
}

function showFacts({ picture: { scene }, fingerprint, milliseconds }: Made): void {
  const time = milliseconds < 10 ? milliseconds.toFixed(1) : milliseconds.toFixed(0);
  const facts = find("facts");
  facts.replaceChildren(html("strong", {}, "Proved safe"), `${scene.rooms.length} rooms in ${time} ms`);
  facts.title = `Fingerprint ${fingerprint}`;
}
