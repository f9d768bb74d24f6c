// Gives values the meaning that they have in JSON, on their way to and from serde-wasm-bindgen.

import { ClarigateError } from "./error.js";
import type { ErrorKind } from "./types.js";

/** The core's limits on JSON text. They also end the walk of a value that holds itself. */
const MOST_LEVELS = 127;
const MOST_CHARACTERS = 256 * 2 ** 20;

/**
 * A copy that the library can read. On its own it would take `undefined` for null, skip `toJSON`,
 * and overflow its stack on a cycle. Objects become Maps, in which no key is special.
 */
export function toCore(object: object, kind: ErrorKind): Map<string, unknown> {
  let characters = 0;

  function count(more: number): void {
    characters += more;
    if (characters <= MOST_CHARACTERS) return;
    throw new ClarigateError("too_large", `the call is too large: the limit is ${MOST_CHARACTERS}`);
  }

  function copy(given: unknown, level: number): unknown {
    const value = hasToJson(given) ? given.toJSON() : given;
    count(typeof value === "string" ? value.length + 2 : 2);
    if (typeof value === "string") return refuseLoneSurrogate(value);
    // The library reads a whole number past 2^53 as a decimal one.
    if (typeof value === "number") return isLargeU64(value) ? BigInt(value) : value;
    if (typeof value === "bigint") throw new TypeError("JSON has no BigInt");
    if (typeof value === "boolean" || value === null) return value;
    if (typeof value !== "object") return undefined;
    if (level > MOST_LEVELS) throw new TypeError(`it has over ${MOST_LEVELS} levels of nesting`);
    if (Array.isArray(value)) return value.map((item) => copy(item, level + 1));
    if (value instanceof String || value instanceof Number || value instanceof Boolean) {
      return copy(value.valueOf(), level);
    }
    return copyEntries(value, level);
  }

  function copyEntries(value: object, level: number): Map<string, unknown> {
    const entries = new Map<string, unknown>();
    for (const [key, item] of Object.entries(value)) {
      const copied = copy(item, level + 1);
      count(key.length);
      if (copied !== undefined) entries.set(refuseLoneSurrogate(key), copied);
    }
    return entries;
  }

  try {
    return copyEntries(hasToJson(object) ? Object(object.toJSON()) : object, 1);
  } catch (cause) {
    throw cause instanceof ClarigateError ? cause : notJson(cause, kind);
  }
}

/** Turns the Maps and BigInts of a result into objects and numbers, in place. */
export function fromCore(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(fromCore);
  const object = value instanceof Map ? Object.fromEntries(value) : value;
  for (const key of Object.keys(object)) object[key] = fromCore(object[key]);
  return object;
}

/** On the way into WebAssembly it would silently become U+FFFD. */
export function refuseLoneSurrogate(text: string): string {
  if (!/\p{Surrogate}/u.test(text)) return text;
  const message = "the text holds a lone surrogate, which is not valid Unicode";
  throw new ClarigateError("invalid_text", message);
}

export function notJson(cause: unknown, kind: ErrorKind): ClarigateError {
  return new ClarigateError(kind, `a value can't be written as JSON: ${cause}`, { cause });
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown } | null | undefined)?.toJSON === "function";
}

function isLargeU64(value: number): boolean {
  return value > Number.MAX_SAFE_INTEGER && value < 2 ** 64;
}
