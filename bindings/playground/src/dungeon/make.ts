/** From a choice to all that the page shows of it. */

import type { Blueprint, Design, Drawing, FloorRequest, MapKey, Scene } from "tapiti";
import { Floor, TapitiError, lint, locate, parseBlueprint, parseRooms } from "tapiti";

import { type Choice, type FileName, requestOf } from "./choice.js";

export interface Picture extends Drawing {
  scene: Scene;
}

export interface Made {
  request: FloorRequest;
  /** As it was typed. */
  seed: string;
  picture: Picture;
  key: MapKey;
  fingerprint: string;
  milliseconds: number;
}

export interface Problem {
  title: string;
  message: string;
  /** Where it is in the visitor's text. */
  source?: { file: FileName; line?: number; column?: number };
  /** The places to mark on the map. */
  places: readonly string[];
  /** The way into a trap: the start, then each move. */
  story?: { words: string; place: string }[];
  /** The floor that the blueprint would give, if it can be laid out. */
  picture?: Picture;
  /** Whether the same choice may succeed another time. */
  isPassing?: boolean;
}

export type Outcome = Made | Problem;

export function make(order: Choice): Outcome {
  let reading: FileName | undefined;
  let request: FloorRequest | undefined;
  try {
    request = requestOf(order, () => {
      reading = "blueprint";
      const blueprint = parseBlueprint(order.blueprint);
      reading = "rooms";
      return { flow: { blueprint }, rooms: order.rooms.trim() ? parseRooms(order.rooms) : undefined };
    });
    reading = undefined;
    return floorOf(request, order.seed);
  } catch (error) {
    if (!(error instanceof TapitiError)) throw error;
    const { message, places, position } = error;
    if (reading) {
      return { title: `The ${reading} cannot be read`, message, places, source: { file: reading, ...position } };
    }
    const found = order.flow === "own" ? locate(error, order.blueprint) : undefined;
    const problem: Problem = { title: "There is no such floor", message, places, source: found && { file: "blueprint", ...found } };
    return request && "design" in request ? diagnosed(problem, request.design, order.seed) : problem;
  }
}

function floorOf(request: FloorRequest, seed: string): Made {
  const began = performance.now();
  const floor = Floor.generate(request, seed);
  const milliseconds = performance.now() - began;
  const made = {
    request,
    seed,
    picture: { ...floor.ink({ key: false }), scene: floor.scene() },
    key: floor.key(),
    fingerprint: floor.fingerprint(),
    milliseconds,
  };
  floor.free();
  return made;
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
  const floor = Floor.generate({ design: { ...design, flow: { blueprint: open } } }, seed);
  const [scene, drawing] = [floor.scene(), floor.ink({ key: false, backdrop: true })];
  floor.free();
  for (const door of [...scene.doors, ...scene.portals]) {
    Object.assign(door, blueprint.doors.find(({ from, to }) => from === door.from && to === door.to));
  }
  return { ...drawing, scene };
}
