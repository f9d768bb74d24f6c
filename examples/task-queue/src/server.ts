// Puts the parts together: the database, HTTP, the channels and the background workers.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { Clarigate, type Model } from "clarigate";
import type { Handlers } from "clarigate/store";
import { buildSync } from "esbuild";
import express, { type Router } from "express";
import { Activity } from "./activity.js";
import { api, reportErrors } from "./api.js";
import { openDatabase } from "./database.js";
import { type Channel, deliverBy, email } from "./delivery.js";
import { guard } from "./guard.js";
import { type Log, Queue } from "./queue.js";
import type { Settings } from "./settings.js";
import { Telegram } from "./telegram.js";

const GRACE_MS = 3000;

export interface ServerOptions {
  model?: Model | undefined;
  clock?: () => number;
  log?: Log;
  poll_ms?: number;
}

export interface Server {
  url: string;
  stop(): Promise<void>;
}

export async function serve(settings: Settings, options: ServerOptions = {}): Promise<Server> {
  const { model, clock = Date.now, log = logMessage, poll_ms = 500 } = options;
  const gate = new Clarigate(settings.config);
  const db = await openDatabase(settings.database, { gate, clock });
  const queue = new Queue({ db, gate, settings, clock, log });
  const activity = new Activity(queue.redact);
  await queue.inbox.index();

  const http = express()
    .disable("x-powered-by")
    .use(page())
    .use("/api", guard(settings.token), api(queue, gate, activity))
    .use(reportErrors(log))
    .listen(settings.port, settings.host);
  await once(http, "listening");
  const host = settings.host.includes(":") ? `[${settings.host}]` : settings.host;
  const url = `http://${host}:${(http.address() as AddressInfo).port}/`;

  const telegram = settings.telegram && new Telegram(settings.telegram, gate, queue, log);
  const channels: Channel[] = telegram ? [telegram] : [];
  if (settings.email) channels.push(email(settings.email, gate, queue, settings.publicUrl || url));
  telegram?.listen();

  const stopping = new AbortController();
  // A worker for each job, so that slow agents or channels hold up no deadline and no other job.
  const jobs: Handlers[] = [
    { hand_over: ({ id }) => queue.settle(id) },
    { ask: deliverBy(channels, queue, log) },
  ];
  if (model) jobs.push({ model, on_progress: (event, id) => activity.add(id, event) });
  const workers = jobs.map((handlers) =>
    db.store.work({
      ...handlers,
      poll_ms,
      signal: stopping.signal,
      on_error: (error, id) => log(id ? `Request ${id}` : "The worker", error),
    }),
  );

  return {
    url,
    async stop() {
      stopping.abort();
      // A browser can hold a connection open for ever.
      setTimeout(() => http.closeAllConnections(), GRACE_MS).unref();
      await Promise.all([...workers, telegram?.stop(), once(http.close(), "close")]);
      await db.close();
    },
  };
}

function page(): Router {
  const path = (name: string): string => fileURLToPath(new URL(`../web/${name}`, import.meta.url));
  const { outputFiles } = buildSync({ entryPoints: [path("page.ts")], bundle: true, write: false });
  return express
    .Router()
    .use((_, response, next) => {
      response.set({
        "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
        "X-Content-Type-Options": "nosniff",
      });
      next();
    })
    .get("/page.js", (_, response) => void response.type("js").send(outputFiles[0]?.text))
    .use(express.static(path("public")));
}

/** Only the message: the whole of a network error holds the bot's token. */
function logMessage(what: string, error: unknown): void {
  console.error("%s: %j", what, error instanceof Error ? error.message : error);
}
