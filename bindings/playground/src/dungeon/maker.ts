import { messageOf } from "../dom.js";
import { type Library, isWhole, libraryFor, wholeLibrary } from "./library.js";
import type { Order, Outcome } from "./made.js";
import type { Errand } from "./worker.js";

/** Gives the worker one order at a time, and drops those that a later one has overtaken. */
export class Maker {
  /** What made the last outcome. */
  library: Library | undefined;
  #worker: Worker | undefined;
  #isBusy = false;
  #next: Order | undefined;

  constructor(private readonly deliver: (outcome: Outcome, isLatest: boolean) => void) {}

  order(order: Order): void {
    if (this.#isBusy) {
      this.#next = order;
      return;
    }
    this.#isBusy = true;
    const worker = (this.#worker ??= this.#hire());
    (order.ldtk ? wholeLibrary() : libraryFor(order)).then(
      (library) => {
        this.library = library;
        worker.postMessage({ module: library.module, isWhole: isWhole(library.code), order } satisfies Errand);
      },
      (error: unknown) => this.#fail("The generator could not be loaded", `Is the connection down? (${messageOf(error)})`),
    );
  }

  #hire(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Outcome>) => this.#finish(data));
    worker.addEventListener("error", ({ message }) => {
      // It may have run out of memory, after which its module cannot be trusted.
      worker.terminate();
      this.#worker = undefined;
      this.#fail("The generator stopped", message || "It could not be loaded.");
    });
    return worker;
  }

  #fail(title: string, message: string): void {
    this.#finish({ title, message, places: [], isPassing: true });
  }

  #finish(outcome: Outcome): void {
    const next = this.#next;
    [this.#isBusy, this.#next] = [false, undefined];
    this.deliver(outcome, !next);
    if (next) this.order(next);
  }
}
