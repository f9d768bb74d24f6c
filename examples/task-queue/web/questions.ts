// The open questions, as a form to answer.

import type { Answers, Exchange, Question, View } from "clarigate";
import type { Send } from "./actions.js";
import { button, h } from "./dom.js";
import { type Draft, type DraftAnswer, draftFor } from "./drafts.js";

export function answerForm(
  view: View,
  exchanges: Exchange[],
  send: Send,
  edit: () => void,
): HTMLFormElement {
  const draft = draftFor(view.id);
  const fields = view.questions.map((question) => {
    const earlier = exchanges.find(({ id }) => id === question.id);
    return field(question, draft.answerTo(question.id), earlier);
  });
  const submit = h("button", { className: "primary" }, "Send answers");
  const form = h(
    "form",
    {},
    h("h3", {}, "Questions"),
    ...fields,
    h("div", { className: "row" }, submit, button("Edit questions", edit)),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const answers = entered(view.questions, draft);
    send(view, { type: "answers", answers, in_reply_to: view.reply_to });
  };
  return form;
}

function entered(questions: Question[], draft: Draft): Answers {
  const answers: Answers = {};
  for (const { id, type, options } of questions) {
    const { picked, typed } = draft.answerTo(id);
    const labels = options.map(({ label }) => label).filter((label) => picked.includes(label));
    const given = typed.trim() ? [...labels, typed] : labels;
    if (given.length > 0) answers[id] = type === "checkbox" ? given : given.join(". ");
  }
  return answers;
}

function field(question: Question, answer: DraftAnswer, earlier?: Exchange): HTMLElement {
  const { id, text, why, options, allow_other, importance } = question;
  const own = options.length > 0 ? "In your own words" : "Your answer";
  const words = h("textarea", {
    id: `answer-${id}`,
    value: answer.typed,
    rows: 1,
    ariaLabel: own,
    placeholder: own,
  });
  const rejected = earlier?.other_replies.at(-1);
  const note = (): void => {
    answer.typed = words.value;
    answer.picked = picked().map(({ value }) => value);
  };
  const clear = (): void => {
    for (const input of picked()) input.checked = false;
    note();
  };
  const picked = (): HTMLInputElement[] => [
    ...group.querySelectorAll<HTMLInputElement>(":checked"),
  ];
  const group = h(
    "fieldset",
    { oninput: note },
    h("legend", {}, text),
    h("small", {}, importance === "required" ? "Required. " : "", why),
    rejected && h("p", { className: "rejected" }, notCounted(rejected.text)),
    ...choices(question, answer),
    options.length > 0 && button("Clear the choice", clear, { className: "clear" }),
    (allow_other || options.length === 0 || answer.typed !== "") && words,
  );
  return group;
}

function choices({ id, type, options }: Question, { picked }: DraftAnswer): HTMLElement[] {
  return options.map(({ label, description, recommended }, index) =>
    h(
      "label",
      {},
      h("input", {
        id: `choice-${id}-${index}`,
        type: type === "checkbox" ? "checkbox" : "radio",
        name: `choice-${id}`,
        value: label,
        checked: picked.includes(label),
      }),
      ` ${label}${recommended ? " (recommended)" : ""} `,
      h("small", {}, description),
    ),
  );
}

export function notCounted(reply: string): string {
  return `“${reply}” was not counted, because it doesn't settle the question.`;
}
