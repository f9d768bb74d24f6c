import Sqlite from "better-sqlite3";
import { type Joined, Store } from "./store.js";
import type { StoreOptions } from "./types.js";
export type ReleasedJoinedSync = {
    [Name in keyof Joined]: (...args: Parameters<Joined[Name]>) => Awaited<ReturnType<Joined[Name]>>;
};
export interface ReleasedSqliteStore extends Store {
    join(connection: Sqlite.Database): JoinedSync;
}
export declare function sqliteStore(source: string | Sqlite.Database, options?: StoreOptions): SqliteStore;

import type { JoinedSync } from "clarigate/sqlite";
export type { JoinedSync };
current<import("clarigate/sqlite").JoinedSync>() satisfies Members<ReleasedJoinedSync>;
import type { SqliteStore } from "clarigate/sqlite";
export type { SqliteStore };
current<import("clarigate/sqlite").SqliteStore>() satisfies Members<ReleasedSqliteStore>;
current<typeof import("clarigate/sqlite").sqliteStore>() satisfies typeof sqliteStore;
