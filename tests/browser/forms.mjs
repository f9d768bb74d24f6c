// Serves a form that loads the built element with a plain <script type="module">, and one that doesn't.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";

const dist = new URL("../../bindings-js/dist/browser/", import.meta.url);

const html = (attributes) => `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Form</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<script type="module" src="/element.mjs"></script>
<main><h1>New task</h1><form action="/sent"><fieldset>
  <label for="field">Task</label>
  <clarigate-input id="field" name="task" ${attributes}></clarigate-input>
</fieldset><button>Send</button><button type="reset">Reset</button></form></main>`;

const fallback = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Form</title><link rel="icon" href="data:,">
<form><label for="task">Task</label>
<clarigate-input><textarea id="task" name="task"></textarea></clarigate-input></form>`;

const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (pathname.endsWith(".mjs")) {
    response.setHeader("content-type", "text/javascript");
    return response.end(readFileSync(new URL(`.${pathname}`, dist)));
  }
  const wasm = searchParams.get("wasm") === "false" ? "" : "'wasm-unsafe-eval'";
  response.setHeader("content-type", "text/html");
  response.setHeader(
    "content-security-policy",
    `default-src 'none'; script-src 'self' ${wasm}; img-src 'self' data:; require-trusted-types-for 'script'`,
  );
  if (pathname === "/fallback") return response.end(fallback);
  response.end(pathname === "/" ? html(searchParams.get("attributes")) : "Sent");
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

export const origin = `http://127.0.0.1:${server.address().port}`;
