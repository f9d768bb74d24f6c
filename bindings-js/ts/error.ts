import type { ErrorKind } from "./types.js";

/** Misuse by the host, such as an unknown option or a damaged state. */
export class ClarigateError extends Error {
  override readonly name = "ClarigateError";

  /** What went wrong. Unlike the message, it is stable between versions. */
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.kind = kind;
  }
}
