import * as wasm from "../../wasm/dungeon.js";
import { text, whole, wrongType } from "../arguments.js";
import { Handle, RAW } from "../handle.js";
import { Floor } from "./floor.js";
import type { Tile } from "./types/scene.js";
import { attempt } from "./wasm.js";

function checked(tile: unknown): Tile {
  if (!Array.isArray(tile)) throw wrongType("a tile", "[x, y]", tile);
  const [least, most] = [-(2 ** 31), 2 ** 31 - 1];
  return [whole(tile[0], "a tile's x", least, most), whole(tile[1], "a tile's y", least, most)];
}

/** A player on the tiles of a floor's scene, for whom every kind of gate does what it should. */
export class Walk extends Handle<wasm.Walk> {
  /** Starts on the scene's `start`. */
  constructor(floor: Floor) {
    if (!(floor instanceof Floor)) throw wrongType("the floor", "a Floor", floor);
    super(attempt(() => new wasm.Walk(floor[RAW])));
  }

  get tile(): Tile {
    return [this[RAW].x(), this[RAW].y()];
  }

  /** The name of the place that was entered last. */
  get place(): string {
    return this[RAW].place();
  }

  /** Whether the player is at a goal, with what that requires. */
  get hasFinished(): boolean {
    return this[RAW].has_finished();
  }

  /** The name of each copy of an item that is held, and of each toggle that is on. */
  get inventory(): string[] {
    return this[RAW].inventory();
  }

  /** Whether the player, with what is held now, could step between two tiles. A secret door counts as found. */
  canStep(from: Tile, to: Tile): boolean {
    return this[RAW].can_step(...checked(from), ...checked(to));
  }

  /**
   * Steps to one of the eight neighbouring tiles, or to the other end of a portal.
   * Entering a room spends the small key that its door takes, and gains its items.
   *
   * @returns The names of what was gained, or undefined if the step cannot be taken.
   */
  step(to: Tile): string[] | undefined {
    return this[RAW].step(...checked(to));
  }

  /** Pulls a lever in the player's room. Gives whether it is now on, or undefined if it cannot be pulled. */
  flip(toggle: string): boolean | undefined {
    return this[RAW].flip(text(toggle, "the toggle"));
  }

  /** Goes back to the start, keeping everything. Gives what was gained, or undefined if the level forbids it. */
  restart(): string[] | undefined {
    return this[RAW].restart();
  }

  /** The rule of each door whose gate stands on a tile, in English, such as `one way; requires lantern`. */
  rulesAt(tile: Tile): string[] {
    return this[RAW].rules_at(...checked(tile));
  }
}
