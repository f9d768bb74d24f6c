// The top of a task: where it stands, its request or brief, and why it was stopped.

import type { Outcome } from "clarigate";
import type { Clarification, TaskRecord } from "../src/api.js";
import { NEEDS } from "../src/needs.js";
import type { Standing } from "../src/standing.js";
import { type Child, h } from "./dom.js";
import { markdown } from "./markdown.js";
import { badge, moment, words } from "./wording.js";

const ON_SILENCE: Record<NonNullable<Standing["on_silence"]>, string> = {
  pending: "is queued on assumptions, with a warning",
  review: "waits for a review of its assumptions",
  blocked: "stays blocked until someone skips or cancels it",
};

export function summary(task: TaskRecord): Child[] {
  const { display_id, title, status, task_list_id, priority, category, created_at } = task;
  const latest = task.clarifications.at(-1);
  const needs = status === "blocked" && latest ? NEEDS[latest.view.status] : null;
  const phase = needs === "model" && latest?.view.phase;
  const facts = [
    phase && words(phase),
    task_list_id,
    category,
    priority !== undefined && `priority ${priority}`,
    `created ${moment(created_at)}`,
  ];
  const told = needs && latest ? notices(latest) : [];
  if (!latest) told.push("The check failed, so this task was queued unchecked.");
  return [
    h("h2", {}, `${display_id}: ${title}`),
    h(
      "p",
      { role: "status", className: "facts" },
      badge(status, needs),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    told.length > 0 && h("div", { className: "notice" }, ...told.map((one) => h("p", {}, one))),
    ...text(task),
    ...list("Why it was stopped", reasons(task)),
  ];
}

/** What a blocked task waits for, and what happens next. */
function notices({ view, reasons, on_silence }: Clarification): string[] {
  const { message, deadline, pause, outcome } = view;
  if (outcome) {
    const ended = "The request ended before work could start. Skip to queue it anyway, or cancel.";
    return [ended, ...concerns(outcome)];
  }
  if (pause) return [message ?? "", ...(pause.reason === "review" ? concerns(pause.result) : [])];
  if (view.status !== "asking") return [];
  // The first message only lists the reasons, which have their own place.
  const isNews = message !== null && !reasons.some((reason) => message.includes(reason));
  const silence =
    deadline !== null &&
    on_silence &&
    `Without answers by ${moment(deadline)}, the task ${ON_SILENCE[on_silence]}.`;
  return [...(isNews ? [message] : []), ...(silence ? [silence] : [])];
}

function concerns({ warnings, brief }: Outcome): string[] {
  return [...warnings, ...(brief?.open_points ?? []).map((point) => `Still open: ${point}`)];
}

/** What a worker gets, or would get if the review let it through. */
function text({ clarifications, ...task }: TaskRecord): Child[] {
  const pause = clarifications.at(-1)?.view.pause;
  const held = pause?.reason === "review" ? pause.result.brief : null;
  const description = held?.description ?? task.description;
  const isBrief = clarifications.some(({ view }) => view.outcome && view.counts.rounds > 0);
  const heading = held ? "Brief to review" : isBrief ? "Brief" : "Request";
  const areShown = task.pass_criteria.every((criterion) => description.includes(criterion));
  return [
    description && h("h3", {}, heading),
    description && markdown(description),
    ...list("Acceptance criteria", areShown ? [] : task.pass_criteria),
    ...list("Affected files", held?.files.map((file) => file.text) ?? task.affected_files),
  ];
}

function reasons({ status, clarifications }: TaskRecord): string[] {
  if (status !== "blocked") return [];
  if (clarifications.length > 1) return ["A worker got stuck, and asked for another round."];
  return clarifications[0]?.reasons ?? [];
}

function list(heading: string, items: string[]): Child[] {
  if (items.length === 0) return [];
  return [h("h3", {}, heading), h("ul", {}, ...items.map((item) => h("li", {}, item)))];
}
