// A host process for test_processes.py; host.py is its twin. It prints what it does as JSON.

import { readFileSync, writeSync } from "node:fs";

const script = JSON.parse(readFileSync(new URL("script.json", import.meta.url)));
const { place, job, keys, kill_at = 0, now = 0 } = JSON.parse(process.argv[2]);
let stepsLeft = 0;

function step() {
  if (--stepsLeft === 0) process.kill(process.pid, "SIGKILL");
}

function beforeStatement(sql) {
  if (!/^\s*(SELECT|BEGIN)/.test(sql)) step();
}

function did(what, id, more = {}) {
  writeSync(1, `${JSON.stringify({ did: what, id, ...more })}\n`);
  step();
}

/** Returns the function that opens the store. */
async function watchStatements() {
  if (place.startsWith("postgres")) {
    const { prototype } = (await import("pg")).default.Client;
    const { query } = prototype;
    prototype.query = function (sql, ...rest) {
      beforeStatement(sql.text ?? sql);
      return query.call(this, sql, ...rest);
    };
    return (await import("clarigate/postgres")).postgresStore;
  }
  const Sqlite = (await import("better-sqlite3")).default;
  const prototype = Object.getPrototypeOf(new Sqlite(":memory:").prepare("SELECT 1"));
  for (const [name, real] of Object.entries({ run: prototype.run, all: prototype.all })) {
    prototype[name] = function (...values) {
      beforeStatement(this.source);
      return real.apply(this, values);
    };
  }
  return (await import("clarigate/sqlite")).sqliteStore;
}

const handlers = {
  model({ id, artifact, prompt }) {
    did("model", id, { prompt });
    return JSON.stringify(script.replies[artifact]);
  },
  ask({ effect_id }) {
    did("ask", effect_id);
    return { q1: script.answer };
  },
  hand_over: ({ effect_id, key }) => did("hand_over", effect_id, { key }),
};

const open = await watchStatements();
writeSync(1, "ready\n");
await process.stdin.toArray();
const store = await open(place, { clock: () => now });
stepsLeft = kill_at;
for (const key of keys) {
  const { id, created } = await store.start("clarify", script.request, { key, analyst: "intake" });
  did("start", id, { key, created });
  if (job === "run") await store.run(id, handlers);
  for (let number = 0; job === "write" && number < 25; number++) {
    const text = `Mind column ${process.pid}-${number}.`;
    await store.apply(id, { type: "message", text });
    did("write", id, { text });
  }
}
if (job === "work") {
  const on_error = (error, id) => did("error", id, { error: String(error) });
  await store.work({ ...handlers, once: true, on_error });
}
await store.close();
