// The list of tasks, with its counts, filters and pages.

import type { InboxPage, Item } from "../src/inbox.js";
import type { Status } from "../src/tasks.js";
import { button, byId, type Child, draw, h } from "./dom.js";
import { badge, duration, HOUR } from "./wording.js";

const PAGE_SIZE = 25;
const STATUSES: [Status | "", string][] = [
  ["", "All"],
  ["blocked", "Waiting"],
  ["pending", "Pending"],
  ["in_progress", "In progress"],
  ["cancelled", "Cancelled"],
];

interface Filter {
  status: Status | "";
  search: string;
  offset: number;
}

export class InboxList {
  #filter: Filter = { status: "", search: "", offset: 0 };

  constructor(private readonly reload: () => void) {
    const search = byId<HTMLInputElement>("search");
    search.oninput = () => this.#change({ search: search.value });
  }

  /** The query that loads what the list should show. */
  query(): URLSearchParams {
    const { status, search, offset } = this.#filter;
    return new URLSearchParams({ status, search, offset: `${offset}`, limit: `${PAGE_SIZE}` });
  }

  draw({ now, counts, total, tasks }: InboxPage, openId: string): void {
    const { status, offset } = this.#filter;
    // The last page can empty as its tasks are dealt with.
    if (offset > 0 && offset >= total) {
      this.#change({ offset: Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE });
      return;
    }
    const waiting = counts.blocked;
    const all = Object.values(counts).reduce((sum, count) => sum + count);
    document.title = waiting > 0 ? `(${waiting}) Task queue` : "Task queue";
    draw("waiting", waiting, () => [waiting > 0 ? `${waiting} waiting` : "Nothing is waiting"]);
    draw("statuses", [status, counts], () =>
      STATUSES.map(([one, label]) => this.#tab(one, `${label} ${one ? counts[one] : all}`)),
    );
    const none = all > 0 ? "No task matches." : "There are no tasks yet.";
    draw("tasks", [openId, tasks, tasks.map((task) => timing(task, now)), none], () => [
      ...tasks.map((task) => row(task, now, task.id === openId)),
      tasks.length === 0 && h("li", { className: "quiet" }, none),
    ]);
    draw("pages", [offset, total], () => this.#pages(total));
    const next = nextWaiting(tasks, openId);
    draw("next", next?.id ?? null, () => [
      next && h("a", { href: `#${next.id}` }, "Next waiting →"),
    ]);
  }

  #tab(status: Status | "", label: string): HTMLElement {
    const ariaPressed = String(status === this.#filter.status);
    return button(label, () => this.#change({ status }), { id: `show-${status}`, ariaPressed });
  }

  #pages(total: number): Child[] {
    if (total <= PAGE_SIZE) return [];
    const { offset } = this.#filter;
    const turn = (label: string, to: number): HTMLElement =>
      button(label, () => this.#change({ offset: to }), {
        id: `page-${label}`,
        disabled: to < 0 || to >= total,
      });
    const range = `${offset + 1}–${Math.min(offset + PAGE_SIZE, total)} of ${total}`;
    return [turn("Previous", offset - PAGE_SIZE), range, turn("Next", offset + PAGE_SIZE)];
  }

  #change(change: Partial<Filter>): void {
    this.#filter = { ...this.#filter, offset: 0, ...change };
    byId("tasks").scrollTop = 0;
    byId("inbox").querySelector(".filters")?.scrollIntoView({ block: "nearest" });
    this.reload();
  }
}

function row(task: Item, now: number, isOpen: boolean): HTMLElement {
  const { id, display_id, title, task_list_id, priority, status, needs, deadline } = task;
  const isSoon = deadline !== null && deadline - now < 2 * HOUR;
  const facts = h(
    "span",
    { className: "facts" },
    badge(status, needs),
    h("small", {}, task_list_id, priority !== undefined && ` · priority ${priority}`),
    h("small", { className: isSoon ? "due soon" : "due" }, timing(task, now)),
  );
  const link = { id: `task-${id}`, href: `#${id}`, ariaCurrent: String(isOpen) };
  const name = h("span", { className: "title" }, `${display_id}: ${title}`);
  return h("li", { className: needs ? "waits" : "" }, h("a", link, name, facts));
}

function timing({ deadline, created_at }: Item, now: number): string {
  if (deadline !== null) return `${duration(deadline - now)} left`;
  return `${duration(now - Date.parse(created_at))} old`;
}

/** The task after the open one that needs a person, going round to the top. */
function nextWaiting(tasks: Item[], openId: string): Item | undefined {
  if (!openId) return undefined;
  const after = tasks.slice(tasks.findIndex(({ id }) => id === openId) + 1);
  return [...after, ...tasks].find(({ id, needs }) => id !== openId && needs && needs !== "model");
}
