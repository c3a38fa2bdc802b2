/** The texts that the editors start with. */

import abbeyRooms from "../../../../examples/designs/abbey.rooms.toml";
import abbey from "../../../../examples/designs/abbey.toml";
import barrow from "../../../../examples/designs/barrow.stock.toml";
import crypt from "../../../../examples/levels/crypt-soft-lock.toml";

export const BARROW = barrow;

export const SAMPLES = {
  abbey: { blueprint: abbey, rooms: abbeyRooms, look: "drawn" },
  crypt: { blueprint: crypt, rooms: "", look: "keep" },
} as const;
