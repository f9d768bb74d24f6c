// Loads what the page shows, twice a second, and sends what the person does.

import type { Agent } from "../src/agents.js";
import type { TaskRecord } from "../src/api.js";
import type { Stats, Task } from "../src/tasks.js";
import { byId, draw, h } from "./dom.js";
import { badge, drawTask } from "./task.js";

const REFRESH_MS = 500;
const signIn = byId<HTMLFormElement>("sign-in");
const create = byId<HTMLFormElement>("create");
const picker = byId<HTMLSelectElement>("agent");
const errors = { action: "", loading: "" };
let latestLoad = 0;
let shown: TaskRecord | undefined;

async function call<Result>(path: string, body?: object): Promise<Result> {
  const token = sessionStorage.getItem("token");
  const response = await fetch(`api/${path}`, {
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (response.status === 401) signIn.hidden = false;
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

async function load(): Promise<void> {
  const thisLoad = ++latestLoad;
  const id = location.hash.slice(1);
  const [agents, stats, tasks] = await Promise.all([
    call<Agent[]>("agents"),
    call<Stats>("stats"),
    call<Task[]>("tasks?limit=30"),
  ]);
  if (thisLoad !== latestLoad) return;
  byId("planner").hidden = agents.length === 0;
  draw("agent", agents, () => agents.map(option));
  draw("stats", stats, () => [describe(stats)]);
  draw("tasks", [id, tasks], () => tasks.map((task) => item(task, task.id === id)));

  const record = id ? await call<TaskRecord>(`tasks/${encodeURIComponent(id)}`) : undefined;
  if (thisLoad !== latestLoad) return;
  shown = record;
  byId("task").hidden = !record;
  if (!record) return;
  drawTask(record, (event) => {
    const in_reply_to = shown?.clarifications.at(-1)?.view.reply_to;
    // Skip and cancel are about the task, whichever questions are open by now.
    const body = ["skip", "cancel"].includes(event.type) ? event : { ...event, in_reply_to };
    act(() => call(`clarification/${record.requestId}/events`, body));
  });
}

async function attempt(kind: keyof typeof errors, work: () => Promise<unknown>): Promise<void> {
  errors[kind] = await work().then(
    () => "",
    (error: Error) => error.message,
  );
  const message = errors.action || errors.loading;
  draw("error", message, () => [message]);
}

async function act(work: () => Promise<unknown>): Promise<void> {
  await attempt("action", work);
  await attempt("loading", load);
}

function option({ id, name, is_default }: Agent): HTMLElement {
  const label = is_default ? `${name} (default)` : name;
  return h("option", { value: id, defaultSelected: is_default }, label);
}

function item(task: Task, isOpen: boolean): HTMLElement {
  const link = { href: `#${task.id}`, ariaCurrent: String(isOpen) };
  return h("li", {}, h("a", link, `${task.display_id}: ${task.title}`), badge(task));
}

function describe({ tasks, stopped, share_stopped, median_answer_seconds: wait }: Stats): string {
  if (share_stopped === null) return "No tasks yet";
  const share = `${Math.round(share_stopped * 100)}% of tasks stopped (${stopped} of ${tasks})`;
  if (wait === null) return share;
  const time = wait < 120 ? `${Math.round(wait)} s` : `${Math.round(wait / 60)} min`;
  return `${share} · median time to an answer: ${time}`;
}

signIn.onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", String(new FormData(signIn).get("token")));
  signIn.hidden = true;
  attempt("loading", load);
};
create.onsubmit = (event) => {
  event.preventDefault();
  act(async () => {
    location.hash = (await call<Task>("tasks", Object.fromEntries(new FormData(create)))).id;
    create.reset();
  });
};
byId("make-default").onclick = () => act(() => call("agents/default", { agent_id: picker.value }));
window.onhashchange = () => attempt("loading", load);

async function refresh(): Promise<void> {
  if (signIn.hidden && !document.hidden) await attempt("loading", load);
  setTimeout(refresh, REFRESH_MS);
}
refresh();
