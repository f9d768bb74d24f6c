import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { refine } from "clarigate";
import { readRepository } from "clarigate/repository";

const needing = (name) => JSON.stringify({ dependencies: { [name]: "1" } });

/** A folder with these files, whose subfolder `shop` is a repository that tracks what it holds. */
function folderWith(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "clarigate-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  for (const args of [["init"], ["add", "."]]) {
    execFileSync("git", args, { cwd: join(folder, "shop"), stdio: "ignore" });
  }
  return folder;
}

test("a repository is read from any of its folders, as a request's options", async (t) => {
  const folder = folderWith(t, { "shop/package.json": needing("stripe"), "shop/src/é.ts": "" });
  const repository = await readRepository(join(folder, "shop/src"));
  assert.deepEqual(repository.paths, ["package.json", "src/é.ts"]);
  assert.deepEqual(repository.project.libraries, [{ name: "Stripe", role: "payments" }]);
  assert.equal(refine("Add payments", {}, repository).request, "Add payments");
});

test("untracked, missing and linked files are not read", async (t) => {
  const folder = folderWith(t, {
    "outside/package.json": needing("stripe"),
    "shop/package.json": needing("pg"),
    "shop/gone/package.json": "",
    "shop/file/package.json": "",
    "shop/folder/package.json": "",
  });
  const at = (path) => join(folder, path);
  for (const path of ["gone", "file/package.json", "folder"]) {
    rmSync(at(`shop/${path}`), { recursive: true });
  }
  symlinkSync(at("outside/package.json"), at("shop/file/package.json"));
  symlinkSync(at("outside"), at("shop/folder"));
  writeFileSync(at("shop/requirements.txt"), "celery");
  const { project } = await readRepository(at("shop"));
  assert.deepEqual(project.libraries, [{ name: "PostgreSQL", role: "database" }]);
});

test("outside a repository there is no project", async (t) => {
  const folder = folderWith(t, { "shop/a.ts": "" });
  assert.deepEqual(await readRepository(folder), { paths: [], project: null });
});
