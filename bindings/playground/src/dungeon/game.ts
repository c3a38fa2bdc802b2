/** A walk through a floor. The package's `Walk` decides every step; this adds what the player has met. */

import type { SceneDoor, SceneItem, SceneRoom, Tile, Walk } from "tapiti";

import { type Ground, beside, isSame } from "./ground.js";
import { isGated } from "./signs.js";

/** In halves of a tile, what a way round may cost before a tap leads through a gate instead. */
const TOLLS = { shut: 4000, secret: 1000, price: 300 };

export interface Action {
  name: string;
  perform(): void;
}

export class Game {
  /** What is still lying about, levers included. */
  readonly items: Set<SceneItem>;
  /** The secret doors that have not been found. */
  readonly hidden: Set<SceneDoor>;
  /** The last thing that happened. */
  message = "";
  steps = 0;
  readonly #passed = new Set<SceneDoor>();

  constructor(
    readonly walk: Walk,
    readonly ground: Ground,
    private readonly nameOf: (room: SceneRoom) => string,
  ) {
    const { items, doors } = ground.scene;
    const isSecret = ({ tiles: [tile] }: SceneDoor): boolean =>
      tile !== undefined && walk.rulesAt(tile).every((rule) => rule.startsWith("secret"));
    this.items = new Set(items);
    this.hidden = new Set(doors.filter((door) => door.secret && isSecret(door)));
    this.#take(walk.inventory);
  }

  /** Of several goals, only the first has stairs to walk to. */
  get isWon(): boolean {
    const { walk, ground } = this;
    const isInLastRoom = ground.roomAt(ground.scene.stairs)?.name === walk.place;
    return walk.hasFinished && (!isInLastRoom || isSame(walk.tile, ground.scene.stairs));
  }

  /** Gives whether the player moved. */
  step(to: Tile): boolean {
    const door = this.ground.doorAt(to);
    if (door && this.hidden.delete(door)) {
      this.message = "The wall gives way: a secret door!";
      return false;
    }
    const before = this.walk.place;
    const gained = this.walk.step(to);
    if (!gained) {
      if (door) this.message = this.#refusal(door, to);
      return false;
    }
    this.steps++;
    if (this.walk.place !== before) this.#enter(before, gained);
    return true;
  }

  /** What can be done where the player stands. */
  action(): Action | undefined {
    const { walk, ground } = this;
    const ends = ground.scene.portals.find(({ tiles }) => tiles.some((tile) => isSame(tile, walk.tile)))?.tiles;
    const beyond = ends?.find((tile) => !isSame(tile, walk.tile));
    if (beyond) {
      const perform = (): void => {
        if (!this.step(beyond)) this.message = "The portal is shut.";
      };
      return { name: "Take the portal", perform };
    }
    const levers = [...this.items].filter(({ kind, room }) => kind === "toggle" && room === walk.place);
    const distance = ({ tile }: SceneItem): number => Math.hypot(tile[0] - walk.tile[0], tile[1] - walk.tile[1]);
    const [lever] = levers.sort((a, b) => distance(a) - distance(b));
    if (lever) return { name: `Pull ${lever.name}`, perform: () => this.#pull(lever) };
    if (!ground.scene.level.restart || walk.place === ground.scene.level.start) return undefined;
    return { name: "Return to the start", perform: () => this.#enter(walk.place, walk.restart() ?? []) };
  }

  /** Whether a door would now let the player through from either side, at no price. */
  isOpen(door: SceneDoor): boolean {
    const admits = (tile: Tile): boolean =>
      beside(tile).every((side) => !this.ground.isWalkable(side) || this.walk.canStep(side, tile));
    const isPaid = door.spends === undefined || this.#passed.has(door);
    return isPaid && door.tiles.every(admits);
  }

  /** The way to a tile, which keeps clear of gates where it can. */
  pathTo(goal: Tile): Tile[] {
    return this.ground.path(this.walk.tile, goal, (from, to) => {
      const door = this.ground.doorAt(to);
      if (!door || !isGated(door)) return 0;
      if (!this.walk.canStep(from, to)) return TOLLS.shut;
      if (this.hidden.has(door)) return TOLLS.secret;
      return this.isOpen(door) ? 0 : TOLLS.price;
    });
  }

  #refusal(door: SceneDoor, tile: Tile): string {
    const missing = [door.spends ?? []].flat().filter((key) => !this.walk.inventory.includes(key));
    if (missing.length > 0 && !this.#passed.has(door)) return `It is locked. You need: ${missing.join(", ")}.`;
    // The price is not what stops the player here.
    const rules = this.walk.rulesAt(tile).map((rule) => rule.replace(/; spends .*/, ""));
    return `It will not open from here: ${rules.join(", or ")}.`;
  }

  #enter(before: string, gained: string[]): void {
    const ends = [before, this.walk.place];
    const door = this.ground.scene.doors.find(({ from, to }) => ends.includes(from) && ends.includes(to));
    if (door) this.#passed.add(door);
    const room = this.ground.scene.rooms.find(({ name }) => name === this.walk.place);
    this.message = gained.length > 0 ? `Found: ${gained.join(", ")}` : room ? this.nameOf(room) : "";
    this.#take(gained);
  }

  #take(gained: string[]): void {
    for (const name of gained) {
      const item = [...this.items].find((it) => it.name === name && it.room === this.walk.place);
      if (item) this.items.delete(item);
    }
  }

  #pull({ name }: SceneItem): void {
    const isOn = this.walk.flip(name);
    this.message = isOn === undefined ? "It will not move." : `You turn ${name} ${isOn ? "on" : "off"}.`;
  }
}
