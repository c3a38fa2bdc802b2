/** How Node gets a wasm file, since it cannot fetch one. Nothing is read on import, so that `init` can still be given it. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

import { invalid } from "./arguments.js";
import type { Source } from "./module.js";

/** @param name As the package exports it. */
export function fromDisk(name: string): (source?: Source) => Source {
  return (source = installed(name)) => {
    const address = typeof source === "string" && /^\w\w+:/.test(source) ? new URL(source) : source;
    const isFile = typeof address === "string" || (address instanceof URL && address.protocol === "file:");
    return isFile ? readFileSync(address) : address;
  };
}

/** By the package's name, which also finds it from a bundle in a project that has it installed. */
function installed(name: string): string {
  // A bundle for CommonJS has no address of its own.
  const here = (import.meta as Partial<ImportMeta>).url ?? resolve(process.argv[1] ?? "main.js");
  try {
    return createRequire(here).resolve(name);
  } catch {
    throw invalid(`${name} is not installed beside this program; give its path or its bytes to \`init\``);
  }
}
