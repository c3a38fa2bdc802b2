/** What is drawn over a map, in its tiles: items, things, gates, stairs, pins, names and tints. */

import type { ItemKind, Need, SceneDoor, SceneItem, SceneRoom, Thing, Tile } from "tapiti";

import { svg } from "../dom.js";
import type { Point } from "./camera.js";
import { type Ground, isSame, middleOf } from "./ground.js";
import type { Sheet } from "./made.js";

const COLORS = ["#d9a520", "#c2402e", "#3572b0", "#3f8f4f", "#8d4fa8", "#dd7a2a", "#2a9d9a", "#c95f8e"];
const STONE = "#b5ac9b";

/** Each fits a square of 24 around the origin. */
const GEM = "M0-10 9-2 0 10-9-2zM-9-2H9";
const LEVER = "M-8 9a8 7 0 0 1 16 0zM0 3 4-5M2-7a3.2 3.2 0 1 1 0 .1";
const ITEMS: Record<ItemKind, string> = {
  small_key: "M-1-2a5.5 5.5 0 1 0 0 4h5v4h3V2h1v4h3v-8z",
  key: GEM,
  objective: "M-9 7-10-6l6 5 4-8 4 8 6-5-1 13z",
  switch: LEVER,
  toggle: LEVER,
};
const PADLOCK = "M-8-2h16v12H-8zM-6-2v-3a6 6 0 0 1 12 0v3H3v-3a3 3 0 0 0-6 0v3zM0 2.5v3";
const STAIRS = "M-10-10h20v20h-20zM-6.5-5.5h13M-5-1.7h10M-3.5 2h7M-2 5.7h4";
const PIN = "M0 11C-3 5-8 2-8-3.5a8 8 0 0 1 16 0C8 2 3 5 0 11zM0-6a2.5 2.5 0 1 0 .1 0z";
const ARROW = "M-9-3.5h7V-9l11 9-11 9V3.5h-7z";

function firstName(need: Need | undefined): string | undefined {
  if (need === undefined || typeof need === "string") return need;
  const parts = Object.values(need).filter((part) => typeof part !== "number") as Need[];
  return parts.map(firstName).find((name) => name !== undefined);
}

/** The item whose colour a door takes. */
function opener(door: SceneDoor): string | undefined {
  return firstName(door.spends) ?? firstName(door.requires) ?? firstName(door.back_requires);
}

export function isGated(door: SceneDoor): boolean {
  return opener(door) !== undefined || [door.one_way, door.shortcut, door.secret].includes(true);
}

/** An item and the doors that it opens share one. */
function colorOf({ scene }: Ground, item: string): string {
  return COLORS[(scene.level.items ?? []).findIndex(({ name }) => name === item) % COLORS.length] ?? STONE;
}

function placed(ground: Ground, [x, y]: Point, kind: string, shape: SVGElement, turn = 0): SVGElement {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${ground.unit / 22})`;
  return svg("g", { class: `sign ${kind}`, transform }, shape);
}

function itemShape(ground: Ground, { name, kind }: Pick<SceneItem, "name" | "kind">): SVGElement {
  return svg("path", { d: ITEMS[kind], fill: colorOf(ground, name) });
}

export function itemSign(ground: Ground, item: Omit<SceneItem, "room">): SVGElement {
  return placed(ground, middleOf(item.tile), "item", itemShape(ground, item));
}

export function itemIcon(ground: Ground, name: string): SVGElement {
  const kind = ground.scene.level.items?.find((item) => item.name === name)?.kind ?? "key";
  return svg("svg", { class: "sign", viewBox: "-13 -13 26 26" }, itemShape(ground, { name, kind }));
}

/** A padlock, or else an arrow for a door that leads one way. */
export function gateSign(ground: Ground, door: SceneDoor): SVGElement {
  const [at, item] = [middleOf(...door.tiles), opener(door)];
  if (item !== undefined) return placed(ground, at, "lock", svg("path", { d: PADLOCK, fill: colorOf(ground, item) }));
  if (!door.one_way && !door.shortcut) return placed(ground, at, "secret", svg("text", { y: 6, "font-size": 17 }, "S"));

  const holder = ground.scene.doorways.find(({ tiles }) => String(tiles) === String(door.tiles));
  const { facing = "east", room } = holder ?? {};
  const compass = ["east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east"];
  const turn = 45 * compass.indexOf(facing) + (room === door.from ? 0 : 180);
  return placed(ground, at, "arrow", svg("path", { d: ARROW, fill: door.one_way ? "#a3301f" : "#fffcf3" }), turn);
}

/** As an image, a symbol of the key can run nothing. */
export function addressOfSymbol(symbol: string): string {
  return `data:image/svg+xml,${encodeURIComponent(symbol)}`;
}

/** The address of a thing's token, which has a letter where an item of the same name has none. */
export function tokenOf({ key }: Sheet, thing: string): string | undefined {
  const symbol = key.symbols.filter(({ meaning }) => meaning === thing).find(({ svg }) => svg.includes("<text"));
  return symbol && addressOfSymbol(symbol.svg);
}

/** The tokens that the map in ink has. A symbol is 54 by 44, and its square of 32 lies about (22, 22). */
export function thingSigns(sheet: Sheet, things: Thing[]): SVGElement[] {
  return things.map(({ name, tile: [x, y], size = 1 }) => {
    const transform = `translate(${x + size / 2} ${y + size / 2}) scale(${size / 32})`;
    return svg("image", { class: "thing", href: tokenOf(sheet, name) ?? "", x: -22, y: -22, width: 54, height: 44, transform });
  });
}

/**
 * The ways to other floors, each with that floor's name.
 *
 * @param hasGoal Whether to draw the stairs that end the game too, which a backdrop lacks.
 */
export function exitSigns(ground: Ground, hasGoal: boolean): SVGElement[] {
  const { exits = [], stairs } = ground.scene;
  const sign = (tile: Tile, fill: string): SVGElement => placed(ground, middleOf(tile), "exit", svg("path", { d: STAIRS, fill }));
  const ways = exits.flatMap(({ tile, floor }) => [sign(tile, "#fffcf3"), svg("text", { class: "label", x: tile[0] + 0.5, y: tile[1] + 1.85 }, floor)]);
  return hasGoal && !exits.some(({ tile }) => isSame(tile, stairs)) ? [...ways, sign(stairs, "#d9a520")] : ways;
}

/** On a room's top wall, at a size that shows on any map. */
export function pinSign(ground: Ground, room: SceneRoom): SVGElement {
  const [x, y, length] = room.runs[0] ?? [...room.center, 1];
  const transform = `translate(${x + length / 2} ${y - 0.5}) scale(${Math.max(ground.scene.width, 60) / 620})`;
  return svg("g", { class: "sign pin", transform }, svg("path", { d: PIN }));
}

/** A room's number, where the picture has none or a sign covers it. */
export function numberSign({ center }: SceneRoom, number: number): SVGElement {
  return svg("text", { class: "label number", x: center[0] + 0.5, y: center[1] - 0.25 }, String(number));
}

/** What hides secret doors: stone with a crack in it. */
export function falseWall(tiles: Tile[]): SVGElement {
  const blocks = tiles.map(([x, y]) => `M${x} ${y}h1v1h-1zm.3.15.25.3-.2.15.3.25`);
  return svg("path", { class: "false-wall", d: blocks.join("") });
}

export function tint(room: SceneRoom, kind: "chosen" | "pinned" | "at-fault"): SVGElement {
  return svg("path", { class: kind, d: room.runs.map(([x, y, length]) => `M${x} ${y}h${length}v1h${-length}z`).join("") });
}

/** Along the top of the room, where the way through seldom runs. */
export function label(room: SceneRoom): SVGElement {
  const top = room.runs[0]?.[1] ?? room.center[1];
  return svg("text", { class: "label", x: room.center[0] + 0.5, y: top + 0.8 }, room.name);
}
