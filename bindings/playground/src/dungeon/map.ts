import type { SceneRoom } from "tapiti";

import { find } from "../dom.js";
import { showSvg } from "../share.js";
import { type Box, Camera, type Point } from "./camera.js";
import { Ground, tileAt } from "./ground.js";
import type { Picture } from "./made.js";

/** How long the zoom must rest before the picture is drawn sharp at its new size. */
const SETTLE_MILLISECONDS = 120;

/** A floor in an artist's tiles, which covers so many of them from the top left. */
export interface Painting {
  canvas: HTMLCanvasElement;
  size: Point;
}

/** A floor's picture under a camera, with a layer over it whose units are tiles. */
export class MapView {
  readonly camera: Camera;
  readonly overlay = find("overlay", SVGSVGElement);
  ground: Ground | undefined;
  onTap: (point: Point) => void = () => undefined;
  onHover: (point: Point | undefined) => void = () => undefined;

  readonly #sheet = find("sheet");
  #box: Box = [[0, 0], [1, 1]];
  /** The scale at which the picture was last drawn. Stretching that is cheap, and drawing is not. */
  #drawnScale = 1;
  /** By how much it was last stretched. The wait starts again only when that changes. */
  #stretch = 1;
  #timer: number | undefined;

  constructor() {
    this.camera = new Camera(find("map"), clearArea, {
      moved: () => this.follow(),
      tapped: (point) => this.onTap(point),
      hovered: (point) => this.onHover(point),
    });
  }

  show({ svg, frame, scene }: Picture, painting?: Painting): Ground {
    const inTiles = ([x, y]: Point): Point => [x / scene.tile_size, y / scene.tile_size];
    const [[left, top], [right, bottom]] = (this.#box = painting ? [[0, 0], painting.size] : [inTiles(frame[0]), inTiles(frame[1])]);
    find("painting").replaceChildren(...(painting ? [painting.canvas] : []));
    find("picture").hidden = painting !== undefined;
    if (!painting) showSvg(find("picture", HTMLImageElement), svg);
    this.overlay.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    this.overlay.replaceChildren();
    this.ground = new Ground(scene);
    this.camera.frame(this.#box);
    this.sharpen();
    return this.ground;
  }

  roomAt(point: Point | undefined): SceneRoom | undefined {
    return point && this.ground?.roomAt(tileAt(point));
  }

  /** Moves the picture to where the camera looks. */
  follow(): void {
    const [x, y] = this.camera.toView(this.#box[0]);
    const stretch = this.camera.scale / this.#drawnScale;
    this.#sheet.style.transform = `translate(${x}px, ${y}px) scale(${stretch})`;
    if (stretch === 1 || stretch === this.#stretch) return;
    this.#stretch = stretch;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.sharpen(), SETTLE_MILLISECONDS);
  }

  sharpen(): void {
    const [[left, top], [right, bottom]] = this.#box;
    [this.#drawnScale, this.#stretch] = [this.camera.scale, 1];
    this.#sheet.style.width = `${(right - left) * this.#drawnScale}px`;
    this.#sheet.style.height = `${(bottom - top) * this.#drawnScale}px`;
    // An artist's pixels stay square as they grow, and are smoothed as they shrink.
    const pixels = this.#sheet.querySelector("canvas")?.width ?? Infinity;
    this.#sheet.style.imageRendering = (right - left) * this.#drawnScale * devicePixelRatio > pixels ? "pixelated" : "";
    this.follow();
  }
}

/** The stage's padding, which the style sheet widens under whatever floats there. */
function clearArea(): Box {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(find("map"));
  const { clientWidth, clientHeight } = find("map");
  return [
    [parseFloat(paddingLeft), parseFloat(paddingTop)],
    [clientWidth - parseFloat(paddingRight), clientHeight - parseFloat(paddingBottom)],
  ];
}
