// Opens a form with the element in Chromium.

import { launch, visit } from "./browser.mjs";
import { origin } from "./forms.mjs";

const browser = await launch();

/** A form that has not loaded the element yet. */
export async function openWithFallback(t) {
  const { page } = await visit(t, browser, `${origin}/fallback`);
  return page;
}

export async function open(t, attributes = "", { wasm = true, ...options } = {}) {
  const query = new URLSearchParams({ attributes, wasm });
  const url = `${origin}/?${query}`;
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
