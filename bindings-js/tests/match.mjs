// The matching rules of the shared cases in tests/cases.

import assert from "node:assert/strict";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const show = (value) => JSON.stringify(value);

function contains(actual, wanted) {
  if (Array.isArray(actual)) return actual.some((item) => !mismatch(item, wanted));
  assert.equal(typeof wanted, "string", `only text can be looked for in ${show(actual)}`);
  assert.ok(typeof actual === "string" || isObject(actual), `can't look inside ${show(actual)}`);
  return (isObject(actual) ? show(actual) : actual).includes(wanted);
}

const operators = {
  $contains: (actual, wanted) => actual != null && contains(actual, wanted),
  $lacks: (actual, wanted) => actual != null && !contains(actual, wanted),
  $length: (actual, length) => (isObject(actual) ? Object.keys(actual) : actual)?.length === length,
  $by_unit: (actual, { utf16 }) => !mismatch(actual, utf16),
};

/** Describes the first place where `actual` departs from `expected`, if there is one. */
export function mismatch(actual, expected, path = "result") {
  const unless = (matches) =>
    matches ? undefined : `${path}: expected ${show(expected)}, got ${show(actual)}`;

  if (Array.isArray(expected)) {
    return (
      unless(Array.isArray(actual) && actual.length === expected.length) ??
      expected.map((item, i) => mismatch(actual[i], item, `${path}[${i}]`)).find(Boolean)
    );
  }
  if (!isObject(expected)) return unless(actual === expected);
  if (Object.keys(expected).length === 0) return unless(isObject(actual));

  return Object.entries(expected)
    .map(([key, value]) =>
      Object.hasOwn(operators, key)
        ? unless(operators[key](actual, value))
        : (unless(isObject(actual)) ?? mismatch(actual[key], value, `${path}.${key}`)),
    )
    .find(Boolean);
}
