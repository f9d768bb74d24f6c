// The command that `./dev test mcp` built, and a folder for it to work in.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

const artifacts = readFileSync(process.env.CLARIGATE_TEST_ARTIFACTS, "utf8").trim().split("\n");
const files = artifacts.flatMap((line) => JSON.parse(line).filenames ?? []);
const command = files.find((file) => basename(file) === "clarigate");

export const START = {
  request: "Add an export to the orders page",
  questions: [
    { text: "Which format?", options: ["CSV", "Excel"], recommended: "CSV" },
    { text: "Who may export?", options: ["Admins", "Support"], multiple: true },
  ],
};

/** A new folder, and an environment that has the command on its path and nothing of the user's. */
export function setting(t) {
  const cwd = mkdtempSync(join(tmpdir(), "clarigate-"));
  t.after(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 10 }));
  const PATH = `${dirname(command)}:${process.env.PATH}`;
  return { cwd, env: { PATH, HOME: cwd, CLARIGATE_STATE_DIR: join(cwd, "state") } };
}
