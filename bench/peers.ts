// What a Node program would do without Clarigate.

import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { jsonrepair } from "jsonrepair";
import { z } from "zod";

const share = z.number().min(0).max(1).nullish();

export const intake = z.object({
  request_id: z.string().min(1),
  original_request: z.string().nullish(),
  detected_scope: z.enum([
    "bug_fix",
    "feature_addition",
    "refactoring",
    "documentation",
    "testing",
    "unclear",
  ]),
  priority: z.enum(["low", "medium", "high", "critical"]).default("medium"),
  confidence: share,
  initial_questions: z
    .array(
      z.object({
        question: z.string().min(1),
        priority: z.enum(["blocking", "optional"]),
        context: z.string().nullish(),
      }),
    )
    .default([]),
  detected_components: z
    .array(z.object({ name: z.string().min(1), confidence: share }))
    .default([]),
  keywords: z.array(z.string()).default([]),
  estimated_complexity: z.enum(["low", "medium", "high"]).nullish(),
});

export function readYaml(reply: string): z.infer<typeof intake> {
  return intake.parse(load(/```(?:yaml)?\n([\s\S]*?)```/.exec(reply)?.[1] ?? reply));
}

export function readJson(reply: string): z.infer<typeof intake> {
  const json = reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1);
  return intake.parse(JSON.parse(jsonrepair(json)));
}

const phrases = readFileSync("bench/inputs/phrases.txt", "utf8")
  .trim()
  .split("\n")
  .map((phrase) => new RegExp(`\\b${phrase}\\b`, "i"));

export function checkPhrases(text: string): { is_vague: boolean; found: string[] } {
  const found: string[] = [];
  for (const phrase of phrases) {
    const match = phrase.exec(text);
    if (match) found.push(match[0]);
  }
  return { is_vague: found.length > 0, found };
}
