import type { Answer, Brief, Question } from "../types.js";
import { Card, type Standing } from "./card.js";
import { create, setText } from "./dom.js";
import type { Given, Review } from "./review.js";

/** How many questions show before "more", unless more than that are required. */
const TOP = 2;

type OnAnswer = (question: Question, answer: Answer | null) => void;

/** The questions as cards, matched by id so that a redraw disturbs neither focus nor typing. */
export class QuestionList {
  readonly #list = create("div");
  readonly #more = create("button", { part: "button more", type: "button", hidden: "" });
  readonly node = create("div", { part: "questions" }, this.#list, this.#more);
  readonly #onAnswer: OnAnswer;
  #cards = new Map<string, Card>();
  #expanded = false;

  constructor(onAnswer: OnAnswer) {
    this.#onAnswer = onAnswer;
    this.#more.addEventListener("click", () => this.#expand());
  }

  /** The first question that holds the request back: what to tell its writer, and where. */
  firstOpen({ questions, brief }: Review): { message: string; control?: HTMLElement } | undefined {
    const open = questions.find(
      (question) =>
        question.importance === "required" &&
        ["needed", "thin"].includes(standing(question, brief)),
    );
    if (!open) return undefined;
    const plea = standing(open, brief) === "thin" ? "Please add some detail" : "Please answer";
    return { message: `${plea}: ${open.text}`, control: this.#cards.get(open.id)?.control };
  }

  show({ questions, brief }: Review, given: ReadonlyMap<string, Given>): void {
    const isAsked = (id: string): boolean => questions.some((question) => question.id === id);
    const earlier = brief
      ? [...given.values()].filter(({ question }) => !isAsked(question.id))
      : [];
    const cards = new Map<string, Card>();
    for (const question of [...questions, ...earlier.map(({ question }) => question)]) {
      const card = this.#cards.get(question.id) ?? new Card(question, this.#onAnswer);
      const answer = given.get(question.id)?.answer ?? null;
      const matters = cards.size < TOP || question.importance === "required" || answer !== null;
      card.show(question, answer, isAsked(question.id) ? standing(question, brief) : "kept");
      card.node.hidden = !(matters || this.#expanded || hasFocus(card));
      cards.set(question.id, card);
    }
    for (const [id, card] of this.#cards) {
      if (cards.has(id)) continue;
      if (hasFocus(card)) cards.set(id, card);
      else card.node.remove();
    }
    this.#cards = cards;
    this.#arrange();

    const folded = this.#folded().length;
    this.#expanded &&= cards.size > 0;
    this.#more.hidden = folded === 0;
    setText(this.#more, folded === 1 ? "Show 1 more question" : `Show ${folded} more questions`);
  }

  clear(): void {
    this.#cards.clear();
    this.#list.replaceChildren();
    this.#expanded = false;
  }

  /** Moving a node drops its focus, so the others move around the card that has it. */
  #arrange(): void {
    let next = this.#list.firstElementChild;
    for (const card of this.#cards.values()) {
      if (card.node === next || hasFocus(card)) next = card.node.nextElementSibling;
      else this.#list.insertBefore(card.node, next);
    }
  }

  #folded(): Card[] {
    return [...this.#cards.values()].filter((card) => card.node.hidden);
  }

  #expand(): void {
    const folded = this.#folded();
    for (const card of folded) card.node.hidden = false;
    folded[0]?.control.focus();
    this.#expanded = true;
    this.#more.hidden = true;
  }
}

function standing(question: Question, brief: Brief | null): Standing {
  const exchange = brief?.exchanges.find(({ id }) => id === question.id);
  if (exchange?.answers.length) return "answered";
  if (exchange?.settled_elsewhere) return "covered";
  if (exchange?.other_replies.length) return "thin";
  return question.importance === "required" ? "needed" : "optional";
}

function hasFocus({ node }: Card): boolean {
  return node.contains((node.getRootNode() as Partial<ShadowRoot>).activeElement ?? null);
}
