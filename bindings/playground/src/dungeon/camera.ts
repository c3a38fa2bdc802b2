/** Which part of the map is in view, and the gestures that change it. Points of the map are in tiles. */

export type Point = readonly [x: number, y: number];
export type Box = readonly [topLeft: Point, bottomRight: Point];

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLOP = 6;
/** In pixels for a tile. */
const CLOSEST = 96;
const LEGIBLE = 14;
const KEYS: Record<string, Point> = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

interface Listener {
  moved(): void;
  tapped(point: Point): void;
  hovered(point: Point | undefined): void;
}

export class Camera {
  /** The point in the middle of the view. */
  center: Point = [0, 0];
  /** Pixels for a tile. */
  scale = 16;
  /** Whether the visitor pans it. If not, something else leads it and only zooming is theirs. */
  isFree = true;

  #bounds: Box = [[0, 0], [1, 1]];
  /** It stays so as the window changes, until the visitor moves it. */
  #isFitted = true;
  readonly #pointers = new Map<number, Point>();
  #travel = 0;

  /** @param clearArea The part of the view, in its pixels, that nothing covers. */
  constructor(
    private readonly view: HTMLElement,
    private readonly clearArea: () => Box,
    private readonly listener: Listener,
  ) {
    view.addEventListener("pointerdown", (event) => this.#press(event));
    view.addEventListener("pointermove", (event) => this.#drag(event));
    view.addEventListener("pointerup", (event) => this.#release(event));
    view.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    view.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") listener.hovered(undefined);
    });
    view.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    view.addEventListener("keydown", (event) => this.#type(event));
    new ResizeObserver(() => (this.#isFitted && this.isFree ? this.fit() : listener.moved())).observe(view);
  }

  /** Takes a box that from then on it cannot lose. It shows all of it, unless the visitor has moved it. */
  frame(bounds: Box): void {
    this.#bounds = bounds;
    if (this.#isFitted) this.fit();
    else this.#pan([0, 0]);
  }

  /** Forgets that the visitor has moved it. */
  release(): void {
    this.#isFitted = true;
  }

  fit(): void {
    const [[left, top], [right, bottom]] = this.#bounds;
    const [[x0, y0], [x1, y1]] = this.clearArea();
    this.scale = this.#fittingScale();
    const [x, y] = this.toMap([(x0 + x1) / 2, (y0 + y1) / 2]);
    this.center = [this.center[0] + (left + right) / 2 - x, this.center[1] + (top + bottom) / 2 - y];
    this.#isFitted = true;
    this.listener.moved();
  }

  /** Looks at a point from near enough to read the signs there. */
  closeIn(point: Point): void {
    [this.center, this.scale] = [point, Math.max(this.scale, LEGIBLE)];
    this.#pan([0, 0]);
  }

  /** Keeps the point under `pixel` where it is. */
  zoom(factor: number, pixel = this.#middle()): void {
    const anchor = this.isFree ? pixel : this.#middle();
    const [x, y] = this.toMap(anchor);
    this.scale = Math.min(Math.max(this.scale * factor, this.#fittingScale() / 2), CLOSEST);
    const [now, then] = [this.toView([x, y]), anchor];
    this.#pan([then[0] - now[0], then[1] - now[1]]);
  }

  toView([x, y]: Point): Point {
    const middle = this.#middle();
    return [middle[0] + (x - this.center[0]) * this.scale, middle[1] + (y - this.center[1]) * this.scale];
  }

  toMap([x, y]: Point): Point {
    const middle = this.#middle();
    return [this.center[0] + (x - middle[0]) / this.scale, this.center[1] + (y - middle[1]) / this.scale];
  }

  #middle(): Point {
    return [this.view.clientWidth / 2, this.view.clientHeight / 2];
  }

  #fittingScale(): number {
    const [[left, top], [right, bottom]] = this.#bounds;
    const [[x0, y0], [x1, y1]] = this.clearArea();
    return Math.max(Math.min((x1 - x0) / (right - left), (y1 - y0) / (bottom - top), CLOSEST / 2), 0.01);
  }

  #pan(pixels: Point): void {
    const [least, most] = this.#bounds;
    const along = (axis: 0 | 1): number =>
      Math.min(Math.max(this.center[axis] - pixels[axis] / this.scale, least[axis]), most[axis]);
    if (this.isFree) this.center = [along(0), along(1)];
    this.#isFitted = false;
    this.listener.moved();
  }

  #pixelOf(event: MouseEvent): Point {
    const { left, top } = this.view.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.view.setPointerCapture(event.pointerId);
    this.#travel = this.#pointers.size === 0 ? 0 : Infinity;
    this.#pointers.set(event.pointerId, this.#pixelOf(event));
  }

  #drag(event: PointerEvent): void {
    const [before, now] = [this.#pointers.get(event.pointerId), this.#pixelOf(event)];
    if (!before) return this.listener.hovered(this.toMap(now));
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const move = [now[0] - before[0], now[1] - before[1]] as const;
    this.#pointers.set(event.pointerId, now);
    this.#travel += Math.hypot(...move);
    if (other) {
      const span = ([x, y]: Point): number => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
      this.#pan([move[0] / 2, move[1] / 2]);
      this.zoom(span(now) / span(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    } else if (this.#travel >= TAP_SLOP) {
      this.#pan(move);
    }
  }

  #release(event: PointerEvent): void {
    const wasPressed = this.#pointers.delete(event.pointerId);
    if (wasPressed && this.#travel < TAP_SLOP) this.listener.tapped(this.toMap(this.#pixelOf(event)));
  }

  #scroll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // A pinch on a trackpad comes as small steps with the control key.
    this.zoom(2 ** (-Math.min(Math.max(pixels * (event.ctrlKey ? 5 : 1), -200), 200) / 400), this.#pixelOf(event));
  }

  #type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = KEYS[event.key];
    if (step && this.isFree) this.#pan([step[0] * 60, step[1] * 60]);
    else if (event.key === "+" || event.key === "=") this.zoom(1.4);
    else if (event.key === "-") this.zoom(1 / 1.4);
    else return;
    event.preventDefault();
  }
}
