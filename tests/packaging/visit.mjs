// Usage: visit.mjs URL TEXT. Types the text into the page, and prints its output and downloads.

import { brotliCompressSync } from "node:zlib";
import { chromium } from "playwright-core";

const [url, text] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
const errors = [];
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const responses = [];
  page.on("response", (response) => responses.push(response));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  await page.goto(url);
  await page.getByLabel("Request").fill(text);
  const output = JSON.parse(await page.locator("output:not(:empty)").textContent());

  const downloads = {};
  for (const response of responses.filter((one) => one.url().includes("/clarigate/"))) {
    downloads[response.url().split("/").at(-1)] = brotliCompressSync(await response.body()).length;
  }
  console.log(JSON.stringify({ output, downloads }));
} finally {
  await browser.close();
  for (const error of errors) console.error(error);
}
process.exitCode = errors.length > 0 ? 1 : 0;
