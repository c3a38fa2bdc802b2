import { find, html } from "../dom.js";
import type { FileName } from "./choice.js";

/** A text area with line numbers, of which one may be marked. */
export class Editor {
  readonly area: HTMLTextAreaElement;
  readonly #gutter: Element;
  #markedLine: number | undefined;

  constructor(name: FileName) {
    this.area = find(name, HTMLTextAreaElement);
    this.#gutter = this.area.previousElementSibling ?? this.area;
    this.area.addEventListener("scroll", () => (this.#gutter.scrollTop = this.area.scrollTop));
  }

  /** Leaves the caret and the undo history alone if the text is there already. */
  show(text: string): void {
    if (this.area.value !== text) this.area.value = text;
    this.mark(this.#markedLine);
  }

  mark(line: number | undefined): void {
    this.#markedLine = line;
    const numbers = this.area.value.split("\n").map((_, index) => `${index + 1}\n`);
    if (line === undefined) this.#gutter.replaceChildren(numbers.join(""));
    else this.#gutter.replaceChildren(numbers.slice(0, line - 1).join(""), html("mark", {}, `${line}\n`), numbers.slice(line).join(""));
    this.#gutter.scrollTop = this.area.scrollTop;
  }

  /** Selects from a character to the end of its word. */
  goTo(line = 1, column = 1): void {
    const lines = this.area.value.split("\n");
    // Columns count characters, and a selection counts UTF-16 units.
    const before = Array.from(lines[line - 1] ?? "").slice(0, column - 1).join("");
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    const word = /^\w*/.exec(this.area.value.slice(start))?.[0] ?? "";
    this.area.focus();
    this.area.setSelectionRange(start, start + word.length);
    this.area.scrollTop = (line - 4) * parseFloat(getComputedStyle(this.area).lineHeight);
  }
}
