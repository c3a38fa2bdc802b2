import type { Choice } from "./choice.js";
import type { Outcome } from "./make.js";

/** Gives the worker one order at a time, and drops those that a later one has overtaken. */
export class Maker {
  #worker: Worker | undefined;
  #isBusy = false;
  #next: Choice | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly deliver: (outcome: Outcome, isLatest: boolean) => void,
  ) {}

  order(order: Choice): void {
    if (this.#isBusy) {
      this.#next = order;
      return;
    }
    this.#isBusy = true;
    this.#worker ??= this.#hire();
    this.#worker.postMessage({ module: this.module, order });
  }

  #hire(): Worker {
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Outcome>) => this.#finish(data));
    worker.addEventListener("error", ({ message }) => {
      // It may have run out of memory, after which its module cannot be trusted.
      worker.terminate();
      this.#worker = undefined;
      this.#finish({ title: "The generator stopped", message: message || "It could not be loaded.", places: [], isPassing: true });
    });
    return worker;
  }

  #finish(outcome: Outcome): void {
    const next = this.#next;
    [this.#isBusy, this.#next] = [false, undefined];
    if (next) this.order(next);
    this.deliver(outcome, !next);
  }
}
