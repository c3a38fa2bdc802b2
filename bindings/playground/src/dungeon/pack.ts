/** Texts in an address. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** A short link must not be able to unpack to gigabytes. */
const LONGEST_TEXT = 1 << 22;

/** A text, compressed into one word. */
export function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the word was cut short or is too large. */
export function unpack(word: string): string {
  const packed = strToU8(atob(word.replaceAll("-", "+").replaceAll("_", "/")), true);
  const bytes = inflateSync(packed, { out: new Uint8Array(LONGEST_TEXT) });
  if (bytes.length >= LONGEST_TEXT) throw new RangeError("the text is too long");
  return strFromU8(bytes);
}
