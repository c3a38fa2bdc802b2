/** Why there is no floor: in words on a card, and as marks on the map. */

import type { SceneRoom, Tile } from "tapiti";

import { find, html, svg } from "../dom.js";
import type { Point } from "./camera.js";
import { type Ground, middleOf } from "./ground.js";
import type { Problem } from "./made.js";
import type { MapView } from "./map.js";
import { gateSign, isGated, itemSign, label, tint } from "./signs.js";

/** Dearer than any way round, so that a move is drawn through its own door. */
const TRESPASS = 2000;

/** @param act Goes to the source of the problem, or else tries again. */
export function showProblem(map: MapView, problem: Problem, act: () => void): void {
  const { title, message, source, story, picture, places } = problem;
  const card = find("problem");
  card.hidden = false;
  card.replaceChildren(html("h3", {}, title), html("p", {}, message));
  if (story) card.append(html("ol", { start: 0 }, ...story.map(({ words }) => html("li", {}, words))));
  if (source || problem.isPassing) {
    const words = !source ? "Try again" : source.line === undefined ? `Open the ${source.file}` : `Go to line ${source.line}`;
    const button = html("button", {}, words);
    button.addEventListener("click", act);
    card.prepend(button);
  }

  find("map").style.setProperty("--covered", `${card.offsetHeight}px`);

  // Without a picture of its own, the last floor stays, and the places may be on that.
  const ground = picture ? map.show(picture) : map.ground;
  if (!ground) return;
  const { rooms, doors, items } = ground.scene;
  const atFault = rooms.filter(({ name }) => places.includes(name));
  map.overlay.replaceChildren(...atFault.map((room) => tint(room, "at-fault")));
  if (!picture) return map.overlay.append(...atFault.map(label));

  const visited = (story ?? []).flatMap(({ place }) => rooms.find(({ name }) => name === place) ?? []);
  map.overlay.append(
    ...trail(ground, visited),
    ...doors.filter(isGated).map((door) => gateSign(ground, door)),
    ...items.map((item) => itemSign(ground, item)),
    ...rooms.map(label),
    ...visited.map((room, step) => badge(ground, visited, room, step)),
  );
}

/** A line for each move, which keeps to the right so that the way back shows beside it. */
function trail(ground: Ground, visited: SceneRoom[]): SVGElement[] {
  return visited.flatMap((to, step) => {
    const from = visited[step - 1];
    if (!from) return [];
    const toll = (_: Tile, tile: Tile): number => ([undefined, from, to].includes(ground.roomAt(tile)) ? 0 : TRESPASS);
    const points = [from.center, ...ground.path(from.center, to.center, toll)].map((tile) => middleOf(tile));
    const shifted = points.map((point, index): Point => {
      const [before = point, after = point] = [points[index - 1], points[index + 1]];
      const [dx, dy] = [after[0] - before[0], after[1] - before[1]];
      const shift = 0.22 / (Math.hypot(dx, dy) || 1);
      return [point[0] - dy * shift, point[1] + dx * shift];
    });
    return svg("polyline", { class: "trail", points: shifted.join(" ") });
  });
}

/** The visits to one room stand in a row, under its items. */
function badge({ scene }: Ground, visited: SceneRoom[], room: SceneRoom, step: number): SVGElement {
  const visits = visited.flatMap((it, index) => (it === room ? index : []));
  const [x, y] = middleOf(room.center);
  const drop = scene.items.some((item) => item.room === room.name) ? 1.25 : 0;
  const transform = `translate(${x + (visits.indexOf(step) - (visits.length - 1) / 2) * 1.4} ${y + drop})`;
  const kind = step === visited.length - 1 ? "badge last" : "badge";
  return svg("g", { class: kind, transform }, svg("circle", { r: 0.66 }), svg("text", { y: 0.3 }, String(step)));
}
