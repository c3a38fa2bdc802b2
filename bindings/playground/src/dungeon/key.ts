/** The map's key, as text beside it. A room's entry and the room on the map light each other up. */

import type { SceneRoom } from "tapiti";

import { find, html } from "../dom.js";
import type { Made } from "./make.js";
import { aboutRoom } from "./room-card.js";

export class KeyPanel {
  #entries = new Map<SceneRoom | undefined, HTMLElement>();

  /** @param choose Called with the room whose entry is pointed at, or with none. */
  show(made: Made, choose: (room: SceneRoom | undefined) => void): void {
    const { key, picture: { scene } } = made;
    // As images, the symbols can run nothing.
    const source = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const symbols = key.symbols.map(({ svg, meaning }) => html("li", {}, html("img", { src: source(svg), alt: "" }), meaning));
    this.#entries = new Map();
    for (const room of key.rooms.flatMap((note) => scene.rooms[note.room] ?? [])) {
      const entry = html("li", { tabindex: 0 }, ...aboutRoom(made, room));
      for (const type of ["pointerenter", "focus"]) entry.addEventListener(type, () => choose(room));
      entry.addEventListener("pointerleave", ({ pointerType }) => {
        if (pointerType === "mouse") choose(undefined);
      });
      this.#entries.set(room, entry);
    }
    find("symbols").replaceChildren(...symbols);
    find("notes").replaceChildren(...this.#entries.values());
  }

  /** Marks a room's entry, and no other. */
  mark(room: SceneRoom | undefined): void {
    for (const [each, entry] of this.#entries) entry.ariaCurrent = each === room ? "true" : null;
  }

  scrollTo(room: SceneRoom | undefined): void {
    this.#entries.get(room)?.scrollIntoView({ block: "nearest" });
  }
}
