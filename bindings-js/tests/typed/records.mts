import { extract, type Model, parse, prompt } from "clarigate";
import { z } from "zod";

declare const model: Model;
const Review = z.object({ title: z.string().transform((text) => text.length) });

prompt(Review, "text");
const parsed = parse("text", Review);
if (parsed.ok) parsed.value.title satisfies number;
else parsed.retry_prompt satisfies string;

const extracted = await extract("text", Review, { model, context: "text" });
// @ts-expect-error: the schema has no such field.
if (extracted.ok) extracted.value.verdict;

const plain = parse("text", { type: "object" });
// @ts-expect-error: a JSON Schema tells the compiler nothing.
if (plain.ok) plain.value.title;
