// The way into the Rust core: loads the module and carries values across as JSON.

import * as wasm from "../wasm/clarigate.js";
import bytes from "../wasm/clarigate_bg.wasm?bytes";
import { ClarigateError } from "./error.js";
import type { Config, ErrorKind } from "./types.js";

/** Runs one of the core's operations under a compiled config. */
export type Call = <Result>(operation: string, args: object) => Result;

/** Compiles a config, given as an object or as YAML text. */
export function compile(config: Config | string): Call {
  load();
  const handle =
    typeof config === "string"
      ? wasm.Handle.fromYaml(wellFormed(config))
      : wasm.Handle.fromJson(toJson(record(config, "config", "invalid_config"), "invalid_config"));
  return (operation, args) => JSON.parse(handle.call(operation, toJson(args, "invalid_argument")));
}

export function randomId(): string {
  load();
  return wasm.randomId();
}

/** Refuses what a spread or JSON would quietly turn into `{}`, such as a Map or a promise. */
export function record<T>(value: T, name: string, kind: ErrorKind = "invalid_argument"): T {
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (type !== "Object") {
    throw new ClarigateError(kind, `${name} must be a plain object, not ${type}`);
  }
  return value;
}

/** Does its work once, on first use, which keeps importing the package cheap. */
function load(): void {
  wasm.initSync({ module: bytes });
}

function toJson(value: object, kind: ErrorKind): string {
  try {
    return JSON.stringify(value);
  } catch (cause) {
    throw new ClarigateError(kind, `a value can't be written as JSON: ${cause}`, { cause });
  }
}

/** JSON carries a lone surrogate to the core, which refuses it. Bare text would lose it. */
function wellFormed(yaml: string): string {
  if (/\p{Surrogate}/u.test(yaml)) {
    throw new ClarigateError("invalid_text", "the config holds a lone surrogate");
  }
  return yaml;
}
