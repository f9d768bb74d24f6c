import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { refine } from "clarigate";
import { open, openWithFallback } from "./field.mjs";

const vague = "Make the dashboard faster";
const clear = "Rename getUser to fetchUser in src/api.ts";
const answers = { target: "The sales chart in Sales.tsx", measure: "From 4 s to under 1 s" };
const slowPart = (page) => page.getByRole("textbox", { name: /^Which part/ });
const howFast = (page) => page.getByRole("textbox", { name: /^How fast/ });

async function send(page) {
  await page.getByRole("button", { name: "Send" }).click();
  await page.waitForURL(/\/sent/);
  return new URL(page.url()).searchParams.get("task").replaceAll("\r\n", "\n");
}

test("a server can import and require the element", async () => {
  const { ClarigateInput } = await import("clarigate/element");
  assert.equal(ClarigateInput.formAssociated, true);
  assert.equal(createRequire(import.meta.url)("clarigate/element").ClarigateInput, ClarigateInput);
});

test("by default it advises, and the form sends the refined request", async (t) => {
  const { page, write, get } = await open(t);
  await write(vague);
  assert.equal(await get("readiness"), "unclear");
  assert.equal(await get("value"), vague);
  assert.equal(await send(page), refine(vague, {}).description);
});

test("required-clarity blocks until the core has no open points", async (t) => {
  const { page, write, get, isValid, hasFocus } = await open(t, "required-clarity");
  assert.equal(await isValid(), false);
  await write(vague);
  await slowPart(page).fill(answers.target);
  await page.getByRole("button", { name: "Send" }).click();
  assert.ok(await hasFocus(howFast(page)));
  assert.match(await get("validationMessage"), /^Please answer: How fast/);

  await howFast(page).fill("just better");
  assert.match(await get("validationMessage"), /^Please add some detail: How fast/);
  await page.getByText("Needs detail").waitFor();

  await howFast(page).fill(answers.measure);
  assert.equal(await send(page), refine(vague, answers).description);
});

test("the value and validity never lag behind the typing", async (t) => {
  const { write, textarea } = await open(t, "required-clarity");
  await write(clear);
  const seen = await textarea.evaluate((textarea, text) => {
    const { form } = textarea.getRootNode().host;
    textarea.value = text;
    textarea.dispatchEvent(new Event("input"));
    return [new FormData(form).get("task"), form.checkValidity()];
  }, vague);
  assert.deepEqual(seen, [refine(vague, {}).description, false]);
});

test("a long text is not checked at each key, yet the form gets the present one", async (t) => {
  const { write, textarea } = await open(t);
  const long = `${clear}\n${"at render (src/app.ts:12)\n".repeat(200)}`;
  await write(long);
  const seen = await textarea.evaluate((textarea) => {
    const { host } = textarea.getRootNode();
    let checks = 0;
    host.addEventListener("clarigate-update", () => checks++);
    for (const key of "end") {
      textarea.value += key;
      textarea.dispatchEvent(new Event("input"));
    }
    return [checks, new FormData(host.form).get("task"), checks];
  });
  assert.deepEqual(seen, [0, refine(`${long}end`, {}).description, 1]);
});

test("a script can't send a long text past required-clarity before it is checked", async (t) => {
  const { write, textarea } = await open(t, "required-clarity");
  await write(clear);
  const sent = await textarea.evaluate((textarea, text) => {
    const { form } = textarea.getRootNode().host;
    let sent = false;
    form.addEventListener("submit", (event) => {
      sent = true;
      event.preventDefault();
    });
    textarea.value = text;
    textarea.dispatchEvent(new Event("input"));
    form.requestSubmit();
    return sent;
  }, vague.padEnd(3000));
  assert.equal(sent, false);
});

test("a value of undefined or null empties the field", async (t) => {
  const { host, write, get } = await open(t);
  for (const value of [undefined, null]) {
    await write(vague);
    await host.evaluate((field, value) => void Object.assign(field, { value }), value);
    assert.equal(await get("value"), "");
  }
});

test("a textarea inside serves until the script loads, and then hands over", async (t) => {
  const page = await openWithFallback(t);
  const entries = () => page.evaluate(() => [...new FormData(document.forms[0])]);
  await page.getByLabel("Task").fill("Make the dashboard");
  assert.deepEqual(await entries(), [["task", "Make the dashboard"]]);

  await page.evaluate(() => import("/element.mjs").then(() => undefined));
  await page.keyboard.type(" faster");
  await slowPart(page).waitFor();
  assert.deepEqual(await entries(), [["task", refine(vague, {}).description]]);
  assert.equal(await page.getByRole("textbox", { name: "Task", exact: true }).inputValue(), vague);
});

test("required asks only for text, and both attributes can be toggled", async (t) => {
  const { host, write, isValid } = await open(t, "required");
  await write("  \n");
  assert.ok(await host.evaluate((field) => field.validity.valueMissing));
  await write(vague);
  assert.equal(await isValid(), true);
  await host.evaluate((field) => Object.assign(field, { requiredClarity: true }));
  assert.equal(await isValid(), false);
});

test("the page's own error holds until it is taken back", async (t) => {
  const { host, write, get, isValid } = await open(t);
  await host.evaluate((field) => field.setCustomValidity("That task exists."));
  await write(clear);
  assert.equal(await get("validationMessage"), "That task exists.");
  await host.evaluate((field) => field.setCustomValidity(""));
  assert.equal(await isValid(), true);
});

test("prose that isn't judged passes, and is not called ready", async (t) => {
  const { write, get, isValid } = await open(t, "required-clarity");
  await write("ログインページをもっと速くしてください");
  assert.deepEqual([await get("readiness"), await isValid()], ["unchecked", true]);
});

test("a reset returns to the value attribute and forgets the answers", async (t) => {
  const { page, write, get, submitted } = await open(t, `value="${vague}"`);
  await slowPart(page).fill(answers.target);
  await write("Add authentication");
  await page.getByRole("button", { name: "Reset" }).click();
  assert.deepEqual([await get("value"), await get("answers")], [vague, {}]);
  assert.equal(await slowPart(page).inputValue(), "");
  assert.equal(await submitted(), refine(vague, {}).description);
});

test("a page that empties the field starts the next request without answers", async (t) => {
  const { page, host, write, submitted } = await open(t, `value="${vague}"`);
  await slowPart(page).fill(answers.target);
  await host.evaluate((field) => void Object.assign(field, { value: "" }));
  await write("Make the search faster");
  assert.equal(await submitted(), refine("Make the search faster", {}).description);
});

test("going back restores the text and the answers", async (t) => {
  const { page, write, settle, submitted } = await open(t);
  await write(vague);
  await slowPart(page).fill(answers.target);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  const sent = await send(page);
  await page.goBack();
  await settle();
  assert.equal(await page.evaluate(() => window.isSamePage), undefined);
  assert.equal(await slowPart(page).inputValue(), answers.target);
  assert.equal(await submitted(), sent);
});

for (const selector of ["clarigate-input", "form > fieldset"]) {
  test(`disabling ${selector} takes the field out of the form`, async (t) => {
    const { page, textarea, submitted, isValid } = await open(
      t,
      `required-clarity value="${vague}"`,
    );
    const toggle = () =>
      page.locator(selector).evaluate((node) => node.toggleAttribute("disabled"));
    const seen = async () => [
      await textarea.isDisabled(),
      await slowPart(page).isDisabled(),
      (await submitted()) === null,
      await isValid(),
    ];
    await toggle();
    assert.deepEqual(await seen(), [true, true, true, true]);
    await toggle();
    assert.deepEqual(await seen(), [false, false, false, false]);
  });
}

test("a label names and focuses the textarea", async (t) => {
  const { page, textarea, hasFocus } = await open(t);
  await page.getByText("Task", { exact: true }).click();
  assert.ok(await hasFocus(textarea));
});

test("input and change reach the form, after the value is updated", async (t) => {
  const { page, host, textarea } = await open(t, `value="Add authentication"`);
  await host.evaluate((field) => {
    window.seen = [];
    for (const type of ["input", "change"]) {
      field.form.addEventListener(type, () => window.seen.push([type, field.answers.auth_method]));
    }
  });
  await page.getByRole("radio", { name: /^OAuth/ }).check();
  await page.getByRole("button", { name: /^Clear/ }).click();
  await textarea.focus();
  assert.deepEqual(await page.evaluate(() => window.seen), [
    ["input", "OAuth"],
    ["change", "OAuth"],
    ["input", undefined],
    ["change", undefined],
  ]);
});

test("options and a gate with a config change the verdict", async (t) => {
  const { host, write, get } = await open(t);
  await write("Do the same for the other one");
  assert.equal(await get("readiness"), "unclear");
  await host.evaluate((field) => Object.assign(field, { options: { follow_up: true } }));
  assert.equal(await get("readiness"), "ready");

  await write("Add authentication");
  assert.equal(await get("readiness"), "unclear");
  await host.evaluate(async (field) => {
    const { Clarigate } = await import("/assess.mjs");
    field.gate = new Clarigate({ threshold: 1 });
  });
  assert.equal(await get("readiness"), "ready");
});

test("properties that were set before the upgrade count", async (t) => {
  const { page } = await open(t);
  const seen = await page.evaluate((value) => {
    const inert = document.implementation.createHTMLDocument();
    const field = Object.assign(inert.createElement("clarigate-input"), { value, required: true });
    document.body.append(field);
    return [field.shadowRoot.querySelector("textarea").value, field.hasAttribute("required")];
  }, vague);
  assert.deepEqual(seen, [vague, true]);
});

test("a credential is replaced in the form's value, and the person is told", async (t) => {
  const { page, write, submitted } = await open(t);
  await write("login is broken with DB_PASSWORD=not-a-real-one");
  assert.match(await submitted(), /DB_PASSWORD=\[REDACTED_PASSWORD_1\]/);
  assert.equal(await page.locator("[part=warning]").count(), 1);
});

test("text that the core refuses is kept, with the reason", async (t) => {
  const { host, get, status, isValid } = await open(t, "required-clarity");
  await host.evaluate((field) => Object.assign(field, { value: "word ".repeat(220_000) }));
  await status.getByText(/too large/).waitFor();
  assert.equal((await get("refined")).length, 1_100_000);
  assert.equal(await isValid(), false);
});

test("half an emoji doesn't stop the check", async (t) => {
  const { host, get, write } = await open(t);
  await write(clear);
  await host.evaluate((field) => Object.assign(field, { value: "\ud83d login is broken" }));
  assert.equal(await get("readiness"), "unclear");
});

test("where WebAssembly is forbidden, it is a plain field that says so", async (t) => {
  const { write, status, submitted, isValid, faults } = await open(t, "required-clarity", {
    wasm: false,
  });
  await write(vague);
  assert.match(await status.textContent(), /^Not checked/);
  assert.deepEqual([await submitted(), await isValid()], [vague, true]);
  assert.match(faults.splice(0).join(), /wasm-unsafe-eval/);
});
