// The light entry, `clarigate/assess`: what a page needs to check a request as it is typed.

import * as wasm from "../wasm/assess.js";
import bytes from "../wasm/assess_bg.wasm?bytes";
import { Assessor } from "./assessor.js";
import { type Call, caller, configEntries } from "./core.js";
import { Loader, type WasmSource } from "./loader.js";
import type { Config } from "./types.js";

export type { RequestOptions } from "./assessor.js";
export { ClarigateError } from "./error.js";
export type * from "./types.js";
export type { WasmSource };

const loader = new Loader(wasm, bytes);

/**
 * Loads the WebAssembly module in the background. Without this, the first call loads it and blocks
 * meanwhile. Give a `source` to use your own copy of `clarigate/assess.wasm`.
 */
export function ready(source?: WasmSource): Promise<void> {
  return loader.ready(source);
}

/** `assess`, `questions` and `refine` under a config of your own, which is compiled once. */
export class Clarigate extends Assessor {
  /** Throws a `ClarigateError` if the config is invalid. Only the main entry takes YAML text. */
  constructor(config?: Config) {
    super(config === undefined ? undefined : compile(config), () => compile({}));
  }
}

function compile(config: Config): Call {
  loader.loadNow();
  return caller(wasm.Handle.fromObject(configEntries(config)));
}

const standard = new Clarigate();

/**
 * Judges whether a request can be started, and if not, says what is missing. It needs no model.
 *
 * @example
 * ```ts
 * assess("make it faster").should_clarify; // => true
 * ```
 */
export const assess = standard.assess.bind(standard);

/**
 * Chooses the questions to ask about a request, most important first. A request that can be started
 * gets none, unless `always_ask` is set.
 *
 * @example
 * ```ts
 * const [first] = questions("make it faster");
 * first?.importance; // => "required"
 * ```
 */
export const questions = standard.questions.bind(standard);

/**
 * Writes the brief for a request and the answers to its `questions`, keyed by question id. A
 * question with no answer becomes a labelled assumption or an open point.
 *
 * @example
 * ```ts
 * const asked = questions("make it faster").slice(0, 1);
 * const answers = Object.fromEntries(asked.map(({ id }) => [id, "GET /api/orders"]));
 * refine("make it faster", answers).markdown.includes("GET /api/orders"); // => true
 * ```
 */
export const refine = standard.refine.bind(standard);
