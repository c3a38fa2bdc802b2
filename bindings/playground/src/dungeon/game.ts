/** A walk through a floor. The package's `Walk` decides every step; this adds taps, buttons and the message. */

import type { SceneDoor, SceneRoom, Tile, Walk } from "tapiti";

import { type Ground, isSame } from "./ground.js";

/** In halves of a tile, what a way round may cost before a tap leads through a gate instead. */
const TOLLS = { shut: 4000, secret: 1000, price: 300 };

export interface Action {
  name: string;
  perform(): void;
}

export class Game {
  /** The last thing that happened. */
  message = "";
  steps = 0;

  constructor(
    readonly walk: Walk,
    readonly ground: Ground,
    private readonly nameOf: (room: SceneRoom) => string,
  ) {}

  /** Gives whether the player moved. */
  step(to: Tile): boolean {
    const hasMoved = this.walk.step(to) !== undefined;
    if (hasMoved) this.steps++;
    this.#tell();
    return hasMoved;
  }

  /** What can be done where the player stands. */
  action(): Action | undefined {
    const { walk, ground } = this;
    const action = (name: string, perform: () => unknown): Action => ({
      name,
      perform: () => {
        perform();
        this.#tell();
      },
    });
    if (ground.scene.portals.some(({ tiles }) => tiles.some((tile) => isSame(tile, walk.tile)))) {
      return action("Take the portal", () => walk.act());
    }
    const levers = walk.view.items.filter(({ kind, tile }) => kind === "toggle" && ground.roomAt(tile) === ground.roomAt(walk.tile));
    const distance = ([x, y]: Tile): number => Math.hypot(x - walk.tile[0], y - walk.tile[1]);
    const [lever] = levers.sort((a, b) => distance(a.tile) - distance(b.tile));
    if (lever) return action(`Pull ${lever.name}`, () => walk.flip(lever.name));
    if (!ground.scene.level.restart || walk.place === ground.scene.level.start) return undefined;
    return action("Return to the start", () => walk.restart());
  }

  isHidden(tile: Tile): boolean {
    return this.walk.view.hidden.some((it) => isSame(it, tile));
  }

  /** Whether a door is in sight, and does not stand open. */
  isShut({ tiles: [tile] }: SceneDoor): boolean {
    return tile !== undefined && !this.isHidden(tile) && this.walk.view.shut.some((it) => isSame(it, tile));
  }

  /** The way to a tile. It keeps clear of gates where it can, and else leads up to one, so that the player learns why. */
  pathTo(goal: Tile): Tile[] {
    const { walk, ground } = this;
    const path = ground.path(walk.tile, goal, (from, to) => {
      const door = ground.doorAt(to);
      if (!door) return 0;
      if (!walk.canStep(from, to)) return TOLLS.shut;
      if (this.isHidden(to)) return TOLLS.secret;
      return this.isShut(door) ? TOLLS.price : 0;
    });
    // Only the walk knows the ways through portals and over terrain.
    return path.length > 0 ? path : (walk.pathTo(goal) ?? []);
  }

  #tell(): void {
    const { events, hindrance } = this.walk.outcome;
    const room = this.ground.scene.rooms.find(({ name }) => name === this.walk.place);
    const news = events.filter(({ kind }) => kind !== "entered").map(({ text }) => text);
    if (hindrance && hindrance.kind !== "blocked") this.message = hindrance.text;
    else if (news.length > 0) this.message = news.join(" ");
    else if (room && events.length > 0) this.message = this.nameOf(room);
  }
}
