import { ClarigateInput } from "./input.js";
export type { Gate, Readiness } from "./review.js";
export { ClarigateInput };

