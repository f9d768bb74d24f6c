// Reads what an error says about a failed call. Whether to try again is the core's decision.

import type { Event } from "../types.js";
import { errorText } from "./events.js";

/** Where SDKs and HTTP clients keep what an error wraps. */
const INNER = ["response", "lastError", "cause", "data", "error"];
const DEEPEST = 4;
const PROVIDERS_CODE = /^[a-z]+(_[a-z]+)+$/;

export function failureEvent(error: unknown): Event {
  const status = fields(error, ["status", "statusCode"]).find(isHttpStatus) ?? null;
  // The AI SDK's `isRetryable` is its own reading of the status, so it counts only without one.
  const verdicts = fields(error, status ? ["transient"] : ["transient", "isRetryable"]);
  return {
    type: "model_failure",
    error: describe(error, status),
    status,
    transient: verdicts.find((verdict) => typeof verdict === "boolean") ?? null,
    retry_after_ms: retryAfterMs(error),
  };
}

/** The values under these names in the error and in what it wraps, outermost first. */
function fields(error: unknown, names: string[], depth = DEEPEST): unknown[] {
  if (typeof error !== "object" || error === null || depth === 0) return [];
  const read = (name: string): unknown => Reflect.get(error, name);
  const inner = INNER.flatMap((name) => fields(read(name), names, depth - 1));
  return [...names.flatMap((name) => read(name) ?? []), ...inner];
}

function isHttpStatus(status: unknown): status is number {
  return typeof status === "number" && Number.isInteger(status) && status >= 100 && status < 600;
}

/** Adds what the message leaves out. The core looks for codes such as `insufficient_quota`. */
function describe(error: unknown, status: number | null): string {
  const text = errorText(error);
  const names = fields(error, ["code", "type"]).filter((name) => typeof name === "string");
  const code = names.find((name) => PROVIDERS_CODE.test(name));
  const unsaid = [status, code].filter((fact) => fact && !text.includes(String(fact)));
  return unsaid.length > 0 ? `${text} (${unsaid.join(", ")})` : text;
}

function retryAfterMs(error: unknown): number | null {
  const [headers] = fields(error, ["headers", "responseHeaders"]);
  // `Retry-After` holds seconds or a date.
  const after = header(headers, "retry-after");
  const wait = [
    Number(fields(error, ["retry_after_ms"])[0]),
    Number(header(headers, "retry-after-ms")),
    Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000,
  ].find((ms) => ms > 0 && ms <= Number.MAX_SAFE_INTEGER);
  return wait ? Math.ceil(wait) : null;
}

/** Reads from a `Headers` of any fetch library, or from a plain object. */
function header(headers: unknown, name: string): string {
  const all: Record<string, unknown> = Object(headers);
  const value =
    typeof all.get === "function"
      ? all.get(name)
      : Object.entries(all).find(([key]) => key.toLowerCase() === name)?.[1];
  return String(value ?? "");
}
