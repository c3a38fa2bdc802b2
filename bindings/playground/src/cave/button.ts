import { isForControl, keepKeysFor } from "../dom.js";

const KEYS = ["Space", "ArrowUp", "KeyW"];

/** The game's one button, which a key, the mouse or any finger can hold. */
export class Button {
  readonly #holders = new Set<string | number>();
  /** A tap that begins and ends between two ticks still counts for one. */
  #wasPressed = false;

  constructor(area: HTMLElement, signal: AbortSignal, onPress: () => void) {
    const press = (event: Event, holder: string | number): void => {
      event.preventDefault();
      this.#holders.add(holder);
      this.#wasPressed = true;
      onPress();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!KEYS.includes(event.code) || isForControl(event)) return;
      if (event.repeat) event.preventDefault();
      else press(event, event.code);
    };
    const onPointer = (event: PointerEvent): void => {
      if (event.button === 0 && !(event.target as Element).closest("a, button, #result")) press(event, event.pointerId);
    };
    keepKeysFor(area, signal);
    addEventListener("keydown", onKey, { signal });
    addEventListener("keyup", ({ code }) => this.#holders.delete(code), { signal });
    area.addEventListener("pointerdown", onPointer, { signal });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => this.#holders.delete(pointerId), { signal });
    }
    addEventListener("blur", () => this.#holders.clear(), { signal });
    // A long press would open a phone's menu.
    area.querySelector("canvas")?.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  /** Whether it counts as held for the next tick. */
  read(): boolean {
    const isHeld = this.#wasPressed || this.#holders.size > 0;
    this.#wasPressed = false;
    return isHeld;
  }
}
