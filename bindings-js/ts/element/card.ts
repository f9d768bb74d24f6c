import type { Answer, Choice, Question } from "../types.js";
import { create, setText } from "./dom.js";

const badges = {
  needed: "Needed",
  optional: "Optional",
  thin: "Needs detail",
  answered: "Answered",
  covered: "Covered",
  kept: "Kept as a note",
};

export type Standing = keyof typeof badges;

/** One question and the controls that answer it. They outlive a change of wording. */
export class Card {
  readonly node: HTMLFieldSetElement;
  #question: Question;
  #boxes: HTMLInputElement[] = [];
  readonly #text = create("span");
  readonly #badge = create("span", { part: "badge" });
  readonly #why: HTMLElement;
  readonly #choices = create("div", { class: "choices" });
  readonly #words = create("textarea", { part: "answer", rows: "1", dir: "auto" });
  readonly #clear = create("button", { part: "button", type: "button" }, "Clear");

  constructor(question: Question, onAnswer: (question: Question, answer: Answer | null) => void) {
    this.#question = question;
    this.#why = create("p", { part: "why", id: `why-${question.id}` });
    this.node = create(
      "fieldset",
      { part: "question", "aria-describedby": this.#why.id },
      create("legend", {}, this.#text, " ", this.#badge),
      this.#why,
      this.#choices,
      create("div", { class: "words" }, this.#words, this.#clear),
    );
    this.#offer(question);
    this.node.addEventListener("input", ({ target }) => {
      if (this.#question.type === "radio") this.#keepOnly(target);
      onAnswer(this.#question, this.#read());
    });
    this.#clear.addEventListener("click", () => {
      this.#write([]);
      this.control.focus();
      for (const type of ["input", "change"]) {
        this.node.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
      }
    });
  }

  /** Where an answer starts. */
  get control(): HTMLElement {
    return this.#boxes[0] ?? this.#words;
  }

  show(question: Question, answer: Answer | null, standing: Standing): void {
    if (shape(question) !== shape(this.#question)) this.#offer(question);
    this.#question = question;
    if (JSON.stringify(answer) !== JSON.stringify(this.#read())) this.#write(answer ?? []);

    const hasOptions = question.options.length > 0;
    setText(this.#text, question.text);
    setText(this.#why, question.why);
    setText(this.#badge, badges[standing]);
    this.node.dataset.standing = standing;
    this.#words.hidden = hasOptions && !question.allow_other && this.#words.value === "";
    this.#words.placeholder = hasOptions ? "Something else" : "Your answer";
    this.#words.ariaLabel = hasOptions ? `Something else: ${question.text}` : question.text;
    this.#clear.hidden = answer === null;
    this.#clear.ariaLabel = `Clear the answer to: ${question.text}`;
  }

  #offer({ id, type, options }: Question): void {
    const choices = options.map((option) => {
      const box = create("input", { type, name: id, value: option.label });
      return { box, label: create("label", { part: "option" }, box, describe(option)) };
    });
    this.#boxes = choices.map(({ box }) => box);
    this.#choices.replaceChildren(...choices.map(({ label }) => label));
  }

  /** A single choice is an option or the person's own words, never both. */
  #keepOnly(control: EventTarget | null): void {
    for (const box of this.#boxes) box.checked &&= box === control;
    if (control !== this.#words) this.#words.value = "";
  }

  #picked(): string[] {
    return this.#boxes.filter((box) => box.checked).map((box) => box.value);
  }

  #read(): Answer | null {
    const words = this.#words.value.trim() === "" ? [] : [this.#words.value];
    const parts = [...this.#picked(), ...words];
    return parts.length > 1 ? parts : (parts[0] ?? null);
  }

  #write(answer: Answer): void {
    const parts = [answer].flat();
    for (const box of this.#boxes) box.checked = parts.includes(box.value);
    const picked = this.#picked();
    this.#words.value = parts.filter((part) => !picked.includes(part)).join(", ");
  }
}

function describe({ label, description, recommended }: Choice): HTMLElement {
  const hint = recommended ? [" ", create("em", {}, "Recommended")] : [];
  return create("span", {}, label, ...hint, " ", create("small", {}, description));
}

function shape({ type, options }: Question): string {
  return JSON.stringify([type, options]);
}
