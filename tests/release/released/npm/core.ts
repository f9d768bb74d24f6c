import type { Config, ErrorKind } from "./types.js";
export type Call = <Result>(operation: string, args: object) => Result;
export declare function caller(handle: {
    call(operation: string, args: string): string;
}): Call;
export declare function configJson(config: Config): string;
export declare function record<T>(value: T, name: string, kind?: ErrorKind): T;

