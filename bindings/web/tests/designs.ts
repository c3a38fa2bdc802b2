/** The designs that `.ci/catalogue/src` makes in Rust, as requests. */

import type { Blueprint, Design, LookKind, MissionPreset, RoomSet } from "tapiti";

const LOOKS = ["keep", "cavern", "screens", "temple"] as const;

export function classic(preset: MissionPreset, look: LookKind): Design {
  const design: Design = { flow: { mission: { preset, rooms: [8, 14] } }, look };
  return look === "screens" ? design : { ...design, fit: [80, 43], start_at: [9, 35] };
}

/** Three branches at each place. */
function tree(count: number): Blueprint {
  const places = Array.from({ length: count }, (_, place) => String(place));
  const doors = places.slice(1).map((to, index) => ({ from: String(Math.floor(index / 3)), to }));
  return { start: "0", goal: "1", places, doors };
}

function room(...rows: string[]): string {
  return rows.join("\n");
}

const ROOMS: RoomSet = {
  door_width: 1,
  corridor_width: 2,
  rooms: [
    { name: "cell", map: room("#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######"), weight: 2.5 },
    { name: "hall", map: room("##########", "#........#", "#..o..o..#", "#........#", "#........#", "##########"), mirror: false },
    { name: "nook", map: room("#####", "#...#", "#...####", "#......#", "#......#", "########"), most: 3 },
    { name: "vault", map: room("#######", "#.....#", "#..C..#", "#.....#", "#######"), tags: "rich", legend: { C: "chest" }, turn: false },
  ],
};

/** By the name of their lines. */
export const DESIGNS = new Map<string, Design>([
  ["tree", { flow: { blueprint: tree(121) }, rooms: ROOMS }],
  ["tree-screens", { flow: { blueprint: tree(13) }, look: "screens" }],
]);

for (const kind of LOOKS) {
  for (const preset of ["quest", "cycles", "raid"] as const) {
    DESIGNS.set(`${preset}-${kind}`, { flow: { mission: { preset } }, look: kind });
    DESIGNS.set(`${preset}-${kind}-small`, classic(preset, kind));
  }
  DESIGNS.set(`quest-${kind}-tuned`, {
    flow: { mission: { rooms: [20, 24] } },
    look: { kind, room_size: [6, 15], corridor_width: 2, roughness: 0.9, water: 0.7, chasms: 1 / 3, furnishing: 1 },
  });
}
