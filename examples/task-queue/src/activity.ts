// What the agents are saying and doing. It is for display, so it is kept in memory only.

import type { Progress } from "clarigate";
import type { Redact } from "./secrets.js";

export interface Line {
  type: "text" | "thinking" | "tool_use";
  text: string;
}

const MAX_REQUESTS = 100;
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 10_000;

export class Activity {
  readonly #lines = new Map<string, Line[]>();
  readonly #midLine = new WeakSet<Line>();

  constructor(private readonly redact: Redact) {}

  /** Lines are redacted on the way out, since a credential can arrive in several pieces. */
  of(requestId: string): Line[] {
    const lines = this.#lines.get(requestId) ?? [];
    return lines.map(({ type, text }) => ({ type, text: this.redact(text) }));
  }

  add(requestId: string, event: Progress): void {
    const lines = this.#lines.get(requestId) ?? [];
    const last = lines.at(-1);
    if (event.type === "phase") {
      if (last) this.#midLine.delete(last);
    } else if (event.type === "tool_use") {
      const text = `${event.name} ${JSON.stringify(event.input) ?? ""}`;
      lines.push({ type: event.type, text: text.slice(0, MAX_LINE_LENGTH) });
    } else if (last?.type === event.type && this.#midLine.has(last)) {
      last.text = (last.text + event.text).slice(-MAX_LINE_LENGTH);
    } else {
      const line = { type: event.type, text: event.text.slice(-MAX_LINE_LENGTH) };
      this.#midLine.add(line);
      lines.push(line);
    }
    if (lines.length > MAX_LINES) lines.shift();
    this.#lines.set(requestId, lines);
    const [oldest] = this.#lines.keys();
    if (oldest && this.#lines.size > MAX_REQUESTS) this.#lines.delete(oldest);
  }
}
