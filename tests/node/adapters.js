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

const treeCases = ({ data, blankEvery = {}, trainOn, testOn, ...request }) => {
  const { columns, rows } = dataSet(data);
  const blanked = rows.map((row, index) =>
    row.map((value, column) => (index % blankEvery[columns[column]] === 0 ? null : value)),
  );
  return { columns, rows: blanked, ...(trainOn && { splitColumn: "split" }), ...request };
};

/** Lists for "in" are sets, so they take the order that the case has. */
const likeExpected = (nodes, expected = []) =>
  nodes.map((node, index) => {
    const wanted = expected[index]?.value;
    return Array.isArray(wanted)
      ? { ...node, value: node.value.toSorted((a, b) => wanted.indexOf(a) - wanted.indexOf(b)) }
      : node;
  });

export const trees = {
  evaluate: ({ tree, ...request }) => {
    const [scored] = nextcue.scoreTrees({ ...treeCases(request), trees: [tree] }).trees;
    return { ...scored.train, linearThreshold: scored.linear.threshold };
  },
  scoreLevels: nextcue.scoreLevels,
  classify: (request) => {
    const { decisions, nodesVisited } = nextcue.classify(request);
    return { classes: decisions.map((decision) => ["noise", "signal"][decision] ?? "undecided"), nodesVisited };
  },
  splits: (request, expected) => ({
    splits: likeExpected(nextcue.buildTrees(treeCases(request)).splits, expected.splits),
  }),
  build: (request, expected) => ({
    trees: nextcue
      .buildTrees(treeCases(request))
      .trees.map((found, index) => ({ ...found, tree: likeExpected(found.tree, expected.trees[index]?.tree) })),
  }),
  select: nextcue.selectTree,
  optimal: ({ maxLevels, ...request }) => {
    const built = maxLevels.map((levels) =>
      nextcue.buildTrees({ ...treeCases(request), algorithm: "exact", maxLevels: levels }),
    );
    return {
      conditions: built[0].conditions,
      balancedAccuracy: built.map(({ trees }) => trees[0].train.balancedAccuracy),
    };
  },
};
