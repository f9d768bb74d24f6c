// The loop that carries out a conversation's effects. What happens next is the core's decision.

import { plainObject } from "../core.js";
import { ClarigateError } from "../error.js";
import type { Event, Phase, State, Step, View } from "../types.js";
import { attemptCall } from "./attempt.js";
import { errorText, personEvent } from "./events.js";
import type { Ask, CallEffect, ResumeOptions } from "./options.js";
import { sleepUntil, waitFor } from "./wait.js";

/** A reply is fruitless if it is turned away or settles nothing. A constant `ask` would give them for ever. */
const MOST_FRUITLESS_REPLIES = 3;

/** Parts the driver's own options from the rest. */
export function splitOptions<Options extends ResumeOptions>(
  options: Options,
): [ResumeOptions, Omit<Options, keyof ResumeOptions>] {
  const { model, ask, on_step, on_progress, signal, ...rest } = plainObject(options, "options");
  for (const [name, value] of Object.entries({ model, ask, on_step, on_progress })) {
    if (value !== undefined && typeof value !== "function") {
      throw new ClarigateError("invalid_argument", `${name} must be a function`);
    }
  }
  // JSON drops a function, so the core would never see a misspelt hook to refuse it.
  const [misspelt] = Object.entries(rest).find(([, value]) => typeof value === "function") ?? [];
  if (misspelt) throw new ClarigateError("invalid_argument", `unknown option \`${misspelt}\``);
  return [{ model, ask, on_step, on_progress, signal }, rest];
}

/** What the driver needs of `Clarigate`. */
interface ConversationApi {
  advance(state: State, event: Event): Step;
  view(state: State): View;
}

export class Driver {
  readonly #api: ConversationApi;
  readonly #hooks: ResumeOptions;
  /** Who speaks through `ask`, unless its reply names someone. */
  readonly #actor: string | null;
  #step: Step;
  #phase: Phase | null = null;
  #hasHeardReply = false;
  /** The fruitless replies that the core can't count, since a refusal leaves the state as it was. */
  #refusals = 0;

  constructor(
    api: ConversationApi,
    first: Step,
    hooks: ResumeOptions,
    actor: string | null = null,
  ) {
    this.#api = api;
    this.#step = first;
    this.#hooks = hooks;
    this.#actor = actor;
  }

  /** Goes on until the conversation is done, or waits for a person who isn't here. */
  async finish(): Promise<Step> {
    const { ask, signal } = this.#hooks;
    await this.#recordStep(this.#step);
    while (this.#step.status !== "done") {
      const { status, effect, deadline } = this.#step;
      if (signal?.aborted) {
        await this.#send({ type: "cancel" });
        throw signal.reason;
      }
      if (effect?.type === "call_model") {
        await this.#callModel(effect);
      } else if (status === "backing_off") {
        await sleepUntil(deadline ?? 0, signal);
        if (!signal?.aborted) await this.#send({ type: "tick" });
      } else if (!ask || this.#isGettingNowhere() || !(await this.#askPerson(ask))) {
        break;
      }
    }
    return this.#step;
  }

  async #callModel(effect: CallEffect): Promise<void> {
    const { model, on_progress, signal: cancel } = this.#hooks;
    if (!model) {
      throw new ClarigateError("invalid_argument", "model: this conversation needs one");
    }
    const { deadline } = this.#step;
    const send = (event: Event): Promise<Step> => this.#send(event);
    const end = await attemptCall(effect, { model, on_progress, deadline, cancel, send });
    if (end.type === "deadline") await send({ type: "tick" });
  }

  /** A resumed conversation asks at least once, whatever came before. */
  #isGettingNowhere(): boolean {
    const fruitless = this.#step.counts.fruitless_replies + this.#refusals;
    return this.#hasHeardReply && fruitless >= MOST_FRUITLESS_REPLIES;
  }

  /** Tells whether the conversation can go on. */
  async #askPerson(ask: Ask): Promise<boolean> {
    const { state, effect } = this.#step;
    const in_reply_to = effect?.id ?? null;
    const reason = this.#refusals > 0 ? this.#step.reason : null;
    // The person's time starts now, but the delivery counts only if `ask` doesn't fail.
    const delivered = effect && this.#api.advance(state, { type: "delivered", in_reply_to });
    const view = this.#api.view(delivered?.state ?? state);
    const result = await waitFor(
      async (signal) => ask(view, { signal, reason }),
      view.deadline,
      this.#hooks.signal,
    );

    if (result.type === "cancelled") return true;
    if (result.type === "threw") {
      const error = errorText(result.error);
      if (effect) await this.#send({ type: "delivery_failed", error, in_reply_to });
      throw result.error;
    }
    if (delivered) await this.#recordStep(delivered);
    if (result.type === "deadline") {
      await this.#send({ type: "tick" });
      return true;
    }
    if (result.value === undefined || result.value === null) return false;
    await this.#send({ in_reply_to, actor: this.#actor, ...personEvent(result.value, view) });
    this.#hasHeardReply = true;
    if (this.#step.disposition !== "applied") this.#refusals += 1;
    else if (this.#step.counts.fruitless_replies === 0) this.#refusals = 0;
    return true;
  }

  async #send(event: Event): Promise<Step> {
    await this.#recordStep(this.#api.advance(this.#step.state, event));
    return this.#step;
  }

  async #recordStep(step: Step): Promise<void> {
    const { phase } = step;
    this.#step = step;
    await this.#hooks.on_step?.(step);
    if (phase && phase !== this.#phase) this.#hooks.on_progress?.({ type: "phase", phase });
    this.#phase = phase;
  }
}
