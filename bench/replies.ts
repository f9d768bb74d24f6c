// The rows for reading replies in Node. replies.py is its twin.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { parse, parseIntake } from "clarigate";
import { load } from "js-yaml";
import { each, race, report } from "./measure.js";
import { intake, readJson, readYaml } from "./peers.js";

type Reader = (reply: string) => unknown;

interface Case {
  call?: string;
  args: { reply: string };
  expect?: { value?: object };
}

const CASES = "tests/cases/replies";
const HAS_JSON = /^\s*\{|\{\s*["'“]/m;

/** A shared case of an intake reply that needs a repair, with the fields that it must give. */
function isFaulty({ call, args, expect }: Case): boolean {
  if (call !== "parse_intake" || !expect?.value || Object.keys(args).length > 1) return false;
  const parsed = parseIntake(args.reply);
  // The peers' schema has no `extra`, and `$` starts a looser kind of check.
  return (
    parsed.ok && parsed.repairs.length > 0 && !/"(extra"|\$\w)/.test(JSON.stringify(expect.value))
  );
}

function has(value: unknown, right: unknown): boolean {
  if (typeof right !== "object" || right === null) return (value ?? null) === right;
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(right) && Reflect.get(value, "length") !== right.length) return false;
  return Object.entries(right).every(([key, field]) => has(Reflect.get(value, key), field));
}

function countRight(read: Reader, cases: Case[]): number {
  return cases.filter(({ args, expect }) => {
    try {
      return has(read(args.reply), expect?.value);
    } catch {
      return false;
    }
  }).length;
}

export function reportReplies(): void {
  const faulty = readdirSync(CASES)
    .flatMap((file) => (load(readFileSync(`${CASES}/${file}`, "utf8")) as { cases: Case[] }).cases)
    .filter(isFaulty);
  const readers: Record<string, Reader> = {
    "as an intake": (reply) => Reflect.get(parseIntake(reply), "value"),
    // To the core, the peers' schema is one like any other.
    "by a zod schema": (reply) => Reflect.get(parse(reply, intake), "value"),
  };
  for (const [kind, file, peer] of [
    ["plain YAML", "intake.txt", readYaml],
    ["faulty JSON among prose", "intake-json.txt", readJson],
  ] as const) {
    const reply = readFileSync(`bench/inputs/${file}`, "utf8");
    const replies: string[] = Array(200).fill(reply);
    const alike = faulty.filter(({ args }) => HAS_JSON.test(args.reply) === (peer === readJson));
    for (const [how, read] of Object.entries(readers)) {
      assert(has(read(reply), peer(reply)));
      const counts = `${countRight(read, alike)}, and the peer ${countRight(peer, alike)}`;
      report(
        `read ${kind} ${how}, Node`,
        race(replies.length, each(replies, read), each(replies, peer)),
        `faulty replies read right, of ${alike.length}: ${counts}`,
      );
    }
  }
}
