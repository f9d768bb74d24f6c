// The second tab: what Clarigate reads from a model's reply.

import {
  type Problem,
  parse,
  parseClarified,
  parseIntake,
  parseOutcome,
  parseWhys,
  type RecordOptions,
  toYaml,
} from "clarigate";
import { byId, create, messageOf, offerSamples, setBadge } from "./page.js";
import { chatty, type Sample, samples } from "./replies.js";
import sampleSchema from "./schema.yaml";

const readers = {
  intake: parseIntake,
  clarify: parseClarified,
  whys: parseWhys,
  outcome: parseOutcome,
  schema: (text: string, options: RecordOptions) => parse(text, schema.value, options),
};

const artifact = byId("artifact", HTMLSelectElement);
const reply = byId("reply", HTMLTextAreaElement);
const request = byId("reply-request", HTMLInputElement);
const schema = byId("schema", HTMLTextAreaElement);
const schemaBox = byId("own-schema", HTMLElement);
const verdict = byId("verdict", HTMLElement);
const result = byId("parsed", HTMLElement);

/** The request that came with the sample in the box, if a sample is there. */
let sampleRequest: string | null = null;

export function setUpReply(): void {
  schema.value = sampleSchema;
  reply.addEventListener("beforeinput", leaveSample);
  for (const field of [artifact, reply, schema, request]) field.addEventListener("input", show);
  offerSamples("reply-samples", samples, use);
  use(chatty);
}

function use(sample: Sample): void {
  artifact.value = sample.artifact;
  reply.value = sample.reply;
  request.value = sampleRequest = sample.request;
  show();
}

/** A reply that takes the sample's place is about another request, which it may name itself. */
function leaveSample({ inputType }: InputEvent): void {
  const isAllSelected = reply.selectionEnd - reply.selectionStart === reply.value.length;
  if (!isAllSelected && inputType !== "insertFromPaste") return;
  if (request.value === sampleRequest) request.value = "";
  sampleRequest = null;
}

function show(): void {
  schemaBox.hidden = artifact.value !== "schema";
  try {
    const read = readers[artifact.value as keyof typeof readers];
    const parsed = read(reply.value, { request: request.value || null });
    setBadge(verdict, parsed.ok ? "Usable" : "Ask again", parsed.ok ? "good" : "bad");
    const found = parsed.ok
      ? [
          ...block("Value", toYaml(parsed.value as object)),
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
