// The tables in a SQL database, through the statements that both languages share.

import source from "../../../schemas/store.sql?text";
import type { Awaitable } from "../driver/options.js";
import { ClarigateError } from "../error.js";
import type { Cursor, Handler, Lease, Link, Row, Saved, Tables } from "./tables.js";
import { result, type Task } from "./task.js";
import type { Stage } from "./types.js";

const PAGE = 200;

const STATEMENTS = new Map(
  source
    .split(/^-- name: /m)
    .slice(1)
    .map((part) => [part.split(/\s/, 1)[0], part.slice(part.indexOf("\n"))]),
);

export function statement(name: string): string {
  const sql = STATEMENTS.get(name);
  if (sql === undefined) throw new Error(`store.sql has no statement ${name}`);
  return sql;
}

/** Runs a statement by its name. */
export type Query = <Result>(name: string, values?: object) => Awaitable<Result[]>;

export interface Database {
  query: Query;
  transaction<T>(work: (query: Query) => Task<T>): Awaitable<T>;
  close(): Awaitable<void>;
}

/** Creates the tables if they are missing, and refuses those of another layout. */
export function* prepareLayout(query: Query, hasLayout: string): Task<void> {
  if ((yield* result(query(hasLayout))).length === 0) yield query("create_layout");
  const [row] = yield* result(query<{ version: number; expected: number }>("layout_version"));
  if (!row || row.version !== row.expected) {
    const message = `the tables have layout version ${row?.version}, which this Clarigate can't use`;
    throw new ClarigateError("unsupported_version", message);
  }
}

export class SqlTables implements Tables {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  insert(row: Saved, host_key: string | null, audit: string[]): Awaitable<boolean> {
    return this.#save("insert", { ...row, host_key }, audit);
  }

  swap(row: Saved, expected: number, audit: string[]): Awaitable<boolean> {
    return this.#save("swap", { ...row, expected }, audit);
  }

  byId(id: string): Awaitable<Row | undefined> {
    return map(this.#db.query<Row>("by_id", { id }), first);
  }

  byKey(host_key: string): Awaitable<Row | undefined> {
    return map(this.#db.query<Row>("by_key", { host_key }), first);
  }

  byMessage(channel: string, message_id: string): Awaitable<Link | undefined> {
    return map(this.#db.query<Link>("by_message", { channel, message_id }), first);
  }

  link(link: Link): Awaitable<boolean> {
    return map(this.#db.query("link", link), some);
  }

  audit(id: string): Awaitable<string[]> {
    const rows = this.#db.query<{ entry: string }>("audit", { id });
    return map(rows, (found) => found.map(({ entry }) => entry));
  }

  list(stage: Stage, after: Cursor, limit: number): Awaitable<Row[]> {
    return this.#db.query("list", { ...after, stage, limit });
  }

  due(queue: Handler | "deadline", now: number, after: Cursor): Awaitable<Cursor[]> {
    const name = queue === "deadline" ? "due_deadlines" : "due_effects";
    return this.#db.query(name, { ...after, handler: queue, now, limit: PAGE });
  }

  takeLease(lease: Lease, now: number): Awaitable<number | undefined> {
    const rows = this.#db.query<{ attempts: number }>("take_lease", { ...lease, now });
    return map(rows, ([row]) => row?.attempts);
  }

  moveLease(lease: Lease): Awaitable<boolean> {
    return map(this.#db.query("move_lease", lease), some);
  }

  delete(id: string): Awaitable<boolean> {
    return map(this.#remove("delete", { id }), (count) => count > 0);
  }

  purge(before: number): Awaitable<number> {
    return this.#remove("purge", { before, limit: PAGE });
  }

  close(): Awaitable<void> {
    return this.#db.close();
  }

  #save<Values extends Saved>(name: string, values: Values, audit: string[]): Awaitable<boolean> {
    const { id, revision } = values;
    return this.#db.transaction(function* (query) {
      if (!some(yield* result(query(name, values)))) return false;
      for (const [ordinal, entry] of audit.entries()) {
        yield query("append_audit", { id, revision, ordinal, entry });
      }
      return true;
    });
  }

  #remove(name: string, values: object): Awaitable<number> {
    return this.#db.transaction(function* (query) {
      const rows = yield* result(query<{ id: string }>(name, values));
      for (const row of rows) {
        yield query("delete_audit", row);
        yield query("delete_messages", row);
      }
      return rows.length;
    });
  }
}

function map<T, U>(value: Awaitable<T>, change: (value: T) => U): Awaitable<U> {
  return value instanceof Promise ? value.then(change) : change(value as T);
}

function first<T>(rows: T[]): T | undefined {
  return rows[0];
}

function some(rows: unknown[]): boolean {
  return rows.length > 0;
}
