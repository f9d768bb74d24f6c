import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

test("the adapters' types take the SDKs' clients, under import and under require", () => {
  const tsc = join(import.meta.dirname, "../../node_modules/.bin/tsc");
  const project = join(import.meta.dirname, "typed");
  const { status, stdout } = spawnSync(tsc, ["--project", project], { encoding: "utf8" });
  assert.equal(status, 0, stdout);
});
