// One task: what it waits for, its text, the agent at work, the questions and the record.

import type { AuditEntry, Exchange, Fact, Remark } from "clarigate";
import type { Line } from "../src/activity.js";
import type { Clarification, TaskRecord } from "../src/api.js";
import { actions, type Send } from "./actions.js";
import { type Child, draw, h } from "./dom.js";
import { draftFor } from "./drafts.js";
import { editForm } from "./editor.js";
import { answerForm, notCounted } from "./questions.js";
import { summary } from "./summary.js";
import { words } from "./wording.js";

const LABELS: Record<Line["type"], string> = {
  text: "",
  thinking: "Thinking: ",
  tool_use: "Tool: ",
};

/** `redraw` calls this again with the latest record. */
export function drawTask(record: TaskRecord, send: Send, redraw: () => void): void {
  const { clarifications, ...task } = record;
  const latest = clarifications.at(-1);
  const { view, activity = [] } = latest ?? {};
  draw("summary", [task, view?.revision], () => summary(record));
  draw("activity", [view?.agent_name, activity], () => [
    view?.agent_name && h("h3", {}, `Agent: ${view.agent_name}`),
    h("div", { className: "stream" }, ...activity.map(line)),
  ]);
  draw("answers", [view?.id, view?.revision], () => (latest ? said(latest) : []));
  drawQuestions(latest, send, redraw);
  draw("actions", [view?.id, view?.status, view?.reply_to, task.status], () =>
    view && task.status === "blocked" ? actions(task, view, send) : [],
  );
  const audit = clarifications.flatMap(({ audit }) => audit);
  draw("audit", audit, () => audit.map(entry));
}

function drawQuestions(request: Clarification | undefined, send: Send, redraw: () => void): void {
  if (request?.view.status !== "asking") {
    draw("questions", null, () => []);
    return;
  }
  const { view, exchanges } = request;
  const draft = draftFor(view.id);
  const show = (editor?: HTMLElement): void => {
    draft.editor = editor;
    redraw();
  };
  const edit = (): void => show(editForm(view, send, show));
  const shown = draft.editor ? "editor" : [view.reply_to, view.questions, exchanges];
  draw("questions", [view.id, shown], () => [
    draft.editor ?? answerForm(view, exchanges, send, edit),
  ]);
}

/** What people have said that the brief on the page doesn't hold. */
function said({ view, exchanges, notes }: Clarification): Child[] {
  if (view.outcome) {
    const late = view.outcome.brief?.addenda ?? [];
    return definitions("Said after the end, and not passed to a worker", late.flatMap(remark));
  }
  if (view.pause?.reason === "review") return [];
  const isOpen = ({ id }: Exchange): boolean => view.questions.some((open) => open.id === id);
  const closed = exchanges.filter((one) => !isOpen(one));
  return definitions("Answers so far", [...closed.flatMap(exchange), ...notes.flatMap(remark)]);
}

function definitions(heading: string, entries: HTMLElement[]): Child[] {
  return entries.length > 0 ? [h("h3", {}, heading), h("dl", {}, ...entries)] : [];
}

function exchange({ question, answers, other_replies }: Exchange): HTMLElement[] {
  const rejected = answers.length > 0 ? [] : other_replies;
  return [
    h("dt", {}, question),
    ...answers.map(statement),
    ...rejected.map(({ text }) => h("dd", { className: "rejected" }, notCounted(text))),
  ];
}

function remark(note: Remark): HTMLElement[] {
  return [h("dt", {}, note.question ?? "Note"), statement(note)];
}

function statement({ text, actor }: Fact | Remark): HTMLElement {
  return h("dd", {}, text, actor && h("small", {}, ` (${actor})`));
}

function line({ type, text }: Line): HTMLElement {
  return h("p", { className: type }, LABELS[type] + text);
}

function entry({ at, event, actor, agent_name, detail, outcome }: AuditEntry): HTMLElement {
  const facts = [words(event), outcome, actor ?? agent_name, detail].filter(Boolean);
  return h("li", {}, `${new Date(at).toLocaleString()} · ${facts.join(" · ")}`);
}
