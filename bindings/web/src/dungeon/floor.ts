import * as wasm from "../../wasm/dungeon.js";
import { flag, only, optional, text, written, wrongType } from "../arguments.js";
import { RAW } from "../handle.js";
import { Playable, PlayableFloor, type Seed, seedOf } from "./playable.js";
import type { CampaignRequest, FloorRequest } from "./types/design.js";
import type { InkOptions } from "./types/ink.js";
import type { LdtkAnswer, LdtkRequest } from "./types/ldtk.js";
import type { CampaignScene } from "./types/scene.js";
import { ask, attempt } from "./wasm.js";

/** The seed that is meant. Decimal digits, or hex digits after `0x`, are that number; other text is hashed. */
export function parseSeed(seed: Seed): bigint {
  return seedOf(seed, (text) => attempt(() => wasm.parse_seed(text)));
}

export interface PageOptions extends Pick<InkOptions, "title" | "players"> {
  /** Default `a4`. */
  paper?: "a4" | "letter";
}

function pageArguments(options: PageOptions): [title: string | undefined, isForPlayers: boolean, isLetter: boolean] {
  const { title, players = false, paper = "a4" } = only(options, ["title", "players", "paper"]);
  if (!["a4", "letter"].includes(paper)) throw wrongType("the paper", '"a4" or "letter"', paper);
  return [optional(title, "the title", text), flag(players, "players"), paper === "letter"];
}

export interface TiledMap {
  /** The text of the map's file. */
  map: string;
  /** The PNG files that must lie beside it, by name. */
  pictures: Record<string, Uint8Array>;
}

/** One level of a dungeon, which is valid and can be finished. To store it, store its request and its seed. */
export class Floor extends PlayableFloor<wasm.Floor> {
  /**
   * @example
   * Floor.generate({ design: { flow: { mission: { preset: "quest" } }, look: "cavern" } }, 7);
   * Floor.generate({ grid: { preset: { roguelike: [80, 50] } } }, "Moria");
   */
  static generate(request: FloorRequest | string, seed: Seed): Floor {
    return new Floor(attempt(() => wasm.generate(written(request, "the request"), parseSeed(seed)), request));
  }

  /** @internal */
  static of(raw: wasm.Floor): Floor {
    return new Floor(raw);
  }

  /** A diagram in colour, as an SVG document. */
  svg(): string {
    return wasm.svg(this[RAW]);
  }

  /** The map in ink and its key, to print: an SVG document for each page, whose unit is the point. */
  pages(options: PageOptions = {}): string[] {
    return attempt(() => wasm.pages(this[RAW], ...pageArguments(options)));
  }

  /** An LDtk project with this floor as a new level, which the project's own rules have painted. */
  ldtk(request: LdtkRequest): LdtkAnswer {
    return ask(() => wasm.ldtk(this[RAW], written(request, "the request"))) as LdtkAnswer;
  }

  /** A map for the Tiled editor, as TMX or in Tiled's JSON. */
  tiled(format: "tmx" | "tmj" = "tmx"): TiledMap {
    if (!["tmx", "tmj"].includes(format)) throw wrongType("the format", '"tmx" or "tmj"', format);
    const [map, files] = ask(() => wasm.tiled(this[RAW], format === "tmj")) as [string, [string, number[]][]];
    return { map, pictures: Object.fromEntries(files.map(([name, png]) => [name, Uint8Array.from(png)])) };
  }
}

/** Floors that are joined by stairs and lifts, with items that are carried between them. It is proved safe as a whole. */
export class Campaign extends Playable<wasm.Campaign> {
  /** @example Campaign.generate({ floors: 5, each: { grid: {} } }, 7); */
  static generate(request: CampaignRequest | string, seed: Seed): Campaign {
    return new Campaign(attempt(() => new wasm.Campaign(written(request, "the request"), parseSeed(seed)), request));
  }

  /** Each floor's scene, and what joins them. */
  scene(): CampaignScene {
    return ask(() => this[RAW].scene()) as CampaignScene;
  }

  /** A diagram of its floors, and of where its items are found and needed, as an SVG document. */
  overview(): string {
    return this[RAW].overview();
  }

  /** As {@link Floor.pages}, for each floor in turn. */
  pages(options: PageOptions = {}): string[] {
    return attempt(() => this[RAW].pages(...pageArguments(options)));
  }

  /** As {@link Floor.ldtk}, with a level for each floor. */
  ldtk(request: LdtkRequest): LdtkAnswer {
    return ask(() => this[RAW].ldtk(written(request, "the request"))) as LdtkAnswer;
  }

  /** Copies of its floors, in the order of its parts. */
  floors(): Floor[] {
    return this[RAW].floors().map((floor) => Floor.of(floor));
  }
}
