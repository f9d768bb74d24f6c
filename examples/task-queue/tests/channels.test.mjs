import assert from "node:assert/strict";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { SMTPServer } from "smtp-server";
import { ANSWER, HOUR, startQueue, until, VAGUE } from "./harness.mjs";
import { telegramStandIn } from "./telegram-stand-in.mjs";

const [CHAT, GROUP, STRANGER] = [10, -20, 99];
const DOWN = { error_code: 502, description: "Bad Gateway" };

async function mailbox() {
  const box = { received: [], isFull: false };
  box.server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const raw = (await text(stream)).replaceAll("=\r\n", "");
      if (box.isFull) return done(new Error("mailbox full"));
      box.received.push({ raw, to: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  await once(box.server.listen(0, "127.0.0.1"), "listening");
  box.env = {
    SMTP_URL: `smtp://127.0.0.1:${box.server.server.address().port}`,
    EMAIL_FROM: "queue@example.com",
    EMAIL_TO: "team@example.com",
  };
  return box;
}

async function start(t, chats = [CHAT]) {
  const [telegram, mail] = [await telegramStandIn(), await mailbox()];
  const env = { ...telegram.env, ...mail.env, TELEGRAM_CHATS: chats.join() };
  const queue = await startQueue(t, { env });
  t.after(() => {
    telegram.close();
    mail.server.close();
    assert.deepEqual(telegram.violations, []);
  });
  return {
    queue,
    telegram,
    mail,
    /** Creates a vague task, and returns it with the last message about it. */
    async ask(fields = VAGUE) {
      const task = await queue.create(fields);
      await queue.delivered(task);
      return [task, telegram.sent.at(-1)];
    },
    /** What the bot said last, once it has read everything. */
    async receipt() {
      await until(telegram.isRead);
      return telegram.sent.at(-1).text;
    },
  };
}

test("a button and a reply answer the questions, even after a restart", async (t) => {
  const { queue, telegram, mail, ask, receipt } = await start(t);
  const [task, message] = await ask();
  const [other] = await ask({ title: "Fix the bug" });
  telegram.press(message, "Under load");
  assert.match(await receipt(), /still open: 2/);
  await queue.restart();
  telegram.say(CHAT, ANSWER, message);
  assert.match(await receipt(), /queued/);
  const { description } = await queue.get(`tasks/${task.id}`);
  assert(description.includes("Under load") && description.includes(ANSWER));

  telegram.press(message, "Cancel");
  assert.doesNotMatch(await receipt(), /cancelled/);
  assert.deepEqual([await queue.status(task), await queue.status(other)], ["pending", "blocked"]);
  assert.equal(telegram.presses.size, 0);
  assert.deepEqual([mail.received, queue.logged], [[], []]);
});

test("every message names its task, and the name mentions nobody", async (t) => {
  const { telegram, ask, receipt } = await start(t);
  const [, first] = await ask({ ...VAGUE, display_id: "WEB-7", task_list_id: "shop" });
  const [, second] = await ask({ ...VAGUE, display_id: "@everyone\n/stop" });
  assert.match(first.text, /^Task WEB-7 \(shop\)\n/);
  assert.match(second.text, /^Task @\u2060everyone \/\u2060stop \(backlog\)\n/);
  telegram.say(CHAT, ANSWER);
  assert.match(await receipt(), /^\[\w+\] Make it faster · Task WEB-7 \(shop\)$/m);
  telegram.say(CHAT, ANSWER, first);
  assert.equal(await receipt(), "Task WEB-7 (shop): Thanks. The task is queued.");
});

test("the bot listens again after another process has polled", async (t) => {
  const { queue, telegram, ask } = await start(t);
  const [task, message] = await ask();
  await until(telegram.conflict);
  await until(() => /409/.test(queue.logged.join()));
  telegram.say(CHAT, ANSWER, message);
  await queue.becomes(task, "pending");
});

test("a screenshot's caption is an answer", async (t) => {
  const { queue, telegram, ask } = await start(t);
  const [task, message] = await ask();
  const { message: photo } = telegram.say(CHAT, undefined, message);
  Object.assign(photo, { photo: [], caption: ANSWER });
  await queue.becomes(task, "pending");
});

test("/answer asks which request it is for, and takes a code", async (t) => {
  const { queue, telegram, ask, receipt } = await start(t, [GROUP]);
  const [first] = await ask({ title: "Fix the bug" });
  const [second, message] = await ask();
  const [code] = /\[\w+\]/.exec(message.text);
  telegram.say(GROUP, "/answer");
  assert.match(await receipt(), /Usage/);
  telegram.say(GROUP, `/answer ${ANSWER}`);
  assert((await receipt()).includes(code));
  assert.equal(await queue.status(second), "blocked");
  telegram.say(GROUP, `/answer@queue_bot ${code} ${ANSWER}`);
  await receipt();
  assert.deepEqual([await queue.status(first), await queue.status(second)], ["blocked", "pending"]);
});

test("other chats, other bots' commands and a group's chatter are ignored", async (t) => {
  const { queue, telegram, ask, receipt } = await start(t, [CHAT, GROUP]);
  const [task, message] = await ask();
  telegram.say(STRANGER, "/answer skip");
  telegram.say(STRANGER, "skip", message);
  telegram.press(message, "Skip", STRANGER);
  telegram.say(GROUP, "/answer@other_bot skip");
  telegram.say(GROUP, "skip");
  telegram.say(CHAT, "/start");
  await receipt();
  assert.deepEqual([telegram.sent.length, await queue.status(task)], [2, "blocked"]);
  telegram.press(message, "Skip");
  await queue.becomes(task, "pending");
});

test("a repeated update doesn't answer the next request", async (t) => {
  const { queue, telegram, ask, receipt } = await start(t);
  const [first] = await ask();
  const update = telegram.say(CHAT, ANSWER);
  await receipt();
  const [second] = await ask();
  // The stand-in drops confirmed ids, so the same message comes under a later one.
  telegram.repeat({ ...update, update_id: 1000 });
  assert.match(await receipt(), /no longer open/);
  assert.deepEqual([await queue.status(first), await queue.status(second)], ["pending", "blocked"]);
});

test("long questions are paged, and mention nobody", async (t) => {
  const { queue, telegram, ask } = await start(t);
  const [task] = await ask();
  await queue.answer(task, "skip");
  const questions = [1, 2, 3, 4, 5].map((n) => `Is @everyone ${"<b>😀 ".repeat(250)}part${n}?`);
  await queue.delivered((await queue.call(`tasks/${task.id}/clarify`, { questions })).body);
  const pages = telegram.sent.slice(1).map(({ text }) => text);
  assert(pages.length > 1);
  assert.equal(pages.join().match(/part\d/g).length, 5);
  assert.doesNotMatch(pages.join(), /@everyone/);
});

test("a rate limit is waited out, and one working chat is enough", async (t) => {
  const { queue, telegram, mail, ask } = await start(t, [GROUP, CHAT]);
  const limits = [{ error_code: 429, description: "Slow down", parameters: { retry_after: 1 } }];
  const moved = { error_code: 400, description: "Moved", parameters: { migrate_to_chat_id: -21 } };
  telegram.fail = (chat) => (chat === GROUP ? moved : limits.pop());
  await ask();
  assert.deepEqual([telegram.sent.length, mail.received], [1, []]);
  assert.match(queue.logged.join(), /chat -20 is now -21/);
});

for (const [name, breakIt] of Object.entries({
  refuses: (telegram) => Object.assign(telegram, { fail: () => DOWN }),
  "can't be reached": (telegram) => telegram.close(),
})) {
  test(`when Telegram ${name}, the questions go by email`, async (t) => {
    const { telegram, mail, ask } = await start(t);
    breakIt(telegram);
    const [task] = await ask({ title: "Make it faster\r\nBcc: other@example.com" });
    const [{ raw, to }, ...more] = mail.received;
    assert.deepEqual([to, more], [["team@example.com"], []]);
    assert.doesNotMatch(raw.split("\r\n\r\n")[0], /^Bcc/m);
    assert.match(raw, /^Subject: Task T-1 \(backlog\): /m);
    assert(raw.includes("What is slow?") && raw.includes(`#${task.id}`));
  });
}

test("when both fail, HTTP has the questions and the task is not stuck for good", async (t) => {
  const { queue, telegram, mail } = await start(t);
  telegram.fail = () => DOWN;
  mail.isFull = true;
  const task = await queue.create(VAGUE);
  const [{ view }] = await queue.get("clarification/pending");
  assert.match(view.questions[0].text, /What is slow/);
  for (let failures = 1; failures <= 8; failures++) {
    await until(() => queue.logged.filter((line) => /no channel/.test(line)).length === failures);
    queue.pass(HOUR);
  }
  await queue.delivered(task);
  queue.pass(24 * HOUR);
  await queue.becomes(task, "pending");
});
