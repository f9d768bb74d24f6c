import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import Sqlite from "better-sqlite3";
import {
  ANSWER,
  CLEAR,
  databases,
  HOUR,
  PASSWORD,
  sqliteFile,
  startQueue,
  VAGUE,
} from "./harness.mjs";

const names = ({ tasks }) => tasks.map(({ display_id }) => display_id);

for (const database of databases) {
  describe(database, () => {
    test("reviews lead, then the nearest deadline, then the rest from the newest", async (t) => {
      const queue = await startQueue(t, { database, config: { pause: "auto" } });
      const create = async (display_id, fields) => {
        queue.pass(HOUR);
        const task = await queue.create({ ...fields, display_id });
        await queue.delivered(task);
        return task;
      };
      const stuck = await create("stuck", { ...CLEAR, source: "agent" });
      await queue.send(stuck, { type: "resume" });
      await queue.answer(await create("skipped", VAGUE), "skip");
      await create("asked", VAGUE);
      await queue.answer(await create("answered", VAGUE), ANSWER);
      await queue.send(await create("dropped", VAGUE), { type: "cancel" });
      const again = await queue.call(`tasks/${stuck.id}/clarify`, { questions: ["Which cache?"] });
      await queue.delivered(again.body);

      const inbox = await queue.get("inbox");
      const left = (deadline) => deadline && (deadline - inbox.now) / HOUR;
      assert.deepEqual(
        inbox.tasks.map(({ display_id, needs, deadline }) => [display_id, needs, left(deadline)]),
        [
          ["answered", "review", null],
          ["asked", "answers", 22],
          ["stuck", "answers", 24],
          ["dropped", null, null],
          ["skipped", null, null],
        ],
      );
      assert.deepEqual(inbox.counts, { blocked: 3, pending: 1, in_progress: 0, cancelled: 1 });
      const pages = [0, 2, 4, 6].map((offset) => queue.get(`inbox?limit=2&offset=${offset}`));
      assert.deepEqual((await Promise.all(pages)).flatMap(names), names(inbox));
      assert.deepEqual(names(await queue.get("inbox?status=cancelled")), ["dropped"]);
    });

    test("a search finds every word as it is written, in any case", async (t) => {
      const queue = await startQueue(t, { database });
      await queue.create({
        title: "Überblick is 100% slow",
        display_id: "A-1",
        task_list_id: "shop",
      });
      await queue.create({
        title: "Fix it",
        description: "It's user_id \0 again?",
        display_id: "B-2",
      });
      for (const [search, found] of Object.entries({
        "überblick SHOP": ["A-1"],
        "b-2": ["B-2"],
        "%": ["A-1"],
        _: ["B-2"],
        "it's \0 again?": ["B-2"],
        "shop again": [],
        title: [],
        "!": [],
      })) {
        const inbox = await queue.get(`inbox?${new URLSearchParams({ search })}`);
        assert.deepEqual([names(inbox), inbox.total], [found, found.length], search);
      }
    });
  });
}

test("the first release's database opens whole, and its credentials stay inside", async (t) => {
  const DATABASE_URL = sqliteFile();
  const db = new Sqlite(DATABASE_URL);
  t.after(() => db.close());
  for (const file of ["../../../tests/states/v1/sqlite.sql", "released.sql"]) {
    db.exec(readFileSync(new URL(file, import.meta.url), "utf8").replaceAll("SECRET", PASSWORD));
  }
  const submitted = () => db.prepare("SELECT submitted FROM tasks ORDER BY id").all();
  const before = submitted();
  const queue = await startQueue(t, { env: { DATABASE_URL } });

  // The questions that were asked ran out of time long ago.
  await queue.becomes({ id: "asked" }, "pending");
  await queue.becomes({ id: "ended" }, "cancelled");
  assert.deepEqual(names(await queue.get("inbox?search=faster")), ["T-2", "T-3", "T-1"]);
  const unchecked = await queue.get("tasks/unchecked");
  assert.equal(unchecked.description, "DB_PASSWORD=[REDACTED_PASSWORD_1]");
  assert.deepEqual((await queue.get("tasks/asked")).pass_criteria.slice(0, 1), ["It is fast"]);
  const waiting = await queue.get("tasks/unsent");
  assert(waiting.clarifications[0].view.questions.length > 0);
  assert.equal((await queue.answer(waiting, "skip")).body.task.status, "pending");
  assert.deepEqual([submitted(), queue.logged], [before, []]);
});
