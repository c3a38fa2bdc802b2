/** The dungeon's page. Settings flow one way: from a control to the address and the worker, and on to the map. */

import { type SceneRoom, init } from "tapiti";

import { type Page, addressOf, amendAddress, pushAddress, rememberAddress } from "../address.js";
import { find, html, onClick, toast } from "../dom.js";
import { copy } from "../share.js";
import { keepDraft, latestDraft } from "./drafts.js";
import { Form, type Gesture, seedAfter } from "./form.js";
import { KeyPanel } from "./key.js";
import type { Made, Outcome } from "./make.js";
import { Maker } from "./maker.js";
import { MapView } from "./map.js";
import { showProblem } from "./problem.js";
import { nameOf, showRoom } from "./room-card.js";
import { SAMPLES, type Settings, fromQuery, ignoredIn, toQuery } from "./settings.js";
import { again, offerDownloads } from "./take.js";
import { Walker } from "./walker.js";

/** @param module Compiled once, for this thread and the worker. */
export async function start(module: WebAssembly.Module): Promise<Page> {
  await init(module);
  return new DungeonPage(module);
}

class DungeonPage implements Page {
  readonly #map = new MapView();
  readonly #key = new KeyPanel();
  readonly #form = new Form((changes, gesture) => this.#change(changes, gesture));
  readonly #maker: Maker;
  #settings = fromQuery(new URLSearchParams(), SAMPLES.abbey);
  #made: Made | undefined;
  #walker: Walker | undefined;
  #isOpen = false;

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
    onClick("hide-key", () => this.#change({ view: "map" }));
    onClick("leave", () => this.#change({ view: "map" }));
    onClick("copy-link", () => copy(this.#address(), "Link"));
    offerDownloads(() => this.#made);
  }

  open(query: URLSearchParams): void {
    this.#isOpen = true;
    try {
      this.#settings = fromQuery(query, latestDraft() ?? this.#settings);
      const ignored = ignoredIn(query, this.#settings);
      if (ignored.length > 0) toast(`This part of the link cannot be followed: ${ignored.join(", ")}`);
    } catch {
      toast("The blueprint in this link is damaged. Was the link cut short?");
    }
    this.#map.camera.release();
    this.#order();
  }

  close(): void {
    this.#isOpen = false;
    this.#stopWalking();
  }

  #address(): string {
    return addressOf("dungeon", toQuery(this.#settings));
  }

  #change(changes: Partial<Settings>, gesture?: Gesture): void {
    const [before, address] = [this.#settings, this.#address()];
    this.#settings = { ...before, ...changes };
    if (gesture?.control === "blueprint" || gesture?.control === "rooms") keepDraft(before, this.#settings);
    if (gesture && !gesture.isFirst) amendAddress(this.#address());
    else if (this.#address() !== address) pushAddress(this.#address());
    // Whoever types is watching a part of the map.
    if (!gesture || gesture.control === "size") this.#map.camera.release();
    this.#order();
  }

  #order(): void {
    const settings = this.#settings;
    this.#form.show(settings);
    rememberAddress("dungeon", (find("to-dungeon", HTMLAnchorElement).href = this.#address()));
    find("show-key").ariaPressed = String(settings.view === "key");
    find("stage").ariaBusy = "true";
    this.#maker.order(settings);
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
    find("key").hidden = !made || this.#settings.view !== "key";
    find("problem").hidden = find("room").hidden = true;
    map.onTap = map.onHover = () => undefined;

    if (!("request" in outcome)) {
      this.#form.mark(outcome.source);
      return showProblem(map, outcome, () => (outcome.source ? this.#form.goTo(outcome.source) : this.#order()));
    }
    this.#form.mark(undefined);
    showFacts(outcome);
    if (isWalking) this.#walk(outcome);
    else this.#browse(outcome);
  }

  #browse(made: Made): void {
    const [map, key] = [this.#map, this.#key];
    const choose = (room: SceneRoom | undefined): void => {
      showRoom(map, made, room);
      key.mark(room);
    };
    key.show(made, choose);
    map.show(made.picture);
    map.onTap = map.onHover = (point) => {
      choose(map.roomAt(point));
      key.scrollTo(map.roomAt(point));
    };
  }

  #walk(made: Made): void {
    const floor = again(made);
    this.#walker = new Walker(this.#map, floor, (room) => nameOf(made, room), {
      leave: () => this.#change({ view: "map" }),
      descend: () => this.#change({ seed: seedAfter(this.#settings.seed, 1n) }),
    });
    floor.free();
  }
}

function showFacts({ picture: { scene }, fingerprint, milliseconds }: Made): void {
  const time = milliseconds < 10 ? milliseconds.toFixed(1) : milliseconds.toFixed(0);
  const facts = find("facts");
  facts.replaceChildren(html("strong", {}, "Proved safe"), html("span", {}, `${scene.rooms.length} rooms`, html("span", { class: "time" }, ` in ${time} ms`)));
  facts.title = `Fingerprint ${fingerprint}`;
}
