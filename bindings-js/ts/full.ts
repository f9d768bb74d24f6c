// The module with every operation.

import * as wasm from "../wasm/full.js";
import bytes from "../wasm/full_bg.wasm?bytes";
import { type Call, caller, configEntries } from "./core.js";
import { Loader, type WasmSource } from "./loader.js";
import type { Config } from "./types.js";
import { refuseLoneSurrogate } from "./values.js";

const loader = new Loader({ initSync }, bytes);

/** The light module would start here too, and then fail at the first operation that it lacks. */
function initSync({ module }: { module: WebAssembly.Module }): void {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "randomId")) {
    throw new Error("it is not clarigate/full.wasm");
  }
  wasm.initSync({ module });
}

/**
 * Loads the WebAssembly module in the background. Without this, the first call loads it and blocks
 * meanwhile. Give a `source` to use your own copy of `clarigate/full.wasm`.
 */
export function ready(source?: WasmSource): Promise<void> {
  return loader.ready(source);
}

/** Compiles a config, given as an object or as YAML text. */
export function compile(config: Config | string): Call {
  loader.loadNow();
  return caller(
    typeof config === "string"
      ? wasm.Handle.fromYaml(refuseLoneSurrogate(config))
      : wasm.Handle.fromObject(configEntries(config)),
  );
}

export function randomId(): string {
  loader.loadNow();
  return wasm.randomId();
}
