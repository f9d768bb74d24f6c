// The tables as maps. Finding one conversation is a lookup; listing and sweeping read them all.

import type { Cursor, Handler, Lease, Link, Row, Saved, Tables } from "./tables.js";
import type { Stage } from "./types.js";

interface Entry extends Row, Saved {
  lease: string | null;
  attempts: number;
  audit: string[];
  messages: Set<string>;
}

export class MemoryTables implements Tables {
  readonly #entries = new Map<string, Entry>();
  readonly #keys = new Map<string, Entry>();
  readonly #links = new Map<string, Link>();

  insert(row: Saved, host_key: string | null, audit: string[]): boolean {
    if (this.#entries.has(row.id) || (host_key !== null && this.#keys.has(host_key))) return false;
    const fresh = { lease: null, attempts: 0, messages: new Set<string>() };
    const entry = { ...row, ...fresh, host_key, started_at: row.updated_at, audit };
    this.#entries.set(row.id, entry);
    if (host_key !== null) this.#keys.set(host_key, entry);
    return true;
  }

  swap(row: Saved, expected: number, audit: string[]): boolean {
    const entry = this.#entries.get(row.id);
    if (entry?.revision !== expected) return false;
    const sameEffect = row.effect_id === entry.effect_id;
    const lease = sameEffect ? { effect_due: entry.effect_due } : { lease: null, attempts: 0 };
    Object.assign(entry, row, lease);
    entry.audit.push(...audit);
    return true;
  }

  byId(id: string): Row | undefined {
    const entry = this.#entries.get(id);
    return entry && { ...entry };
  }

  byKey(host_key: string): Row | undefined {
    const entry = this.#keys.get(host_key);
    return entry && { ...entry };
  }

  byMessage(channel: string, message_id: string): Link | undefined {
    return this.#links.get(messageKey(channel, message_id));
  }

  link(link: Link): boolean {
    const entry = this.#entries.get(link.id);
    if (!entry) return false;
    const key = messageKey(link.channel, link.message_id);
    this.#links.set(key, link);
    entry.messages.add(key);
    return true;
  }

  audit(id: string): string[] {
    return this.#entries.get(id)?.audit ?? [];
  }

  list(stage: Stage, after: Cursor, limit: number): Row[] {
    const page = this.#sorted(after, (entry) => (entry.stage === stage ? entry.started_at : null));
    return page.slice(0, limit).flatMap(({ id }) => this.byId(id) ?? []);
  }

  due(queue: Handler | "deadline", now: number, after: Cursor): Cursor[] {
    return this.#sorted(after, ({ deadline, handler, effect_due }) => {
      const at = queue === "deadline" ? deadline : handler === queue ? effect_due : null;
      return at !== null && at <= now ? at : null;
    });
  }

  takeLease({ id, effect_id, lease, until }: Lease, now: number): number | undefined {
    const entry = this.#entries.get(id);
    if (entry?.effect_id !== effect_id) return undefined;
    if (entry.lease !== null && (entry.effect_due ?? 0) > now) return undefined;
    Object.assign(entry, { lease, effect_due: until });
    return ++entry.attempts;
  }

  moveLease({ id, lease, until }: Lease): boolean {
    const entry = this.#entries.get(id);
    if (entry?.lease !== lease) return false;
    entry.effect_due = until;
    return true;
  }

  delete(id: string): boolean {
    const entry = this.#entries.get(id);
    if (!entry) return false;
    if (entry.host_key !== null) this.#keys.delete(entry.host_key);
    for (const key of entry.messages) {
      if (this.#links.get(key)?.id === id) this.#links.delete(key);
    }
    return this.#entries.delete(id);
  }

  purge(before: number): number {
    const count = this.#entries.size;
    for (const { id, stage, effect_id, updated_at } of this.#entries.values()) {
      if (stage === "done" && effect_id === null && updated_at < before) this.delete(id);
    }
    return count - this.#entries.size;
  }

  close(): void {}

  /** The entries that have a time and come after the cursor. */
  #sorted(after: Cursor, time: (entry: Entry) => number | null): Cursor[] {
    const cursors: Cursor[] = [];
    for (const entry of this.#entries.values()) {
      const at = time(entry);
      if (at !== null) cursors.push({ at, id: entry.id });
    }
    return cursors.filter((cursor) => compare(cursor, after) > 0).sort(compare);
  }
}

function compare(a: Cursor, b: Cursor): number {
  return a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);
}

function messageKey(channel: string, message_id: string): string {
  return `${channel}\0${message_id}`;
}
