// Chromium, and pages that note every error and every request to another origin.

import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    // Scrollbars take room from the text, as they do for a user.
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
  after(() => browser.close());
  return browser;
}

/** Opens `url`. The test fails if the page reports an error or asks another origin for anything. */
export async function visit(t, browser, url, options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  await context.route(
    ({ origin }) => origin !== new URL(url).origin,
    (route) => {
      faults.push(`requested ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return { page, faults };
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
}

export async function assertFitsWidth(page) {
  const [content, room] = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return [scrollWidth, clientWidth];
  });
  assert.equal(content, room);
}

export const looks = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true },
};
