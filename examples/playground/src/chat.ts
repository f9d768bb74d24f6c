// The third tab: this page is the host of a `form` conversation.

import { advance, type Question, type Step, start, startsForm } from "clarigate";
import defaultForm from "./form.yaml";
import { byId, create, messageOf, offerSamples, setBadge } from "./page.js";

const samples = {
  "Step by step": "I need a new instance",
  "All at once":
    "name: atlas\npurpose: triage support tickets\nallowed_repos: helpdesk, docs\nenabled_channels: slack",
  "With a mistake": "name: atlas\npurpose: answer questions\nenabled_channels: slack, fax",
};

const log = byId("log", HTMLElement);
const message = byId("message", HTMLTextAreaElement);
const definition = byId("definition", HTMLTextAreaElement);

/** The conversation so far. It opens with the first message. */
let step: Step | null = null;

export function setUpChat(): void {
  const chat = byId("chat", HTMLFormElement);
  chat.addEventListener("submit", (event) => {
    event.preventDefault();
    if (message.value.trim() !== "" && send(message.value)) message.value = "";
  });
  message.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    chat.requestSubmit();
  });
  definition.value = defaultForm;
  definition.addEventListener("input", restart);
  byId("restart", HTMLElement).addEventListener("click", restart);
  offerSamples("form-samples", samples, (text) => {
    restart();
    send(text);
    message.focus();
  });
  restart();
}

function restart(): void {
  step = null;
  log.replaceChildren();
  say("note", "Say what you need, or pick a sample. Nothing is handed over until you approve it.");
  showValues();
}

/** Returns whether the message was taken. */
function send(text: string): boolean {
  try {
    if (step?.status === "done" && !startsForm(definition.value, text)) {
      say("person", text);
      say("note", "This form is finished. Ask for a new one, or press Start again.");
      return true;
    }
    step =
      step && step.status !== "done"
        ? advance(step.state, { type: "message", text })
        : start({ form: definition.value }, text);
  } catch (error) {
    say("note", messageOf(error));
    return false;
  }
  const { effect, outcome, reason, disposition } = step;
  say("person", text);
  if (reason) say("note", reason);
  if (effect && "message" in effect) {
    const questions = effect.type === "ask" ? effect.questions.map(numbered) : [];
    say("bot", [effect.message, ...questions].join("\n"));
  }
  if (outcome)
    say("note", outcome.proceed ? "The values are handed over." : "Nothing is handed over.");
  // Only a summary that is reported as delivered can be approved.
  if (effect) step = advance(step.state, { type: "delivered", in_reply_to: effect.id });
  showValues();
  return disposition !== "refused";
}

function numbered({ text, options }: Question, index: number): string {
  const labels = options.map(({ label }) => label).join(", ");
  return `${index + 1}. ${text}${labels && ` (${labels})`}`;
}

function say(who: "person" | "bot" | "note", text: string): void {
  log.append(create("p", who, text));
  log.scrollTop = log.scrollHeight;
}

function showValues(): void {
  const values = step?.values ?? {};
  const status = step?.outcome?.type ?? step?.status ?? "not started";
  const ending = step?.outcome?.proceed ? "good" : "bad";
  setBadge(
    byId("form-status", HTMLElement),
    status.replace("_", " "),
    step?.outcome ? ending : "plain",
  );
  byId("values", HTMLElement).textContent =
    Object.keys(values).length > 0 ? JSON.stringify(values, null, 2) : "";
}
