// Starts a WebAssembly module once: the embedded copy, or one that the host supplies.

import { ClarigateError } from "./error.js";

/** A compiled module, its bytes, a response that holds them, or the address to fetch them from. */
export type WasmSource = WebAssembly.Module | BufferSource | Response | URL | string;

/** The part of wasm-bindgen's glue that starts its module. */
interface Glue {
  initSync(options: { module: WebAssembly.Module }): unknown;
}

export class Loader {
  readonly #glue: Glue;
  readonly #embedded: () => BufferSource;
  #loaded = false;
  #loading: Promise<void> | undefined;

  constructor(glue: Glue, embedded: () => BufferSource) {
    this.#glue = glue;
    this.#embedded = embedded;
  }

  /** Calls share one attempt, and a call after a failure makes a new one. */
  async ready(source?: WasmSource): Promise<void> {
    if (this.#loaded) return;
    this.#loading ??= this.#load(source).finally(() => {
      this.#loading = undefined;
    });
    await this.#loading;
  }

  /** For a call that comes before `ready` has finished. */
  loadNow(): void {
    if (this.#loaded) return;
    try {
      this.#start(new WebAssembly.Module(this.#embedded()));
    } catch (cause) {
      throw cannotCompile(cause);
    }
  }

  async #load(source: WasmSource | undefined): Promise<void> {
    try {
      this.#start(await compile(source ?? this.#embedded()));
    } catch (cause) {
      if (source === undefined) throw cannotCompile(cause);
      const message = `the source given to ready() can't be loaded: ${cause}`;
      throw new ClarigateError("invalid_argument", message, { cause });
    }
  }

  #start(module: WebAssembly.Module): void {
    this.#glue.initSync({ module });
    this.#loaded = true;
  }
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await fetch(source));
  // Bytes go first: in Node, a mere look at `Response` loads the whole HTTP client.
  if (ArrayBuffer.isView(source) || !(source instanceof Response)) {
    return WebAssembly.compile(source);
  }
  if (!source.ok) throw new Error(`the response has status ${source.status}`);
  return WebAssembly.compile(await source.arrayBuffer());
}

function cannotCompile(cause: unknown): ClarigateError {
  const cure = "allow 'wasm-unsafe-eval', or pass a compiled module to ready()";
  const message = `WebAssembly can't be compiled here: ${cure} (${cause})`;
  return new ClarigateError("invalid_argument", message, { cause });
}
