import assert from "node:assert/strict";
import { test } from "node:test";
import * as clarigate from "clarigate";

test("every channel shows the first question, and a press comes back as an answer", () => {
  const { state, questions } = clarigate.start("clarify", "add authentication");
  const { renderText, renderTelegram, renderSlack, renderEmail, renderAskUserQuestion } = clarigate;
  for (const render of [
    renderText,
    renderTelegram,
    renderSlack,
    renderEmail,
    renderAskUserQuestion,
  ]) {
    assert.ok(JSON.stringify(render(state)).includes(questions[0].text), render.name);
  }
  const data = renderTelegram(state)[0].reply_markup.inline_keyboard[0][0].callback_data;
  const { event } = clarigate.routeReply([state], { type: "button", data });
  const { values } = clarigate.advance(state, event);
  assert.equal(values[questions[0].id], questions[0].options[0].label);
});
