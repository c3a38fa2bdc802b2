/** Makes any choice with the whole module, or finds what is wrong with it. */

import type { Blueprint, Design } from "tapiti";
import { Campaign, Floor, TapitiError, lint, locate, parseBlueprint, parseRooms, parseStock } from "tapiti";

import { type FileName, type Request, isCampaign, requestOf } from "./choice.js";
import { type Made, NO_FLOOR, type Order, type Outcome, type Picture, type Problem, type Sheet, madeBy, sheetOf } from "./made.js";

export { init } from "tapiti";

export function make(order: Order): Outcome {
  let reading: FileName | undefined;
  let request: Request | undefined;
  const read = <T>(file: FileName, parse: (text: string) => T) => (): T => parse(order[(reading = file)]);
  try {
    request = requestOf(order, {
      blueprint: read("blueprint", parseBlueprint),
      rooms: read("rooms", (text) => (text.trim() ? parseRooms(text) : undefined)),
      stock: read("stock", parseStock),
    });
    reading = undefined;
    return madeOf(request, order);
  } catch (error) {
    if (!(error instanceof TapitiError)) throw error;
    const { message, places, position } = error;
    if (reading) {
      return { title: `The ${reading} cannot be read`, message, places, source: { file: reading, ...position } };
    }
    const bare = request?.stock && orNothing(() => madeOf({ ...request, stock: undefined } as Request, { ...order, ldtk: undefined }));
    if (bare) {
      // The rule is the first name in the message, and those that follow are the floor's.
      const rule = new TapitiError(error.kind, /"[^"]*"/.exec(message)?.[0] ?? "");
      return { title: "The stock does not fit", message, places, source: { file: "stock", ...locate(rule, order.stock) } };
    }
    const found = order.flow === "own" ? locate(error, order.blueprint) : undefined;
    const problem: Problem = { title: NO_FLOOR, message, places, source: found && { file: "blueprint", ...found } };
    return request && "design" in request ? diagnosed(problem, request.design, order.seed) : problem;
  }
}

export function generate(request: Request, seed: string): Floor | Campaign {
  return isCampaign(request) ? Campaign.generate(request, seed) : Floor.generate(request, seed);
}

function madeOf(request: Request, { seed, ldtk }: Order): Made {
  return madeBy(request, seed, () => generate(request, seed), (game) => {
    const drawn = game instanceof Floor ? { sheets: [sheetOf(game)] } : { sheets: sheetsOf(game), overview: game.overview() };
    try {
      return { ...drawn, ldtk: ldtk && game.ldtk(ldtk) };
    } catch (error) {
      if (!(error instanceof TapitiError)) throw error;
      return { ...drawn, ldtk: error.message };
    }
  });
}

function sheetsOf(campaign: Campaign): Sheet[] {
  const scenes = campaign.scene().floors;
  return campaign.floors().map((floor, index) => {
    const sheet = sheetOf(floor, scenes[index]);
    floor.free();
    return sheet;
  });
}

function orNothing<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof TapitiError) return undefined;
    throw error;
  }
}

/** Tells a blueprint's fault on a map, if it lies in the rules of play. */
function diagnosed(problem: Problem, design: Design, seed: string): Problem {
  if (!("blueprint" in design.flow)) return problem;
  const { blueprint } = design.flow;
  const report = orNothing(() => lint(blueprint));
  if (!report || (report.safe && report.unreached_places.length === 0)) return problem;

  const picture = orNothing(() => ungated(design, blueprint, seed));
  const { soft_lock: lines, soft_lock_places: places, unreached_places: unreached } = report;
  if (report.verdict === "soft_lock" && lines && places) {
    const story = lines.map((line, step) => ({ words: line.replace(/^\d+\. /, ""), place: places[step] ?? "" }));
    const message = "After these moves, the goal is out of reach for good.";
    return { title: "The player can get stuck", message, places: places.slice(-1), story, picture };
  }
  if (report.verdict === "unfinishable") {
    const lost = [...unreached, ...report.unreached_items];
    const message = lost.length > 0 ? `No way of playing reaches ${lost.join(", ")}.` : report.text;
    return { title: "The floor cannot be finished", message, places: unreached, picture };
  }
  return { ...problem, picture };
}

/** No floor is ever made that traps the player. So this lays one out with every door open, and puts the gates back. */
function ungated(design: Design, blueprint: Blueprint, seed: string): Picture {
  const open: Blueprint = {
    ...blueprint,
    goal_requires: undefined,
    places: blueprint.places.map((place) => (typeof place === "string" ? place : { ...place, chance: undefined })),
    doors: blueprint.doors.map(({ from, to, link }) => ({ from, to, link })),
  };
  const floor = Floor.generate({ design: { ...design, flow: { blueprint: open }, edits: undefined } }, seed);
  const [scene, drawing] = [floor.scene(), floor.ink({ key: false, backdrop: true })];
  floor.free();
  for (const door of [...scene.doors, ...scene.portals]) {
    Object.assign(door, blueprint.doors.find(({ from, to }) => from === door.from && to === door.to));
  }
  return { ...drawing, scene };
}
