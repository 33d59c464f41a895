//! The words of this page.

use super::Part;
use crate::ui::kit::{Labels, labels};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Diffusion";
pub const PAGE_QUESTION: &str = "How do you trade speed for accuracy?";
pub const HELP: &[&str] = &[
    "Each wandering line is one decision. The hills beyond the bounds show how long decisions take.",
    "Drag the knobs or use the sliders. In the other parts, you make quick decisions yourself.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Paths => "Paths",
    Reward => "The reward game",
    Sequence => "Sequences",
}];
pub const SOURCE: &str = "McMillen 2007, Mathematical problems of decision making; Navarro and Fuss 2009 for the densities. The settings and the form of the sequential effects are our illustration.";
pub const QUESTION: &str = "How do you trade speed for accuracy?";
pub const SITUATION: &str = "You must call a ball in or out. Noisy evidence drifts towards the right answer until it reaches a bound. Each thin line is one decision.";
pub const SUGGESTION: &str = "Move the bounds apart. What do you gain, and what do you lose?";
pub const DEADLINE_SITUATION: &str = "You must call a ball in or out at a set moment. Noisy evidence drifts towards the right answer, and you pick the side that it has reached.";
pub const DEADLINE_SUGGESTION: &str = "Allow more time. How much does each further second help?";
pub const STOP_AT: &str = "Stop at";
pub const HAS_DEADLINE: Labels<bool> = labels![false => "A bound", true => "A deadline"];
pub const DEADLINE: &str = "Deadline, in seconds";
pub const THRESHOLD: &str = "Bounds (threshold)";
pub const DRIFT: &str = "Strength of the evidence (drift)";
pub const START: &str = "Starting bias";
pub const LEAK: &str = "Leak (below 0, evidence feeds itself)";
pub const NOISE: &str = "Noise";
pub const WORKING: &str = "The drift moves the evidence, the noise shakes it, and the leak pulls it back to 0. A leak turns drift-diffusion into an Ornstein–Uhlenbeck process. The curves are exact, and the times leave out seeing and moving.";
pub const TIME: &str = "Decision time, in seconds";
pub const EVIDENCE: &str = "Evidence";
pub const DRIFT_LABEL: &str = "drift";
pub const PATHS_TITLE: &str =
    "Evidence wanders to a bound, and the hills show how long decisions take";
pub const UPPER: &str = "Upper bound";
pub const LOWER: &str = "Lower bound";
pub const DENSITY_COLUMNS: [&str; 3] = [
    TIME,
    "Upper density, per second",
    "Lower density, per second",
];
pub const PATHS: &str = "Paths";
pub const ERROR_RATE: &str = "Share at the lower bound";
pub const MEAN_TIME: &str = "Mean time, in seconds";
pub const OVER_AN_HOUR: &str = "Over an hour";
pub const SIMULATED: &str = "Exact and simulated";
pub const SIMULATED_COLUMNS: [&str; 4] = ["Figure", "Exact", "Simulated", "Standard error"];
pub const DEADLINE_TITLE: &str = "The shaded part of the bell is on the lower side";
pub const SPREAD_COLUMNS: [&str; 2] = ["Evidence", "Density"];
pub const SPREAD: &str = "The spread";
pub const PLAY: &str = "Play the game";
pub const NEXT_ROUND: &str = "Next round";
pub const GAME_TITLE: &str = "Is it drifting up or down?";
pub const SECONDS: &str = "Seconds";
pub const UP: &str = "Up ↑";
pub const DOWN: &str = "Down ↓";
pub const KEYS: &str = "The arrow keys work too.";
pub const REWARD_QUESTION: &str = "How careful should you be, if time is money?";
pub const REWARD_SITUATION: &str = "You are paid for each right answer, and time is short. Haste causes errors, but care takes time.";
pub const DELAY: &str = "Wait after each round, in seconds";
pub const PENALTY: &str = "Further wait after an error, in seconds";
pub const ANOTHER_GAME: &str = "Another reward game";
pub const NEW_GAME: &str = "New game";
pub const REWARD_WORKING: &str = "The reward rate is accuracy divided by the mean time of a round. Your threshold is the mean size of the evidence when you answered. Fifteen rounds leave a lot to luck.";
pub const RATE: &str = "Right answers a minute";
pub const HILL_TITLE: &str = "A middling threshold earns the most";
pub const HILL_AXIS: &str = "Threshold";
pub const MODEL: &str = "The model";
pub const BEST: &str = "Best";
pub const YOU: &str = "You";
pub const PROTOCOLS_TITLE: &str = "Being free to stop is quicker than a deadline";
pub const ACCURACY: &str = "Accuracy";
pub const FREE: &str = "Free to stop";
pub const FIXED: &str = "At a deadline";
pub const SEQUENCE_QUESTION: &str = "Do the last few trials change the next one?";
pub const SEQUENCE_SITUATION: &str = "A light comes on at random, left or right, and you press that side. People still expect patterns, and slow down when one breaks. In the chart, R is a repeat and A an alternation.";
pub const START_PRESSING: &str = "Try it: 200 presses";
pub const CLEAR: &str = "Clear my times";
pub const GAP: &str = "Delay before each light, in seconds";
pub const FACILITATION: &str = "Pull to repeat";
pub const EXPECTANCY: &str = "Pull of expectation";
pub const MEMORY: &str = "Memory of earlier trials";
pub const SEQUENCE_WORKING: &str = "The last letter is the present trial. After a short delay, repeating is easier. After a long one, you expect the pattern to go on. Either brings one bound nearer. Your errors and times over 2 seconds are left out, and the model is shifted to your mean.";
pub const IS_ON_RIGHT: Labels<bool> = labels![false => "← Left", true => "Right →"];
pub const PAUSE: &str = "Pause, and see the times";
pub const PRESS_HELP: &str =
    "Press the side that lights up, as fast as you can. The arrow keys work too.";
pub const MILLISECONDS: &str = "Time, in milliseconds";
pub const SEQUENCE_TITLE: &str = "Time by the last four trials";
pub const HISTORY: &str = "History";
pub const YOU_WITH_ERROR: &str = "You, ± one standard error";

pub fn finding(errors: impl Display, time: impl Display) -> String {
    format!(
        "{errors} of decisions end at the lower bound, and a decision takes {time} s on average."
    )
}

pub fn slow_finding(errors: impl Display) -> String {
    format!(
        "{errors} of decisions end at the lower bound, but the leak makes the average decision take over an hour. Lower the leak or the bounds, or raise the noise."
    )
}

pub fn undecided(trials: impl Display, undecided: impl Display) -> String {
    format!(
        "Of {trials} simulated trials, {undecided} were undecided after 20 seconds and are left out."
    )
}

pub fn deadline_finding(mean: impl Display, sd: impl Display, errors: impl Display) -> String {
    format!(
        "At the deadline, the evidence averages {mean} (sd {sd}). It is below 0 in {errors} of trials."
    )
}

pub fn game_brief(rounds: impl Display, delay: impl Display, penalty: impl Display) -> String {
    format!(
        "A line will drift up or down. Say which, as soon as you dare. Each of the {rounds} rounds costs your time plus {delay} s, and an error costs {penalty} s more."
    )
}

pub fn game_settings(drift: impl Display, delay: impl Display, penalty: impl Display) -> String {
    format!(
        "This game has a drift of {drift}, a wait of {delay} s, and {penalty} s more after an error. To change these, start a new game. This one stays saved."
    )
}

pub fn played(is_right: bool, seconds: impl Display) -> String {
    match is_right {
        true => format!("Right, after {seconds} seconds."),
        false => format!("Wrong, after {seconds} seconds."),
    }
}

pub fn timed_out(seconds: impl Display) -> String {
    format!("No answer came in {seconds} seconds, so that round does not count.")
}

pub fn round(done: usize, rounds: usize) -> String {
    format!("That was round {done} of {rounds}.")
}

pub fn reward_finding(threshold: impl Display, errors: impl Display, rate: impl Display) -> String {
    format!(
        "The best threshold is {threshold}. It is wrong {errors} of the time, but earns {rate} right answers a minute."
    )
}

pub fn own_reward(threshold: impl Display, rate: impl Display) -> String {
    format!("You stopped at about {threshold}, and earned {rate}.")
}

pub fn go_on(done: impl Display) -> String {
    format!("Go on from {done} of 200")
}

pub fn press_progress(number: impl Display) -> String {
    format!("Press {number} of 200")
}

pub fn sequence_finding(repeats: impl Display, alternations: impl Display) -> String {
    format!(
        "In the model, breaking a run changes the time by {repeats} ms after repeats, and by {alternations} ms after alternations."
    )
}
