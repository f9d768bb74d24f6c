// Calls the Rust core.

import { ClarigateError } from "./error.js";
import type { Config, ErrorKind } from "./types.js";
import { fromCore, toCore } from "./values.js";

/** Runs one of the core's operations under a compiled config. */
export type Call = <Result>(operation: string, args: object) => Result;

/** A compiled config, in either WebAssembly module. */
interface Handle {
  call(operation: string, args: Map<string, unknown>): unknown;
}

export function caller(handle: Handle): Call {
  return <Result>(operation: string, args: object) =>
    fromCore(handle.call(operation, toCore(args, "invalid_argument"))) as Result;
}

export function configEntries(config: Config): Map<string, unknown> {
  return toCore(plainObject(config, "config", "invalid_config"), "invalid_config");
}

/** Refuses what a spread or JSON would quietly turn into `{}`, such as a Map or a promise. */
export function plainObject<T>(value: T, name: string, kind: ErrorKind = "invalid_argument"): T {
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Object") {
    throw new ClarigateError(kind, `${name} must be a plain object, not ${type}`);
  }
  return value;
}
