// The TypeScript stores in one process. test_store.py asks the same of Python's.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import Sqlite from "better-sqlite3";
import { Clarigate } from "clarigate";
import { postgresStore } from "clarigate/postgres";
import { sqliteStore } from "clarigate/sqlite";
import { memoryStore } from "clarigate/store";
import pg from "pg";

const root = join(import.meta.dirname, "..", "..");
const script = JSON.parse(readFileSync(join(import.meta.dirname, "script.json")));
const VAGUE = "make it faster";
const DAY = 86_400_000;
const SAVED_AT = 1_767_225_600_000;

function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "clarigate-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Each gives a way to open a store on an empty database, and the host's own connection to it. */
const databases = {
  memory: () => ({ open: memoryStore }),
  sqlite(t) {
    const path = join(temporaryFolder(t), "store.db");
    const own = new Sqlite(path);
    t.after(() => own.close());
    const sql = (text) => own.prepare(text)[text.startsWith("SELECT") ? "all" : "run"]();
    return { open: (options) => sqliteStore(path, options), own, sql };
  },
  async postgres(t) {
    const server = process.env.CLARIGATE_TEST_POSTGRES;
    const name = `test_${randomUUID().replaceAll("-", "")}`;
    const [admin, own] = ["postgres", name].map((it) => new pg.Client(`${server}/${it}`));
    await admin.connect();
    await admin.query(`CREATE DATABASE ${name}`).finally(() => admin.end());
    await own.connect();
    t.after(() => own.end());
    const sql = async (text) => (await own.query(text)).rows;
    return { open: (options) => postgresStore(`${server}/${name}`, options), own, sql };
  },
};

function testOn(kinds, name, body) {
  for (const kind of kinds) {
    test(`${kind}: ${name}`, async (t) => {
      const database = await databases[kind](t);
      const time = { now: 1000 };
      const store = await database.open({ clock: () => time.now });
      await body({ ...database, store, time }).finally(() => store.close());
    });
  }
}
const everywhere = testOn.bind(null, ["memory", "sqlite", "postgres"]);
const onDisk = testOn.bind(null, ["sqlite", "postgres"]);

async function asked(store, id) {
  await store.start("clarify", VAGUE, { id });
  return store.apply(id, { type: "delivered" });
}
const needsModel = (store) =>
  store.start("clarify", script.request, { id: "c", analyst: "intake" });
const model = ({ artifact }) => JSON.stringify(script.replies[artifact]);
const events = async (store, id) => (await store.audit(id)).map(({ event }) => event);
const hang = () => new Promise(() => {});
const fail = () => Promise.reject(new Error("it is down"));

test("a database of the first release is opened and finished", async (t) => {
  const { open, own } = databases.sqlite(t);
  own.exec(readFileSync(join(root, "tests", "states", "v1", "sqlite.sql"), "utf8"));
  const store = open({ clock: () => SAVED_AT + 1000 });
  const { view } = await store.findByKey("task-asked");
  assert.deepEqual(view.values, { where: "the café's order page" });
  const { id, in_reply_to } = await store.findByMessage("slack", "m1");
  await store.apply(id, { type: "message", text: "2. under 200 ms 3. a", in_reply_to });
  const ends = {};
  await store.work({
    once: true,
    ask: () => ({ type: "skip" }),
    hand_over: ({ key, outcome }) => {
      ends[key] = outcome.type;
    },
  });
  const expected = { "task-asked": "ready", "task-unsent": "skipped", "task-ended": "cancelled" };
  assert.deepEqual(ends, expected);
  const trail = await events(store, "ended");
  assert.deepEqual(trail.slice(-3), ["cancelled", "completed", "delivered"]);
  await store.close();
});

everywhere("a key started twice at once gives one conversation", async ({ store }) => {
  const both = await Promise.all([1, 2].map(() => store.start("clarify", VAGUE, { key: "task" })));
  assert.deepEqual(both.map(({ created }) => created).sort(), [false, true]);
  assert.deepEqual(both[0].state, both[1].state);
  await assert.rejects(store.start("clarify", VAGUE, { id: both[0].id, key: "b" }), /another key/);
});

everywhere("events that race are each saved once", async ({ store }) => {
  await needsModel(store);
  const texts = ["a", "b", "c", "a"].map((name) => `Mind column ${name}.`);
  await Promise.all(texts.map((text) => store.apply("c", { type: "message", text, id: text })));
  assert.deepEqual((await events(store, "c")).slice(2), Array(3).fill("message_queued"));
});

everywhere("racing workers do each effect once, after it is saved", async ({ store }) => {
  await needsModel(store);
  const done = [];
  const note = async (id, reply) => {
    done.push([id, (await store.get("c")).effect.id]);
    return reply;
  };
  const handlers = {
    model: (call) => note(call.id, model(call)),
    ask: (view) => note(view.effect_id, { q1: script.answer }),
    hand_over: (view) => note(view.effect_id),
  };
  await Promise.all([store.run("c", handlers), store.work({ ...handlers, once: true })]);
  assert.deepEqual(
    done,
    [1, 2, 3, 4].map((number) => [`c:${number}`, `c:${number}`]),
  );
  assert.deepEqual((await store.get("c")).view.values, { q1: script.answer });
});

everywhere("text stays as it is, and bad names are refused", async ({ store }) => {
  const [text, key] = [`${VAGUE} \0 \\u0000 $1 :id`, "'; --$1 :id"];
  await store.start("clarify", text, { id: "c", key, requester: "a\0b" });
  assert.equal((await store.findByKey(key)).view.request, text);
  assert.equal((await store.audit("c"))[0].actor, "a\0b");
  for (const name of ["c\0", "\ud800", "", "é".repeat(513)]) {
    assert.equal(await store.get(name), undefined);
    assert.equal(await store.delete(name), false);
    await assert.rejects(store.start("clarify", VAGUE, { key: name }), /without NUL/);
    await assert.rejects(store.apply(name, { type: "skip" }), { kind: "not_found" });
  }
  await assert.rejects(store.run("c", { handOver() {} }), /unknown option: handOver/);
});

everywhere("a message leads to its conversation and effect", async ({ store }) => {
  const { effect } = await store.start("clarify", VAGUE, { id: "c" });
  await store.link("chat", "7", "c", effect.id);
  await store.apply("c", { type: "skip" });
  const found = await store.findByMessage("chat", "7");
  assert.deepEqual([found.id, found.in_reply_to], ["c", effect.id]);
  assert.equal(await store.findByMessage("other", "7"), undefined);
  assert.equal(await store.delete("c"), true);
  await store.start("clarify", VAGUE, { id: "c" });
  assert.equal(await store.findByMessage("chat", "7"), undefined);
  assert.deepEqual(await events(store, "c"), ["started", "questions_generated"]);
});

everywhere("listing pages through those that wait", async ({ store, time }) => {
  await needsModel(store);
  for (const id of "zxy") {
    await store.start("clarify", VAGUE, { id });
    time.now = 2000;
  }
  const first = await store.list({ limit: 2 });
  const second = await store.list({ limit: 2, after: first.next });
  const ids = [...first.conversations, ...second.conversations].map(({ id }) => id);
  assert.deepEqual([ids, second.next], [[..."zxy"], null]);
});

everywhere("sweeping and purging take only what is due", async ({ store, time }) => {
  await asked(store, "old");
  await asked(store, "not handed over");
  time.now += DAY;
  await asked(store, "waiting");
  assert.deepEqual(await store.sweep(), { swept: ["not handed over", "old"], unreadable: [] });
  await store.apply("old", { type: "delivered" });
  assert.equal(await store.purge(time.now), 0);
  assert.equal(await store.purge(time.now + 1), 1);
  assert.deepEqual([await store.get("old"), await store.audit("old")], [undefined, []]);
});

everywhere("a failed or hanging delivery is tried again later", async ({ store, time }) => {
  await store.start("clarify", VAGUE, { id: "c" });
  await assert.rejects(store.run("c", { ask: fail }), /it is down/);
  time.now += 1000;
  await assert.rejects(store.run("c", { ask: hang, delivery_timeout_ms: 50 }), /too long/);
  time.now += 1000;
  await store.work({ once: true, ask() {} });
  assert.deepEqual((await events(store, "c")).slice(2), Array(2).fill("delivery_failed"));
  time.now += 1000;
  await store.work({ once: true, ask() {} });
  assert.equal((await store.get("c")).view.deadline, time.now + DAY);
});

everywhere("questions are not sent again because ask returned something odd", async ({ store }) => {
  await store.start("clarify", VAGUE, { id: "c" });
  await assert.rejects(store.run("c", { ask: () => ({ message_id: 7 }) }), /was refused/);
  assert.equal((await store.get("c")).effect, null);
});

everywhere("ask can approve a form", async ({ store }) => {
  const form = { name: "bot", slots: [{ name: "owner" }] };
  await store.start({ form }, "owner: support", { id: "c" });
  const { view } = await store.run("c", { ask: () => ({ type: "approve" }) });
  assert.deepEqual(view.outcome.values, { owner: "support" });
  assert.deepEqual((await events(store, "c")).slice(-3), ["delivered", "approved", "completed"]);
});

everywhere("a model failure backs off", async ({ store, time }) => {
  await needsModel(store);
  await store.work({ once: true, model: fail });
  assert.equal((await store.get("c")).view.status, "backing_off");
  time.now += 1000;
  assert.equal((await store.run("c", { model })).effect.type, "ask");
});

everywhere("an expired lease is taken over, and the loser's reply is stale", async (it) => {
  await needsModel(it.store);
  const stalled = async () => {
    it.time.now += 30_000;
    await it.store.run("c", { model });
    return "not a record";
  };
  const { view } = await it.store.run("c", { model: stalled });
  assert.deepEqual([view.status, view.counts.parse_retries], ["asking", 0]);
});

everywhere("cancelling elsewhere ends the model call", async ({ store }) => {
  await needsModel(store);
  let signal;
  const hanging = (call) => {
    signal = call.signal;
    return store.apply("c", { type: "cancel" }).then(hang);
  };
  const { view } = await store.run("c", { model: hanging, lease_ms: 30 });
  assert.deepEqual([view.outcome.type, signal.aborted], ["cancelled", true]);
});

everywhere("a worker takes up what comes later, and frees its lease on stopping", async (it) => {
  const stop = new AbortController();
  const stopping = () => stop.abort() ?? hang();
  const working = it.store.work({ model: stopping, signal: stop.signal, poll_ms: 1 });
  await needsModel(it.store);
  await working;
  assert.equal((await it.store.run("c", { model })).effect.type, "ask");
});

onDisk("a live worker renews its lease", async ({ store, sql, time }) => {
  await needsModel(store);
  const rivals = [];
  const slow = async (call) => {
    time.now += 1000;
    while ((await sql("SELECT * FROM clarigate_conversations"))[0].effect_due <= time.now) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    await store.run("c", { model: (rival) => rivals.push(rival) });
    return model(call);
  };
  assert.equal((await store.run("c", { model: slow, lease_ms: 30 })).effect.type, "ask");
  assert.deepEqual(rivals, []);
});

onDisk("unreadable rows are reported, left and passed", async ({ store, sql, time }) => {
  const { state } = await asked(store, "good");
  for (let number = 0; number < 250; number++) {
    const id = `bad${number}`;
    const text = ["{", "null", JSON.stringify({ id, revision: 1, version: 99 })][number % 3];
    await sql(`INSERT INTO clarigate_conversations
      (id, revision, status, stage, started_at, updated_at, deadline, state)
      VALUES ('${id}', ${state.revision}, 'asking', 'waiting', 1, 1, 1, '${text}')`);
  }
  const badRows = () => sql("SELECT * FROM clarigate_conversations WHERE id <> 'good' ORDER BY id");
  const before = await badRows();
  assert.equal((await store.list({ limit: 300 })).conversations.length, 1);
  time.now += DAY;
  const { swept, unreadable } = await store.sweep();
  assert.deepEqual([swept, unreadable.length], [["good"], 250]);
  const failed = [];
  await store.work({ once: true, hand_over() {}, on_error: (_, id) => failed.push(id) });
  assert.deepEqual([(await store.get("good")).effect, failed.length], [null, 250]);
  assert.deepEqual(await badRows(), before);
});

onDisk("a joined transaction decides what is saved", async ({ store, own, sql }) => {
  await asked(store, "old");
  await assert.rejects(async () => store.join(own).start("clarify", VAGUE), /transaction/);
  for (const end of ["ROLLBACK", "COMMIT"]) {
    await sql("BEGIN");
    await store.join(own).start("clarify", VAGUE, { id: "new" });
    await store.join(own).apply("old", { type: "skip" });
    assert.equal(await store.get("new"), undefined);
    await sql(end);
    assert.equal(Boolean(await store.get("new")), end === "COMMIT");
    assert.equal((await events(store, "old")).includes("skipped"), end === "COMMIT");
  }
});

onDisk("a state is not saved without its audit entries", async ({ store, sql }) => {
  const { revision } = (await asked(store, "c")).state;
  await sql(`INSERT INTO clarigate_audit VALUES ('c', ${revision + 1}, 1, '{}')`);
  await assert.rejects(store.apply("c", { type: "skip" }), /unique/i);
  assert.equal((await store.get("c")).view.revision, revision);
});

onDisk("another layout is refused", async ({ open, sql }) => {
  await sql("UPDATE clarigate_layout SET version = 2");
  await assert.rejects(async () => open(), { kind: "unsupported_version" });
});

test("SQLite joins a synchronous transaction, under the host's config", async () => {
  const db = new Sqlite(":memory:");
  const store = sqliteStore(db, { gate: new Clarigate({ max_questions: 1 }) });
  const { id, view } = db.transaction(() => store.join(db).start("clarify", VAGUE))();
  assert.equal(view.questions.length, 1);
  await store.close();
  assert.equal((await store.get(id)).id, id);
});
