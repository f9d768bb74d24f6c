// The open questions, to answer or to edit, and what else a person can do about them.

import type { Answers, PersonEvent, Question, QuestionInput, View } from "clarigate";
import { button, type Child, h } from "./dom.js";

export type Send = (event: PersonEvent) => void;

export function answerForm(questions: Question[], send: Send): HTMLFormElement {
  const edit = button("Edit questions", () => form.replaceWith(editForm(questions, send, form)));
  const form: HTMLFormElement = h(
    "form",
    {},
    h("h3", {}, "Questions"),
    ...questions.map(field),
    h("div", { className: "row" }, h("button", { className: "primary" }, "Send answers"), edit),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const answers: Answers = {};
    for (const [index, { id, type }] of questions.entries()) {
      const values = data.getAll(`q${index}`).map(String);
      const given = values.filter((value) => value.trim());
      if (given.length > 0) answers[id] = type === "checkbox" ? given : given.join(". ");
    }
    send({ type: "answers", answers });
  };
  return form;
}

function field({ text, why, type, options, allow_other }: Question, index: number): HTMLElement {
  const name = `q${index}`;
  const choices = options.map(({ label, description, recommended }) =>
    h(
      "label",
      {},
      h("input", { type: type === "checkbox" ? type : "radio", name, value: label }),
      ` ${label}${recommended ? " (recommended)" : ""} `,
      h("small", {}, description),
    ),
  );
  const own = options.length > 0 ? "In your own words" : "Your answer";
  return h(
    "fieldset",
    {},
    h("legend", {}, text),
    why && h("small", {}, why),
    ...choices,
    (allow_other || options.length === 0) && h("input", { name, ariaLabel: own, placeholder: own }),
  );
}

function editForm(questions: Question[], send: Send, back: HTMLElement): HTMLFormElement {
  const rows: { question: QuestionInput; input: HTMLInputElement }[] = [];
  const list = h("div", {});
  const add = (question: QuestionInput): void => {
    const input = h("input", { value: question.text });
    list.append(h("label", {}, `Question ${rows.push({ question, input })}`, input));
  };
  questions.forEach(add);
  const form: HTMLFormElement = h(
    "form",
    {},
    h("h3", {}, "Questions"),
    h("p", {}, "Empty a question to remove it."),
    list,
    h(
      "div",
      { className: "row" },
      h("button", { className: "primary" }, "Save questions"),
      button("Add a question", () => add({ id: "", text: "" })),
      button("Back", () => form.replaceWith(back)),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const edited = rows.map(({ question, input }) => ({ ...question, text: input.value.trim() }));
    send({ type: "edit_questions", questions: edited.filter(({ text }) => text) });
  };
  return form;
}

export function actions({ status, pause, agent_name }: View, send: Send): Child {
  const canRetry = pause?.reason === "model_failure" || (status === "asking" && agent_name);
  const guidance = h("input", {});
  return h(
    "div",
    { className: "row" },
    canRetry && h("label", {}, "Guidance for a retry", guidance),
    canRetry && button("Retry", () => send({ type: "retry", guidance: guidance.value })),
    pause && button("Resume", () => send({ type: "resume" })),
    button("Skip", () => send({ type: "skip" })),
    button("Cancel task", () => send({ type: "cancel" })),
  );
}
