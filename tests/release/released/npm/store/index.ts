import { Store } from "./store.js";
import type { StoreOptions } from "./types.js";
export type { Joined, Store } from "./store.js";
export type * from "./types.js";
export declare function memoryStore(options?: StoreOptions): Store;

current<typeof import("clarigate/store").memoryStore>() satisfies typeof memoryStore;
