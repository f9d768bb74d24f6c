// The element in Firefox. Playwright drives only its own build of Firefox, so these use Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { refine } from "clarigate";
import puppeteer from "puppeteer-core";
import { origin } from "./forms.mjs";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  timeout: 120_000,
});
after(() => browser.close());

const vague = "Make the dashboard faster";
const answers = { target: "The sales chart in Sales.tsx", measure: "From 4 s to under 1 s" };

async function open(t, path) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(origin + path);
  return page;
}

// Waiting for it to be visible also sees changes inside a shadow tree.
const shown = (page, selector) => page.waitForSelector(selector, { visible: true });
const submitted = (page) => page.evaluate(() => new FormData(document.forms[0]).get("task"));
const isValid = (page) => page.evaluate(() => document.forms[0].checkValidity());

async function answer(page, index, text) {
  await shown(page, ">>> [part=answer]");
  await (await page.$$(">>> [part=answer]"))[index].type(text);
}

test("a vague request is underlined and blocked, and is sent once it is answered", async (t) => {
  const page = await open(t, "/?attributes=required-clarity");
  await page.click("label");
  await page.keyboard.type(vague);
  await page.keyboard.press("Tab");
  await answer(page, 0, answers.target);
  assert.equal(await page.$eval(">>> mark", (mark) => mark.textContent), "faster");
  assert.equal(await isValid(page), false);

  await answer(page, 1, answers.measure);
  await Promise.all([page.waitForNavigation(), page.click("form > button")]);
  const sent = new URL(page.url()).searchParams.get("task");
  assert.equal(sent.replaceAll("\r\n", "\n"), refine(vague, answers).description);
});

test("an option can be picked, and a reset forgets it", async (t) => {
  const page = await open(t, `/?attributes=value="Add authentication"`);
  const option = await shown(page, ">>> input[type=radio]");
  const label = await option.evaluate((box) => box.value);
  await option.click();
  assert.deepEqual(await page.$eval("#field", (field) => Object.values(field.answers)), [label]);
  await page.click("[type=reset]");
  assert.equal(await submitted(page), refine("Add authentication", {}).description);
});

test("the element takes over from a textarea inside it", async (t) => {
  const page = await open(t, "/fallback");
  await page.type("textarea", "Make the dashboard");
  await page.evaluate(() => import("/element.mjs").then(() => undefined));
  await page.keyboard.type(" faster");
  await shown(page, ">>> [part=answer]");
  await page.keyboard.press("Tab");
  assert.equal(await submitted(page), refine(vague, {}).description);
});
