import * as wasm from "../../wasm/dungeon.js";
import { flag, invalid, only, optional, text, written, wrongType } from "../arguments.js";
import { Handle, RAW } from "../handle.js";
import { hex } from "../module.js";
import type { CampaignRequest, FloorRequest } from "./types/design.js";
import type { CampaignScene, Scene } from "./types/scene.js";
import { ask, attempt } from "./wasm.js";

/** A whole number below 2⁶⁴, or any text. A number above 2⁵³ − 1 must be a bigint or a string. */
export type Seed = number | bigint | string;

/** The seed that is meant. Decimal digits, or hex digits after `0x`, are that number; other text is hashed. */
export function parseSeed(seed: Seed): bigint {
  if (typeof seed === "string") return attempt(() => wasm.parse_seed(seed));
  if (Number.isInteger(seed) && seed > Number.MAX_SAFE_INTEGER) {
    throw invalid(`the seed ${seed} has lost its last digits as a number; give it as a bigint or a string`);
  }
  if ((typeof seed !== "bigint" && !Number.isInteger(seed)) || seed < 0 || seed >= 2n ** 64n) {
    throw wrongType("the seed", "a string, or a whole number from 0 to 2^64 - 1", seed);
  }
  return BigInt(seed);
}

export interface InkOptions {
  /** The line above the map. The default gives the seed. */
  title?: string;
  /** Whether to show the title and the key. Default true. */
  key?: boolean;
  /** Whether to draw the players' version, which has no secrets. Default false. */
  players?: boolean;
  /** Whether to leave out locks, items and numbers, for a game that draws its own. Default false. */
  backdrop?: boolean;
}

export interface Drawing {
  /** An SVG document. */
  svg: string;
  /** Where its top left and bottom right corners lie, in the floor's pixels. A tile has `tile_size` of those. */
  frame: [topLeft: [x: number, y: number], bottomRight: [x: number, y: number]];
}

/** What the key of the map in ink says. The wording may change. */
export interface MapKey {
  /** Each kind of door, sign and terrain that the map has, and each item, as a small SVG document. */
  symbols: { svg: string; meaning: string }[];
  /** Every room, in the order of the map's numbers. */
  rooms: RoomNote[];
}

export interface RoomNote {
  /** Its position in the scene's `rooms`. */
  room: number;
  /** The number that the map prints in it. */
  number: number;
  /** Null for a room that has no name of its own. */
  name: string | null;
  /** What it holds, and the rule of each gate that leads from it. */
  lines: string[];
}

export interface TiledMap {
  /** The text of the map's file. */
  map: string;
  /** The PNG files that must lie beside it, by name. */
  pictures: Record<string, Uint8Array>;
}

/** One level of a dungeon, which is valid and can be finished. To store it, store its request and its seed. */
export class Floor extends Handle<wasm.Floor> {
  /**
   * @example
   * Floor.generate({ design: { flow: { mission: { preset: "quest" } }, look: "cavern" } }, 7);
   * Floor.generate({ grid: { preset: { roguelike: [80, 50] } } }, "Moria");
   */
  static generate(request: FloorRequest | string, seed: Seed): Floor {
    return new Floor(attempt(() => new wasm.Floor(written(request, "the request"), parseSeed(seed)), request));
  }

  /** @internal */
  static of(raw: wasm.Floor): Floor {
    return new Floor(raw);
  }

  get seed(): bigint {
    return this[RAW].seed();
  }

  /** 16 hex digits that are the same on every platform and in every release, to pin a floor in a test. */
  fingerprint(): string {
    return hex(this[RAW].fingerprint());
  }

  /** A sentence for each wish of its request that had no effect or was not met. */
  notes(): string[] {
    return this[RAW].notes();
  }

  /** All that an engine needs: tiles, rooms, doors, items and the rules of play. */
  scene(): Scene {
    return ask(() => this[RAW].scene()) as Scene;
  }

  /** A diagram in colour, as an SVG document. */
  svg(): string {
    return this[RAW].svg();
  }

  /** A map in ink, as a game master would draw it. */
  ink(options: InkOptions = {}): Drawing {
    const { title, key = true, players = false, backdrop = false } = only(options, ["title", "key", "players", "backdrop"]);
    const flags = [flag(key, "key"), flag(players, "players"), flag(backdrop, "backdrop")] as const;
    return ask(() => this[RAW].ink(optional(title, "the title", text), ...flags)) as Drawing;
  }

  /** The key of that map, for a page that sets it as text. */
  key(): MapKey {
    const [symbols, rooms] = ask(() => this[RAW].key()) as [[string, string][], [number, number, string | null, string[]][]];
    return {
      symbols: symbols.map(([svg, meaning]) => ({ svg, meaning })),
      rooms: rooms.map(([room, number, name, lines]) => ({ room, number, name, lines })),
    };
  }

  /** A map for the Tiled editor, as TMX or in Tiled's JSON. */
  tiled(format: "tmx" | "tmj" = "tmx"): TiledMap {
    if (!["tmx", "tmj"].includes(format)) throw wrongType("the format", '"tmx" or "tmj"', format);
    const [map, files] = ask(() => this[RAW].tiled(format === "tmj")) as [string, [string, number[]][]];
    return { map, pictures: Object.fromEntries(files.map(([name, png]) => [name, Uint8Array.from(png)])) };
  }
}

/** Floors that are joined by stairs and lifts, with items that are carried between them. It is proved safe as a whole. */
export class Campaign extends Handle<wasm.Campaign> {
  /** @example Campaign.generate({ floors: 5, each: { grid: {} } }, 7); */
  static generate(request: CampaignRequest | string, seed: Seed): Campaign {
    return new Campaign(attempt(() => new wasm.Campaign(written(request, "the request"), parseSeed(seed)), request));
  }

  /** As {@link Floor.fingerprint}. */
  fingerprint(): string {
    return hex(this[RAW].fingerprint());
  }

  /** Each floor's scene, and what joins them. */
  scene(): CampaignScene {
    return ask(() => this[RAW].scene()) as CampaignScene;
  }

  /** A diagram of its floors, and of where its items are found and needed, as an SVG document. */
  overview(): string {
    return this[RAW].overview();
  }

  /** Copies of its floors, in the order of its parts. */
  floors(): Floor[] {
    return this[RAW].floors().map((floor) => Floor.of(floor));
  }
}
