import type { ErrorKind } from "./types.js";
export declare class ReleasedClarigateError extends Error {
    readonly name = "ClarigateError";
    readonly kind: ErrorKind;
    constructor(kind: ErrorKind, message: string, options?: {
        cause?: unknown;
    });
}

import { ClarigateError } from "clarigate";
export { ClarigateError };
current<typeof import("clarigate").ClarigateError>() satisfies Constructor<typeof ReleasedClarigateError>;
current<import("clarigate").ClarigateError>() satisfies Members<ReleasedClarigateError>;
current<typeof import("clarigate/assess").ClarigateError>() satisfies Constructor<typeof ReleasedClarigateError>;
current<import("clarigate/assess").ClarigateError>() satisfies Members<ReleasedClarigateError>;
