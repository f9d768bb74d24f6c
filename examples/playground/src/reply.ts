// The second tab: what Clarigate reads from a model's reply.

import {
  type Artifact,
  type Problem,
  parseClarified,
  parseIntake,
  parseOutcome,
  parseWhys,
  toYaml,
} from "clarigate";
import { byId, create, messageOf, offerSamples, setBadge } from "./page.js";
import { chatty, type Sample, samples } from "./replies.js";

const readers = {
  intake: parseIntake,
  clarify: parseClarified,
  whys: parseWhys,
  outcome: parseOutcome,
};

const artifact = byId("artifact", HTMLSelectElement);
const reply = byId("reply", HTMLTextAreaElement);
const request = byId("reply-request", HTMLInputElement);
const verdict = byId("verdict", HTMLElement);
const result = byId("parsed", HTMLElement);

export function setUpReply(): void {
  for (const field of [artifact, reply, request]) field.addEventListener("input", show);
  offerSamples("reply-samples", samples, use);
  use(chatty);
}

function use(sample: Sample): void {
  artifact.value = sample.artifact;
  reply.value = sample.reply;
  request.value = sample.request;
  show();
}

function show(): void {
  try {
    const read = readers[artifact.value as Artifact];
    const parsed = read(reply.value, { request: request.value || null });
    setBadge(verdict, parsed.ok ? "Usable" : "Ask again", parsed.ok ? "good" : "bad");
    const found = parsed.ok
      ? [
          ...block("Value", toYaml(parsed.value)),
          ...list("Repairs", parsed.repairs),
          ...list("Warnings", parsed.warnings),
        ]
      : list("Problems", parsed.problems);
    result.replaceChildren(...found, ...block("Retry prompt", parsed.retry_prompt));
  } catch (error) {
    setBadge(verdict, "Refused", "bad");
    result.replaceChildren(...block("Error", messageOf(error)));
  }
}

function block(title: string, text: string | null): HTMLElement[] {
  return text ? [create("h3", "", title), create("pre", "", text)] : [];
}

function list(title: string, problems: Problem[]): HTMLElement[] {
  const items = problems.map(({ code, path, message }) =>
    create("li", "", create("code", "", code), " ", path ? `${path}: ${message}` : message),
  );
  return items.length > 0 ? [create("h3", "", title), create("ul", "", ...items)] : [];
}
