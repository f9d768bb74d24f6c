import type { Span } from "../types.js";
import { create } from "./dom.js";

/** A plain textarea over an invisible copy of its text, which carries the underlines. */
export class Editor {
  readonly textarea = create("textarea", {
    class: "text",
    dir: "auto",
    "aria-describedby": "status findings",
  });
  readonly #mirror = create("div", { class: "mirror", dir: "auto", "aria-hidden": "true" });
  readonly node = create("div", { part: "editor" }, this.#mirror, this.textarea);

  constructor() {
    this.textarea.addEventListener("scroll", () => this.#follow());
  }

  underline(spans: Span[]): void {
    const text = this.textarea.value;
    const pieces: (Node | string)[] = [];
    let done = 0;
    for (const span of [...spans].sort((a, b) => a.start - b.start)) {
      const start = Math.max(span.start, done);
      if (span.end <= start) continue;
      const mark = create("mark", { part: "underline" }, text.slice(start, span.end));
      pieces.push(text.slice(done, start), mark);
      done = span.end;
    }
    // A textarea shows the empty line after a final line break, and a div needs one more for that.
    this.#mirror.replaceChildren(...pieces, `${text.slice(done)}\n`);
    this.#follow();
  }

  #follow(): void {
    this.#mirror.scrollTop = this.textarea.scrollTop;
  }
}
