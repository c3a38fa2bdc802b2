import * as wasm from "../../wasm/cave.js";
import { optional, real, written } from "../arguments.js";
import { Handle, RAW } from "../handle.js";
import { hex } from "../module.js";
import type { Archetype, Bounds, CaveObject, CaveRequest, World } from "./types.js";
import { ask, attempt } from "./wasm.js";

/** The measures that every cave shares. */
export function world(): World {
  return ask(() => wasm.world()) as World;
}

export function toBounds([top = 0, bottom = 0]: Float64Array): Bounds {
  return { top, bottom };
}

/** Wasm has no clock, so `today` is read here. */
function dated(request: CaveRequest | string): CaveRequest | string {
  const day: unknown = (request as CaveRequest | null)?.day;
  const isToday = typeof day === "string" && day.trim().toLowerCase() === "today";
  return isToday ? { ...(request as CaveRequest), day: new Date() } : request;
}

/** An endless cave. y runs down, and an x outside the world counts as its nearer end. */
export class Cave extends Handle<wasm.Cave> {
  /**
   * @example
   * Cave.from({ edition: 2, day: "today" });
   * Cave.from({ seed: 7, game: { name: "Moth Run", gap: 1.1 } });
   */
  static from(request: CaveRequest | string): Cave {
    return new Cave(attempt(() => new wasm.Cave(written(dated(request), "the request")), request));
  }

  /** @internal */
  static of(raw: wasm.Cave): Cave {
    return new Cave(raw);
  }

  /** Its flavour. */
  get archetype(): Archetype {
    return ask(() => this[RAW].archetype()) as Archetype;
  }

  /** The walls at `x`. */
  bounds(x: number): Bounds {
    return toBounds(this[RAW].bounds(real(x, "x")));
  }

  /** The height at `x` of a way that no hazard touches. */
  lane(x: number): number {
    return this[RAW].lane(real(x, "x"));
  }

  /** How far the ship flies in a second at `x`, when no slow coin is at work. */
  speed(x: number): number {
    return this[RAW].speed(real(x, "x"));
  }

  /** The objects in a range, in order of x, as they are with the ship at `shipX` or else as it passes each. */
  objects(from: number, to: number, shipX?: number): CaveObject[] {
    const ship = optional(shipX, "shipX", real);
    return ask(() => this[RAW].objects(real(from, "from"), real(to, "to"), ship)) as CaveObject[];
  }

  /** 16 hex digits for a range, which are the same on every platform and in every release. */
  fingerprint(from: number, to: number): string {
    return hex(this[RAW].fingerprint(real(from, "from"), real(to, "to")));
  }

  /** A chart of a range up to 300,000 long, as an SVG document. */
  svg(from: number, to: number): string {
    return attempt(() => this[RAW].svg(real(from, "from"), real(to, "to")));
  }

  /** The request that gives it again. */
  toJSON(): CaveRequest {
    return ask(() => this[RAW].request()) as CaveRequest;
  }

  /** Its day or its seed, then its edition and its game. */
  override toString(): string {
    return this[RAW].name();
  }
}
