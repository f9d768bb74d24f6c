// What a person needs to know about a request beyond its view: why it began, and where it is going.

import type { Clarigate, Exchange, Remark } from "clarigate";
import type { Stored } from "clarigate/store";

export interface Standing {
  /** Why the request can't be started as it is written. */
  reasons: string[];
  /** The questions that anybody has replied to. */
  exchanges: Exchange[];
  notes: Remark[];
  /** What becomes of the task at the deadline of its questions. */
  on_silence: "pending" | "blocked" | "review" | null;
}

/** The core is asked what would happen. None of these steps is saved. */
export function standing(gate: Clarigate, stored: Stored): Standing {
  const { view, state } = stored;
  const outcome = view.outcome ?? gate.advance(state, { type: "cancel" }).outcome;
  const { should_clarify, reasons } = gate.assess(view.request, { title: view.title });
  const fromAgent = outcome?.agent?.questions.length ? outcome.agent.reason : null;
  return {
    reasons: [
      ...(should_clarify && !outcome?.unjudged ? reasons : []),
      ...(fromAgent ? [fromAgent] : []),
    ],
    exchanges: outcome?.brief?.exchanges.filter(hasReply) ?? [],
    notes: outcome?.brief?.notes ?? [],
    on_silence: onSilence(gate, stored),
  };
}

function hasReply({ answers, other_replies }: Exchange): boolean {
  return answers.length + other_replies.length > 0;
}

function onSilence(gate: Clarigate, { view, state }: Stored): Standing["on_silence"] {
  if (view.status !== "asking" || view.deadline === null) return null;
  const { pause, outcome } = gate.advance(state, { type: "tick" }, { now: view.deadline });
  if (pause) return "review";
  return outcome?.proceed ? "pending" : "blocked";
}
