import { Assessor } from "./assessor.js";
import type { ResumeOptions, RunOptions } from "./driver/options.js";
import type { AgentOutcomeInput, Artifact, AskUserInput, Assessment, ChannelReply, ClarifiedInput, Config, Email, Event, Facts, Flow, FormSource, IntakeInput, Opening, ParsedClarified, ParsedIntake, ParsedOutcome, ParsedWhys, Problem, Prompt, PromptInput, Redaction, Reply, Request, Routing, SlackMessage, State, Step, TelegramMessage, Validation, View, WhysInput } from "./types.js";
export type ReleasedPromptOptions = Omit<PromptInput, "request">;
export type ReleasedReplyOptions = Omit<Reply, "reply">;
export interface ReleasedAdvanceOptions {
    now?: number;
}
export interface ReleasedStartOptions extends Omit<Opening, "text">, AdvanceOptions {
    id?: string;
}
export declare class ReleasedClarigate extends Assessor {
    constructor(config?: Config | string);
    assessMany(requests: readonly (string | Request)[]): Assessment[];
    extractFacts(text: string): Facts;
    redact(text: string): Redaction;
    prompt(artifact: Artifact, request: string, options?: PromptOptions): Prompt;
    retryPrompt(request: string, reply: string, problems: Problem[], format: string, options?: PromptOptions): string;
    parseIntake(reply: string, options?: ReplyOptions): ParsedIntake;
    parseClarified(reply: string, options?: ReplyOptions): ParsedClarified;
    parseWhys(reply: string, options?: ReplyOptions): ParsedWhys;
    parseOutcome(reply: string, options?: ReplyOptions): ParsedOutcome;
    validateIntake(value: unknown): Validation;
    validateClarified(value: unknown): Validation;
    validateWhys(value: unknown): Validation;
    validateOutcome(value: unknown): Validation;
    formSchema(form: FormSource): Record<string, unknown>;
    startsForm(form: FormSource, text: string): boolean;
    renderText(state: State): string | null;
    renderTelegram(state: State): TelegramMessage[];
    renderSlack(state: State): SlackMessage[];
    renderEmail(state: State): Email | null;
    renderAskUserQuestion(state: State): AskUserInput[];
    routeReply(states: State[], reply: ChannelReply): Routing;
    countWhys(text: string): number;
    toYaml(value: IntakeInput | ClarifiedInput | WhysInput | AgentOutcomeInput): string;
    backlogItem(whys: WhysInput, request: string): string;
    start(flow: Flow, text: string, options?: StartOptions): Step;
    advance(state: State, event: Event, options?: AdvanceOptions): Step;
    view(state: State): View;
    clarify(text: string, options?: RunOptions): Promise<Step>;
    whys(text: string, options?: RunOptions): Promise<Step>;
    form(definition: FormSource, text: string, options?: RunOptions): Promise<Step>;
    resume(state: State, event?: Event | null, options?: ResumeOptions): Promise<Step>;
}

import type { AdvanceOptions } from "clarigate";
export type { AdvanceOptions };
released<ReleasedAdvanceOptions>() satisfies import("clarigate").AdvanceOptions;
released<Keys<ReleasedAdvanceOptions>>() satisfies Keys<import("clarigate").AdvanceOptions>;
import { Clarigate } from "clarigate";
export { Clarigate };
current<typeof import("clarigate").Clarigate>() satisfies Constructor<typeof ReleasedClarigate>;
current<import("clarigate").Clarigate>() satisfies Members<ReleasedClarigate>;
import type { PromptOptions } from "clarigate";
export type { PromptOptions };
released<ReleasedPromptOptions>() satisfies import("clarigate").PromptOptions;
released<Keys<ReleasedPromptOptions>>() satisfies Keys<import("clarigate").PromptOptions>;
import type { ReplyOptions } from "clarigate";
export type { ReplyOptions };
released<ReleasedReplyOptions>() satisfies import("clarigate").ReplyOptions;
released<Keys<ReleasedReplyOptions>>() satisfies Keys<import("clarigate").ReplyOptions>;
import type { StartOptions } from "clarigate";
export type { StartOptions };
released<ReleasedStartOptions>() satisfies import("clarigate").StartOptions;
released<Keys<ReleasedStartOptions>>() satisfies Keys<import("clarigate").StartOptions>;
