import { type Cave, type FlightEvent, type Point, Run, world } from "tapiti/cave";

/** A run at its fixed tick, on a screen of any rate. */
export class Flight {
  readonly run: Run;
  isOver = false;
  readonly #tickSeconds = world().tick_seconds;
  /** The real time that no tick has used yet. */
  #lag = 0;
  #before: Point;

  /** @param pilot Whether the button is held for the next tick, or undefined once a replay has run out. */
  constructor(
    cave: Cave,
    private readonly pilot: () => boolean | undefined,
  ) {
    this.run = Run.start(cave);
    this.#before = this.run.position;
  }

  /** Flies the ticks that are due. */
  advance(seconds: number): FlightEvent[] {
    const events: FlightEvent[] = [];
    for (this.#lag += seconds; !this.isOver && this.#lag >= this.#tickSeconds; this.#lag -= this.#tickSeconds) {
      const isHeld = this.pilot();
      this.#before = this.run.position;
      if (isHeld !== undefined) events.push(...this.run.step(isHeld));
      this.isOver = isHeld === undefined || events.at(-1)?.type === "ended";
    }
    return events;
  }

  /** Where to draw the ship: between its last two ticks, so that a fast screen shows it moving smoothly. */
  get ship(): Point {
    const [now, share] = [this.run.position, this.isOver ? 1 : this.#lag / this.#tickSeconds];
    const along = (axis: 0 | 1): number => this.#before[axis] + (now[axis] - this.#before[axis]) * share;
    return [along(0), along(1)];
  }
}
