import type { Tile } from "tapiti";

import { contextOf, find, fitted } from "../dom.js";
import type { Camera, Point } from "./camera.js";
import type { Ground } from "./ground.js";

/** Not quite opaque, so that the rest of the floor can be guessed at and tapped. */
const DARK = "rgb(27 23 20 / 0.9)";
/** Pixels of the mask for a tile. Stretching it gives the light its soft edge. */
const GRAIN = 4;
/** Tiles around the map, for the light that falls beyond its walls. */
const MARGIN = 4;

/** The dark over what has not been entered, and the player in the middle of it. */
export class Fog {
  readonly #mask = document.createElement("canvas");
  readonly #lit = new Set<string>();

  constructor(private readonly ground: Ground) {
    const { width, height } = ground.scene;
    Object.assign(this.#mask, { width: (width + 2 * MARGIN) * GRAIN, height: (height + 2 * MARGIN) * GRAIN });
  }

  isLit(tile: Tile): boolean {
    return this.#lit.has(String(tile));
  }

  /** Lights the room or corridor of a tile, with its walls. Gives whether it was dark. */
  enter(tile: Tile): boolean {
    if (this.ground.signAt(tile) === "+" || this.isLit(tile)) return false;
    const [context, light] = [contextOf(this.#mask), new Path2D()];
    for (const [x, y] of this.ground.chamberOf(tile)) {
      this.#lit.add(String([x, y]));
      const reach = (this.ground.signAt([x, y]) === "+" ? 0.15 : 0.85) * this.ground.unit;
      light.rect(x - reach, y - reach, 1 + 2 * reach, 1 + 2 * reach);
    }
    context.setTransform(GRAIN, 0, 0, GRAIN, MARGIN * GRAIN, MARGIN * GRAIN);
    context.shadowColor = "black";
    context.shadowBlur = 1.2 * GRAIN * this.ground.unit;
    context.fill(light);
    return true;
  }

  draw(camera: Camera, player: Point, goal: Point | undefined): void {
    const canvas = find("fog", HTMLCanvasElement);
    const context = fitted(canvas);
    const [x, y] = camera.toView(player);
    const size = camera.scale * this.ground.unit;
    const fillAll = (style: string | CanvasGradient): void => {
      context.fillStyle = style;
      context.fillRect(0, 0, canvas.clientWidth, canvas.clientHeight);
    };

    context.globalCompositeOperation = "copy";
    fillAll(DARK);
    context.globalCompositeOperation = "destination-out";
    const scale = camera.scale / GRAIN;
    context.drawImage(this.#mask, ...camera.toView([-MARGIN, -MARGIN]), this.#mask.width * scale, this.#mask.height * scale);
    context.globalCompositeOperation = "source-over";
    const torch = context.createRadialGradient(x, y, size, x, y, 13 * size);
    torch.addColorStop(0, "rgb(255 190 80 / 0.07)");
    torch.addColorStop(1, "rgb(27 23 20 / 0.35)");
    fillAll(torch);

    const disc = ([x, y]: Point, radius: number, color: string): void => {
      context.beginPath();
      context.arc(x, y, radius * size, 0, 2 * Math.PI);
      context.fillStyle = color;
      context.fill();
    };
    if (goal) disc(camera.toView(goal), 0.2, "rgb(53 114 176 / 0.7)");
    disc([x + 0.06 * size, y + 0.1 * size], 0.45, "rgb(42 37 33 / 0.3)");
    disc([x, y], 0.44, "#2a2521");
    disc([x, y], 0.38, "#fffcf3");
    disc([x, y], 0.29, "#3572b0");
  }
}
