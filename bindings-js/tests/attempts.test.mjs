// Runs tests/model-calls/attempts.yaml through the driver and through a store.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { whys } from "clarigate";
import { memoryStore } from "clarigate/store";
import { load } from "js-yaml";
import { mismatch } from "./match.mjs";
import { REQUEST } from "./stand-in.mjs";

const file = new URL("../../tests/model-calls/attempts.yaml", import.meta.url);

/** Each makes one attempt, and gives the situation, the audit and what was thrown. */
const hosts = {
  async driver(handlers) {
    const steps = [];
    const on_step = (step) =>
      steps.push(step) && step.status === "backing_off" && Promise.reject(null);
    const thrown = await whys(REQUEST, { ...handlers, on_step }).then(
      () => null,
      (error) => error?.message ?? null,
    );
    return { ...steps.at(-1), thrown };
  },
  async store(handlers) {
    const store = memoryStore({ clock: () => 0 });
    const { id } = await store.start("whys", REQUEST);
    let thrown = null;
    const on_error = (error) => {
      thrown = error.message;
    };
    await store.work({ ...handlers, once: true, on_error });
    return { ...(await store.get(id)).view, audit: await store.audit(id), thrown };
  },
};

async function attempt(host, { returns, throws, repeat, display_fails }) {
  let shown = 0;
  const result = await host({
    model({ progress }) {
      for (const text of ["a", "a"]) progress({ type: "text", text });
      if (throws) throw Object.assign(new Error("Not now".repeat(repeat ?? 1)), throws);
      return repeat ? returns.repeat(repeat) : returns;
    },
    on_progress({ type }) {
      if (type !== "text") return;
      shown += 1;
      if (display_fails) throw new Error("The display broke");
    },
  });
  const failure = result.audit.find(({ event }) => event === "error");
  const wait_ms = result.status === "backing_off" ? result.deadline - failure.at : null;
  return { ...result, shown, wait_ms, error: failure?.detail };
}

for (const scenario of load(readFileSync(file, "utf8")).cases) {
  for (const [name, host] of Object.entries(hosts)) {
    test(`${name}: ${scenario.name}`, async () => {
      assert.equal(mismatch(await attempt(host, scenario), scenario.expect), undefined);
    });
  }
}
