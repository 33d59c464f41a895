//! The words of this page.

use super::Part;
use super::spread::Chooser;
use crate::model::strategy::{Cutoffs, Estimates, Utility, Weights};
use crate::model::study::{Contestant, Measure, Scoring, WeightSpread};
use crate::model::table::Direction;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::words::{all_of, measure_in_sentence};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Studies";
pub const PAGE_QUESTION: &str = "Does it matter which values you know?";
pub const HELP: &[&str] = &[
    "These studies count how often each strategy picks the best option, over many tables.",
    "In the first part, you choose which values are known. The others repeat published studies.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Spread => "Try it",
    Artificial => "Study 1",
    OneCue => "One cue",
    Data => "Real data",
    Contest => "The contest",
}];
pub const SPREAD_QUESTION: &str = "Does it matter which values you know?";
pub const SPREAD_SITUATION: &str = "You choose between two options, knowing only the ticked values. Weighted additive adds up what is known. Take-the-best, a heuristic, follows the first cue that favours one option.";
pub const SPREAD_SUGGESTION: &str =
    "Hide two values of A, and tick two of B instead. Which strategy notices?";
pub const SPREAD_OPTIONS: [&str; 2] = ["A", "B"];
pub const KNOWN_VALUES: &str = "The values that are known";
pub const KNOWN_SIGNS: Labels<bool> = labels![false => "?", true => "✓"];
pub const UNKNOWN_IS_AVERAGE: &str = "Let take-the-best count an unknown as average";
pub const CHOOSERS: Labels<Chooser> = labels![Chooser {
    WeightedAdditive => "Weighted additive",
    TakeTheBest => "Take-the-best",
    WithoutGuesses => "Take-the-best, leaving out its guesses",
}];
pub const BARS_TITLE: &str = "How often each picks the better option";
pub const LAST_BAR: &str = "The last bar counts only the tables in which take-the-best finds a reason. Those are easier, so do not compare it with the first bar.";
pub const NOTHING_KNOWN: &str = "With nothing known, both strategies can only guess.";
pub const NO_SHARED_CUE: &str = "Take-the-best favours neither option, but with no cue known for both, it never compares like with like.";
pub const EVEN: &str = "Take-the-best favours neither option, since they are equally well known. A cue known for both gives it a sounder reason.";
pub const FAIR_TO_UNKNOWNS: &str = "Take-the-best now counts an unknown as average, so it no longer favours the better-known option.";
pub const SETTING_ASIDE_HELPED: &str =
    "Knowing less helped take-the-best by making the comparison fairer.";
pub const IMBALANCE_TITLES: Labels<bool> = labels![
    false => "With four values known, option imbalance hurts only the heuristic",
    true => "With unknowns as average, option imbalance hurts neither",
];
pub const BALANCE_TITLES: Labels<bool> = labels![
    false => "With four values known, cue balance helps only the heuristic, and a little",
    true => "Cue balance with four values known, and unknowns as average",
];
pub const SPREAD_WORKING: [&str; 2] = [
    "Each value is 20, 40, 60 or 80, and the weights are 4, 3, 2 and 1. The better option has the higher weighted sum of all its values. The figures are exact, over every possible table and order of the weights.",
    "Take-the-best counts a value above 50 as good, and guesses if no cue decides. Between equal options either answer is right, so guessing earns a little over 50%.",
];
pub const STRATEGY: &str = "Strategy";
pub const UNKNOWN_AS: &str = "An unknown counts as";
pub const ESTIMATES: [(Option<Estimates>, &str); 4] = [
    (None, "What the strategy assumes"),
    (Some(Estimates::Negative), "The worst level"),
    (Some(Estimates::Average), "Average"),
    (Some(Estimates::Positive), "The best level"),
];
pub const SCORING: &str = "Scoring";
pub const SCORINGS: [(Option<Scoring>, &str); 4] = [
    (None, "As each table was published"),
    (Some(Scoring::All), "All tasks"),
    (Some(Scoring::Decided), "Decided tasks"),
    (Some(Scoring::Strict), "Decided tasks with a better option"),
];
pub const OPTIONS: &str = "Options";
pub const CUES: &str = "Cues";
pub const LEVELS: &str = "Levels of each cue";
pub const WEIGHTS: &str = "Weights";
pub const WEIGHTINGS: Labels<Weights> = labels![Weights {
    Cue => "True",
    Equal => "Equal",
    Ranked => "By rank",
}];
pub const UTILITY: &str = "A value scores";
pub const UTILITIES: Labels<Utility> = labels![Utility {
    Continuous => "Its size",
    Binary => "0 or 1",
    ThreeState => "0, ½ or 1",
}];
pub const CUTOFF: &str = "It is good if it beats";
pub const CUTOFFS: Labels<Cutoffs> = labels![Cutoffs {
    Prior => "The median",
    Relative => "The other options",
}];
pub const PUBLISHED: &str = "Published";
pub const CURVES_HELP: &str = "These curves mix the measures: a table with a high cue balance also has many known cells. Each column in the charts above keeps that number fixed.";
pub const TASK_EFFECTS: &str =
    "Points of accuracy gained by following a rule once (scoring: all tasks)";
pub const AGGREGATE_EFFECTS: &str = "The same, measured between neighbouring tiles";
pub const RULES_HELP: &str = "OI-A finds out a cell of the least-known option, and CB-A completes a cue. OI-R sets aside a cell of the best-known option, and CB-R a cell of an incomplete cue.";
pub const ARTIFICIAL_QUESTION: &str = "Does it matter which cells are known, or only how many?";
pub const ARTIFICIAL_SITUATION: &str = "A strategy chooses in millions of tables. Each tile shows how often it is right, for one way of spreading the known cells.";
pub const ARTIFICIAL_SUGGESTION: &str = "Compare weighted additive with take-the-best. Read up a column, where equally many cells are known.";
pub const DO_RULES_HELP: &str = "Do the rules of thumb help?";
pub const EACH_MEASURE: &str = "All strategies, by each measure alone";
pub const ARTIFICIAL_WORKING: [&str; 4] = [
    "A task is one table with some cells known. All levels are equally common, and the better option has the higher weighted sum.",
    "Under “All tasks”, a tie counts as a guess, and either of two equal options is right. “Decided tasks” leaves out ties. The strictest scoring also leaves out equal options.",
    "The four published tables need different scorings, so each names its own. Take-the-best seems to gain from knowing less only when its ties are left out.",
    "Two options are counted exactly. More options, or very many cues and levels, go beyond the source and are sampled. A tile too rare to sample is left blank.",
];
pub const ARTIFICIAL_SOURCE: &str = "Canellas 2017, Decision making with incomplete information, Study 1. It gives no weights, but 4, 3, 2 and 1 reproduce all 56 of its figures.";
pub const IN_BRACKETS: &str = "The published figure is in brackets.";
pub const PICK_A_CELL: &str = "Tap a tile to open one of its tables.";
pub const TASK_TITLE: &str = "A task from Study 1";
pub const TASK_NOTE: &str = "This table was drawn at random from your tile.";
pub const NEITHER: &str = "Neither";
pub const A_ONLY: &str = "A only";
pub const B_ONLY: &str = "B only";
pub const BOTH: &str = "Both";
pub const GUESS: &str = "Guess";
pub const ONE_CUE: &str = "The four patterns";
pub const ONE_CUE_COLUMNS: [&str; 5] = ["Known", "A", "B", "Choice", "Right"];
pub const MEAN: &str = "Mean";
pub const ONE_CUE_QUESTION: &str = "Does it matter what you assume about an unknown?";
pub const ONE_CUE_SUGGESTION: &str =
    "Count an unknown as 0, the worst value. Which pattern becomes a guess?";
pub const ONE_CUE_SITUATION: &str = "On a single cue, A scores 1 and B scores 0. Half of the time a value is unknown, and you estimate it.";
pub const VALIDITY: &str = "Chance that A really is better";
pub const ONE_CUE_WORKING: &str = "An estimate of 0 ties with B’s known 0, and an estimate of 1 with A’s known 1. Either forces a guess, which any estimate in between avoids.";
pub const ONE_CUE_SOURCE: &str =
    "Canellas 2017, which gives 75% against 87.5% for a cue that is always right.";
pub const TOWNS: &str = "Made-up towns";
pub const TOWNS_CREDIT: &str = "These 80 made-up towns imitate the German cities task.";
pub const DATA_QUESTION: &str = "In real data, when does option imbalance hurt?";
pub const DATA: &str = "The data";
pub const DATA_SITUATION: &str = "Strategies judge which of two cases has the higher outcome. They count hidden values as average, or as the best or worst.";
pub const DATA_WORKING: [&str; 4] = [
    "A task is two rows with different outcomes and some cells known. It uses the five cues most correlated with the outcome, and only rows that have all five. Strategies learn from the same rows, and a tie scores ½.",
    "The 18 variants score a value 0, ½ or 1 against the median or the other option. They count an unknown as average (accurate) or as the best or worst (inaccurate). They weight cues equally, by rank or by correlation.",
    "Achievement is accuracy over all patterns, on a scale from guessing (0%) to knowing everything (100%).",
    "These results do not reproduce the source. Study 2’s house-price table could not be rebuilt from the public data. Study 3 does not name its data sets. On other data, its effects have the same signs but are larger.",
];
pub const DATA_SOURCE: &str =
    "Canellas 2017, Studies 2 and 3. How tasks are formed and averaged is our reading.";
pub const ACCURATE: &str = "Accurate estimates";
pub const INACCURATE: &str = "Inaccurate estimates";
pub const AS_PUBLISHED: &str = "Published, on other data";
pub const VARIANTS: &str = "Variants";
pub const BY_BALANCE: &str = "The same by cue balance";
pub const ENVIRONMENT: &str = "What kind of data set is this?";
pub const FIVE: &str = "The five strategies (Study 2)";
pub const EIGHTEEN: &str = "The 18 variants (Study 3)";
pub const SPREADS: Labels<WeightSpread> = labels![WeightSpread {
    Equal => "Equal",
    Compensatory => "Compensatory",
    Noncompensatory => "Non-compensatory",
}];
pub const PREDICTABILITY: &str = "Predictability: R² of the regression";
pub const REDUNDANCY: &str = "Redundancy: the mean correlation between cues";
pub const VARIABILITY: &str = "Variability: the largest less the smallest weight";
pub const DISTRIBUTION: &str = "Distribution of the weights";
pub const DIRECTIONS: Labels<Direction> = labels![Direction { Higher => "More", Lower => "Less" }];
pub const PARAMETER_TABLE: &str = "The environment";
pub const PARAMETER_COLUMNS: [&str; 2] = ["Parameter", "Value"];
pub const CUE_COLUMNS: [&str; 3] = ["Cue", "Points to a higher outcome", "Weight"];
pub const FIVE_COLUMNS: [&str; 4] = [
    "Strategy",
    "Everything known",
    "All patterns",
    "Achievement",
];
pub const VARIANT_CUTOFFS: Labels<Cutoffs> = labels![Cutoffs {
    Prior => "Median",
    Relative => "Relative",
}];
pub const VARIANT_WEIGHTS: Labels<Weights> = labels![Weights {
    Cue => "Correlation",
    Equal => "Equal",
    Ranked => "By rank",
}];
pub const VARIANT_COLUMNS: [&str; 5] = [
    "Unknown as",
    "Cutoff",
    "Weights",
    "Everything known",
    "Achievement",
];
pub const CONTEST_QUESTION: &str = "Can one good reason beat a regression?";
pub const CONTEST_SITUATION: &str = "Take-the-best decides on one cue, while regression weighs them all. Both learn from a few cases, and are tested on new ones.";
pub const CONTEST_WORKING: [&str; 2] = [
    "Each strategy sees all the cues of two rows, and says which has the higher outcome. A tie scores ½.",
    "Each point is the mean of many random splits of the rows, ± one standard error.",
];
pub const CONTEST_SOURCE: &str =
    "Gigerenzer and Goldstein 1996; Czerlinski, Gigerenzer and Goldstein 1999.";
pub const CONTESTANTS: Labels<Contestant> = labels![Contestant {
    TakeTheBest => "Take-the-best",
    UnitWeights => "Tallying",
    Regression => "Regression",
    RegressionNoIntercept => "Regression with no intercept",
}];
pub const EXPERIENCE: &str = "Experience: rows learned from";
pub const FITTING_ALL: &str = "Fitting all rows";
pub const CONTEST: &str = "The contest";
pub const PREDICTION_CURVE: &str = "Prediction: accuracy on rows not yet seen";
pub const FITTING_CURVE: &str = "Fitting: accuracy on the rows learned from";

pub fn cue(number: usize) -> String {
    format!("Cue {number}")
}

pub fn spread(known: usize, imbalance: usize, balance: usize) -> String {
    format!("Known values: {known}. Option imbalance: {imbalance}. Cue balance: {balance}.")
}

pub fn accuracy(now: Option<usize>, at_first: Option<usize>) -> String {
    match (now, at_first) {
        (None, _) => "–".to_owned(),
        (Some(now), Some(first)) if first != now => format!("{now}% (at first {first}%)"),
        (Some(now), _) => format!("{now}%"),
    }
}

pub fn favoured(option: &str) -> String {
    format!(
        "Take-the-best counts an unknown as not good, so it favours {option} just for being better known. Weighted additive counts it as average, which is fair to both."
    )
}

pub fn weight(cue: impl Display) -> String {
    format!("Weight of cue {cue}")
}

pub fn no_trend(measure: Measure) -> String {
    format!(
        "For this strategy, {} hardly matters",
        measure_in_sentence(measure)
    )
}

pub fn falling_trend(measure: Measure, points: impl Display) -> String {
    format!(
        "Each step of {} costs {points} points of accuracy",
        measure_in_sentence(measure)
    )
}

pub fn rising_trend(measure: Measure, points: impl Display) -> String {
    format!(
        "Each step of {} adds {points} points of accuracy",
        measure_in_sentence(measure)
    )
}

pub const BY_KNOWN_ALONE: &str = "Accuracy by known cells alone";

pub fn by_measure_alone(measure: Measure) -> String {
    format!("Accuracy by {} alone", measure_in_sentence(measure))
}

pub fn rules_finding(
    count: impl Display,
    oi: impl Display,
    cb: impl Display,
    oi_aside: impl Display,
    cb_aside: impl Display,
) -> String {
    format!(
        "Of the {count} strategies, OI-A helps {oi} by over half a point, CB-A helps {cb}, OI-R {oi_aside} and CB-R {cb_aside}."
    )
}

fn scoring_in_sentence(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::All => "all tasks",
        Scoring::Decided => "decided tasks",
        Scoring::Strict => "decided tasks with a better option",
    }
}

pub fn scored(scoring: Scoring) -> String {
    format!("Scoring: {}.", scoring_in_sentence(scoring))
}

pub fn artificial_finding(strategy: &str, full: impl Display, mean: impl Display) -> String {
    format!(
        "{strategy} is right in {full} of tasks with everything known, and in {mean} over all patterns of known cells."
    )
}

/// A title, or a name, where it stands among sentences.
pub fn with_full_stop(title: &str) -> String {
    format!("{title}.")
}

pub fn counted(tasks: impl Display) -> String {
    format!("Exact, over {tasks} tasks.")
}

pub fn sampled(tasks: impl Display) -> String {
    format!("From {tasks} sampled tasks, ± one standard error.")
}

pub fn in_brackets_other(scoring: Scoring) -> String {
    format!(
        "The published figure, in brackets, scores {}.",
        scoring_in_sentence(scoring)
    )
}

pub fn map_caption(scoring: Scoring) -> String {
    format!("Percent right, scoring {}.", scoring_in_sentence(scoring))
}

pub fn one_cue_finding(own: impl Display, extreme: impl Display, middle: impl Display) -> String {
    format!(
        "With your estimate, {own} of choices are right. The worst or best value gives {extreme}, and anything between gives {middle}."
    )
}

pub fn data_caption(has_all_pairs: bool, pairs: impl Display, rows: impl Display) -> String {
    match has_all_pairs {
        true => format!("Percent right over all {pairs} pairs of {rows} rows, with a tie as ½."),
        false => {
            format!("Percent right over a sample of {pairs} pairs of {rows} rows, with a tie as ½.")
        }
    }
}

pub fn data_finding(accurate: impl Display, inaccurate: impl Display) -> String {
    format!(
        "Evening out the options by one cell changes accuracy by {accurate} points if unknowns count as average, and by {inaccurate} if they count as the best or worst."
    )
}

fn contestant_in_sentence(contestant: Contestant) -> &'static str {
    match contestant {
        Contestant::TakeTheBest => "take-the-best",
        Contestant::UnitWeights => "tallying",
        Contestant::Regression => "regression",
        Contestant::RegressionNoIntercept => "regression with no intercept",
    }
}

pub fn fit_finding(rows: impl Display, leaders: &[Contestant], accuracy: impl Display) -> String {
    let names = all_of(leaders.iter().copied().map(contestant_in_sentence));
    match leaders {
        [_] => format!("When fitting all {rows} rows, {names} does best ({accuracy})."),
        _ => {
            format!("When fitting all {rows} rows, {names} are level ({accuracy}).")
        }
    }
}

pub fn prediction_finding(rows: usize, leaders: &[Contestant], accuracy: impl Display) -> String {
    let names = all_of(leaders.iter().copied().map(contestant_in_sentence));
    match leaders {
        [_] => {
            format!("On new rows, after learning from {rows}, {names} does best ({accuracy}).")
        }
        _ => format!("On new rows, after learning from {rows}, {names} are level ({accuracy})."),
    }
}

pub fn fitting(rows: impl Display) -> String {
    format!("Fitting {rows}")
}

pub fn predicting(rows: impl Display) -> String {
    format!("Predicting from {rows}")
}
