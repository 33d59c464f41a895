//! The words of this page.

use super::Part;
use crate::model::accumulation::{StopRule, TestRule};
use crate::ui::kit::{Labels, labels};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Sequential tests";
pub const PAGE_QUESTION: &str = "When have you seen enough?";
pub const HELP: &[&str] = &[
    "Each part shows a rule for stopping once the evidence is strong enough.",
    "Start with Wald’s test, which has only two hypotheses.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Wald => "Wald’s test",
    Triangle => "Three hypotheses",
    Race => "The race",
    Hick => "Hick’s law",
    Stairs => "A cue table",
}];
pub const SOURCE: &str = "McMillen 2007; Wald 1947; Usher and McClelland 2001; McMillen and Holmes 2006. The settings, and the reading of a cue table, are our illustration.";
pub const WALD_QUESTION: &str = "Must you fix the number of samples beforehand?";
pub const WALD_SITUATION: &str = "An inspector samples a batch to learn whether it is faulty. One test takes a fixed number of samples. Wald’s test stops once the evidence reaches a bound.";
pub const WALD_SUGGESTION: &str =
    "Narrow the gap between good and faulty. Which test needs fewer samples?";
pub const SEPARATION: &str = "Gap between good and faulty, in sd";
pub const FALSE_ALARMS: &str = "False alarms allowed, %";
pub const MISSES: &str = "Misses allowed, %";
pub const WALD_WORKING: &str = "The Neyman–Pearson test always takes enough samples for the hard cases. Wald’s test adds up the log likelihood ratio, so easy cases end early. It overshoots its bounds, and so errs less than allowed.";
pub const OVERSHOOTS: &str =
    "With so few samples it overshoots its bounds, so it takes longer and errs less than allowed.";
pub const WALD_TITLE: &str = "Each line is one run of Wald’s test, which ends at a bound";
pub const SAMPLES: &str = "Samples";
pub const LOG_RATIO: &str = "Evidence so far (log likelihood ratio)";
pub const TRUTHS: [&str; 2] = ["A good batch", "A faulty batch"];
pub const FIXED_SAMPLE: &str = "Fixed sample";
pub const FALSE_ALARM_ROW: &str = "False alarms";
pub const MISS_ROW: &str = "Misses";
pub const UNDECIDED: &str = "Undecided";
pub const TWO_TESTS: &str = "The two tests";
pub const TEST_COLUMNS: [&str; 3] = ["Figure", "Fixed, exact", "Wald, 10,000 trials"];
pub const TRIANGLE_QUESTION: &str = "Which of three sources are the samples from?";
pub const TRIANGLE_SITUATION: &str = "You draw numbers from a hidden source, one of three bell curves. At each corner of the triangle, you are certain which it is.";
pub const TRIANGLE_SUGGESTION: &str = "Draw samples until the belief crosses a line.";
pub const DRAW: &str = "Draw a sample";
pub const NEW_BELL: &str = "Hide a new source";
pub const PRIORS: &str = "Priors";
pub const IS_BIASED: Labels<bool> = labels![false => "Equal", true => "80%, 15%, 5%"];
pub const TRIANGLE_WORKING: &str = "The curves have means −1, 0 and 2, and an sd of 1. Test a compares the leader with all the others together, so its line is straight. Test b compares it only with the runner-up, so its line bends and it never stops later.";
pub const CONFIDENCE: &str = "Confidence at which to stop, %";
pub const TRIANGLE_TITLE: &str = "Each sample moves the belief; a test stops at its line";
pub const TESTS: [&str; 2] = ["Test a", "Test b"];
pub const BELIEF: &str = "Belief";
pub const NUMBER: &str = "Number";
pub const SAMPLE: &str = "Sample";
pub const NO_SAMPLE: &str = "Before any sample, the belief is the prior.";
pub const TRIANGLE: &str = "The triangle";
pub const RACE_HELP: &str =
    "Its best 16 options get inputs from 1 to 2, by their weighted additive scores.";
pub const RACE_THEM: &str = "Race its options";
pub const RACE_QUESTION: &str = "How might a brain choose among several options?";
pub const RACE_SITUATION: &str = "Each option has an accumulator, a running total of noisy evidence. The totals fade and hold each other back as they race.";
pub const RACE_SUGGESTION: &str = "Raise the threshold. Does the strongest option win more often?";
pub const RULE: &str = "Stop when the leader";
pub const RULE_PHRASES: Labels<StopRule> = labels![StopRule {
    Absolute => "Reaches the threshold",
    MaxVsNext => "Leads the next by it",
    MaxVsAverage => "Leads the average by it",
    Posterior => "Has those log odds",
}];
pub const THRESHOLD: &str = "Threshold";
pub const DECAY: &str = "Decay";
pub const INHIBITION: &str = "Inhibition";
pub const OPTIONS: &str = "Options";
pub const INPUTS: &str = "Their inputs";
pub const FLOOR: &str = "Never fall below 0";
pub const FROM_TABLE: &str = "Options from a cue table";
pub const RACE_WORKING: &str = "Each accumulator gains its input and some noise, and loses to decay and inhibition. When those two are equal, the gaps between accumulators keep all the evidence, as the best test requires.";
pub const ACTIVITY: &str = "Activity";
pub const OPTION: &str = "Option";
pub const FINISH: &str = "Finish";
pub const ONE_TRIAL: &str = "One trial";
pub const WINS: &str = "Wins";
pub const WIN_COLUMNS: [&str; 4] = ["Option", "Input", "Wins", "Standard error"];
pub const ABOVE_TITLE: &str = "The same trial by its differences alone";
pub const PATH: &str = "Path";
pub const HICK_QUESTION: &str = "How much do more options slow you down?";
pub const HICK_SITUATION: &str = "A longer menu takes longer to choose from, but not in proportion. Here, each stopping rule must stay as accurate while the options multiply.";
pub const HICK_SUGGESTION: &str =
    "Ask for more accuracy. Does each doubling still add the same time?";
pub const ACCURACY: &str = "Accuracy to reach, %";
pub const HICK_WORKING: &str = "One option has an input of 2, and the rest 1. Each rule’s threshold is tuned to your accuracy. A point is missing if that fails, or if over 2% of trials stay undecided for a minute. The deadline’s times are exact, and the others are ± one standard error.";
pub const DEADLINE: &str = "At a deadline";
pub const RULES: Labels<StopRule> = labels![StopRule {
    Absolute => "Reaching a level",
    MaxVsNext => "Lead over the next",
    MaxVsAverage => "Lead over the average",
    Posterior => "Posterior",
}];
pub const OPTIONS_AXIS: &str = "Options (each step doubles them)";
pub const HICK_TITLE: &str = "Time grows with the logarithm of the number of options";
pub const MEAN_TIME: &str = "Mean time, in seconds";
pub const OUT_OF_REACH: &str = "With decay and inhibition this far apart, some rules cannot reach that accuracy among many options.";
pub const AGAINST: &str = "The leader’s odds are against";
pub const RIVALS: Labels<TestRule> = labels![TestRule {
    Posterior => "All others",
    MaxVsNext => "The next",
}];
pub const VALIDITIES: &str = "Validities";
pub const ANOTHER_TABLE: &str = "Another cue table";
pub const READ_TABLE: &str = "Read this table";
pub const STAIRS_QUESTION: &str = "How many cues must you read?";
pub const STAIRS_SUGGESTION: &str =
    "Lower the confidence until one cue is enough, as in take-the-best.";
pub const STAIRS_WORKING: &str = "A good value raises an option’s log odds by half the cue’s, a poor one lowers them, and an unknown does nothing. This assumes that cues are independent, given the answer. Low confidence acts like take-the-best, and high confidence like adding up. A missing validity comes from the cue’s weight.";
pub const STAIRS_TITLE: &str = "Each cue that you read moves the chances";
pub const CUES_READ: &str = "Cues read";
pub const CHANCE: &str = "Chance of being best";
pub const STOP: &str = "Stop";
pub const IS_GOOD: Labels<bool> = labels![false => "Poor", true => "Good"];
pub const NOT_READ: &str = "–";
pub const CUE: &str = "Cue";
pub const ASK_TABLE: &str = "Ask the cue table what to find out";
pub const STAIRS_TABLE: &str = "From the staircase";
pub const STAIRCASE: &str = "The staircase";

pub fn wald_finding(fixed: impl Display, sequential: impl Display) -> String {
    format!(
        "For the same reliability, a fixed test needs a sample of {fixed}, and Wald’s test {sequential} on average."
    )
}

pub fn bell(mean: impl Display) -> String {
    format!("Mean {mean}")
}

pub fn a_stops(count: impl Display, leader: impl Display, truth: impl Display) -> String {
    format!("Test a stops at sample {count} and picks mean {leader}. The true mean was {truth}.")
}

pub fn still_open(
    count: impl Display,
    sample: impl Display,
    leader: impl Display,
    chance: impl Display,
) -> String {
    format!("Sample {count} is {sample}. The likeliest is mean {leader}, at {chance}.")
}

pub fn b_stops(count: impl Display, leader: impl Display) -> String {
    format!("Test b stopped at sample {count} and picked mean {leader}.")
}

pub fn option(number: impl Display) -> String {
    format!("Option {number}")
}

pub fn won(name: impl Display, time: impl Display) -> String {
    format!("One trial: {name} wins at {time} seconds")
}

pub fn racing(time: impl Display) -> String {
    format!("One trial, at {time} seconds")
}

pub fn race_finding(
    name: impl Display,
    share: impl Display,
    time: impl Display,
    error: impl Display,
    trials: impl Display,
    undecided: impl Display,
) -> String {
    format!(
        "{name} wins {share} of the decided trials, which take {time} ± {error} seconds on average. Of {trials}, {undecided} were undecided after a minute."
    )
}

pub fn never(trials: impl Display, undecided: impl Display) -> String {
    format!(
        "Of {trials} trials, {undecided} were undecided after a minute. Lower the threshold or the decay."
    )
}

pub fn hick_finding(free: impl Display, fixed: impl Display) -> String {
    format!(
        "Each doubling of the options adds about {free} seconds if you stop at a clear lead over the next, and {fixed} at a deadline."
    )
}

pub fn hick_trials(trials: impl Display, undecided: impl Display) -> String {
    format!("Each simulated point has {trials} trials. In all, {undecided} were undecided.")
}

pub fn validity(cue: impl Display) -> String {
    format!("{cue} is right, %")
}

pub fn stairs_situation(names: impl Display) -> String {
    format!(
        "To choose among {names}, you read the cues, most valid first, until you are sure enough."
    )
}

pub fn some_shown(shown: usize, all: usize) -> String {
    format!("The {shown} likeliest of the {all} options are shown. The chances count them all.")
}

pub fn stairs_stop(
    read: impl Display,
    cues: impl Display,
    leader: impl Display,
    chance: impl Display,
) -> String {
    format!("Stop after {read} of the {cues} cues, and choose {leader} ({chance}).")
}

pub fn stairs_open(chance: impl Display) -> String {
    format!(
        "The cues run out with the highest chance at {chance}. Find out more, or accept less confidence."
    )
}
