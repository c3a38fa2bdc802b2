/** What is said of a room, in the key and on a card over the map. */

import type { CampaignFloorScene, RoomNote, SceneRoom } from "tapiti";

import { html } from "../dom.js";
import type { Request } from "./choice.js";
import type { Sheet } from "./made.js";
import { tokenOf } from "./signs.js";

function noteOn({ key, scene }: Sheet, room: SceneRoom): RoomNote | undefined {
  return key.rooms.find((note) => scene.rooms[note.room]?.name === room.name);
}

/** Its own name, or else the number that the map gives it. */
export function nameOf(sheet: Sheet, room: SceneRoom): string {
  const note = noteOn(sheet, room);
  return note ? (note.name ?? `Room ${note.number}`) : room.name;
}

export function exitWords({ kind, floor }: CampaignFloorScene["exits"][number]): string {
  return `${{ down: "Down", up: "Up", back: "Back", lift: "By lift" }[kind]} to the ${floor}`;
}

export function aboutRoom(sheet: Sheet, request: Request, room: SceneRoom): HTMLElement[] {
  const [note, { things = [], exits = [] }] = [noteOn(sheet, room), sheet.scene];
  const isInside = ([x, y]: readonly [number, number]): boolean => room.runs.some(([left, row, length]) => row === y && x >= left && x < left + length);
  const lines = [...(note?.lines ?? []), ...exits.filter(({ tile }) => isInside(tile)).map((exit) => `${exitWords(exit)}.`)];
  const kinds = new Set(things.filter((thing) => thing.room === room.name).map(({ name }) => name));
  const tokens = [...kinds].map((name) => html("img", { src: tokenOf(sheet, name) ?? "", alt: "", title: name }));
  // A look's own rooms are not the visitor's to look up.
  const drawn = "design" in request ? request.design.rooms?.rooms.find(({ name }) => name === room.template?.name) : undefined;
  return [
    html("div", { class: "heading" }, html("h3", {}, ...(note?.name ? [html("b", {}, String(note.number)), " "] : []), nameOf(sheet, room)), ...tokens),
    ...(lines.length > 0 ? [html("p", {}, lines.join(" "))] : []),
    ...(drawn ? [html("p", { class: "note" }, `Drawn as “${drawn.name}”.`)] : []),
  ];
}
