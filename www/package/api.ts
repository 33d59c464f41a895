// The typed functions of the package.

import { onCases, onFile, plain, withTimes } from "./calls.js";
import type * as types from "./types.js";

export type * from "./types.js";

/** What to find out next, each option's chance of being best, and what each strategy picks. */
export const advise = plain<types.AdviseRequest, types.Advice>("advise");

/** A scenario as the fragment of a link to the app, without the `#`. */
export const encodeLink = plain<types.EncodeLinkRequest, types.Link>("encodeLink");

/** The scenario in a link's fragment. */
export const decodeLink = plain<types.Link, types.DecodedLink>("decodeLink");

/** The scenario in a CSV, TSV, XLSX or saved file. */
export const readTable = onFile<types.ReadTable>("readTable");

/** The columns and rows of a CSV, TSV or XLSX file of past cases. */
export const readCases = onFile<types.ReadCases>("readCases");

/** Priors, directions, weights, noise and correlations from past cases. */
export const learnModel = onCases<types.SampleSettings, types.Learned>("learnModel");

/** Races the ways of choosing what to find out, on held-out rows. */
export const racePolicies = onCases<types.RaceRequest, types.Race>("racePolicies");

/** Each option's chance against the value of one unknown cell. */
export const whatIf = plain<types.CellRequest, types.Curve>("whatIf");

/** How far each weight can move before the choice changes. */
export const weightRanges = plain<types.ScenarioRequest, types.WeightRanges>("weightRanges");

/** Where to look first, and where after that, within a budget. */
export const planLooks = plain<types.PlanRequest, types.Plan>("planLooks");

/** The chances and gains from the cues' validities alone. */
export const naiveBayes = plain<types.ScenarioRequest, types.NaiveBayes>("naiveBayes");

/** The expected value of each unknown cell, and its sd. */
export const estimateUnknowns = plain<types.ScenarioRequest, types.UnknownEstimates>("estimateUnknowns");

/** Study 1: a strategy's accuracy by the number and spread of known cells. */
export const runStudy = plain<Partial<types.StudyRequest>, types.Study>("runStudy");

/** Study 1 for every strategy. */
export const compareStrategies = plain<Partial<types.StudyRequest>, types.Comparison>("compareStrategies");

/** How all of Study 1's tasks under one pattern of known cells turn out. */
export const countTasks = plain<types.CountRequest, types.Tally>("countTasks");

/** Why estimates matter, on a single cue. */
export const oneCue = plain<types.OneCueRequest, types.OneCue>("oneCue");

/** Every way in which some numbers of known cells can be spread. */
export const distributionLevels = plain<types.LevelsRequest, types.Levels>("distributionLevels");

/** A rule's effect between the neighbouring cells of any table. */
export const aggregateRuleEffect = plain<types.AggregateRequest, types.AggregateEffect>("aggregateRuleEffect");

/** Studies 2 and 3 on a data set. */
export const studyData = onCases<types.SampleSettings, types.DataStudy>("studyData");

/** Take-the-best, tallying and regression on a data set, in fitting and in prediction. */
export const runContest = onCases<types.ContestRequest, types.Contest>("runContest");

/** The tasks of the human study. */
export const practiceTasks = plain<Partial<types.TasksRequest>, types.Tasks>("practiceTasks");

/** The results of one run of those tasks, or of a class's. */
export const scoreRuns = plain<types.RunsRequest, types.PracticeResults>("scoreRuns");

/** Which strategy, weights and estimates a person's choices point to. */
export const fitChoices = plain<types.ChoicesRequest, types.ChoiceFit>("fitChoices");

/** An accuracy placed between chance and the accuracy with everything known. */
export const achievement = plain<types.AchievementRequest, types.Achievement>("achievement");

/** Fast-and-frugal trees from past cases. */
export const buildTrees = onCases<Partial<types.TreeRequest>, types.BuiltTrees>("buildTrees");

/** How given trees do on past cases, and when cues are misread or missing. */
export const scoreTrees = onCases<Partial<types.TreeRequest>, types.ScoredTrees>("scoreTrees");

/** Takes each row down a tree. */
export const classify = onCases<types.ClassifyRequest, types.Classified>("classify");

/** Trees judge each option, and a cue table finds out one fact a round. */
export const runCascade = onCases<types.CascadeRequest, types.Cascade>("runCascade");

/** The tree with the highest weighted accuracy. */
export const selectTree = plain<types.SelectRequest, types.Selected>("selectTree");

/** Every distinct score of a linear model with a few states. */
export const scoreLevels = plain<types.ScoreLevelsRequest, types.ScoreLevels>("scoreLevels");

/** Sensitivity and criteria from a table of ratings. */
export const fitDetection = plain<types.DetectionRequest, types.DetectionFit>("fitDetection");

/** The criteria with the highest expected utility. */
export const placeCriteria = plain<types.PlaceRequest, types.Placement>("placeCriteria");

/** Whether two rating tables differ in sensitivity, or in a criterion. */
export const compareDetection = plain<types.CompareRequest, types.DetectionComparison>("compareDetection");

/** How surprising so many successes would be from a fair coin. */
export const signTest = plain<types.SignRequest, types.SignTest>("signTest");

/** Bayes' rule. */
export const updateBelief = plain<types.BeliefRequest, types.Belief>("updateBelief");

/** How far something will go in all, from how far it has got. */
export const predictTotal = plain<types.TotalRequest, types.Total>("predictTotal");

/** How far it pays to adjust from an anchor. */
export const adjustFromAnchor = plain<types.Anchoring, types.Adjustment>("adjustFromAnchor");

/** How unequal reporting biases a learner that is trained on its own records. */
export const simulateFeedback = plain<types.Feedback, types.FeedbackResult>("simulateFeedback");

/** How well confidence matches being right. */
export const scoreCalibration = plain<types.CalibrationRequest, types.Calibration>("scoreCalibration");

/** The accuracy of following the surer of two friends. */
export const followConfident = plain<types.Friends, types.Pooling>("followConfident");

/** How people with the same insight rate their own scores. */
export const selfAssess = plain<types.SelfAssessment, types.SelfAssessed>("selfAssess");

/** Every order of search between discrimination and validity. */
export const searchOrders = plain<types.SearchCues, types.SearchOrders>("searchOrders");

/** How people search and stop, under one model. */
export const fitSearchStop = plain<types.SearchRequest, types.SearchFit>("fitSearchStop");

/** The same under all six models. */
export const compareSearchStop = plain<types.SearchRequest, types.SearchFits>("compareSearchStop");

/** The choices of people who search and stop in known ways. */
export const simulateSearchStop = plain<types.SearchersRequest, types.SimulatedChoices>("simulateSearchStop");

type Diffusion = Omit<Partial<types.Diffusion>, "times">;
type TypedPassage = Omit<types.Passage, "upperDensity" | "lowerDensity"> & {
  upperDensity: Float64Array;
  lowerDensity: Float64Array;
};

/** The exact error rate, mean time and densities of a diffusion. Times in a `Float64Array` are far quicker, and give the same. */
export function solveDiffusion(request: Diffusion & { times: Float64Array }): TypedPassage;
export function solveDiffusion(request: Diffusion & { times?: number[] }): types.Passage;
export function solveDiffusion(request: Diffusion & { times?: number[] | Float64Array }): types.Passage | TypedPassage {
  const { times, ...rest } = request ?? {};
  return times instanceof Float64Array
    ? withTimes(rest, times)
    : plain<object, types.Passage>("solveDiffusion")(request);
}

/** Seeded trials of a diffusion. */
export const simulateDiffusion = plain<Partial<types.DiffusionSimulation>, types.DiffusionTrials>("simulateDiffusion");

/** Where the evidence is at a deadline, with no bounds. */
export const spreadEvidence = plain<Partial<types.Spreading>, types.Spread>("spreadEvidence");

/** The threshold with the highest reward rate. */
export const optimiseThreshold = plain<Partial<types.RewardTask>, types.Reward>("optimiseThreshold");

/** The time that an accuracy takes at a deadline, and when free to stop. */
export const compareProtocols = plain<types.ProtocolSettings, types.Protocols>("compareProtocols");

/** The Neyman–Pearson test for two error rates. */
export const planFixedSample = plain<types.SampleTest, types.FixedSample>("planFixedSample");

/** Seeded trials of Wald's test for the same rates. */
export const simulateWald = plain<types.WaldSettings, types.WaldTrials>("simulateWald");

/** A sequential test among any number of hypotheses. */
export const runSequentialTest = plain<types.SequentialTest, types.SequentialResult>("runSequentialTest");

/** The same test on a table's cues. */
export const accumulateCues = plain<types.CueStairs, types.SequentialResult>("accumulateCues");

/** Seeded trials of leaky competing accumulators. */
export const simulateAccumulators = plain<Partial<types.Accumulators>, types.AccumulatorTrials>("simulateAccumulators");

/** The chance that each accumulator leads at a given time. */
export const interrogateAccumulators = plain<types.Interrogation, types.Interrogated>("interrogateAccumulators");

/** The time that an accuracy takes under each rule, by the number of options. */
export const hicksLaw = plain<Partial<types.HickSettings>, types.Hick>("hicksLaw");

/** How the last few stimuli change the next response. */
export const predictSequenceEffect = plain<Partial<types.SequenceSettings>, types.SequenceEffect>(
  "predictSequenceEffect",
);

/** Follows a cue through gaps and sudden changes. */
export const trackCue = plain<Partial<types.Tracker>, types.Track>("trackCue");

/** Which stored situation an estimate is most like. */
export const matchSituations = plain<types.MatchSettings, types.Matched>("matchSituations");

/** The expected utility of actions under several goals. */
export const scoreActions = plain<types.Actions, types.ActionScores>("scoreActions");

/** The best degree of force between a local and a global goal. */
export const balanceGoals = plain<Partial<types.BalanceSettings>, types.Balance>("balanceGoals");

/** How a held decision lags as the weight of the goals changes. */
export const sweepGoals = plain<Partial<types.SweepSettings>, types.Sweep>("sweepGoals");
