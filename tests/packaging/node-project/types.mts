import {
  advance,
  assess,
  ClarigateError,
  parseIntake,
  prompt,
  refine,
  type Step,
  start,
} from "clarigate";
import * as light from "clarigate/assess";

const first: Step = start("clarify", "make it faster", { id: "a", title: "Speed" });
advance(first.state, { type: "message", text: "The search page", id: "event-1" });
refine("make it faster", { target: "search", measure: ["latency"] });

const parsed = parseIntake("detected_scope: bug_fix", { request_id: "a", stop: "end_turn" });
if (parsed.ok) {
  prompt("clarify", "fix it", { intake: parsed.value });
}

// @ts-expect-error Only a good result has a value.
parsed.value;

// @ts-expect-error There is no such option.
assess("make it faster", { colour: "red" });

// @ts-expect-error There is no such event.
advance(first.state, { type: "shout" });

// @ts-expect-error A message needs its text.
advance(first.state, { type: "message" });

// @ts-expect-error There is no such kind of error.
new ClarigateError("unheard_of", "");

await light.ready(new URL("assess.wasm", import.meta.url));
new light.Clarigate({ threshold: 0.5 }).questions("make it faster");

// @ts-expect-error Only the main entry reads YAML.
new light.Clarigate("threshold: 0.5");
