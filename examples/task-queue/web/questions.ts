// The open questions, to answer or to edit, and what else a person can do about them.

import type { Answers, PersonEvent, Question, QuestionInput, View } from "clarigate";
import { button, type Child, h } from "./dom.js";

export type Send = (event: PersonEvent) => void;

/** `draft` is what was entered before someone else's answer changed the questions. */
export function answerForm(questions: Question[], send: Send, draft: FormData): HTMLFormElement {
  const edit = button("Edit questions", () => form.replaceWith(editForm(questions, send, form)));
  const form: HTMLFormElement = h(
    "form",
    {},
    h("h3", {}, "Questions"),
    ...questions.map((question) => field(question, draft)),
    h("div", { className: "row" }, h("button", { className: "primary" }, "Send answers"), edit),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const answers: Answers = {};
    for (const question of questions) {
      const { id, type } = question;
      const values = data.getAll(nameOf(question)).map(String);
      const given = values.filter((value) => value.trim());
      if (given.length > 0) answers[id] = type === "checkbox" ? given : given.join(". ");
    }
    send({ type: "answers", answers });
  };
  return form;
}

function nameOf({ id, text }: Question): string {
  return `${id} ${text}`;
}

function field(question: Question, draft: FormData): HTMLElement {
  const { text, why, options, allow_other } = question;
  const [name, type] = [nameOf(question), question.type === "checkbox" ? "checkbox" : "radio"];
  const entered = draft.getAll(name).map(String);
  const value = entered.find((words) => options.every(({ label }) => label !== words)) ?? "";
  const choices = options.map(({ label, description, recommended }) =>
    h(
      "label",
      {},
      h("input", { type, name, value: label, checked: entered.includes(label) }),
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
    (allow_other || options.length === 0) &&
      h("input", { name, value, ariaLabel: own, placeholder: own }),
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
