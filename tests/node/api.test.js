// The package as a program uses it.

import assert from "node:assert/strict";
import { it } from "node:test";
import { inflateSync } from "node:zlib";
import { advise, decodeLink, encodeLink, init } from "nextcue";

const scenario = (changes = {}) => ({
  options: ["A", "B"],
  cues: [{ name: "a", prior: { kind: "normal", mean: 0, sd: 1 } }],
  values: [[Math.sqrt(3)], [null]],
  ...changes,
});

it("asks for init, which can be tried again after a failure", async () => {
  assert.throws(() => advise({ scenario: scenario() }), /await init\(\)/);
  await assert.rejects(init("no-such-file.wasm"), /ENOENT/);
  await Promise.all([init(), init()]);
});

it("returns plain data", () => {
  const advice = advise({ scenario: scenario({ noise: undefined }) });
  assert.deepEqual(advice, JSON.parse(JSON.stringify(advice)));
  assert.deepEqual(advice.next, { option: 1, cue: 0, reason: "probabilityGain" });
  // A leads by √3, and the difference has variance 3: Φ(1).
  assert.ok(Math.abs(advice.posterior[0] - 0.841345) < 1e-4);
});

it("refuses what JSON would quietly change, names the field, and stays usable", () => {
  const cyclic = scenario();
  cyclic.marks = [cyclic];
  for (const [input, message] of [
    [{ scenario: scenario({ values: [[1], [Number.NaN]] }) }, /^scenario\.values\[1\]\[0\]: must be a finite number/],
    [{ scenario: scenario({ noise: Number.POSITIVE_INFINITY }) }, /^scenario\.noise: must be a finite number/],
    [{ scenario: scenario({ values: [[1], [undefined]] }) }, /^scenario\.values\[1\]\[0\]: .* is undefined/],
    [{ scenario: scenario({ options: ["A", new Date()] }) }, /^scenario\.options\[1\]: .* a Date/],
    [{ scenario: scenario({ noize: 1 }) }, /^scenario\.noize: unknown field/],
    [
      { scenario: scenario({ cues: [{ name: "a", weight: -1 }] }) },
      /^scenario\.cues\[0\]\.weight: must be a number of 0 or more$/,
    ],
    [{ scenario: cyclic }, /must not contain itself/],
    [{}, /^input: missing field `scenario`/],
    [undefined, /^input: /],
  ]) {
    assert.throws(() => advise(input), { name: "Error", message });
  }
  assert.equal(advise({ scenario: scenario({ values: [Float64Array.of(1), Float64Array.of(2)] }) }).stop, "complete");
});

it("carries a scenario through a link, which is plain zlib in base64url", () => {
  const given = scenario({ options: ["<b>&é", "B"], marks: [{ option: 1, cue: 0, estimate: 0.1 + 0.2 }] });
  const { fragment } = encodeLink({ scenario: given });
  assert.match(fragment, /^d=[\w-]+$/);
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(fragment.slice(2), "base64url"))).state.scenario, given);
  assert.deepEqual(decodeLink({ fragment }), { scenario: given });
  assert.throws(() => decodeLink({ fragment: fragment.slice(0, -9) }), /^Error: fragment: This link is cut short/);
  assert.throws(() => encodeLink({ scenario: scenario({ noise: -1 }) }), /scenario\.noise/);
});
