// What a client may send.

import { z } from "zod";

/** A client's mistake, with its HTTP status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}

const text = z.string().trim().min(1);
const name = text.max(200);
const id = name.regex(/^[\w-]+$/);
const answers = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export const newTask = z.object({
  display_id: name,
  title: text,
  task_list_id: name,
  description: z.string().default(""),
  category: name.optional(),
  priority: z.union([name, z.int()]).optional(),
  parent_task_id: name.optional(),
  pass_criteria: z.union([text.transform((one) => [one]), z.array(text)]).default([]),
  source: name.default("user"),
  agent_id: name.optional(),
});
export type NewTask = z.infer<typeof newTask>;

export const answer = z.object({ requestId: id, answer: z.union([text, answers]) });
export const anotherRound = z.object({ questions: z.array(text).max(10).default([]) });
export const defaultAgent = z.object({ agent_id: name });
export const route = z.object({ id });
export const page = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  offset: z.coerce.number().int().min(0).default(0),
});
export const inbox = page.extend({
  status: z.enum(["blocked", "pending", "in_progress", "cancelled"]).optional(),
  search: z.string().max(200).default(""),
});
export type InboxQuery = z.infer<typeof inbox>;

const reply = z.object({ in_reply_to: z.string().nullable().default(null) });

/** The host's own events are left out: with them a client could speak for the model. */
export const personEvent = z.discriminatedUnion("type", [
  reply.extend({ type: z.literal("answers"), answers }),
  reply.extend({ type: z.literal("message"), text }),
  reply.extend({
    type: z.literal("edit_questions"),
    // The core checks the rest of each question.
    questions: z.array(z.looseObject({ id: z.string(), text })),
  }),
  reply.extend({ type: z.literal("retry"), guidance: z.string().nullable().default(null) }),
  reply.extend({ type: z.literal("skip") }),
  reply.extend({ type: z.literal("cancel") }),
  reply.extend({ type: z.literal("resume") }),
]);

/** Parses an object, in which a null or blank field counts as absent. */
export function read<T>(schema: z.ZodType<T>, body: object = {}): T {
  const given = Object.entries(body).filter(
    ([, value]) => value !== null && !(typeof value === "string" && value.trim() === ""),
  );
  const fields = Object.fromEntries(given);
  const result = schema.safeParse(fields);
  if (result.success) return result.data;
  const { issues } = result.error;
  const missing = issues.map(({ path }) => String(path[0])).filter((key) => !(key in fields));
  if (missing.length > 0) {
    throw new Refusal(400, `Missing required fields: ${missing.join(", ")}`, { missing });
  }
  const faults = issues.slice(0, 10).map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Refusal(400, faults.join("; "));
}
