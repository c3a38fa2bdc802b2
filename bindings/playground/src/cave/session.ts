/** One visit to a cave: waiting, flying or watching, and the result. */

import { Cave, type FlightEvent, type Ghost, type Run, world } from "tapiti/cave";

import { eachFrame, find, setText } from "../dom.js";
import { type Best, bestIn, challengeBest } from "./best.js";
import { Button } from "./button.js";
import { Flight } from "./flight.js";
import { showCountdown, showName, today } from "./heading.js";
import type { Link } from "./link.js";
import { type Frame, Painter } from "./paint.js";
import type { ResultPanel } from "./result.js";
import { Sparks } from "./sparks.js";
import { COLORS } from "./sprites.js";

/** Shows the crash before the card covers it. */
const PAUSE_SECONDS = 0.6;
/** In seconds. A player goes on tapping after a crash, so the card ignores taps at `first`, and then until they `rest`. */
const GUARD = { first: 0.8, rest: 0.5, longest: 3 };
/** After a click on a button, the hand needs this long to get back to the controls. A press ends the wait. */
const HEAD_START_SECONDS = 1;
/** While nobody flies, the ship cruises over a stretch that has some of everything. */
const CRUISE = { from: 2200, length: 9000, pace: 0.6 };
const RACE = "Race this run";

type Phase = "ready" | "flying" | "watching" | "result";

export class Session {
  readonly #painter = new Painter(find("flight", HTMLCanvasElement));
  readonly #sparks = new Sparks();
  readonly #button: Button;
  #cave: Cave;
  #best: Best | undefined;
  /** That of the replay in the link. */
  readonly #rival: Ghost | undefined;
  #phase: Phase = "ready";
  #flight: Flight | undefined;
  #isBurning = false;
  #cruised = 0;
  /** The seconds of all frames so far. The times below are on this clock. */
  #now = 0;
  #takeOff = 0;
  /** When the panel is due, once the flight is over. */
  #panelAt = Infinity;
  #guardedUntil = 0;

  constructor(
    private readonly link: Link,
    private readonly panel: ResultPanel,
    private readonly signal: AbortSignal,
  ) {
    this.#cave = link.cave ?? Cave.from({ edition: 2, day: today() });
    this.#rival = link.replay?.verify(this.#cave).ghost();
    this.#button = new Button(find("cave"), signal, () => this.#press());
  }

  run(): void {
    const { link: { replay }, signal } = this;
    const on = (id: string, action: () => void): void => find(id).addEventListener("click", action, { signal });
    on("again", () => (find("again").textContent === RACE ? this.#enter("ready") : this.#fly(HEAD_START_SECONDS)));
    on("race", () => this.#enter("ready"));
    on("share-best", () => this.#showBest());
    addEventListener("storage", () => this.#showScores(), { signal });
    eachFrame(signal, (seconds) => this.#frame(seconds));
    showName(this.#cave);
    showCountdown(!this.link.cave);
    this.panel.guard(false);
    const inputs = replay?.inputs().values();
    if (inputs) this.#start("watching", () => inputs.next().value);
    else this.#enter("ready");
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    if (phase === "ready") this.#flight = undefined;
    find("cave").dataset.phase = phase;
    for (const panel of ["ready", "watching", "result"]) find(panel).hidden = panel !== phase;
    this.#showScores();
    find("ready-title").textContent = this.#rival ? `Beat ${this.#rival.score}` : "How far can you fly?";
    find("ready-note").textContent = this.#rival
      ? "The golden ghost flies the run from the link."
      : "Everyone gets the same cave each day. Your best run comes back as a ghost.";
    // The space bar must fly, and not press whatever led here.
    find("cave").focus({ preventScroll: true });
  }

  #showScores(): void {
    this.#best = bestIn(this.#cave);
    find("best").textContent = this.#best ? `best ${this.#best.ghost.score}` : "";
    find("to-beat").textContent = this.#rival && this.#phase !== "watching" ? `to beat ${this.#rival.score}` : "";
    find("share-best").hidden = !this.#best?.run || this.#phase === "flying" || this.#phase === "watching";
  }

  /** Midnight waits for the flight and its card. */
  #followTheDay(): void {
    if (this.link.cave || this.#cave.toJSON().day === today()) return;
    this.#cave = Cave.from({ edition: 2, day: today() });
    showName(this.#cave);
    this.#showScores();
  }

  #press(): void {
    this.#takeOff = 0;
    if (this.#now < this.#guardedUntil) {
      this.#guardedUntil = Math.min(Math.max(this.#guardedUntil, this.#now + GUARD.rest), this.#panelAt + GUARD.longest);
    } else if (this.#phase === "ready" || this.#phase === "result") {
      this.#fly(0);
    }
  }

  #fly(secondsToTakeOff: number): void {
    this.#followTheDay();
    this.#takeOff = this.#now + secondsToTakeOff;
    // Forgets a tap that the guard has ignored.
    if (secondsToTakeOff > 0) this.#button.read();
    this.#start("flying", () => this.#button.read());
  }

  #start(phase: Phase, pilot: () => boolean | undefined): void {
    this.#flight = new Flight(this.#cave, () => {
      const isHeld = pilot();
      this.#isBurning = isHeld === true;
      return isHeld;
    });
    [this.#panelAt, this.#isBurning] = [Infinity, false];
    this.#enter(phase);
  }

  #frame(seconds: number): void {
    const flight = this.#flight;
    this.#now += seconds;
    if (flight && !flight.isOver && this.#now >= this.#takeOff) this.#advance(flight, seconds);
    if (flight && this.#phase !== "result" && this.#now >= this.#panelAt) this.#enter("result");
    if (this.#phase === "ready") this.#followTheDay();
    this.panel.guard(this.#now < this.#guardedUntil);
    showCountdown(!this.link.cave);

    const view = flight ? this.#viewOf(flight) : this.#cruise(seconds);
    if (view.isBurning) this.#sparks.burst([view.ship[0] - 18, view.ship[1]], COLORS.shot, Math.ceil(seconds * 60), 40);
    this.#sparks.age(seconds);
    this.#painter.draw({ ...view, cave: this.#cave, sparks: this.#sparks });
    setText("score", String(flight?.run.score ?? 0));
  }

  #advance(flight: Flight, seconds: number): void {
    for (const event of flight.advance(seconds)) this.#celebrate(event, flight);
    if (flight.isOver) this.#conclude(flight.run);
  }

  #viewOf({ run, ship, isOver }: Flight): Omit<Frame, "cave" | "sparks"> {
    const rivals: Frame["rivals"] = [];
    if (this.#best && this.#phase !== "result") rivals.push({ ghost: this.#best.ghost, name: "your best", color: COLORS.white });
    if (this.#rival && this.#phase === "flying") rivals.push({ ghost: this.#rival, name: "to beat", color: COLORS.gold });
    const [dx, dy] = run.velocity;
    return { source: run, ship, slope: run.ending ? undefined : dy / dx, isBurning: this.#isBurning && !isOver, rivals };
  }

  #cruise(seconds: number): Omit<Frame, "cave" | "sparks"> {
    const x = CRUISE.from + (this.#cruised % CRUISE.length);
    if (!matchMedia("(prefers-reduced-motion)").matches) this.#cruised += seconds * CRUISE.pace * this.#cave.speed(x);
    const slope = this.#cave.lane(x + 1) - this.#cave.lane(x);
    return { source: this.#cave, ship: [x, this.#cave.lane(x)], slope, isBurning: slope < 0, rivals: [] };
  }

  #celebrate(event: FlightEvent, { run }: Flight): void {
    if (event.type === "collected") this.#sparks.burst(event.coin.position, COLORS[event.coin.coin ?? "gold"], 16, 120);
    if (event.type === "fired") this.#sparks.burst(event.cannon.position, COLORS.shot, 12, 90);
    if (event.type !== "ended") return;
    for (const color of [COLORS.ship, COLORS.mine, COLORS.white]) this.#sparks.burst(run.position, color, 20, 190);
  }

  /** At the crash itself, since the visitor may leave before the panel shows. */
  #conclude(run: Run): void {
    const ending = run.endingText ?? "flew on";
    this.#panelAt = this.#now + PAUSE_SECONDS;
    if (this.#phase === "watching") return this.panel.show(run, {}, `The ship ${ending}.`, RACE);

    const before = challengeBest(run)?.ghost.score;
    const isRecord = run.score > (before ?? 0);
    const card = isRecord ? { caption: "A new personal best" } : { best: before && before * world().distance_per_point };
    const hasWon = this.#rival !== undefined && run.score > this.#rival.score;
    const praise = hasWon ? "You beat the link! " : isRecord && before ? "A new best! " : "";
    this.panel.show(run, card, `${praise}You ${ending}.`, "Fly again");
    this.#guardedUntil = this.#panelAt + GUARD.first;
  }

  #showBest(): void {
    if (!this.#best?.run) return;
    this.panel.show(this.#best.run, { caption: "Personal best" }, "Your best run in this cave.", "Fly again");
    this.#enter("result");
  }
}
