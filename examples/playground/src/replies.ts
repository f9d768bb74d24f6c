// Sample replies, model-written, with the faults that real ones have.

import type { Artifact } from "clarigate";

export interface Sample {
  artifact: Artifact | "schema";
  request: string;
  reply: string;
}

export const chatty: Sample = {
  artifact: "intake",
  request: "The CSV export drops its last row",
  reply: `Sure! Here is the intake record:

\`\`\`yaml
request_id: REQ-1
detected_scope: Bug Fix
priority: High
confidence: 85%
initial_questions:
  - question: Which export: orders or invoices?
    priority: blocking
keywords: [csv, export]
\`\`\`

Let me know if you need anything else.`,
};

export const samples: Record<string, Sample> = {
  "Chatty YAML": chatty,
  "Cut off": {
    artifact: "clarify",
    request: "Add a dark theme",
    reply: `{
  "request_id": "REQ-2",
  "scope_confirmed": true,
  "clarified_requirements": "Add a dark theme that follows the sys`,
  },
  "Too few whys": {
    artifact: "whys",
    request: "People get signed out while they write",
    reply: `**Title:** Keep people signed in while they write
**Classification:** defect

1. Why are people signed out? Their session expires after 15 minutes.
2. Why does it expire while they are active? Typing sends no request.
3. Why does typing send none? Drafts are saved only on submit.

**Root need:** Nobody loses a draft to an expired session.`,
  },
  "Loose JSON": {
    artifact: "outcome",
    request: "Rename getUser to fetchUser in src/api.ts",
    reply: `I looked through the repository and found four callers.

{
  type: 'SKIP_CLARIFICATION',
  reason: 'The function and its new name are both given.',
}`,
  },
  "Your own schema": {
    artifact: "schema",
    request: "Review the change to the pager",
    reply: `Here is my review.

title: fix #42
Verdict: Request Changes
python: 3.10
lines: 14, 52
`,
  },
};
