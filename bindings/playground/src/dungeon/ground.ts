/** Questions about a scene's tiles: what is where, and the way between two of them. */

import type { SceneDoor, SceneRoom, Tile } from "tapiti";

import type { Point } from "./camera.js";
import type { Picture } from "./made.js";

const SIDES: Tile[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const CORNERS: Tile[] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

export function middleOf(...tiles: Tile[]): Point {
  const mean = (axis: 0 | 1): number => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length + 0.5;
  return [mean(0), mean(1)];
}

export function tileAt([x, y]: Point): Tile {
  return [Math.floor(x), Math.floor(y)];
}

export function isSame(a: Tile, b: Tile): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function beside([x, y]: Tile, steps = SIDES): Tile[] {
  return steps.map(([dx, dy]) => [x + dx, y + dy]);
}

export class Ground {
  /** How many tiles wide a corridor is, and so how large a sign should be. */
  readonly unit: number;
  readonly #rooms = new Map<number, SceneRoom>();
  readonly #doors = new Map<number, SceneDoor>();
  /** Terrain that an item crosses. */
  readonly #crossings = new Set<number>();
  /** Where things stand in the way. */
  readonly #blocked = new Set<number>();

  constructor(readonly scene: Picture["scene"]) {
    this.unit = Math.min(...scene.doorways.map(({ tiles }) => tiles.length), 2) || 1;
    for (const room of scene.rooms) {
      for (const [x, y, length] of room.runs) {
        for (let along = 0; along < length; along++) this.#rooms.set(this.#index([x + along, y]), room);
      }
    }
    for (const door of scene.doors) for (const tile of [...door.tiles, ...(door.hidden_tiles ?? [])]) this.#doors.set(this.#index(tile), door);
    for (const tile of scene.terrain.flatMap((it) => (it.crossed_with ? it.tiles : []))) this.#crossings.add(this.#index(tile));
    for (const { tile: [x, y], size = 1 } of scene.things?.filter(({ blocks }) => blocks) ?? []) {
      for (let part = 0; part < size * size; part++) this.#blocked.add(this.#index([x + (part % size), y + Math.floor(part / size)]));
    }
  }

  signAt([x, y]: Tile): string {
    return this.scene.tiles[y]?.[x] ?? " ";
  }

  isOpen(tile: Tile): boolean {
    return ".+o".includes(this.signAt(tile));
  }

  isCrossing(tile: Tile): boolean {
    return this.isOpen(tile) && this.#crossings.has(this.#index(tile));
  }

  /** For someone who holds every item. */
  isWalkable(tile: Tile): boolean {
    return this.isCrossing(tile) || (".+".includes(this.signAt(tile)) && !this.#blocked.has(this.#index(tile)));
  }

  roomAt(tile: Tile): SceneRoom | undefined {
    return this.isOpen(tile) ? this.#rooms.get(this.#index(tile)) : undefined;
  }

  doorAt(tile: Tile): SceneDoor | undefined {
    return this.isWalkable(tile) ? this.#doors.get(this.#index(tile)) : undefined;
  }

  /** The open tiles that are joined to one, up to and with the next doors. */
  chamberOf(start: Tile): Tile[] {
    const found = new Map([[this.#index(start), start]]);
    for (const tile of found.values()) {
      if (tile !== start && this.signAt(tile) === "+") continue;
      for (const next of beside(tile).filter((it) => this.isOpen(it))) {
        if (!found.has(this.#index(next))) found.set(this.#index(next), next);
      }
    }
    return [...found.values()];
  }

  /**
   * The tiles after `from` on the cheapest way to `to`, or none.
   *
   * @param toll What a step costs beyond its length, as a whole number.
   */
  path(from: Tile, to: Tile, toll: (from: Tile, to: Tile) => number): Tile[] {
    const cameFrom = new Map<number, Tile | undefined>();
    // Costs are whole, so a list of the arrivals at each cost serves as the queue.
    const arrivals: ([Tile, Tile | undefined][] | undefined)[] = [[[from, undefined]]];
    for (let cost = 0; cost < arrivals.length && !cameFrom.has(this.#index(to)); cost++) {
      for (const [tile, before] of arrivals[cost] ?? []) {
        if (cameFrom.has(this.#index(tile))) continue;
        cameFrom.set(this.#index(tile), before);
        for (const [next, length] of this.#stepsFrom(tile)) {
          (arrivals[cost + length + toll(tile, next)] ??= []).push([next, tile]);
        }
      }
    }
    const tiles: Tile[] = [];
    for (let tile = to, before; (before = cameFrom.get(this.#index(tile))); tile = before) tiles.push(tile);
    return tiles.reverse();
  }

  /** Each with its length in halves of a tile. None cuts a corner. */
  #stepsFrom(tile: Tile): [Tile, number][] {
    const isClear = ([x, y]: Tile): boolean =>
      [[x, y] as Tile, [x, tile[1]] as Tile, [tile[0], y] as Tile].every((it) => this.signAt(it) === "." && this.isWalkable(it));
    return [
      ...beside(tile).filter((it) => this.isWalkable(it)).map((it): [Tile, number] => [it, 2]),
      ...beside(tile, CORNERS).filter(isClear).map((it): [Tile, number] => [it, 3]),
    ];
  }

  #index([x, y]: Tile): number {
    return y * this.scene.width + x;
  }
}
