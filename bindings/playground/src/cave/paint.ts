/** One frame of the cave. Every screen shows the same stretch, so that every player has as long to react. */

import { type Bounds, type Cave, type CaveObject, type Ghost, type Point, type Run, world } from "tapiti/cave";

import { fitted } from "../dom.js";
import type { Sparks } from "./sparks.js";
import { COLORS, drawObject, drawShip, glow } from "./sprites.js";

/** The walls bend slowly, so lines this long look curved. */
const WALL_STEP = 12;
/** The far walls: how fast each passes, and its colour. */
const DEPTHS = [[0.2, "#0b1224"], [0.45, "#10182f"]] as const;

export interface Frame {
  cave: Cave;
  /** A run's walls give way to gold, and its coins go. */
  source: Cave | Run;
  ship: Point;
  /** The ship's rise over its run, or undefined once it is wrecked. */
  slope: number | undefined;
  isBurning: boolean;
  rivals: { ghost: Ghost; name: string; color: string }[];
  sparks: Sparks;
}

type Context = CanvasRenderingContext2D;

export class Painter {
  readonly #world = world();

  constructor(private readonly canvas: HTMLCanvasElement) {}

  draw(frame: Frame): void {
    const { height, visible, object_range: reach } = this.#world;
    const { clientWidth, clientHeight } = this.canvas;
    const [context, x] = [fitted(this.canvas), frame.ship[0]];
    const [left, width] = [x + visible[0], visible[1] - visible[0]];
    const scale = Math.min(clientWidth / width, clientHeight / height);
    // An upright phone keeps its lower part free for a thumb.
    const above = (clientHeight / scale - height) * (clientHeight > clientWidth ? 0.26 : 0.5);
    const [top, bottom] = [-above, clientHeight / scale - above];

    context.fillStyle = COLORS.dark;
    context.fillRect(0, 0, clientWidth, clientHeight);
    context.save();
    context.translate((clientWidth - width * scale) / 2, 0);
    context.scale(scale, scale);
    context.translate(-left, above);
    context.beginPath();
    context.rect(left, top, width, bottom - top);
    context.clip();
    Object.assign(context, { lineJoin: "round", lineCap: "round" });

    const rock = (walls: (x: number) => Bounds): Path2D => rockPath(walls, [left, left + width], [top, bottom]);
    for (const [pace, color] of DEPTHS) {
      context.fillStyle = color;
      context.fill(rock((at) => this.#farWalls(at - x * (1 - pace), pace)));
    }
    glow(context, frame.ship, 300, COLORS.ship, "22");
    const objects = frame.source.objects(x + reach[0], x + reach[1], x);
    this.#drawRock(context, [rock((at) => frame.source.bounds(at)), ...objects.flatMap(stonePath)]);
    for (const object of objects) drawObject(context, object, x);
    frame.rivals.forEach((rival, rank) => this.#drawRival(context, rival, rank, frame));
    frame.sparks.draw(context);
    if (frame.slope !== undefined) drawShip(context, frame.ship, tilt(frame.slope), COLORS.ship, frame.isBurning);
    context.restore();
  }

  #farWalls(x: number, pace: number): Bounds {
    const ridge = (phase: number): number =>
      0.42 - 0.32 * pace + 0.06 * Math.sin(x / 150 + phase) + 0.07 * Math.abs(Math.sin(x / 61 + 2 * phase));
    return { top: this.#world.height * ridge(9 * pace), bottom: this.#world.height * (1 - ridge(2 + 5 * pace)) };
  }

  /** Filling over the outlines leaves one rim around all that is joined. */
  #drawRock(context: Context, paths: Path2D[]): void {
    for (const [lineWidth, strokeStyle] of [[16, `${COLORS.rim}14`], [4, COLORS.rim]] as const) {
      Object.assign(context, { lineWidth, strokeStyle });
      for (const path of paths) context.stroke(path);
    }
    const { height } = this.#world;
    const shade = context.createLinearGradient(0, -0.35 * height, 0, 1.35 * height);
    for (const [at, color] of [[0, COLORS.dark], [0.3, COLORS.rock], [0.5, "#4353a0"], [0.7, COLORS.rock], [1, COLORS.dark]] as const) {
      shade.addColorStop(at, color);
    }
    context.fillStyle = shade;
    for (const path of paths) context.fill(path);
  }

  /** Its ship while it lasts, and a line where it ended. Each rank has its own row for its name. */
  #drawRival(context: Context, { ghost, name, color }: Frame["rivals"][number], rank: number, { ship: [x], cave }: Frame): void {
    const [y, end] = [ghost.yAt(x), ghost.score * this.#world.distance_per_point];
    context.save();
    context.globalAlpha = 0.35;
    if (y !== undefined) drawShip(context, [x, y], tilt(((ghost.yAt(x + 20) ?? y) - y) / 20), color, false);
    const { top, bottom } = cave.bounds(end);
    Object.assign(context, { globalAlpha: 0.7, lineWidth: 2, strokeStyle: color, fillStyle: color, font: "600 18px system-ui" });
    context.setLineDash([2, 9]);
    context.stroke(new Path2D(`M${end} ${top}V${bottom}`));
    context.fillText(name, end + 9, top + 40 + 26 * rank);
    context.restore();
  }
}

/** Less than the true angle, which would look like a spin. */
function tilt(slope: number): number {
  return 0.6 * Math.atan(slope);
}

function rockPath(walls: (x: number) => Bounds, [left, right]: Point, [top, bottom]: Point): Path2D {
  // From a multiple of the step, or the walls would shimmer as they pass.
  const first = (Math.floor(left / WALL_STEP) - 2) * WALL_STEP;
  const xs = Array.from({ length: (right - first) / WALL_STEP + 4 }, (_, index) => first + index * WALL_STEP);
  const [path, samples] = [new Path2D(), xs.map((x) => ({ x, ...walls(x) }))];
  for (const [side, edge] of [["top", top - 20], ["bottom", bottom + 20]] as const) {
    path.moveTo(first, edge);
    for (const sample of samples) path.lineTo(sample.x, sample[side]);
    path.lineTo(xs.at(-1) ?? right, edge);
  }
  return path;
}

function stonePath({ kind, shape }: CaveObject): Path2D[] {
  const path = new Path2D();
  if ("triangle" in shape) {
    const [left, right, tip] = shape.triangle;
    for (const corner of [left, tip, right]) path.lineTo(...corner);
  } else if (kind === "boulder") {
    path.arc(...shape.circle.center, shape.circle.radius, 0, 2 * Math.PI);
  } else {
    return [];
  }
  return [path];
}
