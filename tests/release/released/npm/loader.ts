export type ReleasedWasmSource = WebAssembly.Module | BufferSource | Response | URL | string;
interface Glue {
    initSync(options: {
        module: WebAssembly.Module;
    }): unknown;
}
export declare class Loader {
    constructor(glue: Glue, embedded: () => BufferSource);
    ready(source?: WasmSource): Promise<void>;
    loadNow(): void;
}
export {};

import type { WasmSource } from "clarigate";
export type { WasmSource };
released<ReleasedWasmSource>() satisfies import("clarigate").WasmSource;
released<Keys<ReleasedWasmSource>>() satisfies Keys<import("clarigate").WasmSource>;
released<ReleasedWasmSource>() satisfies import("clarigate/assess").WasmSource;
released<Keys<ReleasedWasmSource>>() satisfies Keys<import("clarigate/assess").WasmSource>;
