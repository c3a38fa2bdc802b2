import { invalid } from "./arguments.js";
import { type ErrorKind, TapitiError } from "./error.js";

/** A wasm file's address or contents. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

interface Failure {
  kind: ErrorKind;
  message: string;
  position: [line: number, column: number] | null;
  places: string[];
}

/** One of the package's wasm modules, which must be loaded before it is called. */
export class Module {
  #isLoaded = false;

  constructor(
    private readonly glue: {
      load: (options?: { module_or_path: Source }) => Promise<unknown>;
      initSync: (options: { module: BufferSource }) => unknown;
    },
  ) {}

  async load(source: Source | undefined): Promise<void> {
    await this.glue.load(source === undefined ? undefined : { module_or_path: source });
    this.#isLoaded = true;
  }

  loadNow(module: BufferSource): void {
    this.glue.initSync({ module });
    this.#isLoaded = true;
  }

  /**
   * Makes a call that can fail, which it does by throwing JSON.
   *
   * @param source What the call reads. Only if that is a string has the caller seen its lines.
   */
  readonly attempt = <T>(call: () => T, source?: unknown): T => {
    if (!this.#isLoaded) throw invalid("the wasm module is not loaded; call `await init()` first");
    try {
      return call();
    } catch (thrown) {
      if (typeof thrown !== "string") throw thrown;
      const { kind, message, position, places } = JSON.parse(thrown) as Failure;
      if (!position || typeof source !== "string") throw new TapitiError(kind, message, undefined, places);
      const [line, column] = position;
      throw new TapitiError(kind, `line ${line}, column ${column}: ${message}`, { line, column });
    }
  };

  /** Makes a call that answers in JSON. */
  readonly ask = (call: () => string, source?: unknown): unknown => JSON.parse(this.attempt(call, source));
}

/** As the catalogue and the other bindings print it. */
export function hex(fingerprint: bigint): string {
  return fingerprint.toString(16).padStart(16, "0");
}
