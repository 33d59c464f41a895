//! The words of this page.

use super::Part;
use crate::model::tree::{Algorithm, Op, Unknowns};
use crate::ui::kit::{Labels, labels};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Trees";
pub const PAGE_QUESTION: &str = "Can a few questions judge a case?";
pub const HELP: &[&str] = &[
    "Read a fast-and-frugal tree from the top, and stop at the first answer that leads to a decision.",
    "“The tree” learns from past cases, which can be your own. “One case” takes you through its questions.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Tree => "The tree",
    Walk => "One case",
    Linear => "As a sum",
    Cascade => "Cascade",
}];
pub const CONTRACEPTION: &str = "Contraceptive use, at the published cutoffs";
pub const CONTRACEPTION_CREDIT: &str = "Counts of 1,473 women from the 1987 Indonesian summary: Tjen-Sien Lim, UCI Machine Learning Repository (CC BY 4.0).";
pub const NOISE_CLASS: &str = "Noise";
pub const SIGNAL_CLASS: &str = "Signal";
pub const USE_DATA: &str = "Build a tree from data instead";
pub const FROM_DATA: &str = "A tree from data";
pub const DATA: &str = "Data";
pub const SOURCE: &str = "Martignon, Katsikopoulos and Woike 2008; Phillips, Neth, Woike and Gaissmaier 2017 (FFTrees); Canellas 2017. The rules for unknowns and the exact search are ours.";
pub const SIGNAL: &str = "Which class is the signal, the one to detect?";
pub const CHOOSE: &str = "Choose";
pub const METHOD: &str = "Method";
pub const METHODS: Labels<Algorithm> = labels![Algorithm {
    Ifan => "Rank the cues once (ifan)",
    Dfan => "Rank them at each node (dfan)",
    Max => "Most valid first (max)",
    Zigzag => "Alternate the exits (zigzag)",
    Exact => "Exact search for the best fit",
}];
pub const MOST_NODES: &str = "Most questions (nodes)";
pub const HELD_OUT: &str = "Rows held out, %";
pub const AT_UNKNOWN: &str = "At an unknown value";
pub const UNKNOWNS: Labels<Unknowns> = labels![Unknowns {
    Skip => "Go on to the next node",
    Exit => "Take the node’s exit",
    Ask => "Stop, undecided",
}];
pub const BUILDING: &str = "How it is built";
pub const COSTS: &str = "Costs";
pub const BY_COST: &str = "Choose the tree that costs least";
pub const COST: &str = "cost";
pub const MISS: &str = "A miss";
pub const FALSE_ALARM: &str = "A false alarm";
pub const CUE_COSTS: &str = "Enter each cue’s cost in the same unit. The exact search uses these to build a tree, and the other methods only to choose one.";
pub const ANSWERS: Labels<bool> = labels![false => "No", true => "Yes"];
pub const OR: &str = " or ";
pub const PICTURE_COLUMNS: [&str; 3] = ["Question", "Answer", "Decision"];
pub const TALLY_COLUMNS: [&str; 2] = ["Right", "Wrong"];
pub const TREE: &str = "The tree";
pub const UP: &str = "Move up";
pub const DOWN: &str = "Move down";
pub const REMOVE: &str = "Remove";
pub const EDIT: &str = "Change the tree";
pub const ADD: &str = "Add a node";
pub const SET_BY_HAND: &str = "This tree was set by hand.";
pub const REBUILD: &str = "Build one from the data";
pub const EXIT: &str = "Exit";
pub const CUE: &str = "Cue";
pub const HOLDS: &str = "It holds";
pub const IS_NUMBER: Labels<bool> = labels![false => "Yes or no", true => "A number"];
pub const OPS: [(Op, &str); 2] = [(Op::Above, "Above"), (Op::AtMost, "At most")];
pub const CUTOFF: &str = "Cutoff";
pub const NO_COUNTS: &str = "The tree. With no cases here, it has no counts";
pub const IN_WORDS: &str = "The tree in words";
pub const CANDIDATES: &str = "Choose among the candidates";
pub const STRESS: &str = "When cues are misread or missing";
pub const EACH_CUE: &str = "Each cue alone";
pub const QUESTION: &str = "Can a few questions judge a case?";
pub const SUGGESTION: &str = "Allow only one question. How much accuracy does that lose?";
pub const OWN_SUGGESTION: &str =
    "Under “Change the tree”, flip an exit. Which mistake becomes more common?";
pub const SITUATION: &str = "A nurse must sort patients into two classes, quickly and from memory. A fast-and-frugal tree asks a few questions, and each can end the decision.";
pub const WORKING: [&str; 3] = [
    "Every question has an exit. Balanced accuracy counts signal and noise equally, and frugality is the mean number of questions asked.",
    "d′ comes from the hit and false-alarm rates. If a count is 0, a quarter is added to all four. An unknown at the last node gives the commoner class.",
    "A tree looks too good on its training rows, especially after an exact search. Judge it by the held-out rows, unless you have tuned it to those too.",
];
pub const NOT_AVAILABLE: &str = "not available";
pub const DETECTION_TITLE: &str = "A tree’s counts";
pub const OPEN_DETECTION: &str = "Open these counts in signal detection";
pub const BALANCED_ACCURACY: &str = "Balanced accuracy";
pub const HITS: &str = "Hits";
pub const MISSES: &str = "Misses";
pub const FALSE_ALARMS: &str = "False alarms";
pub const CORRECT_REJECTIONS: &str = "Correct rejections";
pub const D_PRIME: &str = "d′";
pub const FRUGALITY: &str = "Frugality";
pub const UNDECIDED: &str = "Undecided";
pub const COST_OF_CASE: &str = "Cost of a case";
pub const RESULTS: &str = "Results";
pub const FIGURE: &str = "Figure";
pub const TRAINING_ROWS: &str = "Training rows";
pub const HELD_OUT_ROWS: &str = "Held-out rows";
pub const REGRESSION_HELD_OUT: &str = "Regression, held out";
pub const ROC_TITLE: &str = "More signal exits catch more signals, and raise more false alarms";
pub const FALSE_ALARM_RATE: &str = "False-alarm rate in training";
pub const HIT_RATE: &str = "Hit rate in training";
pub const BUILT_TREES: &str = "Candidates";
pub const REGRESSION: &str = "Logistic regression";
pub const ON_SHOW: &str = "On show";
pub const OWN_TREE: &str = "Your tree";
pub const SHOW: &str = "Show";
pub const CANDIDATE_TABLE: &str = "The candidates’ balanced accuracy";
pub const CANDIDATE_COLUMNS: [&str; 5] = ["Tree", "Nodes", "Training", "Held out", "Frugality"];
pub const COST_COLUMN: &str = "Cost";
pub const MISREAD: &str = "When answers are misread";
pub const MISREAD_CHANCE: &str = "Chance that each answer is the wrong one";
pub const MISSING: &str = "When values are missing";
pub const MISSING_CHANCE: &str = "Chance that each value is unknown";
pub const STRESS_HELP: &str = "These are exact averages, on the held-out rows if there are any. Each reading goes wrong independently.";
pub const SPLIT_COLUMNS: [&str; 3] = ["Best test for signal", "Balanced accuracy", "Known in"];
pub const NEW_CASE: &str = "New case";
pub const PATH: &str = "This case’s path through the tree";
pub const WALK_QUESTION: &str = "What must you ask about this case?";
pub const WALK_SITUATION: &str =
    "You know nothing about this case yet. The tree names the fact that it needs next.";
pub const WALK_SUGGESTION: &str =
    "Answer until the tree decides. Then answer differently for a new case.";
pub const WALK_WORKING: &str = "The tree asks only for values that could matter. If you cannot find one out, it follows the setting “At an unknown value”.";
pub const PASS_OVER: &str = "I cannot find it out";
pub const PASSED_OVER: &str = "Not to be had";
pub const UNKNOWN: &str = "Unknown";
pub const OTHER: &str = "Something else";
pub const SCORE: &str = "Score";
pub const STATES: &str = "States";
pub const STATE_COUNTS: [&str; 2] = ["Two", "Three"];
pub const THRESHOLD: &str = "Threshold";
pub const LINEAR_QUESTION: &str = "Is a tree really so different from adding up?";
pub const LINEAR_SITUATION: &str = "A tree stops early and adds nothing up. But suppose that each question outweighed all later ones together.";
pub const WEIGHTS: &str = "Weights";
pub const WEIGHT_COLUMNS: [&str; 3] = ["Question", "Answer that counts", "Weight"];
pub const SCORES: &str = "Scores";
pub const LINEAR_WORKING: [&str; 2] = [
    "Each weight is a quarter of the one before, so later answers never outweigh an earlier one. The threshold adds up the weights of the last node and the nodes with a noise exit. Flipping an exit only moves the threshold.",
    "An unknown that scores ½ takes its node’s exit, or gives noise at the last node.",
];
pub const CHANCE: &str = "Chance of being best";
pub const FIND_OUT: &str = "Find it out";
pub const BACK: &str = "Back";
pub const OPEN_TABLE: &str = "Open in the cue table";
pub const CASCADE_TITLE: &str = "A round of the cascade";
pub const CASCADE_NOTE: &str = "Each cue is a tree’s verdict on a made-up flat.";
pub const CASCADE_QUESTION: &str = "How do judging, deciding and acting feed each other?";
pub const CASCADE_SITUATION: &str = "Three trees judge three made-up flats, and their verdicts fill a cue table. A tree that lacks a fact leaves its cell unknown.";
pub const VERDICTS: &str = "Verdicts";
pub const FACTS: &str = "Facts";
pub const CASCADE_SOURCE: &str = "Canellas 2017 sketches such cascades, without results. This one is our illustration, and gives each undecided verdict an even chance.";

pub fn class(criterion: impl Display, class: impl Display) -> String {
    format!("{criterion}: {class}")
}

pub fn split_column(column: impl Display) -> String {
    format!("The column {column} says which rows are held out.")
}

pub fn among(cue: impl Display, words: impl Display) -> String {
    format!("{cue} is {words}")
}

pub fn above(cue: impl Display, cutoff: impl Display) -> String {
    format!("{cue} above {cutoff}")
}

pub fn at_most(cue: impl Display, cutoff: impl Display) -> String {
    format!("{cue} at most {cutoff}")
}

pub fn rule(question: &str, is_yes: bool, name: &str) -> String {
    match is_yes {
        true => format!("{question}? If yes, decide “{name}”."),
        false => format!("{question}? If no, decide “{name}”."),
    }
}

pub fn otherwise(name: &str) -> String {
    format!("Otherwise, “{name}”.")
}

pub fn tally(right: impl Display, wrong: impl Display) -> String {
    format!("{right}\u{a0}right, {wrong}\u{a0}wrong")
}

pub fn new_question(number: impl Display) -> String {
    format!("Question {number}")
}

pub fn remove_node(number: impl Display) -> String {
    format!("Remove node {number}")
}

pub fn exit(is_yes: bool, name: &str) -> String {
    match is_yes {
        true => format!("If yes: {name}"),
        false => format!("If no: {name}"),
    }
}

pub fn points_to(name: impl Display) -> String {
    format!("Points to “{name}”")
}

pub fn held_out_finding(
    rows: impl Display,
    accuracy: impl Display,
    questions: impl Display,
) -> String {
    format!(
        "On {rows} held-out rows, this tree has a balanced accuracy of {accuracy}, asking {questions} questions on average."
    )
}

pub fn fitted_finding(
    rows: impl Display,
    accuracy: impl Display,
    questions: impl Display,
) -> String {
    format!(
        "On its {rows} training rows, this tree has a balanced accuracy of {accuracy}, asking {questions} questions on average."
    )
}

pub fn rival_finding(accuracy: impl Display) -> String {
    format!("Logistic regression on every cue has {accuracy}.")
}

pub fn held_out_title(rows: impl Display) -> String {
    format!("Where the {rows} held-out rows leave the tree")
}

pub fn fitted_title(rows: impl Display) -> String {
    format!("Where the {rows} rows leave the tree")
}

pub fn candidate(number: impl Display) -> String {
    format!("Tree {number}")
}

pub fn known_in(known: impl Display, rows: impl Display) -> String {
    format!("{known} of {rows}")
}

pub fn decided(name: impl Display, asked: impl Display, count: impl Display) -> String {
    format!("Decide “{name}”. That took {asked} of the tree’s {count} questions.")
}

pub fn needs(cue: impl Display) -> String {
    format!("Find out “{cue}” next.")
}

pub fn needs_or_skip(cue: impl Display, name: impl Display) -> String {
    format!("Find out “{cue}” next. If you cannot, the tree says “{name}”.")
}

pub fn stopped(cue: impl Display) -> String {
    format!("Without “{cue}” the case is undecided, since this tree stops at an unknown.")
}

pub fn guess_needs_file(cue: impl Display) -> String {
    format!("Without “{cue}” the questions run out. Open the file again to see the best guess.")
}

pub fn guessed(cue: impl Display, name: impl Display) -> String {
    format!("Without “{cue}” the questions run out, so “{name}” is only a guess.")
}

pub fn scores_title(nodes: impl Display, three: impl Display, two: impl Display) -> String {
    format!("With a third state for unknown, {nodes} nodes give {three} scores in place of {two}")
}

pub fn linear_finding(name: impl Display, threshold: impl Display) -> String {
    format!(
        "No. Add the weights of the answers that point to “{name}”. The tree says “{name}” exactly when that sum is at least {threshold}."
    )
}

pub fn new_fact(value: impl Display) -> String {
    format!("{value} (new)")
}

pub fn judgment(name: impl Display, weight: impl Display) -> String {
    format!("{name}, weight {weight}")
}

pub fn cascade_next(
    round: impl Display,
    option: impl Display,
    verdict: impl Display,
    fact: impl Display,
) -> String {
    format!(
        "Round {round}: what matters most is whether {option} is {verdict}, so find out “{fact}”."
    )
}

pub fn cascade_end(
    round: impl Display,
    option: impl Display,
    looks: impl Display,
    hidden: impl Display,
) -> String {
    format!("Round {round}: choose {option}. It took {looks} of the {hidden} unknown facts.")
}

pub fn not(verdict: impl Display) -> String {
    format!("not {verdict}")
}

pub fn other_than(class: impl Display) -> String {
    format!("Not {class}")
}
