import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Clarigate } from "clarigate";
import { openDatabase } from "../src/database.ts";
import { redactor } from "../src/secrets.ts";
import { ANSWER, CLEAR, databases, HOUR, PASSWORD, startQueue, until, VAGUE } from "./harness.mjs";

const ids = (tasks) => tasks.map(({ id }) => id).sort();

test("a text past the size that Clarigate takes is redacted in pieces, and stays whole", () => {
  const log = `${"😀".repeat(300_000)}\n`;
  const redacted = redactor(new Clarigate(), {})(`${log}DB_PASSWORD=${PASSWORD}`);
  assert(redacted === `${log}DB_PASSWORD=[REDACTED_PASSWORD_1]`);
});

for (const database of databases) {
  describe(database, () => {
    const start = (t, options) => startQueue(t, { database, ...options });

    test("only a user's vague task is blocked, and no worker can take it", async (t) => {
      const queue = await start(t);
      const fields = {
        ...CLEAR,
        description: "Rename getUser to fetchUser in src/api/users.ts, and keep its tests passing.",
        category: "it's a \0 ?",
        priority: 2,
        parent_task_id: "P-1",
        pass_criteria: ["npm test passes"],
        agent_id: "builder",
      };
      const clear = await queue.create(fields);
      const vague = await queue.create(VAGUE);
      const fromAgent = await queue.create({ ...VAGUE, source: "agent" });
      await queue.delivered(clear);
      const stored = await queue.get(`tasks/${clear.id}`);
      assert.deepEqual(stored, { ...stored, ...fields, source: "user", status: "pending" });
      assert.equal(vague.status, "blocked");
      assert.deepEqual(ids(await queue.get("tasks/pending")), ids([clear, fromAgent]));

      const claim = async ({ id }) => (await queue.call(`tasks/${id}/claim`, {})).status;
      assert.equal(await claim(vague), 409);
      assert.deepEqual((await Promise.all([claim(clear), claim(clear)])).sort(), [200, 409]);
    });

    test("a title alone is judged as the gate judges those words", async (t) => {
      const queue = await start(t);
      for (const title of ["Fix the login", "Add search", CLEAR.title]) {
        const status = new Clarigate().assess(title).should_clarify ? "blocked" : "pending";
        assert.equal((await queue.create({ title })).status, status, title);
        assert.equal((await queue.create({ title, description: title })).status, status, title);
      }
    });

    test("a task and its conversation are saved together or not at all", async (t) => {
      const queue = await start(t);
      const task = { ...VAGUE, display_id: "T-1", task_list_id: "backlog" };
      const replies = await Promise.all([1, 2, 3].map(() => queue.call("tasks", task)));
      assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 409, 409]);
      assert.equal((await queue.get("clarification/pending")).length, 1);
      assert.deepEqual(await queue.get("tasks/pending"), []);
    });

    test("an answer refines the task, queues it and stays on record", async (t) => {
      const queue = await start(t);
      const task = await queue.create({ ...VAGUE, pass_criteria: "Nothing else changes" });
      const [{ requestId, view }] = await queue.get("clarification/pending");
      assert.equal(requestId, task.requestId);
      await queue.answer(task, { speed_when: "Under load" });
      assert.equal(await queue.status(task), "blocked");

      const { body } = await queue.answer(task, `1. src/search.ts\n2. ${ANSWER}`);
      assert.equal(body.task.status, "pending");
      assert(body.task.description.includes(ANSWER));
      assert.deepEqual(body.task.affected_files, ["src/search.ts"]);
      assert.match(body.task.pass_criteria.join("\n"), /Nothing else changes\n.*under 200ms/);

      await queue.restart();
      const [record] = (await queue.get(`tasks/${task.id}`)).clarifications;
      const [first] = record.view.outcome.brief.exchanges;
      assert.equal(first.question, view.questions[0].text);
      assert.equal(first.answers[0].text, "src/search.ts");
      const late = await queue.answer(task, "Also the cart");
      assert.deepEqual([late.status, late.body.disposition], [409, "late"]);
    });

    test("skip unblocks, and cancel doesn't", async (t) => {
      const queue = await start(t);
      const [skipped, cancelled] = [await queue.create(VAGUE), await queue.create(VAGUE)];
      assert.equal((await queue.answer(skipped, "skip")).body.task.status, "pending");
      assert.equal((await queue.send(cancelled, { type: "cancel" })).body.task.status, "cancelled");
      assert.equal((await queue.send(cancelled, { type: "skip" })).status, 409);
      assert.equal((await queue.call(`tasks/${cancelled.id}/clarify`, {})).status, 409);
    });

    test("24 hours of silence unblock with a warning, across a restart", async (t) => {
      const queue = await start(t);
      const early = await queue.create(VAGUE);
      await queue.delivered(early);
      queue.pass(HOUR);
      const later = await queue.create(VAGUE);
      await queue.delivered(later);
      await queue.restart(23 * HOUR);
      await queue.becomes(early, "pending");
      assert.match((await queue.get(`tasks/${early.id}`)).description, /Warning.*in time/);
      assert.equal(await queue.status(later), "blocked");
    });

    test("a task that the config stops after silence waits for a person's skip", async (t) => {
      const queue = await start(t, { config: { on_timeout: "stop" } });
      const task = await queue.create(VAGUE);
      await queue.delivered(task);
      queue.pass(24 * HOUR);
      await until(async () => (await queue.events(task)).at(-2) === "completed");
      assert.equal(await queue.status(task), "blocked");
      assert.equal((await queue.send(task, { type: "skip" })).body.task.status, "pending");
    });

    test("a skip or cancel after the end is audited, and only one of two counts", async (t) => {
      const queue = await start(t, { config: { on_timeout: "stop" } });
      for (const types of [["skip"], ["cancel"], ["cancel", "skip"]]) {
        const task = await queue.create(VAGUE);
        await queue.delivered(task);
        queue.pass(24 * HOUR);
        await queue.reaches(task, "done");
        const replies = await Promise.all(types.map((type) => queue.send(task, { type })));
        const [winner, ...others] = types.filter((_, index) => replies[index].status === 200);
        const { audit } = await queue.get(`clarification/${task.requestId}`);
        const decisions = audit.filter(({ actor }) => actor === "http").map(({ event }) => event);
        assert.deepEqual(
          [others, decisions, await queue.status(task)],
          winner === "skip" ? [[], ["skipped"], "pending"] : [[], ["cancelled"], "cancelled"],
        );
      }
    });

    test("a request says what silence will lead to, and it does", async (t) => {
      for (const [config, fate, step, status] of [
        [{}, "pending", "done", "pending"],
        [{ on_timeout: "stop" }, "blocked", "done", "blocked"],
        [{ pause: "auto" }, "review", "paused", "blocked"],
      ]) {
        const queue = await start(t, { config });
        const task = await queue.create(VAGUE);
        await queue.delivered(task);
        assert.equal((await queue.get(`clarification/${task.requestId}`)).on_silence, fate);
        queue.pass(24 * HOUR);
        await queue.reaches(task, step);
        await queue.becomes(task, status);
      }
    });

    test("busy agents hold up no other task's deadline or questions", async (t) => {
      const calls = [];
      const model = (call) => new Promise(() => calls.push(call));
      const agents = [{ id: "scout", name: "Scout" }];
      const config = { analyst: "agent", agents, model_timeout_seconds: 3600, timeout_seconds: 60 };
      const queue = await start(t, { config, model });
      const { id } = await queue.create(CLEAR);
      for (let count = 0; count < 5; count++) await queue.create(VAGUE);
      await until(() => calls.length === 4);
      const { body } = await queue.call(`tasks/${id}/clarify`, { questions: ["Keep an alias?"] });
      await queue.delivered(body);
      queue.pass(60_000);
      await queue.becomes(body, "pending");
      assert.equal(calls.length, 4);
    });

    test("every submitted criterion reaches the worker once, word for word", async (t) => {
      const queue = await start(t);
      const pass_criteria = [
        "It is fast",
        "None",
        "Is the cart still right?",
        "Results must stay sorted.  The cache must be off.",
        "Two lines:\nthe second must stay",
        "[ ] `npm test` passes",
        `It must connect with DB_PASSWORD=${PASSWORD} set`,
      ];
      const description = `Make it faster. API_SECRET=other-${PASSWORD}`;
      const { id } = await queue.create({ ...VAGUE, description, pass_criteria, source: "agent" });
      const { body } = await queue.call(`tasks/${id}/clarify`, { questions: ["How fast?"] });
      const refined = (await queue.answer(body, ANSWER)).body.task.pass_criteria;
      assert.deepEqual(refined.slice(0, 6), pass_criteria.slice(0, 6));
      assert.match(refined[6], /^It must connect with DB_PASSWORD=\[REDACTED_\w+\] set$/);
      assert.match(refined.slice(7).join("\n"), /^[^\n]*under 200ms[^\n]*$/);
    });

    test("a credential is neither stored nor handed on, however the task goes", async (t) => {
      const queue = await start(t);
      const secret = `DB_PASSWORD=${PASSWORD}`;
      const fields = ({ title }, more = "") => ({
        title: `${title} ${secret}`,
        description: `${title}, with ${secret} ${more}`,
        pass_criteria: [secret],
        category: secret,
      });
      const bypassed = await queue.create({ ...fields(VAGUE), source: "agent" });
      const asked = await queue.call(`tasks/${bypassed.id}/clarify`, { questions: [`${secret}?`] });
      const tasks = [
        await queue.create(fields(CLEAR)),
        await queue.create(fields(VAGUE)),
        await queue.create(fields(VAGUE, "and half an emoji, which fails the check: \ud83d")),
        (await queue.answer(asked.body, `Use ${secret}`)).body.task,
      ];
      assert.match(tasks[0].title, /DB_PASSWORD=\[REDACTED_PASSWORD_1\]$/);
      const db = await openDatabase(queue.settings.database, {});
      const seen = [tasks, await queue.get("tasks/pending"), await queue.get("inbox")];
      for (const table of ["tasks", "task_words", "clarigate_conversations", "clarigate_audit"]) {
        seen.push(await db.query(`SELECT * FROM ${table}`));
      }
      await db.close();
      assert(!JSON.stringify(seen).toLowerCase().includes(PASSWORD.toLowerCase()));
    });

    test("`redact: false` leaves a task's text alone", async (t) => {
      const queue = await start(t, { config: { redact: false } });
      const description = `DB_PASSWORD=${PASSWORD}`;
      assert.equal((await queue.create({ ...VAGUE, description })).description, description);
    });

    test("a stuck agent gets another round, up to the cap", async (t) => {
      const queue = await start(t, { config: { max_rounds: 3 } });
      const task = await queue.create(VAGUE);
      const again = (body) => queue.call(`tasks/${task.id}/clarify`, body);
      assert.equal((await again({})).status, 409);
      await queue.answer(task, ANSWER);
      await queue.call(`tasks/${task.id}/claim`, {});

      const second = (await again({ questions: ["Which cache may I use?"] })).body;
      assert.equal(second.status, "blocked");
      const { view } = await queue.get(`clarification/${second.requestId}`);
      assert.deepEqual(
        view.questions.map(({ text }) => text),
        ["Which cache may I use?"],
      );
      assert.equal((await queue.send(task, { type: "skip" })).status, 409);
      const { description } = (await queue.answer(second, "The Redis one")).body.task;
      assert(description.includes("The Redis one") && description.includes(ANSWER));

      const both = await Promise.all([again({}), again({})]);
      assert.deepEqual(both.map(({ status }) => status).sort(), [201, 409]);
      await queue.answer(both.find(({ status }) => status === 201).body, "skip");
      const capped = await again({ questions: ["And now?"] });
      assert.deepEqual([capped.status, await queue.status(task)], [409, "pending"]);
      assert.match(capped.body.error, /limit of 3 rounds/);
      assert.equal((await queue.get(`tasks/${task.id}`)).clarifications.length, 3);
    });

    test("an agent can ask about a task that passed as clear", async (t) => {
      const queue = await start(t);
      const { id } = await queue.create({ ...CLEAR, source: "agent" });
      const { body } = await queue.call(`tasks/${id}/clarify`, { questions: ["Keep an alias?"] });
      assert.match((await queue.answer(body, "No alias")).body.task.description, /No alias/);
    });

    test("if the check fails, that is logged and the task is queued", async (t) => {
      const queue = await start(t);
      const db = await openDatabase(queue.settings.database, {});
      await db.query("DROP TABLE clarigate_audit");
      await db.close();
      const task = await queue.create(VAGUE);
      assert.deepEqual([task.status, task.requestId], ["pending", null]);
      assert.match(queue.logged.join(), /The check failed.*clarigate_audit/);
      assert.deepEqual(await queue.get("clarification/pending"), []);
    });

    test("the figures are the share stopped and the median wait", async (t) => {
      const queue = await start(t);
      const none = { tasks: 0, stopped: 0, share_stopped: null, median_answer_seconds: null };
      assert.deepEqual(await queue.get("stats"), none);
      await queue.create(CLEAR);
      const medians = [];
      for (const seconds of [10, 600, 30]) {
        const task = await queue.create(VAGUE);
        queue.pass(seconds * 1000);
        await queue.answer(task, ANSWER);
        medians.push((await queue.get("stats")).median_answer_seconds);
      }
      assert.deepEqual(medians, [10, 305, 30]);
      assert.equal((await queue.get("stats")).share_stopped, 0.75);
    });

    test("bad input is named, and changes nothing", async (t) => {
      const queue = await start(t);
      const task = await queue.create(VAGUE);
      const { body } = await queue.call("tasks", { title: "x", display_id: " " });
      assert.deepEqual(body.missing, ["display_id", "task_list_id"]);
      const events = `clarification/${task.requestId}/events`;
      for (const [path, sent, status, message] of [
        ["tasks", [], 400, /display_id, title, task_list_id/],
        ["tasks", { display_id: "a", task_list_id: "b", title: 5 }, 400, /^title/],
        ["tasks", { title: "x".repeat(2 ** 20) }, 413, /too large/],
        ["tasks?limit=-1", undefined, 400, /^limit/],
        ["inbox?status=lost", undefined, 400, /^status/],
        ["tasks/nothing", undefined, 404, /no such task/],
        ["tasks/%00", undefined, 400, /^id/],
        ["clarification/answer", {}, 400, /requestId, answer/],
        ["clarification/answer", { requestId: "nothing", answer: "x" }, 404, /no such request/],
        [events, { type: "answers", answers: { colour: "red" } }, 400, /colour/],
        [events, { type: "edit_questions", questions: [{ id: "", text: "A?", gap: 1 }] }, 400, /./],
        ...["model_reply", "model_failure", "delivered", "delivery_failed", "tick"].map((type) => [
          events,
          { type, text: "x", error: "x" },
          400,
          /^type/,
        ]),
      ]) {
        const reply = await queue.call(path, sent);
        assert.equal(reply.status, status, `${path}: ${reply.body.error}`);
        assert.match(reply.body.error, message);
      }
      assert.deepEqual(await queue.get("tasks"), [task]);
      assert.deepEqual(queue.logged, []);
    });
  });
}
