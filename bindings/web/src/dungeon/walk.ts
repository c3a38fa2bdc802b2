import type * as wasm from "../../wasm/lite.js";
import { text, whole, wrongType } from "../arguments.js";
import { Handle, RAW } from "../handle.js";
import { ask, attempt } from "../module.js";
import { Playable } from "./playable.js";
import type { Action, Outcome, WalkView } from "./types/play.js";
import type { Tile } from "./types/scene.js";

function checked(tile: unknown): Tile {
  if (!Array.isArray(tile)) throw wrongType("a tile", "[x, y]", tile);
  const [least, most] = [-(2 ** 31), 2 ** 31 - 1];
  return [whole(tile[0], "a tile's x", least, most), whole(tile[1], "a tile's y", least, most)];
}

/** A player on the tiles of a floor or a campaign, who is held to all its rules. */
export class Walk extends Handle<wasm.Walk> {
  #outcome: Outcome = { events: [], message: "" };
  /** Until something happens. */
  #view: WalkView | undefined;

  /** Starts on the `start` of the scene, or of a campaign's first. */
  constructor(where: Playable) {
    if (!(where instanceof Playable)) throw wrongType("the floor", "a Floor or a Campaign", where);
    super(attempt(() => where[RAW].walk()));
  }

  get tile(): Tile {
    return [this[RAW].x(), this[RAW].y()];
  }

  /** The position of the player's floor in the campaign, from 0. */
  get floor(): number {
    return this[RAW].floor();
  }

  /** The name of the room that was entered last. */
  get place(): string {
    return this.view.room;
  }

  /** Whether the player stands on the last stairs, or in another goal, with what that requires. */
  get hasFinished(): boolean {
    return this[RAW].has_finished();
  }

  /** The name of each copy of an item that is held, and of each toggle that is on. */
  get inventory(): string[] {
    return [...this.view.inventory];
  }

  /** What to draw over the floor's scene: the items that still lie there, and the doors that are shut or hidden. */
  get view(): WalkView {
    const raw = this[RAW];
    return (this.#view ??= ask(() => raw.view()) as WalkView);
  }

  /** What came of the last action, with its `message` for the player. */
  get outcome(): Outcome {
    return this.#outcome;
  }

  /** Whether the player, with what is held now, could step between two tiles. A secret door counts as found. */
  canStep(from: Tile, to: Tile): boolean {
    return this[RAW].can_step(...checked(from), ...checked(to));
  }

  /**
   * Steps to one of the eight neighbouring tiles, or to the other end of a portal.
   * Stepping onto a door spends its keys or finds its secret, and stepping onto an item takes it.
   *
   * @returns The names of what was gained, or undefined if the step cannot be taken.
   */
  step(to: Tile): string[] | undefined {
    return this.#gained(() => this[RAW].step(...checked(to)));
  }

  /** Takes the stairs, lift or portal on the player's tile, or pulls a lever on or next to it. Gives what `step` does. */
  act(): string[] | undefined {
    return this.#gained(() => this[RAW].act());
  }

  /** Pulls a lever in the player's room. Gives whether it is now on, or undefined if it cannot be pulled. */
  flip(toggle: string): boolean | undefined {
    this.#gained(() => this[RAW].pull(text(toggle, "the toggle")));
    return this.#outcome.events.find((event) => event.kind === "pulled")?.is_on;
  }

  /** Goes back to the start, keeping everything. Gives what was gained, or undefined if the level forbids it. */
  restart(): string[] | undefined {
    return this.#gained(() => this[RAW].restart());
  }

  /** Does one action of a walkthrough. Gives what `step` does. */
  play(action: Action): string[] | undefined {
    if (action === "act") return this.act();
    if (action === "restart") return this.restart();
    return this.step(checked((action as { step?: unknown } | null | undefined)?.step));
  }

  /** Finds the secret passage on a tile, as a search would. Gives whether one was hidden. */
  reveal(tile: Tile): boolean {
    this.#view = undefined;
    return this[RAW].reveal(...checked(tile));
  }

  /** The rule of each door whose gate stands on a tile, in English, such as `one way; requires lantern`. */
  rulesAt(tile: Tile): string[] {
    return this[RAW].rules_at(...checked(tile));
  }

  /** The fewest steps to a tile of this floor, or undefined. It spends keys only if it must, and uses no hidden door. */
  pathTo(tile: Tile): Tile[] | undefined {
    return (ask(() => this[RAW].path_to(...checked(tile))) as Tile[] | null) ?? undefined;
  }

  /** For a monster, the steps to the player from the tile at `y * width + x`; 2³² − 1 where no open way leads. */
  distances(): Uint32Array {
    return this[RAW].distances();
  }

  /** Actions that finish the game from here, or undefined if the search for them runs out. */
  walkthrough(): Action[] | undefined {
    return (ask(() => this[RAW].walkthrough()) as Action[] | null) ?? undefined;
  }

  /** The progress so far, as text to keep beside the request and the seed. */
  save(): string {
    return attempt(() => this[RAW].save());
  }

  /** Goes on from a save of the same game. */
  load(save: string): void {
    attempt(() => this[RAW].load(text(save, "the save")));
    [this.#view, this.#outcome] = [undefined, { events: [], message: "" }];
  }

  #gained(action: () => string): string[] | undefined {
    const { events, hindrance } = (this.#outcome = ask(action) as Outcome);
    if (events.length > 0) this.#view = undefined;
    return hindrance ? undefined : events.flatMap((it) => (it.kind === "took" || it.kind === "switched" ? [it.item] : []));
  }
}
