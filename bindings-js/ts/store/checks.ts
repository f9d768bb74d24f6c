import { ClarigateError } from "../error.js";

/** Two of these fit in one entry of a PostgreSQL index. */
const NAME_BYTES = 1024;

/** Whether every database can keep this id or key as it is. PostgreSQL's text has no NUL. */
export function isName(name: string): boolean {
  if (typeof name !== "string") {
    throw new ClarigateError("invalid_argument", `an id or key must be a string: ${String(name)}`);
  }
  return (
    name !== "" &&
    !name.includes("\0") &&
    !/\p{Surrogate}/u.test(name) &&
    new TextEncoder().encode(name).length <= NAME_BYTES
  );
}

export function checkNames(names: Record<string, string>): void {
  for (const [what, name] of Object.entries(names)) {
    if (!isName(name)) {
      const rule = `must be 1 to ${NAME_BYTES} bytes of valid text without NUL`;
      throw new ClarigateError("invalid_argument", `${what} ${rule}`);
    }
  }
}

export function checkCounts(counts: Record<string, number>): void {
  for (const [what, count] of Object.entries(counts)) {
    if (!Number.isSafeInteger(count) || count < 1) {
      throw new ClarigateError("invalid_argument", `${what} must be a whole number from 1`);
    }
  }
}

export function refuseUnknown(options: object): void {
  const [name] = Object.keys(options);
  if (name !== undefined) throw new ClarigateError("invalid_argument", `unknown option: ${name}`);
}

export function notFound(id: string): ClarigateError {
  return new ClarigateError("not_found", `there is no conversation ${JSON.stringify(id)}`);
}

export function isUnreadable(error: unknown): boolean {
  return (
    error instanceof ClarigateError && ["invalid_state", "unsupported_version"].includes(error.kind)
  );
}
