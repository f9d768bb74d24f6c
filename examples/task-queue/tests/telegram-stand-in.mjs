// The part of the Bot API that the queue uses, on loopback. It holds a bot to the documented limits.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const TOKEN = "1:stand-in";
const ME = { id: 1, is_bot: true, first_name: "Queue", username: "queue_bot" };
const PERSON = { id: 7, is_bot: false, first_name: "Tester" };
const CONFLICT = { error_code: 409, description: "Conflict: another getUpdates" };

export async function telegramStandIn() {
  let updates = [];
  let nextId = 1;
  let poller;
  const presses = new Set();
  const chat = (id) => ({ id, type: id < 0 ? "group" : "private" });

  const methods = {
    getMe: () => ME,
    deleteWebhook: () => true,
    async getUpdates({ offset = 0, limit = 100, timeout = 0 }, response) {
      assert(limit >= 1 && limit <= 100, "limit is out of range");
      updates = updates.filter(({ update_id }) => update_id >= offset);
      poller?.reject(CONFLICT);
      if (updates.length === 0 && timeout > 0) {
        await new Promise((resolve, reject) => {
          poller = { resolve, reject };
          response.on("close", resolve);
        });
      }
      return updates.slice(0, limit);
    },
    sendMessage({ chat_id, text, parse_mode, reply_markup }) {
      assert(Number.isInteger(chat_id), "chat not found");
      assert(text.trim() && text.length <= 4096, "the text is empty or too long");
      assert(!parse_mode, "markup is not expected");
      const rows = reply_markup?.inline_keyboard ?? [];
      assert(rows.flat().length <= 100 && rows.every((row) => row.length <= 8), "too many buttons");
      for (const { text, callback_data } of rows.flat()) {
        assert(text && callback_data && Buffer.byteLength(callback_data) <= 64, "invalid button");
      }
      const failure = standIn.fail(chat_id);
      if (failure) throw failure;
      const sent = { message_id: nextId++, date: 1, from: ME, chat: chat(chat_id), text };
      standIn.sent.push({ ...sent, buttons: rows.flat() });
      return sent;
    },
    answerCallbackQuery({ callback_query_id, text = "" }) {
      assert(presses.delete(callback_query_id) && text.length <= 200, "invalid query");
      return true;
    },
  };

  const server = createServer(async (request, response) => {
    const reply = (status, body) => response.writeHead(status).end(JSON.stringify(body));
    try {
      const method = methods[request.url.replace(`/bot${TOKEN}/`, "")];
      assert(method, `unknown token or method: ${request.url}`);
      reply(200, { ok: true, result: await method(await json(request), response) });
    } catch (error) {
      if (error instanceof assert.AssertionError) standIn.violations.push(error.message);
      const { error_code = 400, description = error.message, parameters } = error;
      reply(error_code, { ok: false, error_code, description, parameters });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function push(update) {
    updates.push(update);
    poller?.resolve();
    return update;
  }

  const standIn = {
    env: {
      TELEGRAM_TOKEN: TOKEN,
      TELEGRAM_API_ROOT: `http://127.0.0.1:${server.address().port}`,
    },
    sent: [],
    violations: [],
    presses,
    /** Return an error of the Bot API to refuse a message. */
    fail: () => undefined,
    /** True once the bot has confirmed every update. */
    isRead: () => updates.length === 0,
    say(chatId, text, reply_to_message) {
      const length = /^\/\w+(@\w+)?/.exec(text)?.[0].length;
      const entities = length && [{ type: "bot_command", offset: 0, length }];
      const message = { message_id: nextId++, date: 1, from: PERSON, chat: chat(chatId), text };
      return push({ update_id: nextId++, message: { ...message, entities, reply_to_message } });
    },
    press(message, label, chatId = message.chat.id) {
      const id = String(nextId++);
      const data = message.buttons.find(({ text }) => text.includes(label)).callback_data;
      presses.add(id);
      const query = { id, from: PERSON, data, message: { ...message, chat: chat(chatId) } };
      return push({ update_id: nextId++, callback_query: query });
    },
    /** Ends the bot's open poll as another process's poll would. False if there is none yet. */
    conflict() {
      poller?.reject(CONFLICT);
      return poller !== undefined;
    },
    /** Delivers an update again, as Telegram does if the bot died before confirming it. */
    repeat: push,
    close() {
      server.close().closeAllConnections();
    },
  };
  return standIn;
}
