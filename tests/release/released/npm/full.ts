import { type Call } from "./core.js";
import { type WasmSource } from "./loader.js";
import type { Config } from "./types.js";
export declare function ready(source?: WasmSource): Promise<void>;
export declare function compile(config: Config | string): Call;
export declare function randomId(): string;

current<typeof import("clarigate").ready>() satisfies typeof ready;
