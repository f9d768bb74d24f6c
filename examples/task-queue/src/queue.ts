// Keeps each task in step with the conversation about it.

import { randomUUID } from "node:crypto";
import { type AuditEntry, Clarigate, type PersonEvent, type Step } from "clarigate";
import type { Started, Store, Stored, StoreStartOptions } from "clarigate/store";
import { Agents } from "./agents.js";
import { type Database, isDuplicate } from "./database.js";
import { Inbox, insertWords } from "./inbox.js";
import { type NewTask, Refusal } from "./input.js";
import { type Redact, redactor, redactTask } from "./secrets.js";
import type { Settings } from "./settings.js";
import {
  block,
  insertRequest,
  insertTask,
  recordDecision,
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
  readonly inbox: Inbox;
  readonly agents: Agents;
  readonly redact: Redact;

  constructor(private readonly host: Surroundings) {
    this.store = host.db.store;
    this.redact = redactor(host.gate, host.settings.config);
    this.tasks = new Tasks(host.db, this.redact);
    this.inbox = new Inbox(host.db, this.tasks, host.clock);
    this.agents = new Agents(host.db, host.gate, host.settings.config);
  }

  async create(fields: NewTask): Promise<Task> {
    const { db, clock, log } = this.host;
    const row = { id: randomUUID(), created_at: new Date(clock()).toISOString() };
    const kept = redactTask(fields, this.redact);
    const words = insertWords({ ...row, ...kept });
    try {
      // The conversation redacts for itself, and so knows to warn of it.
      const { text, title } = requestOf(fields);
      const opening = await this.#opening(text, title, fields);
      await db.atomically<Started>(
        (store) => store.start("clarify", text, opening),
        ({ id, view }) => {
          const status = view.outcome?.proceed ? "pending" : "blocked";
          return [
            insertTask({ ...row, status, requestId: id }, kept),
            insertRequest(id, row.id, 1),
            words,
          ];
        },
      );
    } catch (error) {
      if (isDuplicate(error)) throw error;
      await db.query(...insertTask({ ...row, status: "pending", requestId: null }, kept));
      await db.query(...words);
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
    const isDecided = await this.#decide(requestId, event);
    return isDecided ? { ...step, disposition: "applied", reason: null } : step;
  }

  /** Skips or cancels a task that its finished request left blocked, and tells whether it did. */
  async #decide(requestId: string, { type, actor = null }: PersonEvent): Promise<boolean> {
    const { db, clock } = this.host;
    const task = await this.tasks.ofRequest(requestId);
    if (task.status !== "blocked" || task.requestId !== requestId) return false;
    const entry: AuditEntry = {
      at: clock(),
      event: type === "skip" ? "skipped" : "cancelled",
      actor,
      agent_id: null,
      agent_name: null,
      detail: "after the request had ended",
      outcome: null,
      duration_ms: null,
    };
    const status = type === "skip" ? "pending" : "cancelled";
    await db.atomically<Stored | undefined>(
      (store) => store.get(requestId),
      () => [recordDecision(requestId, entry), release(requestId, status, null)],
    );
    const [first] = await this.tasks.decisions(requestId);
    return first?.event === entry.event;
  }

  /** The conversation's own trail, with any decision that came after its end. */
  async audit(requestId: string): Promise<AuditEntry[]> {
    const entries = [await this.store.audit(requestId), await this.tasks.decisions(requestId)];
    return entries.flat().sort((a, b) => a.at - b.at);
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
      text: this.redact(text),
      importance: "required" as const,
    }));
    const only = { questions: own, replace_questions: true, max_questions: own.length };
    const gate = new Clarigate({ ...settings.config, ...(own.length > 0 && only) });
    const { text, title } = previous ? { text: "", title: null } : requestOf(task);
    const opening: StoreStartOptions = {
      title,
      analyst: "builtin",
      force: true,
      previous: previous?.state ?? null,
    };
    await db.atomically<Started>(
      (store) => store.start("clarify", text, opening),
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

  async #opening(
    text: string,
    title: string | null,
    { source, agent_id }: NewTask,
  ): Promise<StoreStartOptions> {
    const { gate, settings } = this.host;
    // A clear task doesn't wait for a model.
    if (!gate.assess(text, { title, source }).should_clarify) {
      return { title, source, analyst: "builtin" };
    }
    const agent = agent_id ?? (await this.agents.savedDefault());
    return { title, source, agent, repository: settings.repository };
  }
}

/** A title that stands alone is given once. Said twice, "Fix the login" would pass as detailed. */
function requestOf({ title, description, pass_criteria }: NewTask): {
  text: string;
  title: string | null;
} {
  const criteria = pass_criteria.map((criterion) => `\n- ${criterion}`).join("");
  const body = description || title;
  const text = body + (criteria && `\n\nAcceptance Criteria:${criteria}`);
  return { text, title: body.trim() === title ? null : title };
}

function secondsToAnswer(audit: AuditEntry[]): number | null {
  const asked = audit.find(({ event }) => event === "questions_generated");
  const answered = audit.find(({ event }) => event === "answers_submitted");
  return asked && answered ? Math.max(0, answered.at - asked.at) / 1000 : null;
}
