/** A walk through a floor or an adventure. The package's `Walk` decides every step; this adds taps, buttons and the message. */

import type { SceneDoor, Tile, Walk } from "tapiti";

import { forTab } from "../storage.js";
import { Ground, isSame } from "./ground.js";
import type { Made, Sheet } from "./made.js";
import { exitWords, nameOf } from "./room-card.js";

/** In halves of a tile, what a way round may cost before a tap leads to what bars the way instead. */
const TOLLS = { shut: 4000, secret: 1000 };

export interface Action {
  name: string;
  perform(): void;
}

/** What the tab keeps of the last walk. */
interface Progress {
  fingerprint: string;
  save: string;
  steps: number;
  visits: Tile[][];
}

export class Game {
  /** The last thing that happened. */
  message = "";
  steps = 0;
  /** For each floor, a tile of each chamber that has been entered. */
  readonly #visits: Tile[][] = [];
  readonly #grounds: Ground[] = [];

  /** Goes on where this tab left off, if that was in the same game. */
  constructor(
    readonly walk: Walk,
    private readonly made: Made,
  ) {
    const progress = JSON.parse(forTab.get("walk") ?? "null") as Progress | null;
    if (progress?.fingerprint !== made.fingerprint) return;
    walk.load(progress.save);
    [this.steps, this.#visits] = [progress.steps, progress.visits];
  }

  static forget(): void {
    forTab.set("walk", "null");
  }

  get sheet(): Sheet {
    return this.made.sheets[this.walk.floor] as Sheet;
  }

  get ground(): Ground {
    return (this.#grounds[this.walk.floor] ??= new Ground(this.sheet.scene));
  }

  get visits(): Tile[] {
    return (this.#visits[this.walk.floor] ??= []);
  }

  keep(): void {
    if (this.walk.hasFinished) return Game.forget();
    const progress: Progress = { fingerprint: this.made.fingerprint, save: this.walk.save(), steps: this.steps, visits: this.#visits };
    forTab.set("walk", JSON.stringify(progress));
  }

  /** Gives whether the player moved. */
  step(to: Tile): boolean {
    const hasMoved = this.walk.step(to) !== undefined;
    if (hasMoved) this.steps++;
    this.#tell();
    const thing = hasMoved || this.walk.outcome.hindrance?.kind === "blocked" ? this.ground.scene.things?.find(({ tile }) => isSame(tile, to)) : undefined;
    if (thing && this.walk.outcome.events.length === 0) this.message = `${thing.name}. ${thing.note ?? ""}`;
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
    const exit = ground.scene.exits?.find(({ tile }) => isSame(tile, walk.tile));
    if (exit) return action(exitWords(exit), () => walk.act());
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

  /** Whether a door is in sight, and does not stand open. A crossing shows for what it is. */
  isShut({ tiles: [tile], terrain }: SceneDoor): boolean {
    return tile !== undefined && !terrain && !this.isHidden(tile) && this.walk.view.shut.some((it) => isSame(it, tile));
  }

  /** The way to a tile. If none is open, it leads up to what bars it, so that the player learns why. */
  pathTo(goal: Tile): Tile[] {
    const { walk, ground } = this;
    const toll = (from: Tile, to: Tile): number => {
      if (!ground.doorAt(to) && !ground.isCrossing(to)) return 0;
      if (!walk.canStep(from, to)) return TOLLS.shut;
      return this.isHidden(to) ? TOLLS.secret : 0;
    };
    return walk.pathTo(goal) ?? ground.path(walk.tile, goal, toll);
  }

  #tell(): void {
    const { events, hindrance } = this.walk.outcome;
    const room = this.ground.scene.rooms.find(({ name }) => name === this.walk.place);
    const news = events.filter(({ kind }) => kind !== "entered").map(({ text }) => text);
    if (hindrance && hindrance.kind !== "blocked") this.message = hindrance.text;
    else if (news.length > 0) this.message = news.join(" ");
    else if (room && events.length > 0) this.message = nameOf(this.sheet, room);
  }
}
