// Bundles the TypeScript layer, wasm-bindgen's glue and the module into dist/.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const adapters = ["openai", "anthropic", "claude-agent"];

await build({
  absWorkingDir: root,
  entryPoints: ["ts/index.ts", ...adapters.map((name) => `ts/adapters/${name}.ts`)],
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

// An SDK's classes differ in type between `import` and `require`, so an adapter's
// declarations are copied rather than re-exported: each copy then sees the caller's kind.
for (const name of adapters) {
  const path = join(root, "dist", "adapters", name);
  writeFileSync(`${path}.mjs`, `export * from "./${name}.js";\n`);
  copyFileSync(`${path}.d.ts`, `${path}.d.mts`);
}

// The stores take the core and the error class from the main entry, so that there is one of each.
const stores = ["index", "sqlite", "postgres"];
const fromMainEntry = {
  name: "from-main-entry",
  setup(build) {
    build.onResolve({ filter: /^\.\.?\/(clarigate|error)\.js$/ }, () => ({
      path: "../index.js",
      external: true,
    }));
  },
};

await build({
  absWorkingDir: root,
  entryPoints: stores.map((name) => `ts/store/${name}.ts`),
  outdir: "dist/store",
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  packages: "external",
  loader: { ".wasm": "empty", ".sql": "text" },
  plugins: [fromMainEntry],
});

for (const name of stores) {
  for (const extension of ["mjs", "d.mts"]) {
    const path = join(root, "dist", "store", `${name}.${extension}`);
    writeFileSync(path, `export * from "./${name}.js";\n`);
  }
}
