// Sends questions to the configured chats, and takes their buttons, replies and /answer.

import { setTimeout } from "node:timers/promises";
import { autoRetry } from "@grammyjs/auto-retry";
import type { ChannelReply, Clarigate, PersonEvent, Step, TelegramMessage } from "clarigate";
import type { Linked, Stored } from "clarigate/store";
import { Bot, type Context, GrammyError } from "grammy";
import { type Channel, taskName } from "./delivery.js";
import type { Log, Queue } from "./queue.js";
import type { TelegramSettings } from "./settings.js";

const MESSAGE_LENGTH = 4096;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
/** The short code by which Clarigate's messages name a request. */
const CODE = /\[\w+\]/;

export class Telegram implements Channel {
  readonly name = "Telegram";
  readonly #bot: Bot;
  readonly #chats: number[];
  readonly #stopping = new AbortController();
  #polling: Promise<void> | undefined;

  constructor(
    { token, chats, apiRoot }: TelegramSettings,
    private readonly gate: Clarigate,
    private readonly queue: Queue,
    private readonly log: Log,
  ) {
    this.#chats = chats;
    this.#bot = new Bot(token, { client: { apiRoot, timeoutSeconds: 45 } });
    // Only a short rate limit is waited out. For anything else there is email.
    this.#bot.api.config.use(
      autoRetry({
        maxRetryAttempts: 2,
        maxDelaySeconds: 30,
        rethrowHttpErrors: true,
        rethrowInternalServerErrors: true,
      }),
    );
    const ours = this.#bot.filter(({ chat }) => chat !== undefined && chats.includes(chat.id));
    ours.on("callback_query:data", async (ctx) => {
      // A press that waited through a restart is too old to acknowledge, but it still counts.
      await ctx.answerCallbackQuery().catch((error) => log("Telegram: acknowledging", error));
      const { data, message } = ctx.callbackQuery;
      await this.#take(ctx, { type: "button", data }, await this.#find(ctx, message));
    });
    ours.command("answer", (ctx) => this.#takeText(ctx, ctx.match));
    ours.on(["message:text", "message:caption"], async (ctx) => {
      const { caption = "", text = caption, entities, reply_to_message } = ctx.message;
      const isCommand = entities?.some(({ type, offset }) => type === "bot_command" && !offset);
      const isForUs = ctx.chat.type === "private" || reply_to_message?.from?.id === ctx.me.id;
      if (isForUs && !isCommand) await this.#takeText(ctx, text);
    });
    this.#bot.catch(async ({ ctx, error }) => {
      log("Telegram: taking a reply", error);
      await ctx.reply("That may not have been saved. Please send it again.").catch(() => {});
    });
  }

  listen(): void {
    this.#polling = this.#keepPolling(this.#stopping.signal);
  }

  /** grammY gives up on a 409, which any overlap of two processes causes, as in a deployment. */
  async #keepPolling(signal: AbortSignal): Promise<void> {
    for (let wait = FIRST_RETRY_MS; !signal.aborted; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      const started = Date.now();
      try {
        // Left to `start`, this first call would go on retrying after a stop.
        await this.#bot.init(signal as Parameters<Bot["init"]>[0]);
        signal.throwIfAborted();
        await this.#bot.start({ allowed_updates: ["message", "callback_query"] });
      } catch (error) {
        if (signal.aborted) return;
        if (Date.now() - started > LONGEST_RETRY_MS) wait = FIRST_RETRY_MS;
        this.log(`Telegram: listening again in ${wait / 1000} s`, error);
        await setTimeout(wait, undefined, { signal }).catch(() => {});
      }
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#bot.stop().catch((error) => this.log("Telegram: stopping", error));
    await this.#polling;
  }

  /** Succeeds if any chat got every page. */
  async send({ id, state }: Stored, effectId: string): Promise<void> {
    const name = await this.#name(id);
    const pages = this.gate.renderTelegram(state).flatMap((page) => headed(name, page));
    let reached = false;
    for (const chat of this.#chats) {
      try {
        for (const { text, reply_markup } of pages) {
          const { message_id } = await this.#bot.api.sendMessage(chat, text, {
            reply_markup,
            link_preview_options: { is_disabled: true },
          });
          await this.queue.store.link("telegram", `${chat}:${message_id}`, id, effectId);
        }
        reached = true;
      } catch (error) {
        const moved = error instanceof GrammyError && error.parameters.migrate_to_chat_id;
        this.log(`Telegram: chat ${chat}${moved ? ` is now ${moved}` : ""}`, error);
      }
    }
    if (!reached) throw new Error("no chat was reached");
  }

  async #takeText(ctx: Context, text: string): Promise<void> {
    if (!text.trim()) return void (await ctx.reply("Usage: /answer [code] your answer"));
    const linked =
      (await this.#find(ctx, ctx.message)) ??
      (await this.#find(ctx, ctx.message?.reply_to_message));
    await this.#take(ctx, { type: "text", text }, linked);
  }

  async #find({ chatId }: Context, message?: { message_id: number }): Promise<Linked | undefined> {
    return message && this.queue.store.findByMessage("telegram", `${chatId}:${message.message_id}`);
  }

  async #take(ctx: Context, reply: ChannelReply, linked?: Linked): Promise<void> {
    const requests = linked ? [linked] : await this.queue.waiting();
    const states = requests.map(({ state }) => state);
    const routing = this.gate.routeReply(states, reply);
    if (routing.type === "ask_which") {
      return void (await ctx.reply(await this.#withNames(routing.message, requests)));
    }
    if (routing.type !== "apply") return void (await ctx.reply(routing.message));

    const latest = requests.find(({ id }) => id === routing.id)?.view.reply_to ?? null;
    // A button says for itself what it is about.
    const repliedTo = ctx.message && linked?.in_reply_to;
    const in_reply_to = repliedTo ?? routing.event.in_reply_to ?? latest;
    if (ctx.message && in_reply_to) {
      // Telegram repeats an update after a crash. It must not then answer some other request.
      const message = `${ctx.chatId}:${ctx.message.message_id}`;
      await this.queue.store.link("telegram", message, routing.id, in_reply_to);
    }
    const step = await this.queue.send(routing.id, {
      ...(routing.event as PersonEvent),
      id: `telegram:${ctx.update.update_id}`,
      actor: `telegram:${ctx.from?.id}`,
      in_reply_to,
    });
    if (step.disposition === "duplicate") return;
    await ctx.reply(`${await this.#name(routing.id)}: ${receipt(step)}`);
  }

  /** An invisible joiner keeps an id's `@name` or `/word` from being a mention or a command. */
  async #name(requestId: string): Promise<string> {
    const name = taskName(await this.queue.tasks.ofRequest(requestId));
    return name.replace(/(?<![a-z\d])[@/]/gi, "$&\u2060");
  }

  /** Adds its task's name to each line of a list of requests, if one message has room for them. */
  async #withNames(list: string, requests: Stored[]): Promise<string> {
    const codeIn = (text = ""): string | undefined => CODE.exec(text)?.[0];
    const ids = new Map(
      requests.map(({ id, state }) => [codeIn(this.gate.renderEmail(state)?.subject), id]),
    );
    const lines = list.split("\n").map(async (line) => {
      const id = CODE.test(line) && ids.get(codeIn(line));
      return id ? `${line} · ${await this.#name(id)}` : line;
    });
    const named = (await Promise.all(lines)).join("\n");
    return named.length <= MESSAGE_LENGTH ? named : list;
  }
}

/** A page under a heading, which goes in a message of its own if the page is full. */
function headed(heading: string, page: TelegramMessage): TelegramMessage[] {
  const text = `${heading}\n${page.text}`;
  if (text.length <= MESSAGE_LENGTH) return [{ ...page, text }];
  return [{ text: heading, reply_markup: { inline_keyboard: [] } }, page];
}

/** Fixed words only, so that nobody's text can become a mention. */
function receipt({ disposition, outcome, questions }: Step): string {
  if (disposition === "refused") return "That can't be taken as an answer.";
  if (disposition !== "applied") return "Those questions are no longer open.";
  if (outcome?.proceed) return "Thanks. The task is queued.";
  if (outcome?.type === "cancelled") return "The task is cancelled.";
  if (outcome) return "The task stays blocked. Skip or cancel it on the queue's page.";
  return questions.length > 0 ? `Noted. Questions still open: ${questions.length}.` : "Noted.";
}
