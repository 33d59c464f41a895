//! The words of this page.

use super::Part;
use crate::ui::kit::{Labels, labels};
use std::cmp::Ordering;
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Calibration";
pub const PAGE_QUESTION: &str = "Do you know how much you know?";
pub const HELP: &[&str] = &[
    "The quiz compares how sure you are with how often you are right.",
    "The other parts show what happens when confidence and skill differ.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Quiz => "The quiz",
    Friends => "Two friends",
    Insight => "Dunning–Kruger",
}];
pub const QUESTION: &str = "Do you know how much you know?";
pub const QUIZ_SITUATION: &str =
    "Answer 20 questions, and see whether you are right as often as you think.";
pub const IS_RIGHT: Labels<bool> = labels![false => "Wrong", true => "Right"];
pub const ANOTHER_QUIZ: &str = "Another confidence quiz";
pub const AGAIN: &str = "Take the quiz again";
pub const ANSWERS: &str = "The answers";
pub const ANSWER_COLUMNS: [&str; 4] = ["Larger", "Smaller", "You were", "Confidence"];
pub const QUIZ_WORKING: &str = "You are calibrated if you are right 70% of the time when 70% sure. Twenty answers say little, and these pairs include surprises that make anyone look overconfident.";
pub const QUIZ_SOURCE: &str = "The Brier score is split as in Murphy 1973. The intervals are Wilson’s. The pairs are ours, by population in the early 2020s.";
pub const WHICH: &str = "Which German city has more people?";
pub const HOW_SURE: &str = "How sure are you? 50% is a pure guess.";
pub const UNDERCONFIDENT: &str = "That is underconfident.";
pub const CALIBRATED: &str = "That is well calibrated overall.";
pub const OVERCONFIDENT: &str = "That is overconfident.";
pub const PLOT_TITLE: &str =
    "A dot below the diagonal is overconfidence; larger dots have more answers";
pub const CONFIDENCE: &str = "Confidence";
pub const CORRECT: &str = "Share right, with its 95% interval";
pub const BIN_COLUMNS: [&str; 5] = ["Confidence", "Answers", "Right", "95% from", "to"];
pub const BRIER: &str = "Brier score (0 is perfect, 0.25 is guessing)";
pub const RELIABILITY: &str = "Reliability (lower is better)";
pub const RESOLUTION: &str = "Resolution (higher is better)";
pub const UNCERTAINTY: &str = "Uncertainty";
pub const SURER_WHEN_RIGHT: &str = "Chance of being surer when right than when wrong";
pub const CALIBRATION: &str = "Calibration";
pub const SCORE_TABLE: &str = "Scores";
pub const SCORE_COLUMNS: [&str; 2] = ["Score", "Value"];
pub const ACCURACY: &str = "Accuracy";
pub const FRIENDS_TITLE: &str = "Following the surer friend works best when both are calibrated";
pub const BOLDNESS: &str = "Friend B’s boldness (1 is calibrated)";
pub const TOGETHER: &str = "Together";
pub const A_ALONE: &str = "A alone";
pub const B_ALONE: &str = "B alone";
pub const FRIENDS_QUESTION: &str = "Two friends disagree. Should you follow the surer one?";
pub const FRIENDS_SITUATION: &str = "Both glimpse the same thing, and each says how sure they are.";
pub const FRIENDS_SUGGESTION: &str = "Make Friend B bolder. When would you do better with A alone?";
pub const FIRST_SKILL: &str = "Friend A’s sensitivity d′";
pub const SECOND_SKILL: &str = "Friend B’s sensitivity d′";
pub const FRIENDS_WORKING: &str = "Each friend sees their own noisy evidence and states the odds. A is calibrated. Boldness multiplies B’s log odds, so a bold B wins arguments that A should win.";
pub const FRIENDS_SOURCE: &str = "The two friends and this model are our illustration.";
pub const INSIGHT_QUESTION: &str = "Are the unskilled really unaware?";
pub const INSIGHT_SITUATION: &str = "After a test, everyone guesses their own score. The weakest overrate themselves most. This is the Dunning–Kruger effect.";
pub const INSIGHT_SUGGESTION: &str =
    "Move the second slider down, so that people notice more of their errors.";
pub const WHEN_RIGHT: &str = "Right answers believed right, %";
pub const WHEN_WRONG: &str = "Wrong answers believed right, %";
pub const BLINDER: &str = "Give the lower half less insight, as in the original account";
pub const INSIGHT_WORKING: &str = "The more errors you make, the more you can mistake for successes. So the weakest overrate themselves most under both accounts, and the pattern cannot tell them apart. With less insight, the lower half notice half as many of their errors.";
pub const INSIGHT_SOURCE: &str = "Kruger and Dunning 1999; McIntosh, Fowler, Lyu and Della Sala 2019. The figures are our illustration.";
pub const INSIGHT_TITLE: &str = "The weak overrate themselves, and the strong underrate themselves";
pub const TRUE_SCORE: &str = "True score";
pub const OWN_ESTIMATE: &str = "Own estimate";
pub const SAME_INSIGHT: &str = "The same insight for all";
pub const LESS_INSIGHT: &str = "Less insight";
pub const PERFECT: &str = "With perfect insight, everyone knows their score.";

pub fn progress(number: impl Display, count: impl Display) -> String {
    format!("Question {number} of {count}")
}

pub fn quiz_finding(sure: impl Display, accuracy: impl Display) -> String {
    format!("You were {sure} sure on average, and right {accuracy} of the time.")
}

pub fn friends_alone(first: impl Display, second: impl Display) -> String {
    format!("Friend A is right {first} of the time, and B {second}.")
}

pub fn friends_together(both: impl Display, gain: Ordering) -> String {
    match gain {
        Ordering::Equal => {
            format!("Following the surer one gives {both}, about the same as the better one alone.")
        }
        Ordering::Greater => {
            format!("Following the surer one gives {both}, which is better than either alone.")
        }
        Ordering::Less => format!(
            "Following the surer one gives {both}, which is worse than the better one alone."
        ),
    }
}

pub fn insight_finding(low: impl Display, high: impl Display, crossover: impl Display) -> String {
    format!(
        "They need not be. With the same insight for all, someone who scores 20% guesses {low}, and someone who scores 90% guesses {high}. Everyone below {crossover} overrates themselves."
    )
}

pub fn blinder_finding(low: impl Display) -> String {
    format!("With less insight, someone who scores 20% guesses {low}.")
}

pub const ANSWER_FILE: [&str; 2] = ["CSV: a row for each answer", "Answers"];

pub fn class_finding(sure: impl Display, right: impl Display) -> String {
    format!("The class was {sure} sure on average, and right in {right} of its answers.")
}
