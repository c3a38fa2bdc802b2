/** One visit to a cave: waiting, flying or watching, and the result. */

import { type Cave, type FlightEvent, type Ghost, type Replay, type Run, world } from "tapiti/cave";

import { eachFrame, find } from "../dom.js";
import { showSvg } from "../share.js";
import { bestIn, keepAsBest } from "./best.js";
import { Button } from "./button.js";
import { Flight } from "./flight.js";
import { type Frame, Painter } from "./paint.js";
import { Sparks } from "./sparks.js";
import { COLORS } from "./sprites.js";

/** Keeps the tap that came too late from starting the next run, and shows the crash before the card covers it. */
const PAUSE_SECONDS = 0.6;
/** While nobody flies, the ship cruises over a stretch that has some of everything. */
const CRUISE = { from: 2200, length: 9000, pace: 0.6 };

type Phase = "ready" | "flying" | "watching" | "result";

export class Session {
  /** The last run that ended, with its card. */
  result: { run: Run; card: string } | undefined;

  readonly #painter = new Painter(find("flight", HTMLCanvasElement));
  readonly #sparks = new Sparks();
  readonly #button: Button;
  #best: Ghost | undefined;
  /** That of the replay in the link. */
  readonly #rival: Ghost | undefined;
  #phase: Phase = "ready";
  #flight: Flight | undefined;
  #isBurning = false;
  #cruised = 0;
  #secondsSinceEnd = 0;

  /** Throws if the replay does not hold. */
  constructor(
    private readonly cave: Cave,
    replay: Replay | undefined,
    signal: AbortSignal,
  ) {
    this.#rival = replay?.verify(cave).ghost();
    this.#best = bestIn(cave);
    this.#button = new Button(find("cave"), signal, () => {
      if (this.#phase === "ready" || this.#phase === "result") this.#fly();
    });
    for (const id of ["again", "race"]) find(id).addEventListener("click", () => this.#enter("ready"), { signal });
    eachFrame(signal, (seconds) => this.#frame(seconds));
    if (replay) {
      const inputs = replay.inputs().values();
      this.#start("watching", () => inputs.next().value);
    } else {
      this.#enter("ready");
    }
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    if (phase === "ready") this.#flight = undefined;
    find("cave").dataset.phase = phase;
    for (const panel of ["ready", "watching", "result"]) find(panel).hidden = panel !== phase;
    find("best").textContent = this.#best ? `best ${this.#best.score}` : "";
    find("ready-title").textContent = this.#rival ? `Beat ${this.#rival.score}` : "How far can you fly?";
    find("ready-note").textContent = this.#rival
      ? "The golden ghost flies the run from the link."
      : "Everyone gets the same cave each day. Your best run comes back as a ghost.";
    // The space bar must fly, and not press whatever led here.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  #fly(): void {
    this.#start("flying", () => this.#button.read());
  }

  #start(phase: Phase, pilot: () => boolean | undefined): void {
    this.#flight = new Flight(this.cave, () => {
      const isHeld = pilot();
      this.#isBurning = isHeld === true;
      return isHeld;
    });
    this.#secondsSinceEnd = 0;
    this.#enter(phase);
  }

  #frame(seconds: number): void {
    const flight = this.#flight;
    flight?.advance(seconds).forEach((event) => this.#celebrate(event, flight));
    if (flight?.isOver && this.#phase !== "result") {
      this.#secondsSinceEnd += seconds;
      if (this.#secondsSinceEnd >= PAUSE_SECONDS) this.#conclude(flight.run);
    }
    const view = flight ? this.#viewOf(flight) : this.#cruise(seconds);
    if (view.isBurning) this.#sparks.burst([view.ship[0] - 18, view.ship[1]], COLORS.shot, Math.ceil(seconds * 60), 40);
    this.#sparks.age(seconds);
    this.#painter.draw({ ...view, cave: this.cave, sparks: this.#sparks });
    const score = String(flight?.run.score ?? 0);
    if (find("score").textContent !== score) find("score").textContent = score;
  }

  #viewOf({ run, ship, isOver }: Flight): Omit<Frame, "cave" | "sparks"> {
    const rivals: Frame["rivals"] = [];
    if (this.#best && this.#phase !== "result") rivals.push({ ghost: this.#best, name: "your best", color: COLORS.white });
    if (this.#rival && this.#phase === "flying") rivals.push({ ghost: this.#rival, name: "to beat", color: COLORS.gold });
    const [dx, dy] = run.velocity;
    return { source: run, ship, slope: run.ending ? undefined : dy / dx, isBurning: this.#isBurning && !isOver, rivals };
  }

  #cruise(seconds: number): Omit<Frame, "cave" | "sparks"> {
    const x = CRUISE.from + (this.#cruised % CRUISE.length);
    if (!matchMedia("(prefers-reduced-motion)").matches) this.#cruised += seconds * CRUISE.pace * this.cave.speed(x);
    const slope = this.cave.lane(x + 1) - this.cave.lane(x);
    return { source: this.cave, ship: [x, this.cave.lane(x)], slope, isBurning: slope < 0, rivals: [] };
  }

  #celebrate(event: FlightEvent, { run }: Flight): void {
    if (event.type === "collected") this.#sparks.burst(event.coin.position, COLORS[event.coin.coin ?? "gold"], 16, 120);
    if (event.type === "fired") this.#sparks.burst(event.cannon.position, COLORS.shot, 12, 90);
    if (event.type !== "ended") return;
    for (const color of [COLORS.ship, COLORS.mine, COLORS.white]) this.#sparks.burst(run.position, color, 20, 190);
  }

  #conclude(run: Run): void {
    const isOwn = this.#phase === "flying";
    const before = isOwn ? this.#best : undefined;
    const isRecord = isOwn && run.score > (before?.score ?? 0);
    if (isRecord) keepAsBest((this.#best = run.ghost()));
    const best = before && !isRecord ? before.score * world().distance_per_point : undefined;
    this.result = { run, card: run.card({ best }) };

    const ending = `${isOwn ? "You" : "The ship"} ${run.endingText ?? "flew on"}.`;
    const hasWon = isOwn && this.#rival !== undefined && run.score > this.#rival.score;
    const praise = hasWon ? "You beat the link! " : isRecord && before ? "A new best! " : "";
    find("verdict").textContent = praise + ending;
    find("again").textContent = isOwn ? "Fly again" : "Race this run";
    showSvg(find("card", HTMLImageElement), this.result.card);
    this.#enter("result");
  }
}
