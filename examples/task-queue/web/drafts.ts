// What a person has entered. It outlives the forms, which are drawn again whenever the task or its
// questions change, so a reply that didn't count is there to mend. It may hold a credential, so it
// stays in memory.

export interface DraftAnswer {
  picked: string[];
  typed: string;
}

export class Draft {
  readonly #answers = new Map<string, DraftAnswer>();
  guidance = "";
  /** The form in which the questions are being edited. */
  editor: HTMLElement | undefined;

  answerTo(questionId: string): DraftAnswer {
    const answer = this.#answers.get(questionId) ?? { picked: [], typed: "" };
    this.#answers.set(questionId, answer);
    return answer;
  }
}

const drafts = new Map<string, Draft>();

export function draftFor(requestId: string): Draft {
  const draft = drafts.get(requestId) ?? new Draft();
  drafts.set(requestId, draft);
  return draft;
}
