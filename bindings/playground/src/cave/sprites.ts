/** The ship and what it meets, in the world's units. Each keeps close to the shape that flight tests. */

import type { CaveObject, Circle, Point } from "tapiti/cave";

type Context = CanvasRenderingContext2D;

export const COLORS = {
  rock: "#2a3560",
  rim: "#8298ee",
  ship: "#5fe0e6",
  gold: "#ffcf4a",
  slow: "#7fe8a4",
  mine: "#ff5470",
  shot: "#ff9a3d",
  dark: "#080b16",
  white: "#eef4ff",
};

function disc(context: Context, [x, y]: Point, radius: number, fill: string | CanvasGradient): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

function line(context: Context, from: Point, to: Point, width: number, color: string): void {
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  Object.assign(context, { lineWidth: width, strokeStyle: color });
  context.stroke();
}

function toward([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

/** @param color Six hex digits, to which this adds an opacity. */
export function glow(context: Context, center: Point, radius: number, color: string, opacity = "55"): void {
  const light = context.createRadialGradient(...center, 0, ...center, radius);
  light.addColorStop(0, color + opacity);
  light.addColorStop(1, `${color}00`);
  disc(context, center, radius, light);
}

function mine(context: Context, { center, radius }: Circle, turn: number): void {
  glow(context, center, 3.4 * radius, COLORS.mine);
  for (const spike of [0, 1, 2, 3]) {
    const angle = turn + (spike * Math.PI) / 4;
    line(context, toward(center, angle, radius + 2), toward(center, angle, -radius - 2), 2.5, COLORS.mine);
  }
  disc(context, center, radius - 1.5, COLORS.mine);
  disc(context, center, radius / 2.6, COLORS.dark);
}

function coin(context: Context, { center: [x, y], radius }: Circle, color: string, turn: number): void {
  glow(context, [x, y], 4 * radius, color);
  context.beginPath();
  context.ellipse(x, y, radius * (0.3 + 0.7 * Math.abs(Math.cos(turn))), radius, 0, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: color, strokeStyle: "#ffffffaa", lineWidth: 1.5 });
  context.fill();
  context.stroke();
}

function cannon(context: Context, { center, radius }: Circle, [x, y]: Point): void {
  line(context, center, toward(center, Math.atan2(y - center[1], x - center[0]), radius + 6), 9, COLORS.shot);
  disc(context, center, radius, COLORS.shot);
  disc(context, center, radius - 4, COLORS.dark);
}

/** Stalactites and boulders are drawn with the rock instead. */
export function drawObject(context: Context, object: CaveObject, shipX: number): void {
  if (!("circle" in object.shape)) return;
  const [{ circle }, turn] = [object.shape, shipX / 110 + object.id];
  if (object.kind === "mine") mine(context, circle, turn / 2);
  if (object.coin) coin(context, circle, COLORS[object.coin], turn);
  if (object.aim) cannon(context, circle, object.aim);
  if (object.shot) {
    const { center, radius } = object.shot.circle;
    glow(context, center, 3.5 * radius, COLORS.shot, "88");
    disc(context, center, radius, COLORS.shot);
    disc(context, center, radius * 0.6, "#fff3d6");
  }
}

const HULL = new Path2D("M18 0C12-9 2-11-6-9l-7-5-2 1 3 9-3 1v6l3 1-3 9 2 1 7-5C2 11 12 9 18 0z");

export function drawShip(context: Context, [x, y]: Point, angle: number, color: string, isBurning: boolean): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  if (isBurning) {
    const length = 16 + 10 * Math.random();
    context.fillStyle = COLORS.gold;
    context.fill(new Path2D(`M-13-5q-8-1 ${-length} 5Q-21 6-13 5z`));
  }
  context.fillStyle = color;
  context.fill(HULL);
  disc(context, [5, 0], 4.2, COLORS.dark);
  disc(context, [6, -1.2], 1.5, COLORS.white);
  context.restore();
}
