/** Plays a game on the map: takes keys and taps, and shows what happens. */

import type { Drawing, Tile, Walk } from "tapiti";

import { eachFrame, find, html, isForControl, keepKeysFor } from "../dom.js";
import type { Point } from "./camera.js";
import { Fog } from "./fog.js";
import { type Action, Game } from "./game.js";
import { beside, middleOf, tileAt } from "./ground.js";
import type { Made } from "./made.js";
import type { MapView } from "./map.js";
import { exitSigns, falseWall, gateSign, itemIcon, itemSign, thingSigns } from "./signs.js";

/** Seconds for a corridor's width. A tapped way may be long, so it is run. */
const PACE = { keys: 0.11, tap: 0.06 };
/** By the place of a key, so that WASD is in the same spot on any layout. */
const STEPS: Record<string, Tile | undefined> = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, -1], KeyS: [0, 1],
};

interface Exits {
  leave(): void;
  descend(): void;
  restart(): void;
}

export class Walker {
  readonly #game: Game;
  /** It is made anew on each floor. */
  #fog: Fog;
  readonly #stop = new AbortController();
  readonly #held = new Set<string>();
  #path: Tile[] = [];
  /** Where the player is drawn, which trails the tile. */
  #shown: Point = [0, 0];
  #shownState = "";
  #secondsToStep = 0;
  #action: Action | undefined;

  /** @param backdrops One for each floor. */
  constructor(
    private readonly map: MapView,
    walk: Walk,
    made: Made,
    private readonly backdrops: Drawing[],
    private readonly exits: Exits,
  ) {
    this.#game = new Game(walk, made);
    this.#fog = this.#arrive();
    const goal = made.sheets.find(({ scene }) => scene.is_goal)?.scene.floor;
    const how = matchMedia("(pointer: coarse)").matches ? "Tap where you want to go." : "Use the arrow keys, or click.";
    this.#game.message = `Find the ${goal ? `way out of the ${goal}` : "stairs"}. ${how}`;

    const [view, { signal }] = [find("map"), this.#stop];
    map.onTap = (point) => this.#headFor(tileAt(point));
    map.onHover = () => undefined;
    keepKeysFor(view, signal);
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("keyup", (event) => this.#held.delete(event.code), { signal });
    addEventListener("blur", () => this.#held.clear(), { signal });
    find("act").addEventListener("click", () => this.#act(), { signal });
    find("restart").addEventListener("click", () => exits.restart(), { signal });
    eachFrame(signal, (seconds) => this.#frame(seconds));
    this.#refresh();
  }

  stop(): void {
    this.#stop.abort();
    this.map.camera.isFree = true;
    this.#game.walk.free();
  }

  /** Shows the player's floor, and gives the dark that is left on it. */
  #arrive(): Fog {
    const [{ ground, sheet, visits, walk }, { map }, view] = [this.#game, this, find("map")];
    map.show({ ...sheet, ...this.backdrops[walk.floor] });
    this.#shown = middleOf(walk.tile);
    const scale = Math.max(Math.min(view.clientWidth, view.clientHeight) / 24, 22) / ground.unit;
    Object.assign(map.camera, { isFree: false, center: this.#shown, scale });
    map.sharpen();
    const fog = new Fog(ground);
    for (const tile of visits) fog.enter(tile);
    return fog;
  }

  #press(event: KeyboardEvent): void {
    if (isForControl(event)) return;
    if (event.code === "Escape") return this.exits.leave();
    if (["Space", "Enter", "KeyE"].includes(event.code)) {
      event.preventDefault();
      if (!event.repeat) this.#act();
    } else if (STEPS[event.code]) {
      event.preventDefault();
      if (event.repeat) return;
      // At once, since the key may be up again before the next frame.
      this.#path = [];
      this.#held.add(event.code);
      this.#stepByKeys();
      this.#secondsToStep = 1.6 * PACE.keys;
    }
  }

  /** A finger is wider than a door, so a tap beside the floor will do. */
  #headFor(tile: Tile): void {
    const goal = [tile, ...beside(tile)].find((it) => this.#game.ground.isWalkable(it));
    this.#path = goal ? this.#game.pathTo(goal) : [];
  }

  #act(): void {
    this.#path = [];
    const { ground } = this.#game;
    this.#action?.perform();
    if (this.#stop.signal.aborted) return;
    if (this.#game.ground !== ground) this.#fog = this.#arrive();
    this.#refresh();
  }

  /** Slides along a wall, if only one of two directions is free. */
  #stepByKeys(): void {
    const [x, y] = this.#game.walk.tile;
    const along = (axis: 0 | 1): number => Math.sign([...this.#held].reduce((sum, key) => sum + (STEPS[key]?.[axis] ?? 0), 0));
    const [dx, dy] = [along(0), along(1)];
    const steps: Tile[] = [[dx, dy], [dx, 0], [0, dy]];
    steps.some(([dx, dy]) => (dx !== 0 || dy !== 0) && this.#step([x + dx, y + dy]));
  }

  #step(to: Tile): boolean {
    if (this.#game.walk.hasFinished) return false;
    const hasMoved = this.#game.step(to);
    this.#refresh();
    return hasMoved;
  }

  #frame(seconds: number): void {
    const { ground, walk } = this.#game;
    this.#secondsToStep -= seconds;
    while (this.#secondsToStep <= 0 && (this.#held.size > 0 || this.#path.length > 0)) {
      const next = this.#path.shift();
      if (!next) this.#stepByKeys();
      else if (!this.#step(next)) this.#path = [];
      this.#secondsToStep += (next ? PACE.tap : PACE.keys) / ground.unit;
    }
    this.#secondsToStep = Math.max(this.#secondsToStep, 0);

    const toward = (from: Point, to: Point, rate: number): Point => {
      const share = 1 - Math.exp(-rate * seconds);
      return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    };
    const { camera } = this.map;
    const goal = this.#path.at(-1);
    this.#shown = toward(this.#shown, middleOf(walk.tile), 22);
    camera.center = toward(camera.center, this.#shown, 6);
    this.map.follow();
    this.#fog.draw(camera, this.#shown, goal && middleOf(goal));
  }

  #refresh(): void {
    const game = this.#game;
    const { ground, walk } = game;
    const [{ hidden, items }, isWon] = [walk.view, walk.hasFinished];
    if (this.#fog.enter(walk.tile)) game.visits.push(walk.tile);
    game.keep();
    this.#action = isWon ? { name: "Go on to the next seed", perform: () => this.exits.descend() } : game.action();
    Object.assign(find("act"), { hidden: !this.#action, textContent: this.#action?.name });
    const message = isWon ? `You found the way out in ${game.steps} steps.` : game.message;
    // Most steps change nothing that is shown below.
    const state = [message, walk.floor, walk.place, game.visits.length, hidden.length, items.length].join();
    if (state === this.#shownState) return;
    this.#shownState = state;
    find("message").textContent = message;
    find("whereabouts").textContent = ground.scene.floor ?? "";

    const isSeen = ({ tile }: { tile: Tile }): boolean => this.#fog.isLit(tile);
    const shut = ground.scene.doors.filter((door) => game.isShut(door));
    this.map.overlay.replaceChildren(
      ...thingSigns(game.sheet, ground.scene.things?.filter(isSeen) ?? []),
      ...exitSigns(ground, true),
      falseWall(hidden),
      ...shut.map((door) => gateSign(ground, door)),
      ...items.filter(isSeen).map((item) => itemSign(ground, item)),
    );
    find("inventory").replaceChildren(...walk.inventory.map((name) => html("li", {}, itemIcon(ground, name), name)));
  }
}
