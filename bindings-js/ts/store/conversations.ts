// Saving and finding conversations, whatever holds the tables.

import { Clarigate } from "../clarigate.js";
import { plainObject } from "../core.js";
import { ClarigateError } from "../error.js";
import type { AuditEntry, Effect, Event, Flow, State, Status, Step } from "../types.js";
import { checkCounts, checkNames, isName, notFound, refuseUnknown } from "./checks.js";
import {
  type Cursor,
  FIRST_CURSOR,
  type Handler,
  type Row,
  type Saved,
  type Tables,
} from "./tables.js";
import { result, type Task } from "./task.js";
import type {
  Linked,
  ListOptions,
  Page,
  Stage,
  Started,
  Stored,
  StoreOptions,
  StoreStartOptions,
  Sweep,
  Unreadable,
} from "./types.js";

export class Conversations {
  readonly tables: Tables;
  readonly gate: Clarigate;
  readonly clock: () => number;

  constructor(tables: Tables, options: StoreOptions) {
    const { gate = new Clarigate(), clock = () => Date.now(), ...rest } = options;
    refuseUnknown(rest);
    this.tables = tables;
    this.gate = gate;
    this.clock = clock;
  }

  on(tables: Tables): Conversations {
    return new Conversations(tables, { gate: this.gate, clock: this.clock });
  }

  *start(flow: Flow, text: string, options: StoreStartOptions = {}): Task<Started> {
    const { key = null, ...opening } = plainObject(options, "options");
    const now = this.clock();
    const step = this.gate.start(flow, text, { ...opening, now });
    const { state, effect } = step;
    const { id } = state;
    checkNames(key === null ? { id } : { id, key });
    // This goes round again only if the conversation in the way has just been deleted.
    for (;;) {
      if (yield* result(this.tables.insert(saved(step, now), key, entries(step)))) {
        return { id, key, view: this.gate.view(state), effect, state, created: true };
      }
      const first =
        (key === null ? undefined : yield* this.findByKey(key)) ?? (yield* this.get(id));
      if (first?.key === key) return { ...first, created: false };
      if (first) throw new ClarigateError("invalid_argument", `the id ${id} has another key`);
    }
  }

  *apply(id: string, event: Event): Task<Step> {
    const step = yield* this.applyIfStored(id, event);
    if (!step) throw notFound(id);
    return step;
  }

  /** Saves the events as one change, and returns the last step with the entries of all. */
  *applyIfStored(id: string, first: Event, ...rest: Event[]): Task<Step | undefined> {
    // A conflict means that another writer got through, so retrying always makes progress.
    for (;;) {
      const row = yield* this.#row(id);
      if (!row) return undefined;
      const now = this.clock();
      let step = this.gate.advance(stateOf(row), first, { now });
      for (const event of rest) {
        const next = this.gate.advance(step.state, event, { now });
        step = { ...next, audit: [...step.audit, ...next.audit] };
      }
      if (step.state.revision === row.revision) return step;
      if (yield* result(this.tables.swap(saved(step, now), row.revision, entries(step)))) {
        return step;
      }
    }
  }

  *get(id: string): Task<Stored | undefined> {
    const row = yield* this.#row(id);
    return row && this.#open(row);
  }

  *findByKey(key: string): Task<Stored | undefined> {
    const row = isName(key) ? yield* result(this.tables.byKey(key)) : undefined;
    return row && this.#open(row);
  }

  *link(channel: string, message_id: string, id: string, effect_id: string): Task<void> {
    checkNames({ channel, message_id, id, effect_id });
    const linked = yield* result(this.tables.link({ channel, message_id, id, effect_id }));
    if (!linked) throw notFound(id);
  }

  *findByMessage(channel: string, message_id: string): Task<Linked | undefined> {
    if (!isName(channel) || !isName(message_id)) return undefined;
    const link = yield* result(this.tables.byMessage(channel, message_id));
    if (!link) return undefined;
    const stored = yield* this.get(link.id);
    return stored && { ...stored, in_reply_to: link.effect_id };
  }

  *audit(id: string): Task<AuditEntry[]> {
    const texts = isName(id) ? yield* result(this.tables.audit(id)) : [];
    return texts.map((text) => JSON.parse(text));
  }

  *list(options: ListOptions = {}): Task<Page> {
    const {
      stage = "waiting",
      limit = 100,
      after = null,
      ...rest
    } = plainObject(options, "options");
    refuseUnknown(rest);
    checkCounts({ limit });
    if (!["working", "waiting", "done"].includes(stage)) {
      throw new ClarigateError("invalid_argument", "stage must be working, waiting or done");
    }
    const rows = yield* result(this.tables.list(stage, cursor(after), limit));
    const last = rows[limit - 1];
    const next = last ? `${last.started_at}:${last.id}` : null;
    const page: Page = { conversations: [], unreadable: [], next };
    for (const row of rows) {
      try {
        page.conversations.push(this.#open(row));
      } catch (error) {
        page.unreadable.push(unreadable(row.id, error));
      }
    }
    return page;
  }

  *sweep(): Task<Sweep> {
    const now = this.clock();
    const sweep: Sweep = { swept: [], unreadable: [] };
    for (let after: Cursor | undefined = FIRST_CURSOR; after; ) {
      const page: Cursor[] = yield* result(this.tables.due("deadline", now, after));
      for (const { id } of page) {
        try {
          const step = yield* this.applyIfStored(id, { type: "tick" });
          if (step?.disposition === "applied") sweep.swept.push(id);
        } catch (error) {
          sweep.unreadable.push(unreadable(id, error));
        }
      }
      after = page.at(-1);
    }
    return sweep;
  }

  *delete(id: string): Task<boolean> {
    return isName(id) && (yield* result(this.tables.delete(id)));
  }

  *purge(before: number): Task<number> {
    checkCounts({ before });
    for (let total = 0; ; ) {
      const count = yield* result(this.tables.purge(before));
      if (count === 0) return total;
      total += count;
    }
  }

  *#row(id: string): Task<Row | undefined> {
    return isName(id) ? yield* result(this.tables.byId(id)) : undefined;
  }

  #open(row: Row): Stored {
    const state = stateOf(row);
    // Nothing is due at time zero, so this reads the open effect and changes nothing.
    const { effect } = this.gate.advance(state, { type: "tick" }, { now: 0 });
    return { id: row.id, key: row.host_key, view: this.gate.view(state), effect, state };
  }
}

export function handlerOf({ type }: Effect): Handler {
  return type === "call_model" ? "model" : type === "hand_over" ? "hand_over" : "ask";
}

function stageOf(status: Status): Stage {
  if (status === "done") return "done";
  return status === "calling_model" || status === "backing_off" ? "working" : "waiting";
}

function saved({ state, status, deadline, effect }: Step, now: number): Saved {
  return {
    id: state.id,
    revision: state.revision,
    status,
    stage: stageOf(status),
    updated_at: now,
    deadline,
    effect_id: effect?.id ?? null,
    handler: effect && handlerOf(effect),
    effect_due: effect && now,
    state: JSON.stringify(state),
  };
}

function entries(step: Step): string[] {
  return step.audit.map((entry) => JSON.stringify(entry));
}

function stateOf(row: Row): State {
  const damaged = (cause: string): ClarigateError =>
    new ClarigateError("invalid_state", `the conversation's state is damaged: ${cause}`);
  let state: State | null;
  try {
    state = JSON.parse(row.state);
  } catch {
    throw damaged("it is not JSON");
  }
  if (state?.id !== row.id || state.revision !== row.revision) {
    throw damaged("its id or revision is not the row's");
  }
  return state;
}

function unreadable(id: string, error: unknown): Unreadable {
  if (error instanceof ClarigateError) return { id, error };
  throw error;
}

function cursor(after: string | null): Cursor {
  if (after === null) return FIRST_CURSOR;
  const [, at, id] = /^(\d{1,16}):(.+)$/s.exec(after) ?? [];
  if (id === undefined || !isName(id)) {
    throw new ClarigateError("invalid_argument", "after must be a page's next");
  }
  return { at: Number(at), id };
}
