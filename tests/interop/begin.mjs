// Begins a conversation and prints it, with the events that would end it and the step they lead to.

import { advance, start } from "clarigate";

const asked = start("clarify", "🚀 make it faster", { id: "interop", now: 0 });
const [first] = asked.questions;

const play = (step, events) =>
  events.reduce(({ state }, event) => advance(state, event, { now: 1000 }), step);

const saved = play(asked, [
  { type: "delivered", in_reply_to: asked.effect.id },
  { type: "answers", answers: { [first.id]: "The café search page 🔍" }, actor: "node" },
]);
const events = [
  { type: "message", text: "GET /api/search must answer in under 200ms", actor: "python" },
  { type: "skip" },
];

console.log(JSON.stringify({ saved, events, final: play(saved, events) }));
