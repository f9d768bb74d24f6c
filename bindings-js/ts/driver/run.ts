// The loop that carries out a conversation's effects. What happens next is the core's decision.

import type { Clarigate } from "../clarigate.js";
import { record } from "../core.js";
import { ClarigateError } from "../error.js";
import type { Effect, Event, Phase, Step } from "../types.js";
import { describe, failureEvent, personEvent, replyEvent } from "./events.js";
import type { Ask, Progress, ResumeOptions } from "./options.js";
import { sleepUntil, waitFor } from "./wait.js";

/** An `ask` that keeps giving a reply that the core turns away would otherwise loop for ever. */
const MOST_REFUSALS = 3;

/** Parts the driver's own options from the rest. */
export function splitOptions<Options extends ResumeOptions>(
  options: Options,
): [ResumeOptions, Omit<Options, keyof ResumeOptions>] {
  const { model, ask, on_step, on_progress, signal, ...rest } = record(options, "options");
  for (const [name, value] of Object.entries({ model, ask, on_step, on_progress })) {
    if (value !== undefined && typeof value !== "function") {
      throw new ClarigateError("invalid_argument", `${name} must be a function`);
    }
  }
  // JSON drops a function, so the core would never see a misspelt hook to refuse it.
  const [stray] = Object.entries(rest).find(([, value]) => typeof value === "function") ?? [];
  if (stray) throw new ClarigateError("invalid_argument", `unknown option \`${stray}\``);
  return [{ model, ask, on_step, on_progress, signal }, rest];
}

export class Run {
  readonly #gate: Clarigate;
  readonly #host: ResumeOptions;
  /** Who speaks through `ask`, unless its reply names someone. */
  readonly #actor: string | null;
  #step: Step;
  #phase: Phase | null = null;
  #refusals = 0;

  constructor(gate: Clarigate, first: Step, host: ResumeOptions, actor: string | null = null) {
    this.#gate = gate;
    this.#step = first;
    this.#host = host;
    this.#actor = actor;
  }

  /** Goes on until the conversation is done, or waits for a person who isn't here. */
  async finish(): Promise<Step> {
    const { ask, signal } = this.#host;
    await this.#take(this.#step);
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
      } else if (!ask || !(await this.#askPerson(ask))) {
        break;
      }
    }
    return this.#step;
  }

  async #callModel(effect: Extract<Effect, { type: "call_model" }>): Promise<void> {
    const { model, on_progress, signal: cancel } = this.#host;
    if (!model) {
      throw new ClarigateError("invalid_argument", "model: this conversation needs one");
    }
    const { id, artifact, prompt, agent, repository, timeout_ms } = effect;
    const call = { id, artifact, agent, repository, timeout_ms, schema: prompt.schema };
    let running = true;
    let displayFault: { error: unknown } | undefined;
    // A fault in the host's display must not pass for a failure of the model.
    const progress = (event: Progress): void => {
      try {
        if (running) on_progress?.(event);
      } catch (error) {
        displayFault ??= { error };
      }
    };
    const result = await waitFor(
      (signal) => model({ ...call, prompt: prompt.text, signal, progress }),
      this.#step.deadline,
      cancel,
    );
    running = false;

    if (result.type === "deadline") {
      await this.#send({ type: "tick" });
    } else if (result.type !== "cancelled") {
      const event = result.type === "threw" ? failureEvent(result.error) : replyEvent(result.value);
      await this.#send({ ...event, in_reply_to: id });
      // A reply past a size limit leaves the call open.
      if (this.#step.disposition === "refused") {
        const error = this.#step.reason ?? "the reply was refused";
        await this.#send({ type: "model_failure", error, transient: false, in_reply_to: id });
      }
    }
    if (displayFault) throw displayFault.error;
  }

  /** Tells whether the conversation can go on. */
  async #askPerson(ask: Ask): Promise<boolean> {
    const { state, effect } = this.#step;
    const in_reply_to = effect?.id ?? null;
    const reason = this.#refusals > 0 ? this.#step.reason : null;
    // The person's time starts now, but the delivery counts only if `ask` doesn't fail.
    const shown = effect && this.#gate.advance(state, { type: "delivered", in_reply_to });
    const view = this.#gate.view(shown?.state ?? state);
    const result = await waitFor(
      async (signal) => ask(view, { signal, reason }),
      view.deadline,
      this.#host.signal,
    );

    if (result.type === "cancelled") return true;
    if (result.type === "threw") {
      const error = describe(result.error);
      if (effect) await this.#send({ type: "delivery_failed", error, in_reply_to });
      throw result.error;
    }
    if (shown) await this.#take(shown);
    if (result.type === "deadline") {
      await this.#send({ type: "tick" });
      return true;
    }
    if (result.value === undefined || result.value === null) return false;
    await this.#send({ in_reply_to, actor: this.#actor, ...personEvent(result.value, view) });
    this.#refusals = this.#step.disposition === "applied" ? 0 : this.#refusals + 1;
    return this.#refusals < MOST_REFUSALS;
  }

  #send(event: Event): Promise<void> {
    return this.#take(this.#gate.advance(this.#step.state, event));
  }

  async #take(step: Step): Promise<void> {
    const { phase } = step;
    this.#step = step;
    await this.#host.on_step?.(step);
    if (phase && phase !== this.#phase) this.#host.on_progress?.({ type: "phase", phase });
    this.#phase = phase;
  }
}
