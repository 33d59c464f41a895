// A table given as text, or as the records of a data frame.

import assert from "node:assert/strict";
import { before, it } from "node:test";
import { init, readCases, readTable } from "nextcue";

before(() => init());

const names = ({ cues }) => cues.map((cue) => cue.name);

it("reads text as it stands, whatever the region's usual encoding", () => {
  const { scenario } = readTable({ text: "Flat;Größe;Rent\nÉ;1,5;800\nB;2;", region: "ru" });
  assert.deepEqual(
    [scenario.options, names(scenario)],
    [
      ["É", "B"],
      ["Größe", "Rent"],
    ],
  );
  assert.deepEqual(scenario.values, [
    [1.5, 800],
    [2, null],
  ]);
});

it("takes each kind of value that a data frame has, and keeps every digit", () => {
  const { scenario, open } = readTable({
    records: [
      { "Rent ↓": 1.125, name: 'A "1"\tx', "Lift ↑": true, "Free ↓": new Date("2027-03-01"), "Size ↑": 50n },
      { "Rent ↓": Number.NaN, name: "B, C", "Lift ↑": false, "Free ↓": new Date("2027-03-03T12:00Z") },
      { "Rent ↓": 0.1 + 0.2, name: "D", "Lift ↑": null, "Free ↓": new Date(Number.NaN), "Size ↑": 1e-7 },
    ],
  });
  assert.deepEqual(scenario.options, ['A "1" x', "B, C", "D"]);
  assert.deepEqual(scenario.values, [
    [1.125, 1, 0, 50],
    [null, 0, 2.5, null],
    [0.1 + 0.2, null, null, 1e-7],
  ]);
  assert.deepEqual(open, []);
});

it("takes a local midnight as that day, east of Greenwich too", (test) => {
  const { TZ } = process.env;
  test.after(() => (TZ === undefined ? delete process.env.TZ : Object.assign(process.env, { TZ })));
  process.env.TZ = "Asia/Tokyo";
  const records = [1, 4].map((day) => ({ name: `Firm ${day}`, Ready: new Date(2027, 2, day) }));
  const { cues, values } = readTable({ records }).scenario;
  assert.deepEqual([cues[0].unit, values], ["days from 2027-03-01", [[0], [3]]]);
});

it("finds the names under R's key or under the one given, and never takes a cue's numbers for them", () => {
  const records = [
    { Rent: 800, id: 1, Size: 50 },
    { Rent: 900, id: 2, Size: 60 },
  ];
  const { scenario } = readTable({ records, nameColumn: "id" });
  assert.deepEqual(
    [scenario.options, names(scenario)],
    [
      ["1", "2"],
      ["Rent", "Size"],
    ],
  );
  const fromR = [
    { Road: "Paved", Rent: 800, _row: "1" },
    { Road: "Gravel", Rent: 900, _row: "2" },
  ];
  assert.deepEqual(readTable({ records: fromR }).scenario.options, ["1", "2"]);
  assert.throws(() => readTable({ records }), /^Error: nameColumn: .* out of Rent, id, Size$/);
});

it("reads past cases from records, which need no names", () => {
  const { columns, rows } = readCases({
    records: [
      { a: 1.125, b: 2 },
      { a: 3, b: null },
    ],
  });
  assert.deepEqual(
    [columns, rows],
    [
      ["a", "b"],
      [
        [1.125, 2],
        [3, null],
      ],
    ],
  );
});

it("names the field at fault", () => {
  const first = { name: "A", Rent: 800 };
  for (const [request, message] of [
    [{ records: [first, { name: "B", Rent: Number.POSITIVE_INFINITY }] }, /^records\[1\]\.Rent: must be a finite/],
    [{ records: [first, { name: "B", Rent: [1] }] }, /^records\[1\]\.Rent: must be/],
    [{ records: [first, { Rent: 900 }], nameColumn: "name" }, /^records\[1\]\.name: must be the option's name/],
    [{ records: [first, ["B", 900]] }, /^records\[1\]: must be an object/],
    [{ records: { name: ["A", "B"] } }, /^records: must be a list/],
    [{ records: [first] }, /^records: A table needs two options/],
    [{ text: "a", records: [] }, /^input: must have only one of/],
    [{ text: 1 }, /^text: must be a string/],
    [{}, /^bytes: must be/],
  ])
    assert.throws(() => readTable(request), { message });
});
