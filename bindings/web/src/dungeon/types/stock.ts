/** What fills a floor with monsters, loot and props. The manual's page on stock explains each part. */

import type { Span } from "./design.js";
import type { OneOrMore } from "./level.js";

export interface Stock {
  things: Record<string, ThingKind>;
  /** Names of things or of tables, with their weights. */
  tables?: Record<string, Record<string, number>>;
  rules: StockRule[];
}

export interface ThingKind {
  cost?: number;
  group?: Span;
  difficulty?: Span;
  floors?: Span;
  size?: number;
  blocks?: boolean;
  hostile?: boolean;
  mirrored?: boolean;
  note?: string;
  data?: unknown;
}

export type StockRule = {
  name: string;
  /** A thing or a table. */
  draw: string;
  rooms?: OneOrMore<string>;
  /** `anywhere`, `wall`, `corner`, `open`, `hidden`, `by_item`, or a terrain or a marker. */
  at?: OneOrMore<string>;
  before?: string;
} & ({ count: Span; per?: "room" | "floor" | "campaign" } | { budget: Span });
