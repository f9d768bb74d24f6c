// What a person can do about a blocked task, other than answer.

import type { PersonEvent, View } from "clarigate";
import type { Task } from "../src/tasks.js";
import { button, type Child, h } from "./dom.js";
import { draftFor } from "./drafts.js";

/** Sends an event to a request, and calls `then` if it took effect. */
export type Send = (view: View, event: PersonEvent, then?: () => void) => void;

export function actions(task: Task, view: View, send: Send): Child[] {
  const isReview = view.pause?.reason === "review";
  const canRetry = view.pause ? !isReview : view.status === "asking" && view.agent_name !== null;
  const resume = (): void => send(view, { type: "resume", in_reply_to: view.reply_to });
  // Skip and cancel are about the task, whichever questions are open by now.
  const skip = (): void => send(view, { type: "skip" });
  const cancel = (): void => {
    const question = `Cancel ${task.display_id}? No worker will get it, and this can't be undone.`;
    if (confirm(question)) send(view, { type: "cancel" });
  };
  return [
    canRetry && retry(view, send),
    h(
      "div",
      { className: "row" },
      view.pause && button("Resume", resume, { className: isReview ? "primary" : "" }),
      !isReview && button("Skip", skip),
      button("Cancel task", cancel, { className: "danger" }),
    ),
    h(
      "small",
      {},
      isReview
        ? "Resume queues the task with this brief."
        : "Skip queues the task now, with assumptions in place of the missing answers.",
    ),
  ];
}

function retry(view: View, send: Send): HTMLElement {
  const draft = draftFor(view.id);
  const guidance = h("input", { id: "guidance", value: draft.guidance });
  guidance.oninput = () => {
    draft.guidance = guidance.value;
  };
  const again = (): void =>
    send(view, { type: "retry", guidance: draft.guidance, in_reply_to: view.reply_to }, () => {
      draft.guidance = "";
    });
  const label = h("label", {}, "Guidance for a retry", guidance);
  return h("div", { className: "row" }, label, button("Retry", again));
}
