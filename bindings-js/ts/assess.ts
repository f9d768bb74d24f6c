// The light entry, `clarigate/assess`: what a page needs to check a request as it is typed.

import * as wasm from "../wasm/assess.js";
import bytes from "../wasm/assess_bg.wasm?bytes";
import { Assessor } from "./assessor.js";
import { type Call, caller, configJson } from "./core.js";
import { Loader, type WasmSource } from "./loader.js";
import type { Config } from "./types.js";

export type { RequestOptions } from "./assessor.js";
export { ClarigateError } from "./error.js";
export type * from "./types.js";
export type { WasmSource };

const loader = new Loader(wasm, bytes);

/** Loads the module ahead of the first call, or from your copy of `clarigate/assess.wasm`. */
export function ready(source?: WasmSource): Promise<void> {
  return loader.ready(source);
}

/** `assess`, `questions` and `refine` under one config that is compiled once. */
export class Clarigate extends Assessor {
  /** Throws at once if the config is invalid. Only the main entry reads YAML. */
  constructor(config?: Config) {
    super(config === undefined ? undefined : compile(config), () => compile({}));
  }
}

function compile(config: Config): Call {
  loader.loadNow();
  return caller(wasm.Handle.fromJson(configJson(config)));
}

const standard = new Clarigate();

/** Judges whether a request can be started, and says why not. */
export const assess = standard.assess.bind(standard);

/** The questions that would make a request startable, most important first. */
export const questions = standard.questions.bind(standard);

/** Joins a request and its answers, keyed by question id, into a brief. */
export const refine = standard.refine.bind(standard);
