// One interface over SQLite and PostgreSQL, for the queue's tables and Clarigate's store.

import Sqlite from "better-sqlite3";
import { postgresStore } from "clarigate/postgres";
import { type JoinedSync, sqliteStore } from "clarigate/sqlite";
import type { Joined, Store, StoreOptions } from "clarigate/store";
import pg from "pg";

/** A statement with a `?` for each value. */
export type Sql = [text: string, ...values: (string | number | null)[]];

export interface Database {
  store: Store;
  query<Row>(...sql: Sql): Promise<Row[]>;
  /** Makes one call to the store, and the writes that follow from it, in one transaction. */
  atomically<T>(
    call: (store: Joined | JoinedSync) => T | Promise<T>,
    writes: (result: T) => Sql[],
    options?: StoreOptions,
  ): Promise<T>;
  close(): Promise<void>;
}

// People's text is kept as JSON, since PostgreSQL's TEXT refuses NUL.
const TABLES = `
  CREATE TABLE IF NOT EXISTS tasks (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    stopped INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    request_id TEXT,
    submitted TEXT NOT NULL,
    refined TEXT NOT NULL DEFAULT '{}'
  );
  CREATE INDEX IF NOT EXISTS tasks_by_status ON tasks (status, created_at);
  CREATE INDEX IF NOT EXISTS tasks_by_age ON tasks (created_at);
  CREATE INDEX IF NOT EXISTS tasks_by_request ON tasks (request_id);
  CREATE TABLE IF NOT EXISTS task_requests (
    id TEXT PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks,
    ordinal INTEGER NOT NULL,
    answer_seconds DOUBLE PRECISION,
    UNIQUE (task_id, ordinal)
  );
  CREATE TABLE IF NOT EXISTS task_decisions (
    request_id TEXT PRIMARY KEY REFERENCES task_requests,
    entry TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS task_words (
    task_id TEXT PRIMARY KEY REFERENCES tasks,
    words TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS queue_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);`;

export async function openDatabase(url: string, options: StoreOptions): Promise<Database> {
  return /^postgres(ql)?:/.test(url) ? postgres(url, options) : sqlite(url, options);
}

export function isDuplicate(error: unknown): boolean {
  const code = error instanceof Error && "code" in error && error.code;
  return code === "SQLITE_CONSTRAINT_UNIQUE" || code === "23505";
}

function sqlite(path: string, shared: StoreOptions): Database {
  const db = new Sqlite(path, { timeout: 30_000 });
  db.pragma("journal_mode = WAL");
  db.pragma("synchronous = FULL");
  db.exec(TABLES);
  const store = sqliteStore(db, shared);
  const run = <Row>(...[text, ...values]: Sql): Row[] => {
    const statement = db.prepare<unknown[], Row>(text);
    if (statement.reader) return statement.all(...values);
    statement.run(...values);
    return [];
  };
  return {
    store,
    query: async (...sql) => run(...sql),
    async atomically(call, writes, options) {
      const own = options ? sqliteStore(db, { ...shared, ...options }) : store;
      const work = db.transaction(() => {
        // A joined SQLite store is synchronous.
        const result = call(own.join(db)) as Parameters<typeof writes>[0];
        for (const sql of writes(result)) run(...sql);
        return result;
      });
      return work.immediate();
    },
    close: async () => void db.close(),
  };
}

async function postgres(connectionString: string, shared: StoreOptions): Promise<Database> {
  // A connection that breaks fails its query, but an unheard error would end the process.
  const pool = new pg.Pool({ connectionString })
    .on("error", () => {})
    .on("connect", (client) => client.on("error", () => {}));
  await pool.query(`SELECT pg_advisory_xact_lock(hashtext('task_queue')); ${TABLES}`);
  const store = await postgresStore(pool, shared);
  const numbered = (...[text, ...values]: Sql): pg.QueryConfig => {
    let count = 0;
    return { text: text.replaceAll("?", () => `$${++count}`), values };
  };
  return {
    store,
    query: async (...sql) => (await pool.query(numbered(...sql))).rows,
    async atomically(call, writes, options) {
      const own = options ? await postgresStore(pool, { ...shared, ...options }) : store;
      const client = await pool.connect();
      let failed = true;
      try {
        await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
        const result = await call(own.join(client));
        for (const sql of writes(result)) await client.query(numbered(...sql));
        await client.query("COMMIT");
        failed = false;
        return result;
      } finally {
        // Dropping the connection rolls back.
        client.release(failed);
      }
    },
    close: () => pool.end(),
  };
}
