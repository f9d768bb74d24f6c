import { Assessor } from "./assessor.js";
import { type WasmSource } from "./loader.js";
import type { Config } from "./types.js";
export type { RequestOptions } from "./assessor.js";
export { ClarigateError } from "./error.js";
export type * from "./types.js";
export type { WasmSource };
export declare function ready(source?: WasmSource): Promise<void>;
export declare class ReleasedClarigate extends Assessor {
    constructor(config?: Config);
}
export declare const assess: (text: string, options?: import("./assessor.js").RequestOptions) => import("./types.js").Assessment;
export declare const questions: (text: string, options?: import("./assessor.js").RequestOptions) => import("./types.js").Question[];
export declare const refine: (text: string, answers: import("./types.js").Answers, options?: import("./assessor.js").RequestOptions) => import("./types.js").Brief;

import { Clarigate } from "clarigate/assess";
export { Clarigate };
current<typeof import("clarigate/assess").Clarigate>() satisfies Constructor<typeof ReleasedClarigate>;
current<import("clarigate/assess").Clarigate>() satisfies Members<ReleasedClarigate>;
current<typeof import("clarigate/assess").assess>() satisfies typeof assess;
current<typeof import("clarigate/assess").questions>() satisfies typeof questions;
current<typeof import("clarigate/assess").ready>() satisfies typeof ready;
current<typeof import("clarigate/assess").refine>() satisfies typeof refine;
