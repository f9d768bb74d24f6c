// One task: its text, the agent at work, the open questions and the record.

import type { AuditEntry, Exchange } from "clarigate";
import type { Line } from "../src/activity.js";
import type { TaskRecord } from "../src/api.js";
import type { Task } from "../src/tasks.js";
import { byId, type Child, draw, h } from "./dom.js";
import { actions, answerForm, type Send } from "./questions.js";

const LABELS: Record<Line["type"], string> = {
  text: "",
  thinking: "Thinking: ",
  tool_use: "Tool: ",
};

export function badge({ status }: Task): HTMLElement {
  return h("span", { className: `status ${status}` }, words(status));
}

export function drawTask({ clarifications, ...task }: TaskRecord, send: Send): void {
  const { view, activity = [] } = clarifications.at(-1) ?? {};
  const notice = view?.pause ? view.message : null;
  const warnings = view?.outcome?.warnings ?? [];
  draw("summary", [task, view?.phase, notice, warnings], () => [
    h("h2", {}, `${task.display_id}: ${task.title}`),
    h("p", { role: "status" }, badge(task), view?.phase && ` ${words(view.phase)}`),
    h("p", { className: "prose" }, task.description),
    ...list("Acceptance criteria", task.pass_criteria),
    ...list("Affected files", task.affected_files),
    ...list("Warnings", warnings),
    notice && h("p", { className: "prose" }, notice),
  ]);
  draw("activity", [view?.agent_name, activity], () => [
    view?.agent_name && h("h3", {}, `Agent: ${view.agent_name}`),
    h("div", { className: "stream" }, ...activity.map(line)),
  ]);
  const questions = view?.status === "asking" ? view.questions : [];
  const part = byId("questions");
  const form = part.dataset.request === view?.id ? part.querySelector("form") : null;
  part.dataset.request = view?.id;
  draw("questions", [view?.id, view?.reply_to, questions], () => [
    questions.length > 0 && answerForm(questions, send, new FormData(form ?? undefined)),
  ]);
  draw("actions", [view?.id, view?.status, task.status], () => [
    view && task.status === "blocked" && actions(view, send),
  ]);
  const audit = clarifications.flatMap(({ audit }) => audit);
  const brief = clarifications.findLast(({ view }) => view.outcome)?.view.outcome?.brief;
  draw("record", [task.id, audit], () => [
    ...list("Questions and answers", brief?.exchanges.map(exchange) ?? []),
    h("h3", {}, "Audit trail"),
    h("ol", { className: "audit" }, ...audit.map(entry)),
  ]);
}

function line({ type, text }: Line): HTMLElement {
  return h("p", { className: type }, LABELS[type] + text);
}

function exchange({ question, answers }: Exchange): string {
  return `${question} ${answers.map(({ text }) => text).join("; ") || "(no answer)"}`;
}

function entry({ at, event, actor, agent_name, detail, outcome }: AuditEntry): HTMLElement {
  const facts = [words(event), outcome, actor ?? agent_name, detail].filter(Boolean);
  return h("li", {}, `${new Date(at).toLocaleString()} · ${facts.join(" · ")}`);
}

function list(heading: string, items: string[]): Child[] {
  if (items.length === 0) return [];
  return [h("h3", {}, heading), h("ul", {}, ...items.map((item) => h("li", {}, item)))];
}

function words(name: string): string {
  return name.replaceAll("_", " ");
}
