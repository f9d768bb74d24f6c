// Keeps the page up to date with the server, and sends what the person does.

import type { Agent } from "../src/agents.js";
import type { TaskRecord } from "../src/api.js";
import type { InboxPage } from "../src/inbox.js";
import type { Stats, Task } from "../src/tasks.js";
import type { Send } from "./actions.js";
import { call, isSignedOut, onSignIn } from "./client.js";
import { byId, draw, h } from "./dom.js";
import { InboxList } from "./inbox.js";
import { drawTask } from "./task.js";
import { duration } from "./wording.js";

const LIST_REFRESH_MS = 2000;
/** Often enough to watch an agent write. */
const TASK_REFRESH_MS = 500;

const create = byId<HTMLFormElement>("create");
const picker = byId<HTMLSelectElement>("agent");
const errors = { action: "", task: "", list: "" };
let shown: TaskRecord | undefined;

const inbox = new InboxList(() => loadList());
const loadList = loader(
  "list",
  () =>
    Promise.all([
      call<InboxPage>(`inbox?${inbox.query()}`),
      call<Agent[]>("agents"),
      call<Stats>("stats"),
    ]),
  ([page, agents, stats]) => {
    inbox.draw(page, openId());
    byId("planner").hidden = agents.length === 0;
    draw("agent", agents, () => agents.map(option));
    draw("stats", stats, () => [describe(stats)]);
  },
);
const loadTask = loader(
  "task",
  async () => (openId() ? call<TaskRecord>(`tasks/${encodeURIComponent(openId())}`) : undefined),
  (record) => {
    shown = record;
    showTask();
  },
);

function openId(): string {
  return location.hash === "#new" ? "" : location.hash.slice(1);
}

function showTask(): void {
  byId("task").hidden = !shown;
  if (shown) drawTask(shown, send, showTask);
}

const send: Send = ({ id }, event, then) =>
  act(async () => {
    if (event.type === "answers" && Object.keys(event.answers).length === 0) {
      throw new Error("Answer at least one question, or skip them.");
    }
    await call(`clarification/${id}/events`, event);
    then?.();
  });

/** Makes a function that loads a part and shows it, unless a later load has overtaken it. */
function loader<Data>(
  part: keyof typeof errors,
  load: () => Promise<Data>,
  show: (data: Data) => void,
): () => Promise<void> {
  let latest = 0;
  return async () => {
    const own = ++latest;
    const problem = await problemOf(async () => {
      const data = await load();
      if (own === latest) show(data);
    });
    if (own === latest) report(part, problem);
  };
}

function problemOf(work: () => Promise<unknown>): Promise<string> {
  return work().then(
    () => "",
    (error: Error) => error.message,
  );
}

function report(part: keyof typeof errors, problem: string): void {
  errors[part] = problem;
  const message = errors.action || errors.task || errors.list;
  draw("error", message, () => [message]);
}

async function reload(): Promise<void> {
  await Promise.all([loadTask(), loadList()]);
}

/** Does one thing at a time, so that a second press can't repeat it. */
async function act(work: () => Promise<unknown>): Promise<void> {
  const pane = byId("pane");
  if (pane.ariaBusy) return;
  pane.ariaBusy = "true";
  report("action", await problemOf(work));
  await loadTask();
  pane.ariaBusy = null;
  await loadList();
}

/** Shows what the address names. On a phone, that takes the place of the list. */
function navigate(): void {
  const left = shown;
  shown = undefined;
  showTask();
  report("action", "");
  create.hidden = openId() !== "";
  document.body.classList.toggle("open", location.hash !== "");
  if (location.hash) {
    byId("pane").focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (left) {
    document.getElementById(`task-${left.id}`)?.focus();
  }
}

async function poll(load: () => Promise<void>, ms: number): Promise<void> {
  if (!isSignedOut() && !document.hidden) await load();
  setTimeout(poll, ms, load, ms);
}

function option({ id, name, is_default }: Agent): HTMLElement {
  const label = is_default ? `${name} (default)` : name;
  return h("option", { value: id, defaultSelected: is_default }, label);
}

function describe({ tasks, stopped, share_stopped, median_answer_seconds: wait }: Stats): string {
  if (share_stopped === null) return "";
  const share = `${Math.round(share_stopped * 100)}% of tasks stopped (${stopped} of ${tasks})`;
  if (wait === null) return share;
  const time = wait < 120 ? `${Math.round(wait)} s` : duration(wait * 1000);
  return `${share} · median time to an answer: ${time}`;
}

/** The first click of two may have finished already, and put another control in its place. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button, a")) return;
  event.preventDefault();
  event.stopPropagation();
}

create.onsubmit = (event) => {
  event.preventDefault();
  act(async () => {
    location.hash = (await call<Task>("tasks", Object.fromEntries(new FormData(create)))).id;
    create.reset();
  });
};
byId("make-default").onclick = () => act(() => call("agents/default", { agent_id: picker.value }));
byId("pane").addEventListener("click", ignoreSecondClick, { capture: true });
window.onhashchange = () => {
  navigate();
  reload();
};
onSignIn(() => {
  report("action", "");
  reload();
});

navigate();
poll(loadList, LIST_REFRESH_MS);
poll(loadTask, TASK_REFRESH_MS);
