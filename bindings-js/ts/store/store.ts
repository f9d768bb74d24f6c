import type { AuditEntry, Event, Flow, Step } from "../types.js";
import type { Conversations } from "./conversations.js";
import { runAsync } from "./task.js";
import type {
  Handlers,
  Linked,
  ListOptions,
  Page,
  Started,
  Stored,
  StoreStartOptions,
  Sweep,
  WorkOptions,
} from "./types.js";
import { runOne, work } from "./worker.js";

/** The part of a store that can run inside your own transaction. */
export type Joined = Pick<
  Store,
  "start" | "apply" | "get" | "findByKey" | "link" | "findByMessage" | "delete"
>;

/** Conversations that any process on the same database can go on with. */
export class Store {
  readonly #conversations: Conversations;

  /** @internal */
  constructor(conversations: Conversations) {
    this.#conversations = conversations;
  }

  /** Opens and saves a conversation, or returns the one that has this key or id. */
  start(flow: Flow, text: string, options?: StoreStartOptions): Promise<Started> {
    return runAsync(this.#conversations.start(flow, text, options));
  }

  /** Applies an event, and saves the new state together with its audit entries. */
  apply(id: string, event: Event): Promise<Step> {
    return runAsync(this.#conversations.apply(id, event));
  }

  get(id: string): Promise<Stored | undefined> {
    return runAsync(this.#conversations.get(id));
  }

  findByKey(key: string): Promise<Stored | undefined> {
    return runAsync(this.#conversations.findByKey(key));
  }

  /** Notes that a message in a channel shows one of a conversation's effects. */
  link(channel: string, messageId: string, id: string, effectId: string): Promise<void> {
    return runAsync(this.#conversations.link(channel, messageId, id, effectId));
  }

  /** The conversation that a linked message belongs to, and the effect to reply to. */
  findByMessage(channel: string, messageId: string): Promise<Linked | undefined> {
    return runAsync(this.#conversations.findByMessage(channel, messageId));
  }

  /** What has happened in a conversation, oldest first. */
  audit(id: string): Promise<AuditEntry[]> {
    return runAsync(this.#conversations.audit(id));
  }

  /** A page of conversations; by default, of those that wait for a person. */
  list(options?: ListOptions): Promise<Page> {
    return runAsync(this.#conversations.list(options));
  }

  /** Sends a `tick` to every conversation that is past its deadline. */
  sweep(): Promise<Sweep> {
    return runAsync(this.#conversations.sweep());
  }

  /** Carries out one conversation's effects, until it waits for a person or another worker. */
  run(id: string, handlers: Handlers): Promise<Stored> {
    return runOne(this.#conversations, id, handlers);
  }

  /** Acts on every deadline and open effect as it falls due, until the signal aborts. */
  work(options: WorkOptions): Promise<void> {
    return work(this.#conversations, options);
  }

  /** Deletes a conversation with its audit trail and links, and tells whether there was one. */
  delete(id: string): Promise<boolean> {
    return runAsync(this.#conversations.delete(id));
  }

  /** Deletes what was handed over and last changed before this time, and returns the count. */
  purge(before: number): Promise<number> {
    return runAsync(this.#conversations.purge(before));
  }

  /** Closes the connection, unless you opened it. */
  async close(): Promise<void> {
    await this.#conversations.tables.close();
  }
}
