// Keeps each task in step with the conversation about it.

import { randomUUID } from "node:crypto";
import { type AuditEntry, Clarigate, type PersonEvent, type Step } from "clarigate";
import type { Started, Store, Stored, StoreStartOptions } from "clarigate/store";
import { Agents } from "./agents.js";
import { type Database, isDuplicate } from "./database.js";
import { type NewTask, Refusal } from "./input.js";
import type { Settings } from "./settings.js";
import {
  block,
  insertRequest,
  insertTask,
  release,
  type Status,
  type Task,
  Tasks,
  timeAnswer,
} from "./tasks.js";

export type Log = (what: string, error: unknown) => void;

export interface Surroundings {
  db: Database;
  gate: Clarigate;
  settings: Settings;
  clock: () => number;
  log: Log;
}

export class Queue {
  readonly store: Store;
  readonly tasks: Tasks;
  readonly agents: Agents;

  constructor(private readonly host: Surroundings) {
    this.store = host.db.store;
    this.tasks = new Tasks(host.db);
    this.agents = new Agents(host.db, host.gate, host.settings.config);
  }

  async create(fields: NewTask): Promise<Task> {
    const { db, clock, log } = this.host;
    const row = { id: randomUUID(), created_at: new Date(clock()).toISOString() };
    try {
      const text = requestText(fields);
      const opening = await this.#opening(text, fields);
      await db.atomically<Started>(
        (store) => store.start("clarify", text, opening),
        ({ id, view }) => {
          const status = view.outcome?.proceed ? "pending" : "blocked";
          return [
            insertTask({ ...row, status, requestId: id }, fields),
            insertRequest(id, row.id, 1),
          ];
        },
      );
    } catch (error) {
      if (isDuplicate(error)) throw error;
      await db.query(...insertTask({ ...row, status: "pending", requestId: null }, fields));
      log(`The check failed, so task ${row.id} is queued unchecked`, error);
    }
    return this.tasks.get(row.id);
  }

  /** Applies what a person said, and releases the task if that ends the conversation. */
  async send(requestId: string, event: PersonEvent): Promise<Step> {
    const step = await this.store.apply(requestId, event);
    await this.settle(requestId);
    // A request that ended unresolved leaves its task blocked, for a person to decide.
    const decides = event.type === "skip" || event.type === "cancel";
    if (!decides || !step.outcome || step.outcome.proceed) return step;
    const task = await this.tasks.ofRequest(requestId);
    if (task.status !== "blocked" || task.requestId !== requestId) return step;
    const status = event.type === "skip" ? "pending" : "cancelled";
    await this.host.db.query(...release(requestId, status, null));
    return { ...step, disposition: "applied", reason: null };
  }

  /** Writes a finished conversation's brief to its task, exactly once. */
  async settle(requestId: string): Promise<void> {
    const { view, effect } = await this.request(requestId);
    const { outcome } = view;
    if (!outcome || !effect) return;
    const stopped: Status = outcome.type === "cancelled" ? "cancelled" : "blocked";
    const writes = [
      release(requestId, outcome.proceed ? "pending" : stopped, outcome.brief),
      timeAnswer(requestId, secondsToAnswer(await this.store.audit(requestId))),
    ];
    await this.host.db.atomically<Step>(
      (store) => store.apply(requestId, { type: "delivered", in_reply_to: effect.id }),
      ({ disposition }) => (disposition === "applied" ? writes : []),
    );
  }

  /** Blocks a task again for an agent that is stuck: with its questions, or the built-in ones. */
  async askAgain(taskId: string, questions: string[]): Promise<Task> {
    const { db, settings } = this.host;
    // Counted before the task is read, so that of two callers at once, the second hits UNIQUE.
    const ordinal = (await this.tasks.requestIds(taskId)).length + 1;
    const task = await this.tasks.get(taskId);
    const previous = task.requestId ? await this.request(task.requestId) : null;
    if (task.status === "cancelled") throw new Refusal(409, "The task is cancelled");
    if (previous && !previous.view.outcome) throw new Refusal(409, "A round is open already");

    const own = questions.map((text, index) => ({
      id: `stuck_${ordinal}_${index + 1}`,
      text,
      importance: "required" as const,
    }));
    const only = { questions: own, replace_questions: true, max_questions: own.length };
    const gate = new Clarigate({ ...settings.config, ...(own.length > 0 && only) });
    const opening: StoreStartOptions = {
      title: task.title,
      analyst: "builtin",
      force: true,
      previous: previous?.state ?? null,
    };
    await db.atomically<Started>(
      (store) => store.start("clarify", previous ? "" : requestText(task), opening),
      ({ id, view: { outcome } }) => {
        if (!outcome) return [insertRequest(id, taskId, ordinal), block(taskId, id)];
        throw new Refusal(409, outcome.warnings.join(" ") || "There is nothing left to ask");
      },
      { gate },
    );
    return this.tasks.get(taskId);
  }

  async request(id: string): Promise<Stored> {
    const stored = await this.store.get(id);
    if (!stored) throw new Refusal(404, "There is no such request");
    return stored;
  }

  /** Every request that waits for a person, oldest first. */
  async waiting(): Promise<Stored[]> {
    const all: Stored[] = [];
    let after: string | null = null;
    do {
      const page = await this.store.list({ after });
      all.push(...page.conversations);
      after = page.next;
    } while (after);
    return all;
  }

  async #opening(text: string, { title, source, agent_id }: NewTask): Promise<StoreStartOptions> {
    const { gate, settings } = this.host;
    // A clear task doesn't wait for a model.
    if (!gate.assess(text, { title, source }).should_clarify) {
      return { title, source, analyst: "builtin" };
    }
    const agent = agent_id ?? (await this.agents.savedDefault());
    return { title, source, agent, repository: settings.repository };
  }
}

function requestText({ title, description, pass_criteria }: NewTask): string {
  const criteria = pass_criteria.map((criterion) => `\n- ${criterion}`).join("");
  return (description || title) + (criteria && `\n\nAcceptance Criteria:${criteria}`);
}

function secondsToAnswer(audit: AuditEntry[]): number | null {
  const asked = audit.find(({ event }) => event === "questions_generated");
  const answered = audit.find(({ event }) => event === "answers_submitted");
  return asked && answered ? Math.max(0, answered.at - asked.at) / 1000 : null;
}
