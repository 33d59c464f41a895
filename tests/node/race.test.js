// The race on real data. It prints the figures that the manual quotes.

import assert from "node:assert/strict";
import { it } from "node:test";
import { init, racePolicies } from "nextcue";
import { dataSet, skip } from "./outside.js";

await init();

/** Each file's criterion, then its labels and the columns that give the criterion away. */
const SETS = {
  "../german-cities": ["population", "name"],
  "attractiveness-men": ["criterion", "object", "recognition"],
  "attractiveness-women": ["criterion", "object", "recognition"],
  biodiversity: ["species", "island", "endemic_species"],
  "body-fat": ["bodyfat", "density"],
  "car-accidents": ["rate"],
  "cow-manure": ["o2up", "log_o2up"],
  "fuel-consumption": ["fuel_pc", "state", "fuel_n"],
  "house-prices": ["price"],
  "land-rent": ["alf_rent"],
  "mammal-sleep": ["total_sleep", "species", "nondream_sleep", "dream_sleep"],
  mortality: ["mort"],
  obesity: ["soma"],
  "professor-salaries": ["salary"],
  rainfall: ["rain"],
};

/** The advice's mean lead over a policy after two looks, in points, and its standard error across the data sets. */
function leads(bare) {
  const races = Object.entries(SETS).map(([name, leftOut]) => {
    const { columns, rows } = dataSet(`environments/${name}.csv`);
    const cues = columns.filter((column) => !leftOut.includes(column));
    return racePolicies({ columns, rows, criterion: leftOut[0], cues, race: { looks: 2, bare } }).policies;
  });
  return (policy) => {
    const points = races.map((race) => 100 * race.find((result) => result.policy === policy).points[2].adviceLead.mean);
    const mean = points.reduce((sum, lead) => sum + lead) / points.length;
    const error = Math.sqrt(
      points.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (points.length - 1) / points.length,
    );
    console.log(
      `${bare ? "bare" : "learned"}, over ${policy}: ${mean.toFixed(1)} ± ${error.toFixed(1)}; cities ${points[0].toFixed(1)}`,
    );
    return { mean, error };
  };
}

it("with a learned model, the advice beats random looks and CB-A", { skip }, () => {
  const over = leads(false);
  for (const { mean, error } of [over("random"), over("cbAcquire")]) assert.ok(mean > 2 * error);
  assert.ok(Math.abs(over("bestCueFirst").mean) < 2);
});

it("on a bare table, it beats random looks and is level with CB-A", { skip }, () => {
  const over = leads(true);
  assert.ok(over("random").mean > 2);
  assert.ok(Math.abs(over("cbAcquire").mean) < 1.5);
});
