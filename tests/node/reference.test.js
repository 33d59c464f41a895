// Checks the built package against the reference cases that are a single call. The Rust tests run all of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";

const nextcue = await import("nextcue");
await nextcue.init();

/** Each file and its number of cases. The first two hold requests for `advise`, and the other cases name their call. */
const FILES = {
  "cue-tables.json": 33,
  "advice.json": 36,
  "detection.json": 35,
  "bayes.json": 35,
  "accumulation.json": 57,
  "planning.json": 29,
  "search-stop.json": 12,
  "real-tables.json": 15,
  "short-route.json": 9,
};

/** A result may have more fields than a case expects, but no longer lists. */
function assertMatches(actual, expected, tolerance, path) {
  if (typeof expected === "number") {
    assert.ok(
      typeof actual === "number" && Math.abs(actual - expected) <= tolerance,
      `${path} is ${actual}, not ${expected}`,
    );
  } else if (expected !== null && typeof expected === "object") {
    assert.ok(actual, `${path} is ${actual}`);
    if (Array.isArray(expected)) assert.equal(actual.length, expected.length, `${path} has another length`);
    for (const [key, value] of Object.entries(expected)) assertMatches(actual[key], value, tolerance, `${path}.${key}`);
  } else {
    assert.equal(actual, expected, path);
  }
}

for (const [file, count] of Object.entries(FILES)) {
  describe(file, () => {
    const { cases } = JSON.parse(readFileSync(new URL(`../reference/${file}`, import.meta.url), "utf8"));
    it("has all its cases", () => assert.equal(cases.length, count));
    for (const { name, call = "advise", input, expected, tolerance } of cases)
      it(name, () => assertMatches(nextcue[call](input), expected, tolerance, "result"));
  });
}
