import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFitsWidth,
  launch,
  looks,
  visit,
} from "../../../tests/browser/browser.mjs";
import { ANSWER, CLEAR, startQueue, until, VAGUE } from "./harness.mjs";

const browser = await launch();
const MARKUP = "<img src=x><b>bold</b>";
const config = {
  analyst: "agent",
  default_agent: "scout",
  agents: [
    { id: "architect", name: "Architect" },
    { id: "scout", name: "Scout" },
    { id: "retired", name: "Retired", active: false },
  ],
};

function asks(question) {
  const options = ["Search", "Checkout"].map((label) => ({ label, description: `The ${label}` }));
  const questions = [
    { question, header: "Page", questionType: "radio", options, allowOther: true },
  ];
  return JSON.stringify({ type: "QUESTIONS_FOR_USER", reason: "Two pages are slow.", questions });
}

/** Opens the page, with a model whose calls the test plays out one by one. */
async function open(t, options, look) {
  const calls = [];
  const model = (call) => new Promise((reply, fail) => calls.push({ ...call, reply, fail }));
  // The page must stop polling before the server stops.
  t.after(() => Promise.all(browser.contexts().map((context) => context.close())));
  const queue = await startQueue(t, { model, ...options });
  const { page, faults } = await visit(t, browser, queue.url(), look);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    queue,
    page,
    faults,
    click,
    nextCall: () => until(() => calls.shift()),
    see: (text, part = "body") => page.locator(part).getByText(text).first().waitFor(),
    async create(title) {
      await page.getByLabel("Task ID").fill("WEB-1");
      await page.getByLabel("Title").fill(title);
      await click("Create task");
    },
  };
}

test("the picked agent streams its work, asks, and the answer queues the task", async (t) => {
  const { queue, page, click, see, create, nextCall } = await open(t, { config });
  await queue.create(CLEAR);
  await see("0% of tasks stopped");
  const picker = page.getByLabel("Planning agent");
  assert.deepEqual(await picker.locator("option").allTextContents(), [
    "Architect",
    "Scout (default)",
  ]);
  assert.equal(await picker.inputValue(), "scout");
  await picker.selectOption("architect");
  await create(VAGUE.title);

  const call = await nextCall();
  assert.equal(call.agent.id, "architect");
  await see("Agent: Architect");
  call.progress({ type: "thinking", text: "Which pages are slow?" });
  call.progress({ type: "tool_use", name: "Grep", input: { pattern: "SELECT" } });
  call.progress({ type: "text", text: "I found two " });
  await see("I found two");
  call.progress({ type: "text", text: "slow pages." });
  await see("I found two slow pages.");
  await see("Thinking: Which pages are slow?");
  await see('Tool: Grep {"pattern":"SELECT"}');
  call.reply(asks("Which page is slow?"));

  await page.getByLabel("Search").check();
  await page.getByLabel("In your own words").fill(ANSWER);
  // The page refreshes around what is being typed.
  await queue.create(CLEAR);
  await see("33% of tasks stopped (1 of 3)");
  await assertAccessible(page);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  queue.pass(42_000);
  await click("Send answers");
  const refining = await nextCall();
  assert(refining.prompt.includes(`Search. ${ANSWER}`));
  refining.reply(JSON.stringify({ clarified_requirements: ANSWER, scope_confirmed: true }));
  await see("pending", "#summary");
  await see("Affected files", "#summary");
  await see("answers submitted", ".audit");
  await see("median time to an answer: 42 s");
});

test("a new default is preselected after a restart, and used when none is named", async (t) => {
  const { queue, page, click, nextCall } = await open(t, { config });
  await page.getByLabel("Planning agent").selectOption("architect");
  await click("Make default");
  await page.getByText("Architect (default)").waitFor({ state: "attached" });
  await page.goto("about:blank");
  await queue.restart();
  const { page: again } = await visit(t, browser, queue.url());
  await again.getByLabel("Planning agent").waitFor();
  assert.equal(await again.getByLabel("Planning agent").inputValue(), "architect");
  assert.equal((await queue.call("agents/default", { agent_id: "retired" })).status, 404);
  await queue.create(VAGUE);
  assert.equal((await nextCall()).agent.id, "architect");
});

test("a person retries a failed agent, edits its questions and resumes a pause", async (t) => {
  const { page, click, see, create, nextCall } = await open(t, {
    config: { ...config, on_model_failure: "wait", pause: "auto" },
  });
  await create(VAGUE.title);
  (await nextCall()).fail(Object.assign(new Error("refused"), { status: 400 }));
  await page.getByLabel("Guidance for a retry").fill("Look at the search page");
  await click("Retry");
  const retried = await nextCall();
  assert.match(retried.prompt, /Look at the search page/);
  retried.reply(asks("Which page is slow?"));

  await click("Edit questions");
  await page.getByLabel("Question 1").fill("");
  await click("Add a question");
  await page.getByLabel("Question 2").fill("How fast must it be?");
  await click("Save questions");
  await page.getByLabel("Your answer").fill(ANSWER);
  assert.deepEqual(await page.locator("legend").allTextContents(), ["How fast must it be?"]);
  await click("Send answers");
  (await nextCall()).reply(JSON.stringify({ clarified_requirements: ANSWER }));
  await click("Resume");
  await see("pending", "#summary");
  await see("questions edited", ".audit");
});

for (const [button, status] of [
  ["Skip", "pending"],
  ["Cancel task", "cancelled"],
]) {
  test(`${button} works while the agent runs`, async (t) => {
    const { click, see, create, nextCall } = await open(t, { config });
    await create(VAGUE.title);
    await nextCall();
    await click(button);
    await see(status, "#summary");
  });
}

test("everybody's text is shown as text", async (t) => {
  const agents = [{ id: "marked", name: MARKUP }];
  const { queue, page, see, nextCall } = await open(t, { config: { analyst: "agent", agents } });
  await queue.create({ ...VAGUE, display_id: MARKUP, description: `make it faster ${MARKUP}` });
  await page.getByRole("link").click();
  const call = await nextCall();
  call.progress({ type: "text", text: MARKUP });
  call.reply(asks(`${MARKUP}?`));
  for (const part of ["#tasks", "#summary", ".stream", "#questions", ".audit"]) {
    await see(MARKUP, part);
  }
  assert.equal(await page.locator("img, b").count(), 0);
});

test("with no model, on a phone, it asks for the token and shows a refusal", async (t) => {
  const options = { env: { API_TOKEN: "secret" } };
  const { page, faults, click, see, create } = await open(t, options, looks.phone);
  await page.getByLabel("API token").fill("secret");
  await click("Sign in");
  await create(VAGUE.title);
  await see("What is slow?");
  assert(await page.getByLabel("Planning agent").isHidden());
  await assertFitsWidth(page);
  await create(VAGUE.title);
  await see("exists already", "#error");
  await assertAccessible(page);
  for (const fault of faults.splice(0)) assert.match(fault, /status of 40[19]/);
});

test("someone else's answer leaves what is being typed in place", async (t) => {
  const { queue, page, see, create } = await open(t);
  await create(VAGUE.title);
  const goal = page.getByRole("group", { name: /How fast/ }).getByRole("textbox");
  await goal.fill("under 200 ms");
  await page.getByLabel("Under load").check();
  const [request] = await queue.get("clarification/pending");
  await queue.answer(request, { target: "the cart page" });
  await see("answers submitted");
  assert.equal(await page.getByRole("group", { name: /What is slow/ }).count(), 0);
  assert.equal(await goal.inputValue(), "under 200 ms");
  assert(await page.getByLabel("Under load").isChecked());
});
