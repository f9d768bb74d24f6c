// Stands in for the Claude Agent SDK, whose own program may run only without a network.

import Anthropic from "@anthropic-ai/sdk";

export const HOOK_EVENTS = [];

export async function* query({ prompt }) {
  const request = {
    model: "stand-in",
    max_tokens: 1,
    messages: [{ role: "user", content: prompt }],
  };
  const result = await new Anthropic().messages.stream(request).finalText();
  yield { type: "result", subtype: "success", is_error: false, stop_reason: "end_turn", result };
}
