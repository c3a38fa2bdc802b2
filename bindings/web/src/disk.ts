/** How Node gets a wasm file, since it cannot fetch one. Nothing is read on import, so that `init` can still be given it. */

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

import { invalid } from "./arguments.js";
import type { Source } from "./module.js";

/**
 * @param name As the package exports it.
 * @param beside Its address from the code, by which webpack knows to bring it along.
 */
export function fromDisk(name: string, beside: () => URL): (source?: Source) => Source {
  return (source = installed(name, beside)) => {
    const address = typeof source === "string" && /^\w\w+:/.test(source) ? new URL(source) : source;
    const isFile = typeof address === "string" || (address instanceof URL && address.protocol === "file:");
    return isFile ? readFileSync(address) : address;
  };
}

/** Where it lies beside the code, or else, from a bundle that has left it behind, in the project's packages. */
function installed(name: string, beside: () => URL): Source {
  // A bundle for CommonJS has no address of its own.
  const here = import.meta.url as string | undefined;
  if (here && existsSync(beside())) return beside();
  try {
    return createRequire(here ?? resolve(process.argv[1] ?? "main.js")).resolve(name);
  } catch {
    throw invalid(`${name} is not installed beside this program; give its path or its bytes to \`init\``);
  }
}
