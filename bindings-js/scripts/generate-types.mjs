// Writes ts/types.ts from the JSON Schema of the Rust types.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const source = new URL("../../schemas/clarigate.schema.json", import.meta.url);
const { $defs } = JSON.parse(readFileSync(source, "utf8"), (_key, node) => respell(describe(node)));

/** Puts descriptions where an editor shows them. The generator drops those of a union's members. */
function describe(node) {
  for (const { properties, description } of node?.oneOf ?? []) {
    const [tag] = Object.keys(properties ?? {});
    if (tag) properties[tag] = respell({ description, ...properties[tag] });
  }
  const names = node?.oneOf?.filter((member) => member.const && member.description) ?? [];
  if (names.length > 0) {
    const lines = names.map((name) => `- \`${name.const}\`: ${name.description}`);
    node.description = [node.description, "", ...lines].join("\n");
  }
  return node;
}

/** Says the same without the two shapes for which the generator invents names like `State1`. */
function respell(node) {
  if (node?.$ref && node.description) {
    const { $ref, ...rest } = node;
    return { ...rest, allOf: [{ $ref }] };
  }
  if (node?.oneOf && node.properties) {
    const { description, oneOf, ...shared } = node;
    return { description, allOf: [shared, { oneOf }] };
  }
  return node;
}

// The generator writes only the types that the root reaches.
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));

const types = await compile({ $defs, anyOf }, "Root", {
  additionalProperties: false,
  bannerComment: "// Generated from the Rust types by `./dev generate`. Do not edit.",
  style: { printWidth: 100 },
});

writeFileSync(
  new URL("../ts/types.ts", import.meta.url),
  types.replace(/^export type Root =[^;]*;\n/m, ""),
);
