import assert from "node:assert/strict";
import { test } from "node:test";
import { mismatch } from "./match.mjs";

// Each row: an expectation, a value that meets it and one that does not.
for (const [expected, good, bad] of [
  [{ a: 1 }, { a: 1, b: 2 }, { a: 2 }],
  [{ a: null }, { a: null }, {}],
  [[1], [1], [1, 2]],
  [{ $contains: "b" }, "abc", "ac"],
  [{ $contains: { a: 1 } }, [{ a: 2 }, { a: 1 }], [{ a: 2 }]],
  [{ $lacks: "b" }, { a: "c" }, { a: "b" }],
  [{ a: { $lacks: "b" } }, { a: [] }, {}],
  [{ $length: 1 }, [0], []],
  [{ $length: 0 }, {}, { a: 1 }],
  [{ $by_unit: { bytes: 4, utf16: 2, code_points: 1 } }, 2, 4],
]) {
  test(`the case matcher applies ${JSON.stringify(expected)}`, () => {
    assert.equal(mismatch(good, expected), undefined);
    assert.match(mismatch(bad, expected), /expected/);
  });
}
