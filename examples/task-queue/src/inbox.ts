// The list that the page shows: what waits for a person comes first.

import type { Status as Step } from "clarigate";
import type { Database, Sql } from "./database.js";
import type { InboxQuery, NewTask } from "./input.js";
import { NEEDS, type Need } from "./needs.js";
import type { Row, Status, Task, Tasks } from "./tasks.js";

export interface Item
  extends Pick<
    Task,
    "id" | "display_id" | "task_list_id" | "title" | "priority" | "status" | "created_at"
  > {
  needs: Need | null;
  /** When its questions close, in milliseconds since the epoch. */
  deadline: number | null;
}

export interface InboxPage {
  /** The server's clock, which the deadlines go by. */
  now: number;
  /** Of all tasks, whatever the filter. */
  counts: Record<Status, number>;
  /** How many tasks pass the filter. */
  total: number;
  tasks: Item[];
}

/** A task's row, with where its latest request stands. */
interface ListedRow extends Row {
  step: Step | null;
  deadline: number | string | null;
}

// Reviews and decisions lead, because no deadline will ever move them on.
const MOST_URGENT_FIRST = `
  CASE WHEN request.status IN ('paused', 'done') THEN 0 WHEN request.stage = 'waiting' THEN 1 ELSE 2 END,
  request.deadline NULLS LAST, created_at, tasks.id`;
const NEWEST_FIRST = "created_at DESC, tasks.id";
const INDEX_BATCH = 200;

/** Makes tasks findable. The words have a table because SQL can't search the tasks' JSON well. */
export function insertWords(...tasks: (NewTask & { id: string })[]): Sql {
  const words = ({ display_id, task_list_id, title, category, description }: NewTask): string =>
    folded([display_id, task_list_id, title, category, description].join("\n"));
  const rows = tasks.map(() => "(?, ?)").join();
  return [
    `INSERT INTO task_words (task_id, words) VALUES ${rows} ON CONFLICT DO NOTHING`,
    ...tasks.flatMap((task) => [task.id, words(task)]),
  ];
}

export class Inbox {
  constructor(
    private readonly db: Database,
    private readonly tasks: Tasks,
    private readonly clock: () => number,
  ) {}

  /** Makes the tasks findable that were stored without their words. */
  async index(): Promise<void> {
    for (let after = ""; ; ) {
      const rows = await this.db.query<Row>(
        `SELECT * FROM tasks WHERE id > ?
         AND NOT EXISTS (SELECT 1 FROM task_words WHERE task_id = tasks.id) ORDER BY id LIMIT ?`,
        after,
        INDEX_BATCH,
      );
      const last = rows.at(-1);
      if (!last) return;
      await this.db.query(...insertWords(...rows.map((row) => this.tasks.of(row))));
      after = last.id;
    }
  }

  async page({ status, search, limit, offset }: InboxQuery): Promise<InboxPage> {
    const [filter, ...values] = matching(status, search);
    const counts = await this.#counts("TRUE");
    const found = values.length > 0 ? await this.#counts(filter, ...values) : counts;
    const select = (where: string, order: string, from: number, count: number) =>
      this.db.query<ListedRow>(
        `SELECT tasks.*, request.status AS step, request.deadline FROM tasks
         LEFT JOIN clarigate_conversations AS request ON request.id = request_id
         WHERE ${filter} AND ${where} ORDER BY ${order} LIMIT ? OFFSET ?`,
        ...values,
        count,
        from,
      );
    const waiting = await select("tasks.status = 'blocked'", MOST_URGENT_FIRST, offset, limit);
    const [from, room] = [Math.max(0, offset - found.blocked), limit - waiting.length];
    const others = await select("tasks.status <> 'blocked'", NEWEST_FIRST, from, room);
    return {
      now: this.clock(),
      counts,
      total: Object.values(found).reduce((sum, count) => sum + count),
      tasks: [...waiting, ...others].map((row) => this.#item(row)),
    };
  }

  async #counts(...[filter, ...values]: Sql): Promise<Record<Status, number>> {
    const rows = await this.db.query<{ status: Status; count: number | string }>(
      `SELECT status, COUNT(*) AS count FROM tasks WHERE ${filter} GROUP BY status`,
      ...values,
    );
    const counts = { blocked: 0, pending: 0, in_progress: 0, cancelled: 0 };
    for (const { status, count } of rows) counts[status] = Number(count);
    return counts;
  }

  #item(row: ListedRow): Item {
    const { id, display_id, task_list_id, title, priority, status, created_at } =
      this.tasks.of(row);
    const needs = status === "blocked" && row.step ? NEEDS[row.step] : null;
    const deadline = needs === "answers" && row.deadline !== null ? Number(row.deadline) : null;
    return { id, display_id, task_list_id, title, priority, status, created_at, needs, deadline };
  }
}

/** The condition for a task with this status and every word of the search. */
function matching(status: Status | undefined, search: string): Sql {
  const words = folded(search).match(/\S+/g) ?? [];
  const hasWord = "tasks.id IN (SELECT task_id FROM task_words WHERE words LIKE ? ESCAPE '!')";
  const conditions = [status ? "tasks.status = ?" : "TRUE", ...words.map(() => hasWord)];
  const patterns = words.map((word) => `%${word.replace(/[!%_]/g, "!$&")}%`);
  return [conditions.join(" AND "), ...(status ? [status] : []), ...patterns];
}

/** SQLite folds the case of ASCII only, and PostgreSQL refuses NUL. */
function folded(text: string): string {
  return text.toLowerCase().replaceAll("\0", " ");
}
