// Seeded abuse of the whole package. Every answer is sound or a clear error, and the engine works afterwards.
// FUZZ_ROUNDS multiplies the number of tries.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { before, describe, it } from "node:test";
import { deflateSync } from "node:zlib";
import * as nextcue from "nextcue";
import { changed, changesOf, faultOf, seeded } from "./mutants.js";
import { REQUESTS } from "./requests.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);

/** Fewer tries where one takes long. */
const TRIES = { hicksLaw: 3, simulateAccumulators: 40, compareSearchStop: 40 };

const CALLS = { ...nextcue };

before(() => nextcue.init());

it("the requests cover every function", () => {
  assert.deepEqual([...Object.keys(REQUESTS), "init"].sort(), Object.keys(nextcue).sort());
});

describe("extreme values", () => {
  for (const [name, requests] of Object.entries(REQUESTS)) {
    it(name, () => {
      const [call, below] = [CALLS[name], seeded(1)];
      for (const request of requests) {
        const [first, all] = [call(request), [...changesOf(request)]];
        for (let tries = 0; tries < ROUNDS * (TRIES[name] ?? 120); tries++) {
          const changes = Array.from({ length: 1 + below(2) }, () => all[below(all.length)]);
          assert.equal(faultOf(call, changed(request, changes)), undefined, JSON.stringify(changes));
        }
        assert.deepEqual(call(request), first);
      }
    });
  }
});

const SCRAPS = [
  ...",;\t\n\r\"'()%€−-.e0 9=?{}[]:\0\ufeff",
  "sep=",
  "1e999",
  "NA",
  "yes",
  "𝒳",
  "1.234,5",
  "null",
  "```",
  "|---|",
].map((scrap) => Buffer.from(scrap));

/** The bytes with a few stretches cut, repeated, or replaced by a scrap or a random byte. */
function damaged(bytes, below) {
  let result = Buffer.from(bytes);
  for (let edits = 1 + below(5); edits > 0; edits--) {
    const from = below(result.length + 1);
    const to = from + below(2) * below(8);
    const put = [[], result.subarray(below(from + 1), from), SCRAPS[below(SCRAPS.length)], [below(256)]][below(4)];
    result = Buffer.concat([result.subarray(0, from), Buffer.from(put), result.subarray(to)]);
  }
  return result;
}

describe("damaged input", () => {
  const tables = [
    'Flats\n\nname;rent (€);lift;noise\nA;"1.234,5";yes;Light\nB;(12);no;Heavy\nC;7%;?;Light\nTotal;3;;\n',
    "| name | x | y |\n|---|---|---|\n| A | 1e3 | −2 |\n| B | $4.50 | NA |\n",
    "x\ty\n1 000\t2\n3\t\n",
  ];
  for (const name of ["readTable", "readCases"]) {
    it(name, () => {
      const below = seeded(2);
      for (let tries = 0; tries < ROUNDS * 3000; tries++) {
        const bytes = damaged(tables[below(tables.length)], below);
        const request = { bytes, transposed: below(4) === 0 };
        assert.equal(faultOf(CALLS[name], request), undefined, bytes.toString("hex"));
      }
    });
  }

  it("decodeLink, on the text and the values of each stored cue table", (context) => {
    const [below, folder] = [seeded(3), new URL("../samples/", import.meta.url)];
    // decodeLink refuses another page's document unread. The samples of browser storage are no documents, and have no page.
    const documents = readdirSync(folder)
      .filter((name) => name.endsWith(".json"))
      .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")))
      .filter((sample) => sample.page === "table");
    assert.ok(documents.length > 0);

    for (const document of documents) {
      const [all, tries] = [[...changesOf(document)], ROUNDS * 3000];
      let [accepted, refusedForState] = [0, 0];
      // A refusal that gives a path into the state shows that the envelope was read.
      const namesState = new RegExp(`: (${Object.keys(document.state).join("|")})[.[:]`);
      const decode = (request) => {
        try {
          const result = nextcue.decodeLink(request);
          accepted++;
          return result;
        } catch (error) {
          if (namesState.test(error.message)) refusedForState++;
          throw error;
        }
      };
      for (let tried = 0; tried < tries; tried++) {
        const text = JSON.stringify(changed(document, [all[below(all.length)]]));
        const fragment = `d=${deflateSync(below(2) ? text : damaged(text, below)).toString("base64url")}`;
        assert.equal(faultOf(decode, { fragment }), undefined, fragment);
      }
      const tally = `of ${tries}, ${accepted} were accepted and ${refusedForState} refused for their state`;
      context.diagnostic(tally);
      assert.ok(accepted > tries / 10 && refusedForState > tries / 10, tally);
      assert.ok(accepted + refusedForState > tries / 3, tally);
    }
  });
});
