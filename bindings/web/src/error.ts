/**
 * - `argument`: an argument has the wrong type or is out of range, or its handle has been freed.
 * - `request`: a request, a file or a seed cannot be read, or a level makes no sense.
 * - `generate`: the request gave no floor. The message says whether another seed may.
 * - `decode`: a replay or a ghost is damaged.
 * - `verify`: a replay is for another cave, or goes on after its crash.
 */
export type ErrorKind = "argument" | "request" | "generate" | "decode" | "verify";

/** Why a call was refused. The message names the cause, and the package stays usable. */
export class TapitiError extends Error {
  override readonly name = "TapitiError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
    /** Where a text that you gave is at fault, counting from 1. */
    readonly position?: { line: number; column: number },
    /** The places of a blueprint that the fault concerns. */
    readonly places: readonly string[] = [],
  ) {
    super(message);
  }
}
