import { type Assessment, assess } from "clarigate";

export const assessment: Assessment = assess("make it faster");

// @ts-expect-error The score is a number.
export const score: string = assessment.score;
