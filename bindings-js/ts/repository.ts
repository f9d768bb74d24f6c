// Reads a git repository from disk, in Node.js.

import { execFile } from "node:child_process";
import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { Clarigate } from "./clarigate.js";
import type { Project } from "./types.js";

// The core's limits on the list of paths, and on what it reads of one file.
const PATHS_BYTES = 32 << 20;
const FILE_BYTES = 256 << 10;

const standard = new Clarigate();

/** What `readRepository` found. Pass it as the options of `questions`, `refine` or `clarify`. */
export interface Repository {
  /** The paths of the tracked files, relative to the repository's root. */
  paths: string[];
  /** The repository's languages, libraries and commands. It is null outside a repository. */
  project: Project | null;
}

/**
 * The tracked files of the git repository around a folder, and what they say about the project.
 * Outside a repository, or without git, there are no paths and no project.
 */
export async function readRepository(folder = "."): Promise<Repository> {
  const found = await trackedFiles(folder).catch(() => undefined);
  if (found === undefined) return { paths: [], project: null };
  const { root, paths } = found;
  const files: Record<string, string> = {};
  for (const path of standard.projectFiles(paths)) {
    const start = await startOf(join(root, path)).catch(() => undefined);
    if (start !== undefined) files[path] = start;
  }
  return { paths, project: standard.readProject(paths, files) };
}

async function trackedFiles(folder: string): Promise<{ root: string; paths: string[] }> {
  const [top, listing] = await Promise.all([
    git(folder, "rev-parse", "--show-toplevel"),
    git(folder, "ls-files", "-z", "--full-name", "--", ":/"),
  ]);
  // A file in conflict is listed once for each side, and no request can spell a name that isn't UTF-8.
  const names = [...new Set(listing.split("\0"))];
  const paths = names.filter((name) => name !== "" && !name.includes("\ufffd"));
  return { root: await realpath(top.replace(/\n$/, "")), paths };
}

async function git(folder: string, ...args: string[]): Promise<string> {
  // Otherwise a repository's own config can name a program for git to run.
  const line = ["-C", folder, "-c", "core.fsmonitor=false", ...args];
  return (await promisify(execFile)("git", line, { maxBuffer: PATHS_BYTES })).stdout;
}

/** No link is followed: it may lead out of the repository, or to an untracked file such as `.env`. */
async function startOf(path: string): Promise<string | undefined> {
  if ((await realpath(path)) !== path || !(await stat(path)).isFile()) return undefined;
  return text(createReadStream(path, { end: FILE_BYTES - 1 }));
}
