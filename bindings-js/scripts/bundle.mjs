// Bundles the TypeScript layer, wasm-bindgen's glue and the modules into dist/.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path/posix";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { embedForBrowsers, embedForNode } from "./embed.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// package.json lists the entries: dist/NAME.js is built from ts/NAME.ts.
const { exports } = JSON.parse(readFileSync("../package.json", "utf8"));
const nameIn = (folder, path) => relative(join("bindings-js", folder), path).replace(/\.m?js$/, "");
const entries = Object.values(exports)
  .filter((entry) => entry.require)
  .map((entry) => ({ name: nameIn("dist", entry.require), browser: entry.import.default }));

const common = { absWorkingDir: process.cwd(), bundle: true, loader: { ".sql": "text" } };

// In Node, an entry takes these from the file that holds them, so that there is one of each.
const holders = { clarigate: "index", assess: "assess", error: "error" };

function shareWith(name) {
  const setup = (build) =>
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const holder = holders[relative(resolve("ts"), join(resolveDir, path)).slice(0, -3)];
      if (holder === undefined || holder === name) return undefined;
      return { path: `./${relative(join(name, ".."), holder)}.js`, external: true };
    });
  return { name: "share", setup };
}

for (const name of ["error", ...entries.map((entry) => entry.name)]) {
  await build({
    ...common,
    entryPoints: [`./ts/${name}.ts`],
    outfile: `dist/${name}.js`,
    format: "cjs",
    platform: "node",
    target: "node20",
    packages: "external",
    plugins: [shareWith(name), embedForNode],
  });
}

// `import` goes through the CommonJS build, so that a process that uses both
// has one wasm instance and one ClarigateError class.
for (const { name } of entries) {
  const reexport = `export * from "./${name.split("/").at(-1)}.js";\n`;
  writeFileSync(`dist/${name}.mjs`, reexport);
  // An SDK's classes differ in type between `import` and `require`, so an adapter's
  // declarations are copied rather than re-exported: each copy then sees the caller's kind.
  if (name.startsWith("adapters/")) copyFileSync(`dist/${name}.d.ts`, `dist/${name}.d.mts`);
  else writeFileSync(`dist/${name}.d.mts`, reexport);
}

await build({
  ...common,
  entryPoints: entries
    .filter(({ browser }) => browser)
    .map(({ name, browser }) => ({ in: `./ts/${name}.ts`, out: nameIn("dist/browser", browser) })),
  outdir: "dist/browser",
  outExtension: { ".js": ".mjs" },
  format: "esm",
  splitting: true,
  minify: true,
  charset: "utf8",
  target: "es2022",
  plugins: [embedForBrowsers],
});

for (const name of ["assess", "full"]) copyFileSync(`wasm/${name}_bg.wasm`, `dist/${name}.wasm`);
