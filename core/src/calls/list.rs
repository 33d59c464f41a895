//! The one list of calls. The dispatcher, the package's functions and their TypeScript types all come from it.
//!
//! An entry gives the call's name in JavaScript and in Rust, its request and result, and the function that answers
//! it. That function may take `cases`, a case `file` or `bytes` beside the `request`, and may report `progress`.

use super::dispatch::calls;
use super::*;
use crate::model;

calls! {
  package {
    /// What to find out next, each option's chance of being best, and what each strategy picks.
    "advise" Advise: AdviseRequest => Advice = advise(request);
    /// A made-up table on which two strategies choose differently.
    "findDisagreement" FindDisagreement: DisagreementRequest => Disagreement = find_disagreement(request);
    /// A scenario as the fragment of a link to the app, without the `#`.
    "encodeLink" EncodeLink: EncodeLinkRequest => Link = encode_link(request);
    /// Any table file, or a saved file of any page, as the fragment of a link to the app.
    "encodeFile" EncodeFile: FileOptions => EncodedFile = encode_file(reading, bytes);
    /// The scenario in a link's fragment.
    "decodeLink" DecodeLink: Link => DecodedLink = decode_link(request);
    /// The scenario in a CSV, TSV, XLSX or saved file.
    "readTable" ReadTable: FileOptions => ReadTable = read_table(reading, bytes);
    /// The values in any table file or saved cue table, as a Markdown table.
    "writeTable" WriteTable: FileOptions => WrittenTable = write_table(reading, bytes);
    /// The columns and rows of a CSV, TSV or XLSX file of past cases.
    "readCases" ReadCases: FileOptions => ReadCases = read_cases(reading, bytes);
    /// Priors, directions, weights, noise and correlations from past cases.
    "learnModel" LearnModel: model::learning::SampleSettings => model::learning::Learned = learn_model(cases, request, progress);
    /// Races the ways of choosing what to find out, on held-out rows.
    "racePolicies" RacePolicies: RaceRequest => model::learning::Race = race_policies(cases, request, progress);
    /// Each option's chance against the value of one unknown cell.
    "whatIf" WhatIf: CellRequest => model::advice::Curve = what_if(request, progress);
    /// The smallest changes to a known value, a whole cue or a weight that would alter the choice.
    "smallestChanges" FindSmallestChanges: ScenarioRequest => SmallestChanges = smallest_changes(request, progress);
    /// The chances once some changes are made.
    "tryChanges" TryChanges: ChangesRequest => TriedChanges = try_changes(request);
    /// The 80% interval of each option's worth, and of each weight.
    "intervals" FindIntervals: ScenarioRequest => model::advice::Intervals = intervals(request);
    /// How far each weight can move before the choice changes.
    "weightRanges" WeightRanges: ScenarioRequest => WeightRanges = weight_ranges(request, progress);
    /// Where to look first, and where after that, within a budget.
    "planLooks" PlanLooks: PlanRequest => model::advice::Plan = plan_looks(request, progress);
    /// The chances and gains from the cues' validities alone.
    "naiveBayes" NaiveBayes: ScenarioRequest => model::advice::NaiveBayes = naive_bayes(request);
    /// The expected value of each unknown cell, and its sd.
    "estimateUnknowns" EstimateUnknowns: ScenarioRequest => UnknownEstimates = estimate_unknowns(request);
    /// What a person's looks cost, how they searched, and whether they chose a best option.
    "scoreAttempt" ScoreAttempt: AttemptRequest => model::attempt::AttemptScore = score_attempt(request);
    /// Study 1: a strategy's accuracy by the number and spread of known cells.
    "runStudy" RunStudy: StudyRequest => Study = run_study(request, progress);
    /// Study 1 for every strategy.
    "compareStrategies" CompareStrategies: StudyRequest => Comparison = compare_strategies(request, progress);
    /// How all of Study 1's tasks under one pattern of known cells turn out.
    "countTasks" CountTasks: CountRequest => model::study::Tally = count_tasks(request);
    /// Study 1's accuracy for each combination of known cells, option imbalance and cue balance.
    "scoreSpreads" ScoreSpreads: StudyRequest => Spreads = score_spreads(request);
    /// Why estimates matter, on a single cue.
    "oneCue" OneCue: OneCueRequest => OneCue = one_cue(request);
    /// Every way in which some numbers of known cells can be spread.
    "distributionLevels" DistributionLevels: LevelsRequest => Levels = distribution_levels(request);
    /// A rule's effect between the neighbouring cells of any table.
    "aggregateRuleEffect" AggregateRuleEffect: AggregateRequest => model::study::AggregateEffect = aggregate_rule_effect(request);
    /// Studies 2 and 3 on a data set.
    "studyData" StudyData: model::learning::SampleSettings => model::study::DataStudy = study_data(cases, request, progress);
    /// Take-the-best, tallying and regression on a data set, in fitting and in prediction.
    "runContest" RunContest: ContestRequest => model::study::Contest = run_contest(cases, request, progress);
    /// The tasks of the human study.
    "practiceTasks" PracticeTasks: TasksRequest => Tasks = practice_tasks(request);
    /// The results of one run of those tasks, or of a class's.
    "scoreRuns" ScoreRuns: RunsRequest => model::practice::PracticeResults = score_runs(request, progress);
    /// Which strategy, weights and estimates a person's choices point to.
    "fitChoices" FitChoices: ChoicesRequest => model::practice::ChoiceFit = fit_choices(request);
    /// An accuracy placed between chance and the accuracy with everything known.
    "achievement" Achievement: AchievementRequest => Achievement = achievement(request);
    /// Fast-and-frugal trees from past cases.
    "buildTrees" BuildTrees: TreeRequest => BuiltTrees = build_trees(cases, request, progress);
    /// How given trees do on past cases, and when cues are misread or missing.
    "scoreTrees" ScoreTrees: TreeRequest => ScoredTrees = score_trees(cases, request);
    /// Takes each row down a tree.
    "classify" Classify: ClassifyRequest => Classified = classify(cases, request);
    /// Trees judge each option, and a cue table finds out one fact a round.
    "runCascade" RunCascade: CascadeRequest => Cascade = run_cascade(cases, request);
    /// The tree with the highest weighted accuracy.
    "selectTree" SelectTree: SelectRequest => Selected = select_tree(request);
    /// Every distinct score of a linear model with a few states.
    "scoreLevels" ScoreLevels: ScoreLevelsRequest => ScoreLevels = score_levels(request);
    /// Sensitivity and criteria from a table of ratings.
    "fitDetection" FitDetection: DetectionRequest => model::detection::DetectionFit = fit_detection(request);
    /// The criteria with the highest expected utility.
    "placeCriteria" PlaceCriteria: PlaceRequest => model::detection::Placement = place_criteria(request);
    /// Whether two rating tables differ in sensitivity, or in a criterion.
    "compareDetection" CompareDetection: CompareRequest => model::detection::DetectionComparison = compare_detection(request);
    /// How surprising so many successes would be from a fair coin.
    "signTest" SignTest: SignRequest => model::detection::SignTest = sign_test(request);
    /// Bayes' rule.
    "updateBelief" UpdateBelief: BeliefRequest => Belief = update_belief(request);
    /// How far something will go in all, from how far it has got.
    "predictTotal" PredictTotal: TotalRequest => Total = predict_total(request);
    /// How far it pays to adjust from an anchor.
    "adjustFromAnchor" AdjustFromAnchor: model::bayes::Anchoring => model::bayes::Adjustment = adjust_from_anchor(request);
    /// How unequal reporting biases a learner that is trained on its own records.
    "simulateFeedback" SimulateFeedback: model::bayes::Feedback => model::bayes::FeedbackResult = simulate_feedback(request);
    /// How well confidence matches being right.
    "scoreCalibration" ScoreCalibration: CalibrationRequest => model::bayes::Calibration = score_calibration(request);
    /// The accuracy of following the surer of two friends.
    "followConfident" FollowConfident: model::bayes::Friends => model::bayes::Pooling = follow_confident(request);
    /// How people with the same insight rate their own scores.
    "selfAssess" SelfAssess: model::bayes::SelfAssessment => model::bayes::SelfAssessed = self_assess(request);
    /// Every order of search between discrimination and validity.
    "searchOrders" SearchOrders: model::search_stop::SearchCues => model::search_stop::SearchOrders = search_orders(request);
    /// How people search and stop, under one model.
    "fitSearchStop" FitSearchStop: SearchRequest => model::search_stop::SearchFit = fit_search_stop(request, progress);
    /// The same under all six models.
    "compareSearchStop" CompareSearchStop: SearchRequest => SearchFits = compare_search_stop(request, progress);
    /// The choices of people who search and stop in known ways.
    "simulateSearchStop" SimulateSearchStop: SearchersRequest => SimulatedChoices = simulate_search_stop(request);
    /// Seeded trials of a diffusion.
    "simulateDiffusion" SimulateDiffusion: model::accumulation::DiffusionSimulation => model::accumulation::DiffusionTrials = simulate_diffusion(request, progress);
    /// Where the evidence is at a deadline, with no bounds.
    "spreadEvidence" SpreadEvidence: model::accumulation::Spreading => model::accumulation::Spread = spread_evidence(request);
    /// The threshold with the highest reward rate.
    "optimiseThreshold" OptimiseThreshold: model::accumulation::RewardTask => model::accumulation::Reward = optimise_threshold(request);
    /// The time that an accuracy takes at a deadline, and when free to stop.
    "compareProtocols" CompareProtocols: model::accumulation::ProtocolSettings => model::accumulation::Protocols = compare_protocols(request);
    /// The Neyman–Pearson test for two error rates.
    "planFixedSample" PlanFixedSample: model::accumulation::SampleTest => model::accumulation::FixedSample = plan_fixed_sample(request);
    /// Seeded trials of Wald's test for the same rates.
    "simulateWald" SimulateWald: model::accumulation::WaldSettings => model::accumulation::WaldTrials = simulate_wald(request, progress);
    /// A sequential test among any number of hypotheses.
    "runSequentialTest" RunSequentialTest: model::accumulation::SequentialTest => model::accumulation::SequentialResult = run_sequential_test(request);
    /// The same test on a table's cues.
    "accumulateCues" AccumulateCues: model::accumulation::CueStairs => model::accumulation::SequentialResult = accumulate_cues(request);
    /// Seeded trials of leaky competing accumulators.
    "simulateAccumulators" SimulateAccumulators: model::accumulation::Accumulators => model::accumulation::AccumulatorTrials = simulate_accumulators(request, progress);
    /// The chance that each accumulator leads at a given time.
    "interrogateAccumulators" InterrogateAccumulators: model::accumulation::Interrogation => model::accumulation::Interrogated = interrogate_accumulators(request);
    /// The time that an accuracy takes under each rule, by the number of options.
    "hicksLaw" HicksLaw: model::accumulation::HickSettings => model::accumulation::Hick = hicks_law(request, progress);
    /// How the last few stimuli change the next response.
    "predictSequenceEffect" PredictSequenceEffect: model::accumulation::SequenceSettings => model::accumulation::SequenceEffect = predict_sequence_effect(request);
    /// Follows a cue through gaps and sudden changes.
    "trackCue" TrackCue: model::planning::Tracker => model::planning::Track = track_cue(request);
    /// Which stored situation an estimate is most like.
    "matchSituations" MatchSituations: model::planning::MatchSettings => model::planning::Matched = match_situations(request);
    /// The expected utility of actions under several goals.
    "scoreActions" ScoreActions: model::planning::Actions => model::planning::ActionScores = score_actions(request);
    /// The best degree of force between a local and a global goal.
    "balanceGoals" BalanceGoals: model::planning::BalanceSettings => model::planning::Balance = balance_goals(request);
    /// How a held decision lags as the weight of the goals changes.
    "sweepGoals" SweepGoals: model::planning::SweepSettings => model::planning::Sweep = sweep_goals(request);
  }
  // The package wraps this one by hand, to pass long lists as typed arrays.
  wrapped {
    /// The exact error rate, mean time and densities of a diffusion.
    "solveDiffusion" SolveDiffusion: model::accumulation::Diffusion => model::accumulation::Passage = solve_diffusion(request);
  }
  page {
    /// The slow part of `advise`, with the `intervals`.
    "bayesianAdvice" AdviseBayesian: AdviseRequest => AdviceWithIntervals = bayesian_advice(request, progress);
    /// A file as a saved document, or as a grid for the page to read and review.
    "openFile" OpenFile: FileOptions => OpenedFile = open_file(reading, bytes);
    /// A grid as a new table, where that is too much work for the page itself.
    "readGrid" ReadLargeGrid: GridRequest => Result<ReadGrid, crate::import::Unreadable> = read_grid(request);
    /// A file as a document in JSON, for the element's `src`.
    "openAsDocument" OpenAsDocument: FileOptions => String = open_as_document(reading, bytes);
    /// `scoreAttempt` for a class and for several tables, with what the advice and the rules of thumb would have done.
    "judgeSearches" JudgeSearches: Vec<SearchedTable> => Vec<JudgedTable> = judge_searches(request, progress);
    /// A file's text, or a workbook's rows as lines.
    "textOfFile" TextOfFile: FileOptions => String = text_of_file(reading, bytes);
    /// How a file of past cases was read.
    "summariseCases" SummariseCases: () => FileSummary = summarise_cases(file, request);
    /// The past cases whose names hold a search.
    "findCases" FindCases: FindRequest => Found = find_cases(file, request);
  }
}
