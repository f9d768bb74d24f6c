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

/** Saves conversations, so that any process on the same database can go on with them. */
export class Store {
  readonly #conversations: Conversations;

  /** @internal */
  constructor(conversations: Conversations) {
    this.#conversations = conversations;
  }

  /** Starts and saves a conversation. If one has this key or id already, that one is returned. */
  start(flow: Flow, text: string, options?: StoreStartOptions): Promise<Started> {
    return runAsync(this.#conversations.start(flow, text, options));
  }

  /** Applies an event, and saves the new state together with its audit entries. */
  apply(id: string, event: Event): Promise<Step> {
    return runAsync(this.#conversations.apply(id, event));
  }

  /** Returns the conversation with this id, if there is one. */
  get(id: string): Promise<Stored | undefined> {
    return runAsync(this.#conversations.get(id));
  }

  /** Returns the conversation that was started with this `key`, if there is one. */
  findByKey(key: string): Promise<Stored | undefined> {
    return runAsync(this.#conversations.findByKey(key));
  }

  /** Records which effect a chat message showed, so that `findByMessage` can place a reply. */
  link(channel: string, messageId: string, id: string, effectId: string): Promise<void> {
    return runAsync(this.#conversations.link(channel, messageId, id, effectId));
  }

  /** Finds the conversation and the effect that a message was linked to with `link`. */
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

  /**
   * Runs a worker, which acts on every conversation's deadlines and effects as they fall due. It
   * goes on until `signal` aborts.
   */
  work(options: WorkOptions): Promise<void> {
    return work(this.#conversations, options);
  }

  /** Deletes a conversation with its audit trail and links, and tells whether there was one. */
  delete(id: string): Promise<boolean> {
    return runAsync(this.#conversations.delete(id));
  }

  /**
   * Deletes the finished conversations that were handed over and last changed before this time, in
   * milliseconds since the epoch. Returns how many there were.
   */
  purge(before: number): Promise<number> {
    return runAsync(this.#conversations.purge(before));
  }

  /** Closes the connection, unless you opened it. */
  async close(): Promise<void> {
    await this.#conversations.tables.close();
  }
}
