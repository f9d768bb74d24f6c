// The rows for Node. The argument is a JSON Lines file of requests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { advance, assess, type Event, start } from "clarigate";
import { each, median, race, report } from "./measure.js";
import { checkPhrases } from "./peers.js";
import { reportReplies } from "./replies.js";

const requests = readFileSync(process.argv[2] ?? "", "utf8")
  .trim()
  .split("\n")
  .map((line): string => JSON.parse(line).text);

reportReplies();

report(
  "`assess`, Node",
  race(requests.length, each(requests, assess), each(requests, checkPhrases)),
);

/** The microseconds that the code takes as the first thing in a new process. */
function cold(code: string): number {
  const timed = `const start = performance.now(); ${code}; console.log(performance.now() - start)`;
  return 1000 * Number(execFileSync(process.execPath, ["--input-type=module", "--eval", timed]));
}

const starts = Array.from({ length: 21 }, () => ({
  ours: cold(`(await import("clarigate")).assess("make it faster")`),
  peer: cold(`await Promise.all([import("js-yaml"), import("zod")])`),
}));
report("import and first `assess`, Node", [
  median(starts.map(({ ours }) => ours)),
  median(starts.map(({ peer }) => peer)),
]);

const { state } = start("clarify", "make it faster");
const answer: Event = { type: "message", text: "GET /api/orders must answer in under 200ms" };
assert(advance(state, answer).outcome?.proceed);
const answers: Event[] = Array(50).fill(answer);
report(
  "`advance`, an answer that ends in a brief, Node",
  race(
    answers.length,
    each(answers, (event) => advance(state, event)),
  ),
);
