// Bundles the playground into dist/, a static site, and serves that on loopback.

import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const site = await context({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["src/index.html", "src/main.ts", "src/style.css"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  loader: { ".html": "copy", ".yaml": "text" },
});
await site.rebuild();

// Without PORT, esbuild takes the first free one from 8000.
const { PORT } = process.env;
const { port } = await site.serve({
  host: "127.0.0.1",
  servedir: "dist",
  ...(PORT && { port: Number(PORT) }),
});
console.log(`The playground is at http://127.0.0.1:${port}/`);
