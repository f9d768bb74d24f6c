// The first tab: <clarigate-input> in an ordinary form.

import { ClarigateInput } from "clarigate/element";
import { byId, offerSamples } from "./page.js";

const samples = {
  "A slow page": "Make the dashboard faster",
  "A bare feature": "Add authentication",
  "A bug report": "😩 The café login is broken again",
  "Missing context": "Do the same for admins",
  "A clear request":
    "In src/export/csv.ts, the export drops the last row when the file has no final newline. It should keep every row.",
};

export function setUpRequest(): void {
  const input = byId("request", ClarigateInput);
  const form = byId("request-form", HTMLFormElement);
  const block = byId("block", HTMLInputElement);
  const submitted = byId("submitted", HTMLElement);

  input.addEventListener("clarigate-update", () => {
    const { assessment, refined } = input;
    byId("refined", HTMLElement).textContent = refined.trim();
    byId("request-facts", HTMLElement).textContent = assessment
      ? `${assessment.kind.replace("_", " ")} · vagueness ${assessment.score.toFixed(2)}`
      : "";
    submitted.textContent = "";
  });

  block.addEventListener("change", () => {
    input.requiredClarity = block.checked;
    // This is a setting, and outlasts a reset of the form.
    block.defaultChecked = block.checked;
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { length } = String(new FormData(form).get("request"));
    submitted.textContent = `Accepted. A real form would now send these ${length} characters.`;
  });

  offerSamples("request-samples", samples, (text) => {
    form.reset();
    input.value = text;
  });
  input.value ||= samples["A slow page"];
}
