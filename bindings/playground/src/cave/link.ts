/** What the cave's address asks for: a replay, a day, a seed, or with none of them today's cave. */

import { Cave, Replay, TapitiError } from "tapiti/cave";

import { toast } from "../dom.js";

export interface Link {
  /** Without one it is today's, whenever that is. */
  cave?: Cave;
  /** It holds in the cave. */
  replay?: Replay;
}

/** Says so if it cannot be followed. */
export function readLink(query: URLSearchParams): Link {
  const [text, day, seed] = [query.get("replay"), query.get("day") ?? query.get("date"), query.get("seed")];
  let fault: string;
  try {
    if (text !== null) {
      const replay = Replay.parse(text);
      return { cave: replay.verify(replay.cave).cave, replay };
    }
    if (query.size === 0 || day?.toLowerCase() === "today") return {};
    if (day !== null || seed !== null) return { cave: Cave.from({ edition: 2, day, seed }) };
    fault = "it names no day, seed or replay";
  } catch (error) {
    if (!(error instanceof TapitiError)) throw error;
    fault = text === null ? error.message : "it was cut short or changed on its way, so ask for it again";
  }
  toast(`This link cannot be used: ${fault}. Here is today's cave.`);
  return {};
}
