import { assess as assessInFull } from "clarigate";
import { assess, ready } from "clarigate/assess";
import "clarigate/element";

if (!customElements.get("clarigate-input")) throw new Error("the bundler dropped the element");

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const textarea = document.querySelector("textarea");

textarea.addEventListener("input", () => worker.postMessage(textarea.value));
worker.addEventListener("message", async ({ data }) => {
  await ready();
  const results = { full: assessInFull(textarea.value), light: assess(textarea.value) };
  document.querySelector("output").value = JSON.stringify({ ...results, worker: data });
});
textarea.disabled = false;
