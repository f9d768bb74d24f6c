// The queue's own tables. A request is one Clarigate conversation about a task.

import type { AuditEntry, Brief } from "clarigate";
import type { Database, Sql } from "./database.js";
import { type NewTask, Refusal } from "./input.js";
import { type Redact, redactTask } from "./secrets.js";

export type Status = "blocked" | "pending" | "in_progress" | "cancelled";

export interface Task extends NewTask {
  id: string;
  status: Status;
  created_at: string;
  /** The latest request; null if the check failed. */
  requestId: string | null;
  affected_files: string[];
}

export interface Stats {
  tasks: number;
  stopped: number;
  share_stopped: number | null;
  median_answer_seconds: number | null;
}

export interface Row extends Pick<Task, "id" | "status" | "created_at"> {
  request_id: string | null;
  submitted: string;
  refined: string;
}

interface Page {
  limit: number;
  offset: number;
}

export function insertTask(
  { id, status, created_at, requestId }: Omit<Task, keyof NewTask | "affected_files">,
  fields: NewTask,
): Sql {
  return [
    `INSERT INTO tasks (id, name, status, stopped, created_at, request_id, submitted)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    id,
    JSON.stringify([fields.task_list_id, fields.display_id]),
    status,
    Number(status === "blocked"),
    created_at,
    requestId,
    JSON.stringify(fields),
  ];
}

export function insertRequest(id: string, taskId: string, ordinal: number): Sql {
  return ["INSERT INTO task_requests (id, task_id, ordinal) VALUES (?, ?, ?)", id, taskId, ordinal];
}

export function block(taskId: string, requestId: string): Sql {
  const sql = "UPDATE tasks SET status = 'blocked', stopped = 1, request_id = ? WHERE id = ?";
  return [sql, requestId, taskId];
}

/** Changes only a task that still waits on this request. */
export function release(requestId: string, status: Status, brief: Brief | null): Sql {
  const refined = brief && {
    description: brief.description,
    pass_criteria: brief.acceptance_criteria.map(({ text }) => text),
    affected_files: brief.files.map(({ text }) => text),
  };
  return [
    `UPDATE tasks SET status = ?, refined = COALESCE(?, refined)
     WHERE status = 'blocked' AND request_id = ?`,
    status,
    refined && JSON.stringify(refined),
    requestId,
  ];
}

/** Keeps a skip or cancel that came after the request's end, unless another came first. */
export function recordDecision(requestId: string, entry: AuditEntry): Sql {
  return [
    `INSERT INTO task_decisions (request_id, entry)
     SELECT request_id, ? FROM tasks WHERE status = 'blocked' AND request_id = ?
     ON CONFLICT DO NOTHING`,
    JSON.stringify(entry),
    requestId,
  ];
}

export function timeAnswer(requestId: string, seconds: number | null): Sql {
  return ["UPDATE task_requests SET answer_seconds = ? WHERE id = ?", seconds, requestId];
}

export class Tasks {
  constructor(
    private readonly db: Database,
    private readonly redact: Redact,
  ) {}

  async get(id: string): Promise<Task> {
    const [task] = await this.#select("WHERE id = ?", id);
    if (!task) throw new Refusal(404, "There is no such task");
    return task;
  }

  async ofRequest(requestId: string): Promise<Task> {
    const where = "WHERE id = (SELECT task_id FROM task_requests WHERE id = ?)";
    const [task] = await this.#select(where, requestId);
    if (!task) throw new Refusal(404, "There is no such request");
    return task;
  }

  newest({ limit, offset }: Page): Promise<Task[]> {
    return this.#select("ORDER BY created_at DESC, id LIMIT ? OFFSET ?", limit, offset);
  }

  pending({ limit, offset }: Page): Promise<Task[]> {
    const where = "WHERE status = 'pending' ORDER BY created_at, id LIMIT ? OFFSET ?";
    return this.#select(where, limit, offset);
  }

  /** Gives a pending task to exactly one worker. */
  async claim(id: string): Promise<Task> {
    const claimed = await this.db.query(
      "UPDATE tasks SET status = 'in_progress' WHERE id = ? AND status = 'pending' RETURNING id",
      id,
    );
    const task = await this.get(id);
    if (claimed.length === 0) throw new Refusal(409, `The task is ${task.status}`);
    return task;
  }

  async requestIds(taskId: string): Promise<string[]> {
    const sql = "SELECT id FROM task_requests WHERE task_id = ? ORDER BY ordinal";
    return (await this.db.query<{ id: string }>(sql, taskId)).map(({ id }) => id);
  }

  async decisions(requestId: string): Promise<AuditEntry[]> {
    const sql = "SELECT entry FROM task_decisions WHERE request_id = ?";
    const rows = await this.db.query<{ entry: string }>(sql, requestId);
    return rows.map(({ entry }) => JSON.parse(entry));
  }

  async stats(): Promise<Stats> {
    const [row] = await this.db.query<{ tasks: number; stopped: number; median: number | null }>(
      `WITH timed AS (SELECT answer_seconds FROM task_requests WHERE answer_seconds IS NOT NULL)
       SELECT COUNT(*) AS tasks, SUM(stopped) AS stopped, (
         SELECT AVG(answer_seconds) FROM (
           SELECT answer_seconds FROM timed ORDER BY answer_seconds
           LIMIT 2 - (SELECT COUNT(*) FROM timed) % 2 OFFSET (SELECT (COUNT(*) - 1) / 2 FROM timed)
         ) AS middle
       ) AS median FROM tasks`,
    );
    const [tasks, stopped] = [Number(row?.tasks), Number(row?.stopped)];
    const share_stopped = tasks > 0 ? stopped / tasks : null;
    return { tasks, stopped, share_stopped, median_answer_seconds: row?.median ?? null };
  }

  /** Redacts again, since a row may be older than the rule that finds its credential. */
  of({ id, status, created_at, request_id, ...row }: Row): Task {
    const submitted: NewTask = JSON.parse(row.submitted);
    const refined: Partial<Task> = JSON.parse(row.refined);
    const own = { id, status, created_at, requestId: request_id, affected_files: [] };
    const task = redactTask({ ...own, ...submitted, ...refined }, this.redact);
    if (!refined.pass_criteria) return task;
    const given = submitted.pass_criteria.map(this.redact);
    return { ...task, pass_criteria: [...given, ...beyond(given, task.pass_criteria)] };
  }

  async #select(...[clauses, ...values]: Sql): Promise<Task[]> {
    const rows = await this.db.query<Row>(`SELECT * FROM tasks ${clauses}`, ...values);
    return rows.map((row) => this.of(row));
  }
}

/** The brief's criteria that are not a submitted one, or a line or sentence of one, over again. */
function beyond(submitted: string[], found: string[]): string[] {
  const parts = submitted.flatMap((whole) => [whole, ...whole.split(/\n|(?<=[.!?;])\s/)]);
  const known = new Set(parts.map(gist));
  return found.filter((criterion) => !known.has(gist(criterion)));
}

/** A criterion without what a brief may change: spaces, list marks and a placeholder's number. */
function gist(criterion: string): string {
  return criterion
    .replace(/^\s*([-*+] |\d+[.)] |\[[ x]\] )+|[.!;]\s*$/g, "")
    .replace(/(?<=\[REDACTED_[A-Z_]+)\d+|\s/g, "");
}
