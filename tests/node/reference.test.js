// Checks the built package against outside reference cases, where they lie beside the project.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import * as adapters from "./adapters.js";

const nextcue = await import("nextcue");
await nextcue.init();

/** Each file, and the call or the adapters for those of its cases that name no call. */
const FILES = {
  "cue-tables.json": "advise",
  "advice.json": "advise",
  "studies.json": adapters.studies,
  "trees.json": adapters.trees,
  "detection.json": undefined,
  "bayes.json": undefined,
  "accumulation.json": undefined,
  "planning.json": undefined,
  "search-stop.json": undefined,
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

for (const [name, defaultCall] of Object.entries(FILES)) {
  const file = new URL(`../../../shared/reference/${name}`, import.meta.url);
  describe(name, { skip: !existsSync(file) && "the reference cases are not here" }, () => {
    for (const { name, call = defaultCall, input, expected, tolerance } of JSON.parse(readFileSync(file, "utf8"))
      .cases) {
      const { kind, ...rest } = input;
      const result = () => (typeof call === "string" ? nextcue[call](input) : call[kind](rest, expected));
      it(name, () => assertMatches(result(), expected, tolerance, "result"));
    }
  });
}
