import { invalid } from "./arguments.js";
import { type ErrorKind, TapitiError } from "./error.js";

/** A wasm file: its address as a string or a `URL`, its `Response`, its bytes, or its `WebAssembly.Module`. */
export type Source = string | object;

interface Failure {
  kind: ErrorKind;
  message: string;
  position: [line: number, column: number] | null;
  places: string[];
}

/**
 * Makes a call that can fail, which it does by throwing JSON.
 *
 * @param source What the call reads. Only if that is a string has the caller seen its lines.
 */
export function attempt<T>(call: () => T, source?: unknown): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { kind, message, position, places } = JSON.parse(thrown) as Failure;
    if (!position || typeof source !== "string") throw new TapitiError(kind, message, undefined, places);
    const [line, column] = position;
    throw new TapitiError(kind, `line ${line}, column ${column}: ${message}`, { line, column });
  }
}

/** Makes a call that answers in JSON. */
export function ask(call: () => string, source?: unknown): unknown {
  return JSON.parse(attempt(call, source));
}

/** One of the package's wasm modules, which must be loaded before it is called. */
export class Module {
  /** Where there is a disk, it gives the bytes of a file that lies there, or by default of its own. */
  read: ((source?: Source) => Source) | undefined;
  #isLoaded = false;

  constructor(
    private readonly glue: {
      load: (options?: { module_or_path: Source }) => Promise<unknown>;
      initSync: (options: { module: Source }) => unknown;
    },
  ) {}

  async load(source: Source | undefined): Promise<void> {
    if (this.#isLoaded) return;
    const file = this.read?.(source) ?? source;
    await this.glue.load(file === undefined ? undefined : { module_or_path: file });
    this.#isLoaded = true;
  }

  /** As the function of that name, for a call that may be the first. */
  readonly attempt = <T>(call: () => T, source?: unknown): T => {
    if (!this.#isLoaded) {
      if (!this.read) throw invalid("the wasm module is not loaded; call `await init()` first");
      this.glue.initSync({ module: this.read() });
      this.#isLoaded = true;
    }
    return attempt(call, source);
  };

  /** Likewise. */
  readonly ask = (call: () => string, source?: unknown): unknown => JSON.parse(this.attempt(call, source));
}

/** As the catalogue and the other bindings print it. */
export function hex(fingerprint: bigint): string {
  return fingerprint.toString(16).padStart(16, "0");
}
