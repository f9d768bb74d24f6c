import assert from "node:assert/strict";
import { test } from "node:test";
import { questions, refine } from "clarigate";
import { assertAccessible, assertFitsWidth, looks } from "./browser.mjs";
import { open } from "./field.mjs";

const vague = "Make the dashboard faster";

test("a person can do it all by keyboard", async (t) => {
  const { page, status, get } = await open(t, "required-clarity");
  const { keyboard } = page;
  await keyboard.press("Tab");
  await keyboard.type("Add authentication");
  await status.getByText("Needs 2 more answers").waitFor();
  for (const key of ["Tab", "Space", "ArrowDown", "Tab", "Tab", "Tab", "Tab"]) {
    await keyboard.press(key);
  }
  await keyboard.type("The pages under /admin");
  assert.deepEqual(await get("answers"), {
    auth_method: "OAuth",
    auth_scope: "The pages under /admin",
  });
  assert.equal(await status.textContent(), "Ready to start");
});

test("the rest of the questions unfold, and take the focus", async (t) => {
  const { page, write, hasFocus } = await open(t);
  await write(vague);
  const shown = page.locator("[part=question]:visible");
  assert.equal(await shown.count(), 2);
  await page.getByRole("button", { name: /more question/ }).press("Enter");
  assert.equal(await shown.count(), questions(vague).length);
  assert.ok(await hasFocus(shown.nth(2).locator("input, textarea").first()));
});

test("a click on the advice doesn't focus the textarea", async (t) => {
  const { status, textarea, hasFocus } = await open(t, `value="${vague}"`);
  await status.click();
  assert.equal(await hasFocus(textarea), false);
});

test("an answer and its caret survive a small edit", async (t) => {
  const { page, host, write, get } = await open(t);
  await write(vague);
  await page.getByRole("textbox", { name: /^How fast/ }).pressSequentially("under  s");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  for (const value of ["Make the dashbord faster", `${vague} on phones`, vague]) {
    await host.evaluate((field, value) => Object.assign(field, { value }), value);
    await page.keyboard.type("1");
  }
  assert.deepEqual(await get("answers"), { measure: "under 111 s" });
  const asked = await page.locator("legend span:first-child").allTextContents();
  assert.deepEqual(
    asked,
    questions(vague).map(({ text }) => text),
  );
});

test("an answer whose question is gone stays in sight and in the value, until cleared", async (t) => {
  const { page, write, submitted } = await open(t);
  const clear = "Add authentication to POST /orders with the requireUser check in src/auth.ts";
  await write("Add authentication");
  await page.getByRole("radio", { name: /^Magic link/ }).check();
  await write("");
  assert.equal(await submitted(), "");
  await write(clear);
  await page.getByText("Kept as a note").waitFor();
  assert.match(await submitted(), /Which sign-in method should people use\?\s+> Magic link/);
  await page.getByRole("button", { name: /^Clear/ }).click();
  assert.equal(await submitted(), refine(clear, {}).description);
});

for (const rewrite of ["The invoice PDF is broken", "Fix the export"]) {
  test(`answers are set aside on a rewrite to "${rewrite}", and return on undoing it`, async (t) => {
    const { page, write, get, submitted } = await open(t);
    await write("Fix the login");
    await page.locator("[part=answer]").first().fill("It returns a 500 after the password is sent");
    const answers = await get("answers");
    assert.equal(Object.keys(answers).length, 1);
    await write(rewrite);
    assert.deepEqual([await get("readiness"), await get("answers")], ["unclear", {}]);
    assert.equal(await submitted(), refine(rewrite, {}).description);
    await write("Fix the login");
    assert.deepEqual(await get("answers"), answers);
  });
}

test("own words replace a single choice, and join several", async (t) => {
  const { page, host, write, get } = await open(t);
  await host.evaluate(async (field) => {
    const { Clarigate } = await import("/assess.mjs");
    const options = [{ label: "Web" }, { label: "iOS" }];
    const questions = ["radio", "checkbox"].map((type) => ({
      id: type,
      text: `${type}?`,
      type,
      options,
    }));
    field.gate = new Clarigate({ replace_questions: true, questions });
  });
  await write(vague);
  for (const type of ["radio", "checkbox"]) {
    await page.getByRole(type, { name: "Web" }).check();
    await page.getByRole("textbox", { name: `Something else: ${type}?` }).fill("A kiosk");
  }
  assert.deepEqual(await get("answers"), { radio: "A kiosk", checkbox: ["Web", "A kiosk"] });
});

test("readiness is announced politely, and only when it changes", async (t) => {
  const { page, write } = await open(t, `value="Rename getUser to fetchUser in src/api.ts"`);
  await page.clock.install();
  const live = page.locator("[role=status][aria-live=polite]");
  await live.evaluate((node) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(node.textContent)).observe(node, {
      childList: true,
    });
  });
  for (const text of [vague, `${vague}, please`, "Rename getUser to loadUser in src/api.ts"]) {
    await write(text);
    await page.clock.runFor(5000);
  }
  const spoken = await page.evaluate(() => window.spoken);
  assert.deepEqual(spoken, ["Needs 2 more answers", "Ready to start"]);
});

test("markup in the text, the answers and the questions stays text", async (t) => {
  const { page, host, write, submitted } = await open(t);
  const markup = `<img src=x onerror="throw 1"></textarea><b>&amp;`;
  await host.evaluate(async (field, text) => {
    const { Clarigate } = await import("/assess.mjs");
    const options = [{ label: "<b>A</b>", description: text }, { label: "B" }];
    const question = { id: "own", text, why: text, type: "radio", options };
    field.gate = new Clarigate({ replace_questions: true, questions: [question] });
  }, markup);
  await write("<b>Make</b> the dashboard faster");
  await page.locator("[part=answer]").fill(`the ${markup} tag`);
  assert.equal(await page.locator("legend span").first().textContent(), markup);
  assert.equal(await page.locator("img, b").count(), 0);
  assert.ok((await submitted()).startsWith("<b>Make</b> the dashboard faster"));
});

/** Pictures of the editor: one with only the textarea's letters, one with only the mirror's. */
async function layers(page, textarea) {
  const pictures = [];
  for (const [front, back] of [
    ["black", "transparent"],
    ["transparent", "black"],
  ]) {
    await textarea.evaluate(
      (textarea, [front, back]) => {
        const mirror = textarea.previousElementSibling;
        textarea.spellcheck = false;
        textarea.blur();
        textarea.style.color = front;
        mirror.style.color = back;
        for (const mark of mirror.children) mark.style.all = "unset";
      },
      [front, back],
    );
    const box = await textarea.boundingBox();
    const width = await textarea.evaluate((textarea) => textarea.clientWidth);
    pictures.push(await page.screenshot({ clip: { ...box, width } }));
  }
  return pictures;
}

/** Leaves out faint differences: rounding after an underline can change a letter's smoothing. */
function differingPixels(page, pictures) {
  return page.evaluate(
    async (pictures) => {
      const [first, second] = await Promise.all(
        pictures.map(async (bytes) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
          canvas.drawImage(image, 0, 0);
          return canvas.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return first.filter((level, at) => Math.abs(level - second[at]) > 128).length;
    },
    pictures.map((picture) => [...picture]),
  );
}

const texts = {
  "emoji and accents": "👩‍👩‍👧 🇫🇷 The cafe\u0301 login is broken",
  "wrapping, tabs and a long word": `${"x".repeat(90)}\t \tand   the  login is broken ${"! ".repeat(30)}`,
  scrolling: `😩 ${"!!!!!!! !!! !!!!! !!!!!!!!! !! !!!!!! !!!! !!!!!!! !!\n".repeat(20)}the login is broken\n\n`,
};

for (const [name, text] of Object.entries(texts)) {
  test(`the underline stays under its word through ${name}`, async (t) => {
    const { page, textarea, write } = await open(t, "", { viewport: { width: 400, height: 700 } });
    await write(text);
    await textarea.evaluate(async (textarea) => {
      textarea.scrollTop = textarea.scrollHeight;
      await new Promise(requestAnimationFrame);
    });
    assert.equal(await textarea.evaluate(({ scrollTop }) => scrollTop > 0), name === "scrolling");
    assert.deepEqual(await page.locator("[part=underline]").allTextContents(), ["broken"]);
    assert.equal(await differingPixels(page, await layers(page, textarea)), 0);
    await assertFitsWidth(page);
  });
}

test("custom properties and parts restyle it", async (t) => {
  const { page, status } = await open(t, `value="${vague}"`);
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("form { --clarigate-unclear: rgb(1, 2, 3) } ::part(status) { order: 7 }");
    document.adoptedStyleSheets = [sheet];
  });
  const { color, order } = await status.evaluate((node) => ({ ...getComputedStyle(node) }));
  assert.deepEqual([color, order], ["rgb(1, 2, 3)", "7"]);
});

for (const [name, options] of Object.entries(looks)) {
  test(`${name}: it fits, and axe finds nothing before or after answering`, async (t) => {
    const { page, write } = await open(t, "required", options);
    // axe takes a page with no background for white.
    await page.evaluate(() => document.body.style.setProperty("background", "Canvas"));
    await write("Add authentication");
    await assertAccessible(page);
    await page.getByRole("radio", { name: /^OAuth/ }).check();
    await page.getByRole("radio", { name: /^Only changes/ }).check();
    await assertAccessible(page);
    await assertFitsWidth(page);
  });
}
