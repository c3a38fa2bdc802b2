/** The cave's page. Its address names a replay, or a day, or nothing for today. */

import { Cave, Replay, TapitiError } from "tapiti/cave";

import { type Page, addressOf } from "../address.js";
import { find, onClick, toast } from "../dom.js";
import { copy, download, pngBlob } from "../share.js";
import { Session } from "./session.js";

export class CavePage implements Page {
  #stop = new AbortController();
  #session: Session | undefined;

  constructor() {
    onClick("copy-replay", async () => {
      const replay = this.#session?.result?.run.replay().toString();
      if (replay) await copy(addressOf("cave", new URLSearchParams({ replay })), "Link");
    });
    onClick("save-card", async () => {
      const result = this.#session?.result;
      if (result) download(`cave-${result.run.score}.png`, await pngBlob(result.card, 1));
    });
  }

  open(query: URLSearchParams): void {
    this.#stop = new AbortController();
    try {
      const text = query.get("replay");
      const replay = text === null ? undefined : Replay.parse(text);
      this.#begin(replay?.cave ?? Cave.from({ edition: 2, day: query.get("day") ?? "today" }), replay);
    } catch (error) {
      if (!(error instanceof TapitiError)) throw error;
      toast(`This link cannot be used: ${error.message}. Here is today's cave.`);
      this.#begin(Cave.from({ edition: 2, day: "today" }), undefined);
    }
  }

  close(): void {
    this.#stop.abort();
  }

  #begin(cave: Cave, replay: Replay | undefined): void {
    this.#session = new Session(cave, replay, this.#stop.signal);
    const { day, seed, game } = cave.toJSON();
    const format = { dateStyle: "long", timeZone: "UTC" } as const;
    const name = day ? new Date(day).toLocaleDateString("en-GB", format) : `Seed ${String(seed)}`;
    find("cave-name").textContent = game?.name ? `${game.name} · ${name}` : name;
    find("archetype").textContent = cave.archetype.replace("_", " ");
  }
}
