import type { AuditEntry, Event, Flow, Step } from "../types.js";
import type { Handlers, Linked, ListOptions, Page, Started, Stored, StoreStartOptions, Sweep, WorkOptions } from "./types.js";
export type ReleasedJoined = Pick<Store, "start" | "apply" | "get" | "findByKey" | "link" | "findByMessage" | "delete">;
export declare class ReleasedStore {
    start(flow: Flow, text: string, options?: StoreStartOptions): Promise<Started>;
    apply(id: string, event: Event): Promise<Step>;
    get(id: string): Promise<Stored | undefined>;
    findByKey(key: string): Promise<Stored | undefined>;
    link(channel: string, messageId: string, id: string, effectId: string): Promise<void>;
    findByMessage(channel: string, messageId: string): Promise<Linked | undefined>;
    audit(id: string): Promise<AuditEntry[]>;
    list(options?: ListOptions): Promise<Page>;
    sweep(): Promise<Sweep>;
    run(id: string, handlers: Handlers): Promise<Stored>;
    work(options: WorkOptions): Promise<void>;
    delete(id: string): Promise<boolean>;
    purge(before: number): Promise<number>;
    close(): Promise<void>;
}

import type { Joined } from "clarigate/store";
export type { Joined };
current<import("clarigate/store").Joined>() satisfies Members<ReleasedJoined>;
import type { Store } from "clarigate/store";
export type { Store };
current<import("clarigate/store").Store>() satisfies Members<ReleasedStore>;
