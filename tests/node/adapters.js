// The reference cases that name a kind of computation in place of a call, put into the package's terms.

import * as nextcue from "nextcue";
import { dataSet } from "./outside.js";

const byKey = (list, key, value) => Object.fromEntries(list.map((entry) => [key(entry), value(entry)]));
const means = (estimates) =>
  byKey(
    Object.entries(estimates),
    ([key]) => key,
    ([, estimate]) => estimate.mean,
  );
const WEIGHTS = { ranked: "noncompensatory", equal: "equal", cue: "compensatory" };

export const studies = {
  study1Table: (study, expected) => ({
    cells: nextcue.runStudy(study).cells.map((cell, index) => ({
      ...cell,
      ...("publishedPercent" in expected.cells[index] && { publishedPercent: Math.round(100 * cell.accuracy) }),
    })),
  }),
  study1Counts: ({ known, ...study }) => nextcue.countTasks({ study, known }),
  study1RuleEffects: (study) => means(nextcue.runStudy(study).report.taskEffects),
  aggregateRuleEffect: ({ rule, cells }) => {
    const given = cells.map(({ percent, ...cell }) => ({ ...cell, accuracy: percent }));
    const { effect, moves } = nextcue.aggregateRuleEffect({ rule, cells: given });
    return { points: effect, moves };
  },
  achievement: nextcue.achievement,
  oneCue: nextcue.oneCue,
  distributionLevels: nextcue.distributionLevels,
  study3: ({ data, criterion, cues }) => {
    const study = nextcue.studyData({ ...dataSet(data), criterion, cues: cues.map((cue) => cue.name) });
    const variants = study.variants.map((variant) => ({
      ...means(variant.taskEffects),
      fullInformationAccuracy: variant.fullInformationAccuracy,
      cutoff: variant.cutoffs,
      estimate: variant.estimates,
      weights: WEIGHTS[variant.weights],
    }));
    return { pairs: study.pairs, variants };
  },
  environment: ({ data, ...request }) => nextcue.studyData({ ...dataSet(data), ...request }).environment,
  pairwise: ({ data, ...request }) => {
    const contest = nextcue.runContest({ ...dataSet(data), ...request, contest: { splits: 2 } });
    return {
      ...contest,
      accuracy: byKey(
        contest.results,
        (result) => result.strategy,
        (result) => result.fitted,
      ),
    };
  },
  fitChoices: (request) => {
    const fit = nextcue.fitChoices(request);
    const each = (field) =>
      byKey(
        fit.candidates,
        (one) => `${one.strategy}/${one.estimates}`,
        (one) => one[field],
      );
    return {
      logEvidence: each("logEvidence"),
      posterior: each("posterior"),
      weights: fit.weights.map((weight) => weight.mean),
      unknownTerms: fit.unknownTerms.map((term) => term.mean),
      pooledEstimate: fit.pooledEstimate.mean,
    };
  },
};
