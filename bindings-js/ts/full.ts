// The module with every operation.

import * as wasm from "../wasm/full.js";
import bytes from "../wasm/full_bg.wasm?bytes";
import { type Call, caller, configJson } from "./core.js";
import { ClarigateError } from "./error.js";
import { Loader, type WasmSource } from "./loader.js";
import type { Config } from "./types.js";

const loader = new Loader({ initSync }, bytes);

/** The light module would start here too, and then fail at the first operation that it lacks. */
function initSync({ module }: { module: WebAssembly.Module }): void {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "randomId")) {
    throw new Error("it is not clarigate/full.wasm");
  }
  wasm.initSync({ module });
}

/** Loads the module ahead of the first call, or from your copy of `clarigate/full.wasm`. */
export function ready(source?: WasmSource): Promise<void> {
  return loader.ready(source);
}

/** Compiles a config, given as an object or as YAML text. */
export function compile(config: Config | string): Call {
  loader.loadNow();
  return caller(
    typeof config === "string"
      ? wasm.Handle.fromYaml(wellFormed(config))
      : wasm.Handle.fromJson(configJson(config)),
  );
}

export function randomId(): string {
  loader.loadNow();
  return wasm.randomId();
}

/** JSON carries a lone surrogate to the core, which refuses it. Bare text would lose it. */
function wellFormed(yaml: string): string {
  if (/\p{Surrogate}/u.test(yaml)) {
    throw new ClarigateError("invalid_text", "the config holds a lone surrogate");
  }
  return yaml;
}
