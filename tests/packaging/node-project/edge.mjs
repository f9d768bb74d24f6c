// An edge runtime takes the browser build, and hands over a module that it compiled itself.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [entry, wasm] = process.argv.slice(2);
const module = new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(wasm)));

function forbidden() {
  throw new WebAssembly.CompileError("code generation is not allowed");
}
WebAssembly.compile = forbidden;
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: forbidden });

const { assess, ready } = await import(
  `./node_modules/clarigate/bindings-js/dist/browser/${entry}`
);
const refusal = await ready().catch((error) => error.message);
await ready(module);
console.log(JSON.stringify({ refusal, assessment: assess("make it faster") }));
