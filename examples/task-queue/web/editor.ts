// The open questions, as a form to reword, add to or cut.

import type { Question, QuestionInput, View } from "clarigate";
import type { Send } from "./actions.js";
import { button, h } from "./dom.js";

interface Row {
  element: HTMLElement;
  read(): QuestionInput;
}

export function editForm(view: View, send: Send, close: () => void): HTMLFormElement {
  const rows = view.questions.map((question, index) => row(index + 1, question));
  const list = h("div", {}, ...rows.map(({ element }) => element));
  const add = (): void => {
    const added = row(rows.length + 1);
    rows.push(added);
    list.appendChild(added.element).querySelector("input")?.focus();
  };
  const form = h(
    "form",
    {},
    h("h3", {}, "Questions"),
    h("p", { className: "quiet" }, "Empty a question to remove it."),
    list,
    h(
      "div",
      { className: "row" },
      h("button", { className: "primary" }, "Save questions"),
      button("Add a question", add),
      button("Back", close),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const questions = rows.map(({ read }) => read()).filter(({ text }) => text);
    const question = "With no question left, the task goes on without answers. Remove them all?";
    if (questions.length === 0 && !confirm(question)) return;
    send(view, { type: "edit_questions", questions, in_reply_to: view.reply_to }, close);
  };
  return form;
}

/** New words may ask something else, so the old options, reason and assumption go unless kept. */
function row(number: number, question?: Question): Row {
  const input = h("input", { value: question?.text ?? "" });
  const keep = h("input", { type: "checkbox" });
  const options = question?.options.map(({ label }) => label).join(", ");
  const kept = options ? `its options (${options})` : "its explanation and assumption";
  const offer = h("label", { hidden: true }, keep, ` It asks the same, so keep ${kept}`);
  const text = (): string => input.value.trim();
  // An input drops the line breaks of its value.
  const original = text();
  input.oninput = () => {
    offer.hidden = !question || text() === original || text() === "";
  };
  return {
    element: h("div", {}, h("label", {}, `Question ${number}`, input), offer),
    read() {
      if (!question) return { id: "", text: text() };
      if (text() === original) return question;
      const { id, importance } = question;
      return { ...(keep.checked ? question : { id, importance }), text: text() };
    },
  };
}
