import type { Answers, Effect, Event, Opening, Phase, Step, View } from "../types.js";
type CallEffect = Extract<Effect, {
    type: "call_model";
}>;
export interface ReleasedModelCall extends Pick<CallEffect, "id" | "artifact" | "agent" | "repository" | "timeout_ms"> {
    prompt: string;
    schema: CallEffect["prompt"]["schema"];
    signal: AbortSignal;
    progress(event: Progress): void;
}
export interface ReleasedModelReply {
    text: string;
    stop?: string | null;
}
export type ReleasedModel = (call: ModelCall) => Awaitable<string | ModelReply>;
export type ReleasedProgress = {
    type: "phase";
    phase: Phase;
} | {
    type: "text";
    text: string;
} | {
    type: "thinking";
    text: string;
} | {
    type: "tool_use";
    name: string;
    input: unknown;
};
export type ReleasedPersonEvent = Exclude<Event, {
    type: "model_reply" | "model_failure" | "delivered" | "delivery_failed" | "tick";
}>;
export type ReleasedPersonReply = string | Answers | PersonEvent;
export interface ReleasedAskContext {
    signal: AbortSignal;
    reason: string | null;
}
export type ReleasedAsk = (view: View, context: AskContext) => Awaitable<PersonReply | null | undefined> | Awaitable<void>;
export interface ReleasedResumeOptions {
    model?: Model | undefined;
    ask?: Ask | undefined;
    on_step?: ((step: Step) => unknown) | undefined;
    on_progress?: ((event: Progress) => void) | undefined;
    signal?: AbortSignal | undefined;
}
export interface ReleasedRunOptions extends Omit<Opening, "text">, ResumeOptions {
    id?: string;
}
export type Awaitable<T> = T | PromiseLike<T>;
export {};

import type { Ask } from "clarigate";
export type { Ask };
released<ReleasedAsk>() satisfies import("clarigate").Ask;
released<Keys<ReleasedAsk>>() satisfies Keys<import("clarigate").Ask>;
import type { AskContext } from "clarigate";
export type { AskContext };
current<import("clarigate").AskContext>() satisfies Members<ReleasedAskContext>;
import type { Model } from "clarigate";
export type { Model };
released<ReleasedModel>() satisfies import("clarigate").Model;
released<Keys<ReleasedModel>>() satisfies Keys<import("clarigate").Model>;
import type { ModelCall } from "clarigate";
export type { ModelCall };
current<import("clarigate").ModelCall>() satisfies Members<ReleasedModelCall>;
import type { ModelReply } from "clarigate";
export type { ModelReply };
released<ReleasedModelReply>() satisfies import("clarigate").ModelReply;
released<Keys<ReleasedModelReply>>() satisfies Keys<import("clarigate").ModelReply>;
import type { PersonEvent } from "clarigate";
export type { PersonEvent };
released<ReleasedPersonEvent>() satisfies import("clarigate").PersonEvent;
released<Keys<ReleasedPersonEvent>>() satisfies Keys<import("clarigate").PersonEvent>;
import type { PersonReply } from "clarigate";
export type { PersonReply };
released<ReleasedPersonReply>() satisfies import("clarigate").PersonReply;
released<Keys<ReleasedPersonReply>>() satisfies Keys<import("clarigate").PersonReply>;
import type { Progress } from "clarigate";
export type { Progress };
released<ReleasedProgress>() satisfies import("clarigate").Progress;
released<Keys<ReleasedProgress>>() satisfies Keys<import("clarigate").Progress>;
import type { ResumeOptions } from "clarigate";
export type { ResumeOptions };
released<ReleasedResumeOptions>() satisfies import("clarigate").ResumeOptions;
released<Keys<ReleasedResumeOptions>>() satisfies Keys<import("clarigate").ResumeOptions>;
import type { RunOptions } from "clarigate";
export type { RunOptions };
released<ReleasedRunOptions>() satisfies import("clarigate").RunOptions;
released<Keys<ReleasedRunOptions>>() satisfies Keys<import("clarigate").RunOptions>;
