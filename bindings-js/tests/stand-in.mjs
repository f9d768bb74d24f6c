// A loopback server that streams scripted replies as OpenAI's and Anthropic's APIs do.

import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const REQUEST = "The cart takes 9 s to open";
export const WHYS = `Title: Page the cart
5 Whys:
1. The cart loads every product.
2. The query has no limit.
3. Paging was never added.
4. Carts used to be small.
5. Wholesale came later.
`;

/**
 * Serves one reply a request, and repeats the last. A reply is `{ status, headers, code }`, or
 * `{ text, thinking, tool, refusal, stop }` with `end` "hang" or "drop" to leave it unfinished.
 * OpenAI's route also takes `{ choices }`, with that field of each chunk.
 * It emits "call" for each request, and "hang-up" when a client leaves a hanging reply.
 */
export async function standIn(t, ...replies) {
  const api = Object.assign(new EventEmitter(), { requests: [] });
  const server = createServer(async (request, response) => {
    const frames = ROUTES[request.url.split("?")[0]];
    if (!frames) return response.writeHead(404).end();
    const count = api.requests.push(await json(request));
    const reply = replies[Math.min(count, replies.length) - 1];
    if (reply.status) {
      response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
      response.end(
        JSON.stringify({ type: "error", error: { message: "Not now", code: reply.code } }),
      );
    } else {
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const data of frames(reply, count)) {
        if (data.type) response.write(`event: ${data.type}\n`);
        response.write(`data: ${JSON.stringify(data)}\n\n`);
      }
      if (reply.end === "hang") response.on("close", () => api.emit("hang-up"));
      else response.end();
    }
    api.emit("call");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(api, { url: `http://127.0.0.1:${server.address().port}` });
}

const ROUTES = { "/chat/completions": openaiFrames, "/v1/messages": anthropicFrames };

function lines(text) {
  return text?.split(/(?<=\n)/) ?? [];
}

function* openaiFrames({ text, thinking, refusal, stop = "stop", end, choices }) {
  if (choices) return yield* choices.map((choices) => ({ choices }));
  const chunk = (delta, finish_reason = null) => ({
    choices: [{ index: 0, delta, finish_reason }],
  });
  if (thinking) yield chunk({ reasoning_content: thinking });
  if (refusal) yield chunk({ refusal });
  for (const content of lines(text)) yield chunk({ content });
  if (end) return;
  yield chunk({}, stop);
  yield { choices: [], usage: { total_tokens: 1 } };
}

function* anthropicFrames({ text, thinking, tool, stop, end }, count) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${count}`, type: "message", role: "assistant", model: "stand-in" };
  yield { type: "message_start", message: { ...message, content: [], stop_reason: null, usage } };
  const blocks = [
    thinking && [
      { type: "thinking", thinking: "", signature: "s" },
      { type: "thinking_delta", thinking },
    ],
    text && [
      { type: "text", text: "" },
      ...lines(text).map((text) => ({ type: "text_delta", text })),
    ],
    tool && [
      { type: "tool_use", id: `toolu_${count}`, name: tool.name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(tool.input) },
    ],
  ].filter(Boolean);
  for (const [index, [content_block, ...deltas]] of blocks.entries()) {
    yield { type: "content_block_start", index, content_block };
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    if (end) return;
    yield { type: "content_block_stop", index };
  }
  const stop_reason = stop ?? (tool ? "tool_use" : "end_turn");
  yield { type: "message_delta", delta: { stop_reason }, usage };
  yield { type: "message_stop" };
}
