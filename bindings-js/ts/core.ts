// Carries values to the Rust core and back as JSON.

import { ClarigateError } from "./error.js";
import type { Config, ErrorKind } from "./types.js";

/** Runs one of the core's operations under a compiled config. */
export type Call = <Result>(operation: string, args: object) => Result;

export function caller(handle: { call(operation: string, args: string): string }): Call {
  return (operation, args) => JSON.parse(handle.call(operation, toJson(args, "invalid_argument")));
}

export function configJson(config: Config): string {
  return toJson(record(config, "config", "invalid_config"), "invalid_config");
}

/** Refuses what a spread or JSON would quietly turn into `{}`, such as a Map or a promise. */
export function record<T>(value: T, name: string, kind: ErrorKind = "invalid_argument"): T {
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Object") {
    throw new ClarigateError(kind, `${name} must be a plain object, not ${type}`);
  }
  return value;
}

function toJson(value: object, kind: ErrorKind): string {
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw new ClarigateError(kind, `a value can't be written as JSON: ${cause}`, { cause });
  }
}
