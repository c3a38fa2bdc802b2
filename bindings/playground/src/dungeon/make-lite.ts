/** Makes a mission with the lite module. */

import { type Design, Floor, type Stock, TapitiError } from "tapiti/lite";

import { requestOf } from "./choice.js";
import { NO_FLOOR, type Order, type Outcome, madeBy, sheetOf } from "./made.js";

export { init } from "tapiti/lite";

/** The example of a stock, which the build has read. */
declare const BARROW_STOCK: Stock;

function noFile(): never {
  throw new Error("a mission has no file");
}

export function make(order: Order): Outcome {
  const request = requestOf(order, { blueprint: noFile, rooms: noFile, stock: () => BARROW_STOCK }) as { design: Design };
  try {
    return madeBy(request, order.seed, () => Floor.generate(request, order.seed), (floor) => ({ sheets: [sheetOf(floor)] }));
  } catch (error) {
    if (!(error instanceof TapitiError)) throw error;
    return { title: NO_FLOOR, message: error.message, places: error.places };
  }
}
