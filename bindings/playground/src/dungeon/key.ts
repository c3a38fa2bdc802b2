/** A floor's map with its key beside it, as text. A room's entry and the room on the map light each other up. */

import type { SceneRoom } from "tapiti";

import { find, html, icon } from "../dom.js";
import type { Request } from "./choice.js";
import { isSame, middleOf } from "./ground.js";
import type { Sheet } from "./made.js";
import type { MapView, Painting } from "./map.js";
import { aboutRoom, nameOf } from "./room-card.js";
import { addressOfSymbol, exitSigns, numberSign, pinSign, tint } from "./signs.js";

export class KeyedMap {
  readonly #entries = new Map<SceneRoom | undefined, HTMLElement>();
  readonly #signs: SVGElement[];
  #pins: readonly string[] = [];
  #chosen: SceneRoom | undefined;

  /** @param togglePin Absent if its rooms cannot be pinned. */
  constructor(
    private readonly map: MapView,
    readonly sheet: Sheet,
    private readonly request: Request,
    painting: Painting | undefined,
    private readonly togglePin: ((place: string) => void) | undefined,
  ) {
    const { key, scene, unmet } = sheet;
    const numbered = key.rooms.map(({ room, number }) => [scene.rooms[room] as SceneRoom, number] as const);
    this.#signs = exitSigns(map.show(sheet, painting), false);
    // Stairs to a branch stand where the ink has the room's number.
    const branches = scene.exits?.filter(({ tile }) => !isSame(tile, scene.start) && !isSame(tile, scene.stairs)) ?? [];
    const unnumbered = numbered.filter(([room]) => painting ?? branches.some(({ tile }) => isSame(tile, room.center)));
    this.#signs.push(...unnumbered.map((it) => numberSign(...it)));
    for (const [room] of numbered) this.#entries.set(room, this.#entryOf(room));
    const symbols = key.symbols.map(({ svg, meaning }) => html("li", {}, html("img", { src: addressOfSymbol(svg), alt: "" }), meaning));
    find("symbols").replaceChildren(...symbols);
    find("notes").replaceChildren(...this.#entries.values());
    find("unmet").hidden = unmet.length === 0;
    find("unmet").querySelector("ul")?.replaceChildren(...unmet.map((note) => html("li", {}, note)));
    find("pin-hint").hidden = !togglePin;

    map.onHover = (point) => this.#follow(map.roomAt(point));
    // A mouse has chosen the room on its way there. A finger's first tap only reads its entry.
    map.onTap = (point) => {
      const room = map.roomAt(point);
      if (room && room === this.#chosen) togglePin?.(room.name);
      else this.#follow(room);
    };
  }

  showPins(pins: readonly string[]): void {
    this.#pins = pins;
    for (const [room, entry] of this.#entries) entry.querySelector("button")?.setAttribute("aria-pressed", String(pins.includes(room?.name ?? "")));
    this.#choose(this.#chosen);
  }

  #entryOf(room: SceneRoom): HTMLElement {
    const entry = html("li", this.togglePin ? {} : { tabindex: 0 }, ...aboutRoom(this.sheet, this.request, room));
    for (const type of ["pointerenter", "focusin"]) entry.addEventListener(type, () => this.#choose(room));
    entry.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") this.#choose(undefined);
    });
    entry.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest("button")) this.map.camera.closeIn(middleOf(room.center));
    });
    if (this.togglePin) {
      const pin = html("button", { "aria-label": `Pin ${nameOf(this.sheet, room)}`, title: "Keep this room through a roll" }, icon("pin"));
      pin.addEventListener("click", () => this.togglePin?.(room.name));
      entry.firstElementChild?.append(pin);
    }
    return entry;
  }

  #follow(room: SceneRoom | undefined): void {
    if (room === this.#chosen) return;
    this.#choose(room);
    this.#entries.get(room)?.scrollIntoView({ block: "nearest" });
  }

  #choose(room: SceneRoom | undefined): void {
    const { overlay, ground } = this.map;
    const pinned = this.sheet.scene.rooms.filter(({ name }) => this.#pins.includes(name));
    this.#chosen = room;
    for (const [each, entry] of this.#entries) entry.ariaCurrent = each === room ? "true" : null;
    find("room").hidden = !room;
    find("room").replaceChildren(...(room ? aboutRoom(this.sheet, this.request, room) : []));
    const tints = [...pinned.map((it) => tint(it, "pinned")), ...(room ? [tint(room, "chosen")] : [])];
    overlay.replaceChildren(...tints, ...this.#signs, ...(ground ? pinned.map((it) => pinSign(ground, it)) : []));
  }
}
