import type { Assessor, RequestOptions } from "../assessor.js";
import type { Answer, Assessment, Brief, Question } from "../types.js";
export type ReleasedGate = Pick<Assessor, "assess" | "questions" | "refine">;
export type ReleasedReadiness = "empty" | "loading" | "unclear" | "ready" | "unchecked" | "error";
export interface Given {
    question: Question;
    answer: Answer;
}
export interface Review {
    readiness: Readiness;
    summary: string;
    assessment: Assessment | null;
    questions: Question[];
    brief: Brief | null;
}
export declare function review(gate: Gate, typed: string, given: ReadonlyMap<string, Given>, options: RequestOptions): Review;
export declare function unreviewed(readiness: Readiness, summary: string): Review;

import type { Gate } from "clarigate/element";
export type { Gate };
released<ReleasedGate>() satisfies import("clarigate/element").Gate;
released<Keys<ReleasedGate>>() satisfies Keys<import("clarigate/element").Gate>;
import type { Readiness } from "clarigate/element";
export type { Readiness };
released<ReleasedReadiness>() satisfies import("clarigate/element").Readiness;
released<Keys<ReleasedReadiness>>() satisfies Keys<import("clarigate/element").Readiness>;
