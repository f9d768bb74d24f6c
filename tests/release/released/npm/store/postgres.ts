import pg from "pg";
import { type Joined, Store } from "./store.js";
import type { StoreOptions } from "./types.js";
export interface ReleasedPostgresStore extends Store {
    join(client: pg.ClientBase): Joined;
}
export declare function postgresStore(source: string | pg.Pool, options?: StoreOptions): Promise<PostgresStore>;

import type { PostgresStore } from "clarigate/postgres";
export type { PostgresStore };
current<import("clarigate/postgres").PostgresStore>() satisfies Members<ReleasedPostgresStore>;
current<typeof import("clarigate/postgres").postgresStore>() satisfies typeof postgresStore;
