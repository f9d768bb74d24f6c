import { type Assessment, assess } from "clarigate";
import * as light from "clarigate/assess";

export const assessment: Assessment = assess("make it faster");

// @ts-expect-error The score is a number.
export const score: string = assessment.score;

export const same: Assessment = light.assess("make it faster");
