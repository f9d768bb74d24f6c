// How the page words statuses and times.

import type { Need } from "../src/needs.js";
import type { Status } from "../src/tasks.js";
import { h } from "./dom.js";

export const HOUR = 3_600_000;

const NEEDS: Record<Need, string> = {
  answers: "needs answers",
  review: "needs review",
  decision: "needs a decision",
  model: "model at work",
};

export function badge(status: Status, needs: Need | null): HTMLElement {
  const label = needs ? NEEDS[needs] : words(status);
  return h("span", { className: `status ${needs ?? status}` }, label);
}

export function words(name: string): string {
  return name.replaceAll("_", " ");
}

export function duration(ms: number): string {
  if (ms < 60_000) return "under 1 min";
  if (ms < 2 * HOUR) return `${Math.round(ms / 60_000)} min`;
  return ms < 48 * HOUR ? `${Math.round(ms / HOUR)} h` : `${Math.round(ms / HOUR / 24)} days`;
}

export function moment(time: number | string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
