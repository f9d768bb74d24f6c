// clarigate/sqlite: the store on better-sqlite3.

import Sqlite from "better-sqlite3";
import { ClarigateError } from "../error.js";
import { Conversations } from "./conversations.js";
import { type Database, prepareLayout, type Query, SqlTables, statement } from "./sql.js";
import { type Joined, Store } from "./store.js";
import { runSync } from "./task.js";
import type { StoreOptions } from "./types.js";

const BUSY_TIMEOUT_MS = 30_000;

/** The methods of a store that can run inside your own SQLite transaction. They are synchronous. */
export type JoinedSync = {
  [Name in keyof Joined]: (...args: Parameters<Joined[Name]>) => Awaited<ReturnType<Joined[Name]>>;
};

/** A store in a SQLite file. */
export interface SqliteStore extends Store {
  /**
   * Returns methods that save inside the transaction that is open on this connection, so that a
   * conversation commits together with your own rows. The connection must be to the store's file.
   */
  join(connection: Sqlite.Database): JoinedSync;
}

/** Opens a store in SQLite, from a path or your own connection, and creates any missing tables. */
export function sqliteStore(
  source: string | Sqlite.Database,
  options: StoreOptions = {},
): SqliteStore {
  const connection = typeof source === "string" ? open(source) : source;
  const db = database(connection, () => void (connection === source || connection.close()));
  try {
    const conversations = new Conversations(new SqlTables(db), options);
    db.transaction((query) => prepareLayout(query, "sqlite_has_layout"));
    const join = (other: Sqlite.Database): JoinedSync => {
      if (!other.inTransaction) {
        throw new ClarigateError("invalid_argument", "there is no open transaction to join");
      }
      const tables = new SqlTables(other === connection ? db : database(other, () => {}));
      return synchronous(conversations.on(tables));
    };
    return Object.assign(new Store(conversations), { join });
  } catch (error) {
    db.close();
    throw error;
  }
}

function open(path: string): Sqlite.Database {
  const connection = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  // SQLite doesn't wait for this lock, so processes that create one file together must retry.
  for (const giveUp = Date.now() + BUSY_TIMEOUT_MS; ; ) {
    try {
      connection.pragma("journal_mode = WAL");
      connection.pragma("synchronous = FULL");
      return connection;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
      if (busy && Date.now() < giveUp) continue;
      connection.close();
      throw error;
    }
  }
}

function database(connection: Sqlite.Database, close: () => void): Database {
  const prepared = new Map<string, Sqlite.Statement<[object]>>();
  const query: Query = <Result>(name: string, values: object = {}): Result[] => {
    if (name === "create_layout") {
      connection.exec(statement(name));
      return [];
    }
    const ready = prepared.get(name) ?? connection.prepare(statement(name)).safeIntegers(false);
    prepared.set(name, ready);
    if (ready.reader) return ready.all(values) as Result[];
    ready.run(values);
    return [];
  };
  return {
    query,
    // Inside another transaction, better-sqlite3 makes this a savepoint.
    transaction: (work) => connection.transaction(() => runSync(work(query))).immediate(),
    close,
  };
}

function synchronous(conversations: Conversations): JoinedSync {
  return {
    start: (...args) => runSync(conversations.start(...args)),
    apply: (...args) => runSync(conversations.apply(...args)),
    get: (...args) => runSync(conversations.get(...args)),
    findByKey: (...args) => runSync(conversations.findByKey(...args)),
    link: (...args) => runSync(conversations.link(...args)),
    findByMessage: (...args) => runSync(conversations.findByMessage(...args)),
    delete: (...args) => runSync(conversations.delete(...args)),
  };
}
