import { create, setText } from "./dom.js";
import type { Review } from "./review.js";

/** How long a verdict must hold before it is spoken, so that it doesn't talk over typing. */
const QUIET_MS = 700;

/** The readiness, the findings in words, and what a screen reader is told. */
export class Status {
  readonly #summary = create("p", { part: "status", id: "status" });
  readonly #findings = create("ul", { part: "findings", id: "findings" });
  readonly #spoken = create("p", { class: "spoken", role: "status", "aria-live": "polite" });
  readonly node = create("div", {}, this.#summary, this.#findings, this.#spoken);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show({ summary, assessment, brief }: Review): void {
    setText(this.#summary, summary);
    const findings = (assessment?.findings ?? []).map(({ message, suggestion }) =>
      create("li", { part: "finding" }, message, " ", create("span", {}, suggestion)),
    );
    const warnings = (brief?.warnings ?? []).map((text) => create("li", { part: "warning" }, text));
    this.#findings.replaceChildren(...findings, ...warnings);
  }

  announce(summary: () => string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => setText(this.#spoken, summary()), QUIET_MS);
  }
}
