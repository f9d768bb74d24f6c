// The HTTP API. Clients get a conversation's view, never its state.

import {
  type AuditEntry,
  type Clarigate,
  ClarigateError,
  type PersonEvent,
  type View,
} from "clarigate";
import express, { type ErrorRequestHandler, type Request, type Router } from "express";
import type { Activity, Line } from "./activity.js";
import { isDuplicate } from "./database.js";
import * as input from "./input.js";
import { Refusal, read } from "./input.js";
import type { Log, Queue } from "./queue.js";
import { type Standing, standing } from "./standing.js";
import type { Task } from "./tasks.js";

export interface Clarification extends Standing {
  view: View;
  audit: AuditEntry[];
  activity: Line[];
}

export interface TaskRecord extends Task {
  clarifications: Clarification[];
}

export function api(queue: Queue, gate: Clarigate, activity: Activity): Router {
  const { tasks, inbox, agents } = queue;
  const id = (request: Request): string => read(input.route, request.params).id;

  async function clarification(requestId: string): Promise<Clarification> {
    const stored = await queue.request(requestId);
    const audit = await queue.audit(requestId);
    return {
      view: stored.view,
      audit,
      activity: activity.of(requestId),
      ...standing(gate, stored),
    };
  }

  async function send(requestId: string, event: PersonEvent): Promise<object> {
    await queue.request(requestId);
    const { disposition, reason } = await queue.send(requestId, { ...event, actor: "http" });
    if (disposition !== "applied") {
      const message = reason ?? "Those questions are no longer open";
      throw new Refusal(disposition === "refused" ? 400 : 409, message, { disposition });
    }
    return { task: await tasks.ofRequest(requestId), view: (await queue.request(requestId)).view };
  }

  return express
    .Router()
    .use(express.json({ limit: "1mb" }))
    .post("/tasks", async ({ body }, response) => {
      response.status(201).json(await queue.create(read(input.newTask, body)));
    })
    .get("/tasks", async ({ query }, response) => {
      response.json(await tasks.newest(read(input.page, query)));
    })
    .get("/tasks/pending", async ({ query }, response) => {
      response.json(await tasks.pending(read(input.page, query)));
    })
    .get("/tasks/:id", async (request, response) => {
      const task = await tasks.get(id(request));
      const ids = await tasks.requestIds(task.id);
      response.json({ ...task, clarifications: await Promise.all(ids.map(clarification)) });
    })
    .post("/tasks/:id/claim", async (request, response) => {
      response.json(await tasks.claim(id(request)));
    })
    .post("/tasks/:id/clarify", async (request, response) => {
      const { questions } = read(input.anotherRound, request.body);
      response.status(201).json(await queue.askAgain(id(request), questions));
    })
    .get("/inbox", async ({ query }, response) => {
      response.json(await inbox.page(read(input.inbox, query)));
    })
    .get("/clarification/pending", async (_, response) => {
      response.json((await queue.waiting()).map(({ id, view }) => ({ requestId: id, view })));
    })
    .post("/clarification/answer", async ({ body }, response) => {
      const { requestId, answer } = read(input.answer, body);
      const event: PersonEvent =
        typeof answer === "string"
          ? { type: "message", text: answer }
          : { type: "answers", answers: answer };
      response.json(await send(requestId, event));
    })
    .get("/clarification/:id", async (request, response) => {
      response.json(await clarification(id(request)));
    })
    .post("/clarification/:id/events", async (request, response) => {
      response.json(await send(id(request), read(input.personEvent, request.body)));
    })
    .get("/agents", async (_, response) => {
      response.json(await agents.list());
    })
    .post("/agents/default", async ({ body }, response) => {
      await agents.makeDefault(read(input.defaultAgent, body).agent_id);
      response.json(await agents.list());
    })
    .get("/stats", async (_, response) => {
      response.json(await tasks.stats());
    })
    .use(() => {
      throw new Refusal(404, "There is no such route");
    });
}

export function reportErrors(log: Log): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const refusal = refusalOf(error);
    if (!refusal) log(`${request.method} ${request.path}`, error);
    const { status, message, details } = refusal ?? new Refusal(500, "The server failed");
    response.status(status).json({ error: message, ...details });
  };
}

function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isDuplicate(error)) return new Refusal(409, "That task or round exists already");
  if (error instanceof ClarigateError) {
    const isInput = ["invalid_argument", "invalid_text", "too_large"].includes(error.kind);
    return isInput ? new Refusal(400, error.message) : undefined;
  }
  // Express marks a body or a path that it can't read.
  if (error instanceof Error && "status" in error && Number(error.status) < 500) {
    return new Refusal(Number(error.status), error.message);
  }
  return undefined;
}
