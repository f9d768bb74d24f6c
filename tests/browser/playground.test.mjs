import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertAccessible, assertFitsWidth, launch, looks, visit } from "./browser.mjs";

const script = fileURLToPath(new URL("../../examples/playground/serve.mjs", import.meta.url));
const server = spawn(process.execPath, [script], { stdio: ["ignore", "pipe", "inherit"] });
after(() => server.kill());
const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
const [url] = String(greeting).match(/http:\/\/127\.0\.0\.1:\d+\//);
const browser = await launch();

/** Opens a tab. Once the page has loaded, any request at all fails the test. */
async function open(t, tab, options) {
  const { page, faults } = await visit(t, browser, url, options);
  page.on("request", (request) => faults.push(`requested ${request.url()}`));
  await page.getByText("Needs 2 more answers").waitFor();
  await page.locator("#log p").waitFor({ state: "attached" });
  await page.getByRole("tab", { name: tab }).click();
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function say(page, text) {
  await page.getByLabel("Your message").fill(text);
  await page.keyboard.press("Enter");
}

test("each sample request gets the verdict that its name promises", async (t) => {
  const page = await open(t, "Write a request");
  const samples = await page.locator("#request-samples button").allTextContents();
  assert.ok(samples.length > 1);
  for (const name of samples) {
    await press(page, name);
    const readiness = await page.locator("#request").evaluate((field) => field.readiness);
    assert.equal(readiness, name === "A clear request" ? "ready" : "unclear", name);
  }
});

test("a blocked request goes through once it is answered", async (t) => {
  const page = await open(t, "Write a request");
  await page.getByLabel("Block unclear requests").check();
  await press(page, "A bare feature");
  await press(page, "Submit");
  assert.equal(await page.locator("#submitted").textContent(), "");
  await page.getByRole("radio", { name: /^OAuth/ }).check();
  await page.getByRole("radio", { name: /^Only changes/ }).check();
  await press(page, "Submit");
  assert.match(await page.locator("#submitted").textContent(), /^Accepted/);
  assert.match(await page.locator("#refined").textContent(), /> OAuth/);
});

test("a reply shows its value, repairs and retry prompt", async (t) => {
  const page = await open(t, "Read a reply");
  const expected = {
    "Chatty YAML": ["Value", "Repairs"],
    "Cut off": ["Problems", "Retry prompt"],
    "Too few whys": ["Value", "Repairs", "Warnings", "Retry prompt"],
    "Loose JSON": ["Value", "Repairs"],
  };
  for (const [name, sections] of Object.entries(expected)) {
    await press(page, name);
    assert.deepEqual(await page.locator("#parsed h3").allTextContents(), sections, name);
  }
  await page.getByLabel("The model's reply").fill("type: SKIP_CLARIFICATION\nreason: <b>fine</b>");
  assert.match(await page.locator("#parsed pre").textContent(), /<b>fine<\/b>/);
});

test("a pasted reply keeps its own request, in place of the sample's", async (t) => {
  const page = await open(t, "Read a reply");
  const reply = [
    "request_id: REQ-7",
    "original_request: Add a dark theme",
    "detected_scope: feature_addition",
    "priority: low",
    "confidence: 0.8",
    "initial_questions: []",
    "keywords: [theme]",
  ];
  await page.getByLabel("The model's reply").fill(reply.join("\n"));
  assert.match(await page.locator("#parsed pre").first().textContent(), /Add a dark theme/);
});

test("a reply is read by the schema that is typed in", async (t) => {
  const page = await open(t, "Read a reply");
  const schema = page.getByLabel("The schema");
  const result = () => page.locator("#parsed").textContent();
  assert.equal(await schema.isVisible(), false);
  await press(page, "Your own schema");
  assert.match(await result(), /python: "3.10"/);
  await assertAccessible(page);

  await schema.fill('{"type": "array", "items": {"type": "integer", "maximum": 9}}');
  await page.getByLabel("The model's reply").fill("Here: [7, '8',]");
  assert.match(await result(), /^Value- 7\n- 8\n/);
  await page.getByLabel("The model's reply").fill("[70]");
  assert.deepEqual(await page.locator("#parsed h3").allTextContents(), [
    "Problems",
    "Retry prompt",
  ]);

  await schema.fill("items: {<b>not</b>: {}}");
  assert.match(await result(), /^Error.*`<b>not<\/b>` is not supported/);
  assert.equal(await page.getByLabel("The model's reply").inputValue(), "[70]");
});

test("a chat fills the form, and ends with an approval", async (t) => {
  const page = await open(t, "Chat with a form");
  await press(page, "Step by step");
  for (const text of ["1. atlas\n2. <b>triage</b> tickets", "helpdesk, docs", "slack"]) {
    await say(page, text);
  }
  assert.equal(await page.locator("#form-status").textContent(), "confirming");
  assert.match(await page.locator(".bot").last().textContent(), /<b>triage<\/b>/);
  await say(page, "yes");
  assert.equal(await page.locator("#form-status").textContent(), "approved");
  assert.deepEqual(JSON.parse(await page.locator("#values").textContent()), {
    name: "atlas",
    purpose: "<b>triage</b> tickets",
    allowed_repos: ["helpdesk", "docs"],
    enabled_channels: ["slack"],
  });
  await say(page, "thanks!");
  assert.equal(await page.locator("#form-status").textContent(), "approved");
  await say(page, "I need a new instance");
  assert.notEqual(await page.locator("#form-status").textContent(), "approved");
});

test("a broken form is explained, and the message is not lost", async (t) => {
  const page = await open(t, "Chat with a form");
  await page.getByLabel("The form").fill("name: broken\nslotz: []");
  await say(page, "hello");
  assert.match(await page.locator("#log p").last().textContent(), /slotz/);
  assert.equal(await page.getByLabel("Your message").inputValue(), "hello");
});

for (const [name, options] of Object.entries(looks)) {
  test(`${name}: arrow keys reach every tab, each fits, and axe finds nothing`, async (t) => {
    const page = await open(t, "Chat with a form", options);
    await press(page, "With a mistake");
    await page.getByRole("tab", { selected: true }).focus();
    for (const id of ["request-panel", "reply-panel", "form-panel"]) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.getByRole("tabpanel").getAttribute("id"), id);
      await assertFitsWidth(page);
      await assertAccessible(page);
    }
  });
}
