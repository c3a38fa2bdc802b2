import { readFileSync } from "node:fs";

/** A file of the checkout, by its path from the root. */
export function file(path: string): string {
  return readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
}

export function lines(path: string): string[] {
  return file(path).trimEnd().split(/\r?\n/);
}
