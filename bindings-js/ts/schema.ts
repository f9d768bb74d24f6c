// A host's own schema: a JSON Schema, or a validator such as zod's that can write one.

import { plainObject } from "./core.js";
import { ClarigateError } from "./error.js";
import type { Problem } from "./types.js";
import { notJson } from "./values.js";

/** A validator that follows Standard Schema and can export JSON Schema, as zod's do from 4.2. */
export interface StandardSchema<Output = unknown> {
  /** The part of the Standard Schema interface that Clarigate uses. */
  readonly "~standard": {
    validate(value: unknown): Verdict<Output> | Promise<Verdict<Output>>;
    readonly jsonSchema: { input(options: { readonly target: "draft-2020-12" }): object };
    readonly types?: { readonly output: Output } | undefined;
  };
}

// A bare `string` would swallow the artifacts' names, which editors offer for `prompt`.
/** A Standard Schema, or a JSON Schema as an object or as JSON or YAML text. */
export type Schema = StandardSchema | object | (string & {});

/** The type of a schema's records. For a plain JSON Schema, it is `unknown`. */
export type RecordOf<S> = S extends {
  "~standard": { types?: { output: infer Output } | undefined };
}
  ? Output
  : unknown;

export type Verdict<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** A schema as the core takes it, and the checks that only the host can run. */
export interface Prepared {
  /** The core compiles each text once. */
  text: string;
  validate(value: unknown): Verdict | Promise<Verdict>;
}

/** A validator doesn't change, but a plain object may, so that is written out for each call. */
const validators = new WeakMap<StandardSchema, Prepared>();

export function prepare(schema: Schema): Prepared {
  if (!isStandard(schema)) {
    const text = typeof schema === "string" ? schema : toJson(plainObject(schema, "schema"));
    return { text, validate: (value) => ({ value }) };
  }
  let prepared = validators.get(schema);
  if (!prepared) {
    const standard = schema["~standard"];
    prepared = { text: toJson(exported(schema)), validate: (value) => standard.validate(value) };
    validators.set(schema, prepared);
  }
  return prepared;
}

export function problemOf({ message, path = [] }: Issue): Problem {
  const keys = path.map((step) => (typeof step === "object" ? step.key : step));
  const steps = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return { code: "invalid", path: steps.join("").replace(/^\./, ""), message };
}

/** Some libraries' schemas are functions. */
function isStandard(schema: Schema): schema is StandardSchema {
  return "~standard" in Object(schema);
}

/** The schema of what the validator takes, since the model writes that. */
function exported({ "~standard": standard }: StandardSchema): object {
  if (!standard.jsonSchema) {
    throw new ClarigateError("invalid_argument", "schema: it exports no JSON Schema");
  }
  try {
    return standard.jsonSchema.input({ target: "draft-2020-12" });
  } catch (cause) {
    const message = `schema: it can't be written as JSON Schema: ${cause}`;
    throw new ClarigateError("invalid_argument", message, { cause });
  }
}

function toJson(schema: object): string {
  try {
    return JSON.stringify(schema);
  } catch (cause) {
    throw notJson(cause, "invalid_argument");
  }
}
