// Bundles the TypeScript layer, wasm-bindgen's glue and the module into dist/.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");

await build({
  absWorkingDir: root,
  entryPoints: ["ts/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  loader: { ".wasm": "binary" },
});

// `import` goes through the CommonJS build, so that a process that uses both
// has one wasm instance and one ClarigateError class.
for (const file of ["index.mjs", "index.d.mts"]) {
  writeFileSync(join(root, "dist", file), 'export * from "./index.js";\n');
}
