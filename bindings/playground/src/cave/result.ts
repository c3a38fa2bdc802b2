/** The panel of a run that has ended: its card, and the buttons that share it. */

import type { CardOptions, Run } from "tapiti/cave";

import { addressOf } from "../address.js";
import { find, onClick } from "../dom.js";
import { copy, download, pngBlob, showSvg } from "../share.js";

export class ResultPanel {
  #shown: { run: Run; card: string } | undefined;

  constructor() {
    onClick("copy-replay", async () => {
      const replay = this.#shown?.run.replay().toString();
      if (replay) await copy(addressOf("cave", new URLSearchParams({ replay })), "Link");
    });
    onClick("save-card", async () => {
      if (this.#shown) download(`cave-${this.#shown.run.score}.png`, await pngBlob(this.#shown.card, 1));
    });
  }

  /** @param next The words on the button that goes on. */
  show(run: Run, card: CardOptions, verdict: string, next: string): void {
    this.#shown = { run, card: run.card(card) };
    showSvg(find("card", HTMLImageElement), this.#shown.card);
    [find("verdict").textContent, find("again").textContent] = [verdict, next];
  }

  /** While it is guarded, its buttons do nothing. */
  guard(isGuarded: boolean): void {
    for (const button of find("cave").querySelectorAll("button")) button.disabled = isGuarded;
  }
}
