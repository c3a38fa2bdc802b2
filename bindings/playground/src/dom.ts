/** Finding and making elements. Whatever is given as a string becomes text, never markup. */

type Child = Node | string;
type Attributes = Record<string, string | number>;

export function find(id: string): HTMLElement;
export function find<T extends Element>(id: string, type: new () => T): T;
export function find(id: string, type: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html(tag: keyof HTMLElementTagNameMap, attributes: Attributes, ...children: Child[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** One of the page's symbols. */
export function icon(name: string): SVGElement {
  return svg("svg", {}, svg("use", { href: `#i-${name}` }));
}

export function onClick(id: string, action: () => void | Promise<void>): void {
  find(id).addEventListener("click", () => {
    (async () => action())().catch((error: unknown) => toast(`That did not work: ${messageOf(error)}`));
  });
}

/** Leaves the same text alone, so that it may be called on every frame. */
export function setText(id: string, text: string): void {
  if (find(id).textContent !== text) find(id).textContent = text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

let toastTimer: number | undefined;

export function toast(message: string): void {
  const element = find("toast");
  element.textContent = message;
  // Showing it anew puts it above a dialog that has opened since.
  element.togglePopover(false);
  element.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.togglePopover(false), 1500 + 40 * message.length);
}

/** A canvas that has a pixel for each of the screen's, with a context that measures in CSS pixels. */
export function fitted(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // A third pixel costs a phone more than it shows.
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(density, 0, 0, density, 0, 0);
  return context;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Calls `frame` with the seconds since the last, on each of the screen's frames until the signal aborts. */
export function eachFrame(signal: AbortSignal, frame: (seconds: number) => void): void {
  /** After a stall or a hidden tab, play goes on from where it was. */
  const LONGEST_FRAME = 0.1;
  let last: number | undefined;
  const next = (now: number): void => {
    if (signal.aborted) return;
    frame(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME));
    last = now;
    requestAnimationFrame(next);
  };
  requestAnimationFrame(next);
}

/** Whether a key is meant for a control or for the browser, and not for a game. */
export function isForControl(event: KeyboardEvent): boolean {
  const activates = event.code === "Space" || event.code === "Enter";
  const takers = activates ? "input, textarea, select, button, a, dialog *" : "input, textarea, select, dialog *";
  return event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).matches(takers);
}

/** Until the signal aborts, a control that is clicked hands the keys back to a game. One reached by Tab keeps them. */
export function keepKeysFor(game: HTMLElement, signal: AbortSignal): void {
  const onClicked = ({ detail: clicks, target }: MouseEvent): void => {
    const control = (target as Element).closest("button, a, [type=radio], [type=range], [type=checkbox]");
    if (clicks > 0 && control === document.activeElement) game.focus({ preventScroll: true });
  };
  addEventListener("click", onClicked, { signal });
}
