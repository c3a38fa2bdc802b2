import type { RoomNote, SceneRoom } from "tapiti";

import { find, html } from "../dom.js";
import type { Made } from "./make.js";
import type { MapView } from "./map.js";
import { tint } from "./signs.js";

function noteOn({ key, picture }: Made, room: SceneRoom | undefined): RoomNote | undefined {
  return key.rooms.find((note) => picture.scene.rooms[note.room]?.name === room?.name);
}

/** Its own name, or else the number that the map gives it. */
export function nameOf(made: Made, room: SceneRoom): string {
  const note = noteOn(made, room);
  return note ? (note.name ?? `Room ${note.number}`) : room.name;
}

/** What the key and the scene know of a room. */
export function aboutRoom(made: Made, room: SceneRoom): HTMLElement[] {
  const { role, tags, difficulty, pattern, template } = room;
  const note = noteOn(made, room);
  const traits = [role === "empty" ? "" : role, ...tags, pattern ?? ""].filter(Boolean).map((it) => it.replaceAll("_", " "));
  if (difficulty !== undefined) traits.push(`difficulty ${difficulty}`);
  // A look's own rooms are not the visitor's to look up.
  const drawn = "design" in made.request ? made.request.design.rooms?.rooms : undefined;
  if (template && drawn?.some(({ name }) => name === template.name)) traits.push(`drawn as “${template.name}”`);
  return [
    html("h3", {}, ...(note?.name ? [html("b", {}, String(note.number)), " "] : []), nameOf(made, room)),
    html("p", { class: "note" }, traits.join(" · ")),
    ...(note?.lines ?? []).map((line) => html("p", {}, line)),
  ];
}

/** Tells of a room on a card, and tints it. Without a room, it clears both. */
export function showRoom(map: MapView, made: Made, room: SceneRoom | undefined): void {
  find("room").hidden = !room;
  find("room").replaceChildren(...(room ? aboutRoom(made, room) : []));
  map.overlay.replaceChildren(...(room ? [tint(room, "chosen")] : []));
}
