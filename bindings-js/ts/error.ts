import type { ErrorKind } from "./types.js";

/**
 * A mistake by the calling program, such as an unknown option or a damaged state. Bad text from a
 * person or a model never throws: it comes back as data.
 */
export class ClarigateError extends Error {
  /** Always `ClarigateError`. */
  override readonly name = "ClarigateError";

  /** What went wrong. Unlike the message, it is stable between versions. */
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.kind = kind;
  }
}
