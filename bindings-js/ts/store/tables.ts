// What a store needs from its storage. The fields are the columns of schemas/store.sql.

import type { Awaitable } from "../driver/options.js";
import type { Stage } from "./types.js";

export type Handler = "model" | "ask" | "hand_over";

export interface Row {
  id: string;
  host_key: string | null;
  revision: number;
  started_at: number;
  state: string;
}

/** The columns that follow from a step. */
export interface Saved {
  id: string;
  revision: number;
  status: string;
  stage: Stage;
  updated_at: number;
  deadline: number | null;
  effect_id: string | null;
  handler: Handler | null;
  effect_due: number | null;
  state: string;
}

/** A place in an index. Pages start after one, so rows that stay put can't hold up the rest. */
export interface Cursor {
  at: number;
  id: string;
}

export interface Lease {
  id: string;
  effect_id: string;
  lease: string;
  until: number;
}

export interface Link {
  channel: string;
  message_id: string;
  id: string;
  effect_id: string;
}

/** Each method is atomic. */
export interface Tables {
  /** False if the id or the key is taken. */
  insert(row: Saved, host_key: string | null, audit: string[]): Awaitable<boolean>;
  /** False unless the row still has the expected revision. */
  swap(row: Saved, expected: number, audit: string[]): Awaitable<boolean>;
  byId(id: string): Awaitable<Row | undefined>;
  byKey(host_key: string): Awaitable<Row | undefined>;
  byMessage(
    channel: string,
    message_id: string,
  ): Awaitable<Pick<Link, "id" | "effect_id"> | undefined>;
  link(link: Link): Awaitable<boolean>;
  audit(id: string): Awaitable<string[]>;
  list(stage: Stage, after: Cursor, limit: number): Awaitable<Row[]>;
  /** The next page of what is due; an empty one is the last. */
  due(queue: Handler | "deadline", now: number, after: Cursor): Awaitable<Cursor[]>;
  /** Which attempt at the effect this is, or nothing if it is closed or held. */
  takeLease(lease: Lease, now: number): Awaitable<number | undefined>;
  /** False if the lease is no longer held. */
  moveLease(lease: Lease): Awaitable<boolean>;
  delete(id: string): Awaitable<boolean>;
  /** Deletes some finished conversations, and counts them. */
  purge(before: number): Awaitable<number>;
  close(): Awaitable<void>;
}

export const FIRST_CURSOR: Cursor = { at: -1, id: "" };
