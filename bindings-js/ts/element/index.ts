// Importing this defines <clarigate-input> in a browser, and does nothing on a server.

import { ClarigateInput } from "./input.js";

export type { Gate, Readiness } from "./review.js";
export { ClarigateInput };

declare global {
  interface HTMLElementTagNameMap {
    "clarigate-input": ClarigateInput;
  }
}

if (globalThis.customElements && !customElements.get("clarigate-input")) {
  customElements.define("clarigate-input", ClarigateInput);
}
