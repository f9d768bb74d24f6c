// clarigate/store: the store in memory, and the types that all stores share.

import { Conversations } from "./conversations.js";
import { MemoryTables } from "./memory.js";
import { Store } from "./store.js";
import type { StoreOptions } from "./types.js";

export type { Joined, Store } from "./store.js";
export type * from "./types.js";

/** Makes a store that keeps its conversations in memory, for as long as the process runs. */
export function memoryStore(options: StoreOptions = {}): Store {
  return new Store(new Conversations(new MemoryTables(), options));
}
