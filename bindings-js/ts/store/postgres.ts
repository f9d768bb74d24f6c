// clarigate/postgres: the store on pg.

import pg from "pg";
import { Conversations } from "./conversations.js";
import { type Database, prepareLayout, type Query, SqlTables, statement } from "./sql.js";
import { type Joined, Store } from "./store.js";
import { runAsync, type Task } from "./task.js";
import type { StoreOptions } from "./types.js";

/** A store in a PostgreSQL database. */
export interface PostgresStore extends Store {
  /**
   * Returns methods that save inside the transaction that is open on this client, so that a
   * conversation commits together with your own rows. Await each call before the next.
   */
  join(client: pg.ClientBase): Joined;
}

/** Opens a store in PostgreSQL, from a URL or your own pool, and creates any missing tables. */
export async function postgresStore(
  source: string | pg.Pool,
  options: StoreOptions = {},
): Promise<PostgresStore> {
  const pool = typeof source === "string" ? open(source) : source;
  const db = pooled(pool, async () => void (pool === source || (await pool.end())));
  try {
    const conversations = new Conversations(new SqlTables(db), options);
    await db.transaction(function* (query) {
      yield query("postgres_lock_layout");
      yield* prepareLayout(query, "postgres_has_layout");
    });
    const join = (client: pg.ClientBase): Joined =>
      new Store(conversations.on(new SqlTables(joined(client))));
    return Object.assign(new Store(conversations), { join });
  } catch (error) {
    await db.close();
    throw error;
  }
}

function open(connectionString: string): pg.Pool {
  // The pool replaces an idle connection that breaks, but an unheard error would end the process.
  return new pg.Pool({ connectionString }).on("error", ignore);
}

function pooled(pool: pg.Pool, close: () => Promise<void>): Database {
  return {
    query: queryOn(pool),
    async transaction<T>(work: (query: Query) => Task<T>): Promise<T> {
      const client = (await pool.connect()).on("error", ignore);
      let failed = true;
      try {
        // A stricter default would turn a lost compare-and-swap into an error.
        await client.query("BEGIN ISOLATION LEVEL READ COMMITTED");
        const value = await runAsync(work(queryOn(client)));
        await client.query("COMMIT");
        failed = false;
        return value;
      } finally {
        // Dropping the connection rolls back, even if it is the connection that failed.
        client.off("error", ignore).release(failed);
      }
    },
    close,
  };
}

/** A statement that fails aborts the caller's whole transaction, so there is nothing to undo. */
function joined(client: pg.ClientBase): Database {
  const query = queryOn(client);
  return {
    query,
    async transaction<T>(work: (query: Query) => Task<T>): Promise<T> {
      // This fails unless a transaction is open.
      await client.query("SAVEPOINT clarigate; RELEASE clarigate");
      return runAsync(work(query));
    },
    close: ignore,
  };
}

/** pg reads a BIGINT as a string. Every one of ours fits in a number. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (type: number) => (type === pg.types.builtins.TEXT ? String : Number),
};

function queryOn(client: pg.ClientBase | pg.Pool): Query {
  return async <Result>(name: string, named: object = {}): Promise<Result[]> => {
    const names: string[] = [];
    const text = statement(name).replace(/:([a-z_]+)/g, (_, parameter: string) => {
      return `$${names.indexOf(parameter) + 1 || names.push(parameter)}`;
    });
    const values = names.map((parameter) => Reflect.get(named, parameter));
    return (await client.query({ text, values, types })).rows;
  };
}

function ignore(): void {}
