// Serves a form that loads the built element with a plain <script type="module">.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { launch, visit } from "./browser.mjs";

const dist = new URL("../../bindings-js/dist/browser/", import.meta.url);
const browser = await launch();

const html = (attributes) => `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Form</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<script type="module" src="/element.mjs"></script>
<main><h1>New task</h1><form action="/sent"><fieldset>
  <label for="field">Task</label>
  <clarigate-input id="field" name="task" ${attributes}></clarigate-input>
</fieldset><button>Send</button><button type="reset">Reset</button></form></main>`;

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
    `default-src 'none'; script-src 'self' ${wasm}; img-src data:; require-trusted-types-for 'script'`,
  );
  response.end(pathname === "/" ? html(searchParams.get("attributes")) : "Sent");
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

export async function open(t, attributes = "", { wasm = true, ...options } = {}) {
  const query = new URLSearchParams({ attributes, wasm });
  const url = `http://127.0.0.1:${server.address().port}/?${query}`;
  const { page, faults } = await visit(t, browser, url, options);
  const host = page.locator("clarigate-input");
  const textarea = page.getByRole("textbox", { name: "Task", exact: true });
  const status = page.locator("[part=status]");
  const settle = async () => {
    await page.waitForFunction(() => document.querySelector("#field").readiness !== "loading");
    // Tab would redraw at once, and so does this, without moving the focus.
    await textarea.dispatchEvent("keydown", { key: "Tab" });
  };
  await settle();
  return {
    page,
    faults,
    host,
    textarea,
    status,
    settle,
    get: (name) => host.evaluate((field, name) => field[name], name),
    submitted: () => host.evaluate((field) => new FormData(field.form).get("task")),
    isValid: () => host.evaluate((field) => field.form.checkValidity()),
    hasFocus: (locator) => locator.evaluate((node) => node.matches(":focus")),
    async write(text) {
      await textarea.fill(text);
      await settle();
    },
  };
}
