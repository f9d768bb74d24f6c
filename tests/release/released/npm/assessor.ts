import { type Call } from "./core.js";
import type { Answers, Assessment, Brief, Question, Request } from "./types.js";
export type ReleasedRequestOptions = Omit<Request, "text">;
export declare class Assessor {
    protected constructor(compiled: Call | undefined, compileDefault: () => Call);
    assess(text: string, options?: RequestOptions): Assessment;
    questions(text: string, options?: RequestOptions): Question[];
    refine(text: string, answers: Answers, options?: RequestOptions): Brief;
}
export declare function request(text: string, options: object): object;

import type { RequestOptions } from "clarigate";
export type { RequestOptions };
released<ReleasedRequestOptions>() satisfies import("clarigate").RequestOptions;
released<Keys<ReleasedRequestOptions>>() satisfies Keys<import("clarigate").RequestOptions>;
released<ReleasedRequestOptions>() satisfies import("clarigate/assess").RequestOptions;
released<Keys<ReleasedRequestOptions>>() satisfies Keys<import("clarigate/assess").RequestOptions>;
