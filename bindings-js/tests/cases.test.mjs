// Runs the shared cases and the saved states through the package's public API.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as clarigate from "clarigate";
import * as light from "clarigate/assess";
import { load } from "js-yaml";
import { mismatch } from "./match.mjs";

const operations = {
  assess: (api, { text, ...options }) => api.assess(text, options),
  assess_many: (api, { requests }) => api.assessMany(requests),
  questions: (api, { text, ...options }) => api.questions(text, options),
  refine: (api, { request: { text, ...options }, answers }) => api.refine(text, answers, options),
  project_files: (api, { paths }) => api.projectFiles(paths),
  read_project: (api, { paths, files }) => api.readProject(paths, files),
  extract_facts: (api, { text }) => api.extractFacts(text),
  redact: (api, { text }) => api.redact(text),
  prompt: (api, { artifact, input: { request, ...options } }) =>
    api.prompt(artifact, request, options),
  retry_prompt: (api, { input: { request, ...options }, reply, problems, format }) =>
    api.retryPrompt(request, reply, problems, format, options),
  prompt_record: (api, { schema, input: { request, ...options } }) =>
    api.prompt(schema, request, options),
  parse_record: (api, { reply, schema, ...options }) => api.parse(reply, schema, options),
  parse_intake: (api, { reply, ...options }) => api.parseIntake(reply, options),
  parse_clarified: (api, { reply, ...options }) => api.parseClarified(reply, options),
  parse_whys: (api, { reply, ...options }) => api.parseWhys(reply, options),
  parse_outcome: (api, { reply, ...options }) => api.parseOutcome(reply, options),
  validate_intake: (api, { value }) => api.validateIntake(value),
  validate_clarified: (api, { value }) => api.validateClarified(value),
  validate_whys: (api, { value }) => api.validateWhys(value),
  validate_outcome: (api, { value }) => api.validateOutcome(value),
  form_schema: (api, { form }) => api.formSchema(form),
  starts_form: (api, { form, text }) => api.startsForm(form, text),
  render_text: (api, { state }) => api.renderText(state),
  render_telegram: (api, { state }) => api.renderTelegram(state),
  render_slack: (api, { state }) => api.renderSlack(state),
  render_email: (api, { state }) => api.renderEmail(state),
  render_ask_user_question: (api, { state }) => api.renderAskUserQuestion(state),
  route_reply: (api, { states, reply }) => api.routeReply(states, reply),
  count_whys: (api, { text }) => api.countWhys(text),
  to_yaml: (api, { value }) => api.toYaml(value),
  backlog_item: (api, { whys, request }) => api.backlogItem(whys, request),
  start: (api, { flow, opening: { text, ...opening }, ...options }) =>
    api.start(flow, text, { ...opening, ...options }),
  advance: (api, { state, event, ...options }) => api.advance(state, event, options),
  view: (api, { state }) => api.view(state),
};

/** Returns the action's result, or nothing if it threw the expected error. */
function check(action, { expect = {}, error }, label) {
  if (error) {
    assert.throws(action, (thrown) => {
      assert.ok(thrown instanceof clarigate.ClarigateError, thrown);
      const wanted = { kind: error.kind, message: { $contains: error.message ?? "" } };
      assert.ifError(mismatch(thrown, wanted, `${label} error`));
      return true;
    });
    return undefined;
  }
  const result = action();
  assert.ifError(mismatch(result, expect, label));
  return result;
}

function run(example, entry) {
  const api = () => ("config" in example ? new entry.Clarigate(example.config) : entry);
  const call = (name, args, expected, label) =>
    check(() => operations[name](api(), args), expected, label);
  const first = example.args ?? example.start;
  let result = call(example.call ?? "start", first, example, "result");
  let { state, now } = first;
  for (const [index, turn] of (example.steps ?? []).entries()) {
    state = JSON.parse(JSON.stringify(result?.state ?? state));
    now = turn.now ?? now;
    result = call(...operationOf(turn, state, now, first), turn, `steps[${index}]`);
  }
}

function operationOf({ call, reply, again, event }, state, now, start) {
  if (call) return [call, reply ? { states: [state], reply } : { state }];
  if (!again) return ["advance", { state, event, now }];
  return ["start", { ...start, opening: { ...again, previous: state }, id: "again", now }];
}

for (const [name, pattern, parse] of [
  ["cases", /^[^/\\]+[/\\][^/\\]+\.yaml$/, (text) => load(text).cases],
  ["states", /^[^/\\]+[/\\][^/\\]+\.json$/, JSON.parse],
]) {
  const folder = new URL(`../../tests/${name}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => pattern.test(file));
  assert.ok(files.length > 0, `found no ${name}`);

  for (const file of files.sort()) {
    describe(file, () => {
      for (const example of parse(readFileSync(new URL(file, folder), "utf8"))) {
        test(example.name, () => run(example, clarigate));
        if (example.call in light && typeof example.config !== "string") {
          test(`${example.name}, in the light entry`, () => run(example, light));
        }
      }
    });
  }
}
