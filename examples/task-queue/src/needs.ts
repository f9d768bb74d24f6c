// What a blocked task waits for. The server and the page share this.

import type { Status } from "clarigate";

export type Need = "answers" | "review" | "decision" | "model";

/** By the status of the task's latest request. */
export const NEEDS: Record<Status, Need> = {
  asking: "answers",
  confirming: "review",
  paused: "review",
  done: "decision",
  calling_model: "model",
  backing_off: "model",
};
