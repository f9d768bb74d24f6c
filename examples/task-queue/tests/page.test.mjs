import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFitsWidth,
  launch,
  looks,
  visit,
} from "../../../tests/browser/browser.mjs";
import { ANSWER, CLEAR, HOUR, PASSWORD, startQueue, until, VAGUE } from "./harness.mjs";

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
    /** Creates a task over the API, and opens it from the list. */
    async show(fields = VAGUE) {
      const task = await queue.create(fields);
      await page
        .locator("#tasks")
        .getByRole("link", { name: `${task.display_id}:` })
        .click();
      await page.getByRole("heading", { name: `${task.display_id}:` }).waitFor();
      return task;
    },
    answerTo: (name) => page.getByRole("group", { name }).getByRole("textbox"),
    async create(title) {
      await page.getByRole("link", { name: "New task" }).click();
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
  call.progress({ type: "text", text: `DB_PASSWORD=${PASSWORD.slice(0, 4)}` });
  call.progress({ type: "text", text: `${PASSWORD.slice(4)}\n` });
  await see("DB_PASSWORD=[REDACTED_PASSWORD_1]");
  call.progress({ type: "text", text: "I found two " });
  await see("I found two");
  call.progress({ type: "text", text: "slow pages." });
  await see("I found two slow pages.");
  await see("Thinking: Which pages are slow?");
  await see('Tool: Grep {"pattern":"SELECT"}');
  call.reply(asks("Which page is slow?"));

  await page.getByRole("radio", { name: "Search" }).check();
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
  await page.getByText("Audit trail").click();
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
  await page.getByText("Audit trail").click();
  await see("questions edited", ".audit");
});

for (const [button, status] of [
  ["Skip", "pending"],
  ["Cancel task", "cancelled"],
]) {
  test(`${button} works while the agent runs`, async (t) => {
    const { page, click, see, create, nextCall } = await open(t, { config });
    page.on("dialog", (dialog) => dialog.accept());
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
  await page.locator("#tasks a").click();
  await page.getByText("Audit trail").click();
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
  for (const wrong of ["“secret”", "guess"]) {
    await page.getByLabel("API token").fill(wrong);
    await click("Sign in");
    await see("That token is wrong.", "#error");
    await page.reload();
  }
  await page.getByLabel("API token").fill(" secret ");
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
  await page.getByLabel("Under load").check();
  await goal.fill("under 200 ms");
  const [request] = await queue.get("clarification/pending");
  await queue.answer(request, { target: "the cart page" });
  await see("the cart page", "#answers");
  await see("What is slow?", "#answers");
  assert.equal(await page.getByRole("group", { name: /What is slow/ }).count(), 0);
  assert.equal(await goal.inputValue(), "under 200 ms");
  assert(await goal.evaluate((field) => field === document.activeElement));
  assert(await page.getByLabel("Under load").isChecked());
});

test("an old waiting task leads the inbox, which filters and pages", async (t) => {
  const { queue, page, click, see } = await open(t);
  const rows = page.locator("#tasks a");
  await queue.delivered(await queue.create(VAGUE));
  queue.pass(HOUR);
  for (let count = 0; count < 31; count++) await queue.create(CLEAR);
  await see("1–25 of 32");
  assert.match(await rows.first().innerText(), /^T-1: .*needs answers.*23 h left/s);
  await see("1 waiting");
  assert.equal(await page.title(), "(1) Task queue");
  await assertAccessible(page);
  await click("Next");
  await see("26–32 of 32");
  assert.equal(await rows.count(), 7);
  await click("Waiting 1");
  await until(async () => (await rows.count()) === 1);
  await page.getByRole("searchbox").fill("t-32");
  await see("No task matches.");
  await click("All 32");
  await see("T-32:", "#tasks");
  assert.equal(await rows.count(), 1);
});

test("a task says why it was stopped, and why a reply didn't count", async (t) => {
  const { queue, page, click, see, show, answerTo } = await open(t);
  const task = await show();
  const { reasons } = await queue.get(`clarification/${task.requestId}`);
  await see("Why it was stopped");
  await see(reasons[0], "#summary");
  await see("the task is queued on assumptions");
  await click("Send answers");
  await see("Answer at least one question", "#error");
  await answerTo("What is slow?").fill("src/search.ts");
  await answerTo("How fast").fill("just better");
  await page.getByLabel("Under load").check();
  await click("Send answers");
  await see("“just better” was not counted", "#questions");
  assert.equal(await answerTo("How fast").inputValue(), "just better");
  await see((await queue.view(task)).message, ".notice");
  await see("src/search.ts", "#answers");
  await see(reasons[0], "#summary");
});

test("a review shows the brief as a document, with a timeout's warning", async (t) => {
  const { queue, page, click, see, show } = await open(
    t,
    { config: { pause: "auto" } },
    looks.dark,
  );
  const own = "See __init__.py, src/**/a/**/b and [this](https://example.com) ![or](x.png)";
  const description = `Make it faster with DB_PASSWORD=${PASSWORD}\n\n${own}\n\n## Steps\n\n3. \`go\``;
  const task = await show({ ...VAGUE, description, source: "agent" });
  await click("Resume");
  await queue.becomes(task, "pending");
  const { body } = await queue.call(`tasks/${task.id}/clarify`, { questions: ["Which cache?"] });
  await queue.delivered(body);
  await see("the task waits for a review");
  queue.pass(24 * HOUR);
  await see("Brief to review");
  await see("needs review", "#tasks");
  await see(/in time/, ".notice");
  await see(/Which cache\?/, ".document");
  await see(own, ".document");
  await see("Steps", ".document h4");
  await see("go", '.document ol[start="3"] code');
  assert.equal(await page.locator(".document :is(a, img)").count(), 0);
  assert(!(await page.content()).includes(PASSWORD));
  await assertAccessible(page);
  await click("Resume");
  await see("pending", "#summary");
  assert.match((await queue.get(`tasks/${task.id}`)).description, /in time/);
});

test("what is typed outlives another task, the editor and a rewording", async (t) => {
  const { queue, page, click, see, show, answerTo } = await open(t);
  const task = await show();
  await answerTo("What is slow?").fill("src/search.ts");
  await answerTo("When is it slow?").fill("In the EU");
  await page.getByLabel("Under load").check();
  await show();
  assert.equal(await answerTo("What is slow?").inputValue(), "");
  await page.getByRole("link", { name: "Next waiting" }).click();
  await see("T-1:", "#summary");
  assert(await page.getByLabel("Under load").isChecked());

  await click("Edit questions");
  await page.getByLabel("Question 3").fill("In which region?");
  await page.getByRole("link", { name: "T-2:" }).click();
  await see("T-2:", "#summary");
  await page.goBack();
  await click("Save questions");
  assert.equal(await answerTo("In which region?").inputValue(), "In the EU");
  assert.equal(await answerTo("What is slow?").inputValue(), "src/search.ts");
  const { options, why, assumption } = (await queue.view(task)).questions[2];
  assert.deepEqual([options, why, assumption], [[], "", null]);
  await click("Send answers");
  await see("In the EU", "#answers");
  assert.equal((await queue.view(task)).values.speed_when, "In the EU");
});

test("a reworded question keeps its options when told to, and a choice can be cleared", async (t) => {
  const { page, click, see, show } = await open(t);
  await show();
  await page.getByLabel("Under load").check();
  await click("Edit questions");
  await page.getByLabel("Question 3").fill("When does it get slow?");
  await page.getByLabel("keep its options").check();
  await click("Save questions");
  await see("When does it get slow?", "#questions");
  assert(await page.getByLabel("Under load").isChecked());
  await click("Clear the choice");
  await click("Send answers");
  await see("Answer at least one question", "#error");
});

test("a second click or key press sends nothing more", async (t) => {
  const { page, see, answerTo } = await open(t);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  const press = (name) => page.getByRole("button", { name, exact: true });
  await page.getByLabel("Task ID").fill("WEB-1");
  await page.getByLabel("Title").fill(VAGUE.title);
  await page.locator("#create").evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await answerTo("What is slow?").fill("src/search.ts");
  // The second click of this pair comes long after the first has been answered.
  await press("Send answers").click();
  await see("src/search.ts", "#answers");
  await press("Send answers").dispatchEvent("click", { detail: 2 });
  assert.equal(await page.locator("#error").textContent(), "");
  await press("Skip").dblclick();
  await see("pending", "#tasks");
  assert.deepEqual([posts.length, await page.locator("#error").textContent()], [3, ""]);
});

test("cancelling asks first", async (t) => {
  const { queue, page, click, see, show } = await open(t);
  const task = await show();
  const asked = [];
  page.on("dialog", (dialog) =>
    asked.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss(),
  );
  await click("Cancel task");
  assert.match(asked[0], /^Cancel T-1\?/);
  assert.equal(await queue.status(task), "blocked");
  await click("Cancel task");
  await see("cancelled", "#summary");
});

test("on a phone, an opened task takes the list's place until going back", async (t) => {
  const { queue, page, see, show } = await open(t, {}, looks.phone);
  for (let count = 0; count < 15; count++) await queue.create(VAGUE);
  queue.pass(HOUR);
  await show();
  const isInSight = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight;
    });
  assert(await isInSight(page.locator("#summary h2")));
  assert(await page.locator("#inbox").isHidden());
  await assertFitsWidth(page);
  await page.getByRole("link", { name: "Inbox" }).click();
  await see("16 waiting");
  await until(() => isInSight(page.getByRole("link", { name: "T-16:" })));
  await assertFitsWidth(page);
});
