import * as wasm from "../../wasm/cave.js";
import { flag, only, optional, real, text, wrongType } from "../arguments.js";
import { Handle, RAW } from "../handle.js";
import { Cave, toBounds } from "./cave.js";
import type { Bounds, CaveObject, Ending, FlightEvent, Point, Statistics } from "./types.js";
import { ask, attempt } from "./wasm.js";

function checked(cave: unknown): wasm.Cave {
  if (!(cave instanceof Cave)) throw wrongType("the cave", "a Cave", cave);
  return cave[RAW];
}

function toPoint([x = 0, y = 0]: Float64Array): Point {
  return [x, y];
}

export interface CardOptions {
  /** Up to 24 characters. */
  title?: string;
  /** Up to 60 characters. */
  caption?: string;
  /** The distance of a best run, to mark. */
  best?: number;
}

/** One flight through a cave. Call {@link step} 60 times a second, whatever the screen's rate. */
export class Run extends Handle<wasm.Run> {
  /** A ship at x = 0, at rest halfway down the world. */
  static start(cave: Cave): Run {
    return new Run(new wasm.Run(checked(cave)));
  }

  /** @internal */
  static of(raw: wasm.Run): Run {
    return new Run(raw);
  }

  /** Flies one tick, with the button held or not. Once the run has ended, it does nothing. */
  step(held: boolean): FlightEvent[] {
    return ask(() => this[RAW].step(flag(held, "held"))) as FlightEvent[];
  }

  get cave(): Cave {
    return Cave.of(this[RAW].cave());
  }

  /** The centre of the ship. Its x is the distance flown. */
  get position(): Point {
    return toPoint(this[RAW].position());
  }

  /** In units a second. */
  get velocity(): Point {
    return toPoint(this[RAW].velocity());
  }

  get score(): number {
    return this[RAW].score();
  }

  get ticks(): number {
    return this[RAW].ticks();
  }

  get coins(): number {
    return this[RAW].coins();
  }

  /** The factor that slow coins put on the speed: from 0.6 to 1. */
  get pace(): number {
    return this[RAW].pace();
  }

  /** How far gold has pushed each wall back, as a share of half the corridor: from 0 to 0.44. */
  get widening(): number {
    return this[RAW].widening();
  }

  /** How it ended, or undefined while the ship flies. */
  get ending(): Ending | undefined {
    return (ask(() => this[RAW].ending()) as Ending | null) ?? undefined;
  }

  /** The same in English, such as `hit a mine`. */
  get endingText(): string | undefined {
    return this[RAW].ending_text();
  }

  statistics(): Statistics {
    return ask(() => this[RAW].statistics()) as Statistics;
  }

  /** The walls at `x` as they stand now, pushed back by gold. */
  bounds(x: number): Bounds {
    return toBounds(this[RAW].bounds(real(x, "x")));
  }

  /** The objects in a range, less the coins collected. Give `shipX` to draw a frame between two ticks. */
  objects(from: number, to: number, shipX?: number): CaveObject[] {
    const ship = optional(shipX, "shipX", real);
    return ask(() => this[RAW].objects(real(from, "from"), real(to, "to"), ship)) as CaveObject[];
  }

  /** The inputs so far, which prove the score. */
  replay(): Replay {
    return Replay.of(this[RAW].replay());
  }

  /** The path so far, to race against. */
  ghost(): Ghost {
    return Ghost.of(this[RAW].ghost());
  }

  /** Its share card, as an SVG document. */
  card(options: CardOptions = {}): string {
    const { title, caption, best } = only(options, ["title", "caption", "best"]);
    const words = [optional(title, "the title", text), optional(caption, "the caption", text)] as const;
    return this[RAW].card(...words, optional(best, "best", real));
  }
}

/** The inputs of a run. */
export class Replay extends Handle<wasm.Replay> {
  /** Reads the text that starts with `tunl-replay:`. */
  static parse(replay: string): Replay {
    return new Replay(attempt(() => new wasm.Replay(text(replay, "the replay"))));
  }

  /** @internal */
  static of(raw: wasm.Replay): Replay {
    return new Replay(raw);
  }

  /** The cave that it says it was flown in. A server should pick its own. */
  get cave(): Cave {
    return Cave.of(this[RAW].cave());
  }

  /** Whether the button was held, for each tick. Pass them to {@link Run.step} to watch it. */
  inputs(): boolean[] {
    return Array.from(this[RAW].inputs(), Boolean);
  }

  /**
   * Flies it again, and gives the run with its true score.
   *
   * @throws An error of the kind `verify` if it is for another cave, or goes on after its crash.
   */
  verify(cave: Cave): Run {
    return Run.of(attempt(() => this[RAW].verify(checked(cave))));
  }

  /** One word, which is safe in a URL. */
  override toString(): string {
    return this[RAW].text();
  }

  toJSON(): string {
    return this.toString();
  }
}

/** The path of a run. It proves nothing. */
export class Ghost extends Handle<wasm.Ghost> {
  /** Reads the text that starts with `tunl-ghost:`. */
  static parse(ghost: string): Ghost {
    return new Ghost(attempt(() => new wasm.Ghost(text(ghost, "the ghost"))));
  }

  /** @internal */
  static of(raw: wasm.Ghost): Ghost {
    return new Ghost(raw);
  }

  get cave(): Cave {
    return Cave.of(this[RAW].cave());
  }

  get score(): number {
    return this[RAW].score();
  }

  /** Its height at `x`, or undefined beyond its end. */
  yAt(x: number): number | undefined {
    return this[RAW].y_at(real(x, "x"));
  }

  /** One word, which is safe in a URL. */
  override toString(): string {
    return this[RAW].text();
  }

  toJSON(): string {
    return this.toString();
  }
}
