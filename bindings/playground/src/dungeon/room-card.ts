import type { SceneRoom } from "tapiti";

import { find, html } from "../dom.js";
import type { Made } from "./make.js";
import type { MapView } from "./map.js";
import { isGated, tint } from "./signs.js";

/** Tells what the scene knows of a room, and tints it. Without a room, it clears both. */
export function showRoom(map: MapView, { picture: { scene }, rules }: Made, room: SceneRoom | undefined): void {
  const card = find("room");
  card.hidden = !room;
  map.overlay.replaceChildren(...(room ? [tint(room, "chosen")] : []));
  if (!room) return;

  const { name, role, tags, difficulty, pattern } = room;
  const items = scene.items.filter((item) => item.room === name).map((item) => item.name);
  const traits = [role === "empty" ? "" : role, ...tags, pattern ?? ""].filter(Boolean);
  if (difficulty !== undefined) traits.push(`difficulty ${difficulty}`);
  const gates = scene.doors.flatMap((door, index) => {
    if (!isGated(door) || (door.from !== name && door.to !== name)) return [];
    return `${door.from === name ? `To ${door.to}` : `From ${door.from}`}: ${rules[index] ?? ""}`;
  });
  const lines = items.length > 0 ? [`Holds ${items.join(", ")}`, ...gates] : gates;
  card.replaceChildren(
    html("h3", {}, name),
    html("p", { class: "note" }, traits.join(" · ").replaceAll("_", " ")),
    ...lines.map((line) => html("p", {}, line)),
  );
}
