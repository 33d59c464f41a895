//! The words of this page.

use super::Part;
use crate::model::planning::GoalShape;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::words::{all_of, all_quoted};
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Rapid planning";
pub const PAGE_QUESTION: &str = "What kind of situation is this?";
pub const HELP: &[&str] = &[
    "Under time pressure, experts recognise a situation and do what usually works. This page matches noisy readings to stored situations.",
    "The other parts weigh the task in hand against the wider aim.",
];
pub const PARTS: Labels<Part> = labels![Part {
    Situation => "The situation",
    Actions => "Actions",
    Goals => "Conflicting goals",
}];
pub const SOURCE: &str = "The structure is from Dodd, Moffat and Smith 2006, after Klein 1997 and West and Harrison 1997. The formulas and numbers are ours, so they are no evidence for the theory.";
pub const READING: &str = "Reading";
pub const ALARM: &str = "Alarm";
pub const TRACK_COLUMNS: [&str; 4] = ["Step", "Reading", "Estimate", "Its sd"];
pub const MAP_TITLE: &str = "The line is the estimate so far, and each patch is a known situation";
pub const TRAIL: &str = "Estimates so far";
pub const FORECAST: &str = "Forecast";
pub const MAP: &str = "The map";
pub const SITUATION: &str = "Situation";
pub const FILL: &str = "Put an estimate in a cue table";
pub const IS_PLAYING: Labels<bool> = labels![false => "Play", true => "Pause"];
pub const READINGS_IN: &str = "Readings so far";
pub const QUESTION: &str = "What is happening, and what should you do?";
pub const READINGS: &str = "The readings";
pub const STORY: &str = "A commander has no time to compare options. They watch a few cues, recognise the situation, and do what usually works.";
pub const SUGGESTION: &str =
    "Press Play. How many readings does it take to recognise the situation?";
pub const MATCH_BY: &str = "Match";
pub const BY_FORECAST: Labels<bool> = labels![false => "The estimate", true => "The forecast"];
pub const MONITOR: &str = "Watch for sudden changes";
pub const NOISE: &str = "Noise of a reading, % of the situations’ range";
pub const STORED: &str = "The stored situations";
pub const CUES: &str = "The cues";
pub const FROM_TABLE: &str = "Situations from a cue table";
pub const WORKING: [&str; 2] = [
    "Each cue is tracked as a level and a slope, and older readings count for less. A surprise sets off an alarm, and the estimate jumps towards the new readings. The forecast looks three steps ahead. Cues are scaled to the stored situations’ range, so units do not matter.",
    "A situation is recognised at a chance of 80%. If none fits well, nothing is recommended. If the likeliest situation’s action scores under 0.5 on the two goals, other situations with a chance of 5% or more are tried.",
];
pub const MATCH: &str = "Match";
pub const LEAST_BAD: &str = "None fits; these shares only rank the misfits";
pub const MATCH_TITLE: &str = "How well each situation matches";
pub const UNFAMILIAR: &str = "Nothing stored fits, so no action is recommended.";
pub const NOTHING_READ: &str = "Nothing has been read yet, so no situation is recognised.";
pub const ONLY_ONE: &str = "the only one stored";
pub const NO_ACTION: &str = "No other likely situation has an action that would meet them.";
pub const LOCAL_OUTCOME: &str = "Local outcome";
pub const GLOBAL_OUTCOME: &str = "Global outcome";
pub const SPREAD: &str = "Give or take";
pub const NEW_ACTION: &str = "wait";
pub const ADD_SITUATION: &str = "Add a situation";
pub const ADD_CUE: &str = "Add a cue";
pub const ADD_ACTION: &str = "Add an action";
pub const USE_ROWS: &str = "Use its rows as situations";
pub const TOO_LARGE: &str = "This page takes up to 30 situations and 12 cues.";
pub const FILL_FROM: &str = "Tracked cue";
pub const FILL_OPTION: &str = "For the option";
pub const FILL_CUE: &str = "Into the cue";
pub const NOTHING_TO_FILL: &str =
    "This needs a tracked cue with readings, and a cue of numbers in the table.";
pub const FILLED_NOTE: &str = "A copy, with one cell filled from a tracked cue.";
pub const WITH_ERROR: &str = "Use its sd as the reading error of that whole cue";
pub const BOTH_SIDES: &str = "must include a local and a global one that have weight";
pub const HULL_TITLE: &str = "An option below the line never wins, whatever the priority";
pub const LOCAL_SCORE: &str = "Local score";
pub const GLOBAL_SCORE: &str = "Global score";
pub const CAN_WIN: &str = "Can win";
pub const NEVER_WINS: &str = "Never wins";
pub const TWO_SCORES: &str = "Two scores";
pub const OPTION: &str = "Option";
pub const PRIORITY: &str = "Priority of the local goal, %";
pub const SCORE_OPTIONS: &str = "Score its options";
pub const DOUBT: &str = "Doubt about the risky actions";
pub const THE_ACTIONS: &str = "The actions";
pub const LOCAL: &str = "Local";
pub const GLOBAL: &str = "Global";
pub const IS_GLOBAL: Labels<bool> = labels![false => LOCAL, true => GLOBAL];
pub const ACTIONS_QUESTION: &str = "Which action is best when your goals pull apart?";
pub const ACTIONS_STORY: &str = "Tanks hidden on a ridge have a local goal: to delay an advance. Then a landing to the west threatens the global goal.";
pub const ACTIONS_SUGGESTION: &str =
    "Change the priority of the local goal. Where does the best action switch?";
pub const TABLE_STORY: &str =
    "Each cue serves either the local goal (the task in hand) or the global goal (the wider aim).";
pub const OPTIONS_FROM_TABLE: &str = "Options from a cue table";
pub const ACTIONS_WORKING: &str = "An outcome is worth little below your target, and almost its full value above it. Doubt pulls every score towards ½, which hurts a promising action and helps a poor one.";
pub const PLANE_TITLE: &str = "The winning action at each priority and doubt";
pub const PRIORITY_AXIS: &str = "Priority of the local goal";
pub const DOUBT_AXIS: &str = "Doubt";
pub const PLANE: &str = "The plane";
pub const AREA_COLUMNS: [&str; 2] = ["Action", "Share of the plane that it wins"];
pub const ACTION_COLUMNS: [&str; 4] = ["Action", "Local", "Global", "Expected utility"];
pub const GOALS_QUESTION: &str = "When goals conflict, is the middle way best?";
pub const GOALS_SITUATION: &str = "More force serves the local goal, but harms the global one. The curve combines both, so its hilltops are the good decisions.";
pub const GOALS_SUGGESTION: &str =
    "Change the force that the local goal needs, until one hill splits in two.";
pub const WEIGHT: &str = "Weight of the local goal, %";
pub const LOCAL_CENTRE: &str = "Force that the local goal needs";
pub const GLOBAL_CENTRE: &str = "Force that the global goal allows";
pub const SHAPE: &str = "Each goal is";
pub const SHAPES: Labels<GoalShape> = labels![GoalShape { Ramp => "A ramp", Bell => "A bell" }];
pub const WIDTHS: &str = "Tolerance and uncertainty";
pub const GOALS_WORKING: &str = "With ramps, force helps one goal and harms the other. With bells, each goal has an ideal amount. Staying on a hill until it vanishes is called hysteresis. Uncertainty flattens the curves, and can merge two hills.";
pub const FORCE: &str = "Degree of force";
pub const LANDSCAPE_TITLE: &str = "Someone who only adjusts their last decision stays on its hill";
pub const UTILITY: &str = "Expected utility";
pub const BOTH: &str = "Both goals";
pub const HELD: &str = "Held";
pub const FRESH: &str = "A fresh choice";
pub const LOOP_TITLE: &str = "The held decision, as the weight rises and falls";
pub const WEIGHT_AXIS: &str = "Weight of the local goal";
pub const RISING: &str = "Rising";
pub const FALLING: &str = "Falling";
pub const FORK_TITLE: &str = "The hilltops, as the goals move apart";
pub const SEPARATION: &str = "Gap between the goals";
pub const HILLTOPS: &str = "Hilltops";
pub const INDIFFERENT: &str = "It makes no difference: what one goal gains, the other loses.";
pub const LANDSCAPE: &str = "The landscape";
pub const LOOP: &str = "The loop";
pub const FORK: &str = "The fork";

pub fn track_title(cue: impl Display) -> String {
    format!("{cue}, ± two sd")
}

pub fn ambiguous(
    best: impl Display,
    chance: impl Display,
    second: impl Display,
    cue: impl Display,
) -> String {
    format!(
        "It is unclear: “{best}” ({chance}) leads “{second}”. Find out more about {cue}, or prepare for both."
    )
}

pub fn recognised(name: impl Display, chance: impl Display, action: impl Display) -> String {
    format!("This is “{name}” ({chance}), so {action}.")
}

pub fn level(names: impl Display, chance: impl Display, cue: impl Display) -> String {
    format!("It is unclear: {names} are level, at {chance} each. Find out more about {cue}.")
}

pub fn would_fail(name: impl Display, chance: impl Display, action: impl Display) -> String {
    format!("This is “{name}” ({chance}), but to {action} would fail your goals.")
}

pub fn second_thought(name: impl Display, chance: impl Display, action: impl Display) -> String {
    format!("It could also be “{name}” ({chance}), so {action}.")
}

pub fn readings_of(cue: impl Display) -> String {
    format!("Readings of {cue}, with ? for a gap")
}

pub fn remove(name: impl Display) -> String {
    format!("Remove {name}")
}

pub fn of(name: impl Display) -> String {
    format!("of {name}")
}

pub fn action_in(number: impl Display) -> String {
    format!("What to do in situation {number}")
}

pub fn situation(number: impl Display) -> String {
    format!("Situation {number}")
}

pub fn cue(number: impl Display) -> String {
    format!("Cue {number}")
}

pub fn is_risky(name: impl Display) -> String {
    format!("{name} is risky")
}

pub fn action(number: impl Display) -> String {
    format!("Action {number}")
}

pub fn treat_as(name: impl Display) -> String {
    format!("treat it as {name}")
}

pub fn fill_with(level: impl Display, sd: impl Display) -> String {
    format!("Fill it with {level} ± {sd}")
}

pub fn hull_finding(best: &[&str], count: impl Display, losers: impl Display) -> String {
    let rest = format!("Of the {count} options, {losers} can never win.");
    match best {
        [name] => format!("At this priority, {name} is best. {rest}"),
        _ => format!("At this priority, {} are level. {rest}", all_of(best)),
    }
}

pub fn actions_finding(best: &[&str], utility: impl Display) -> String {
    let names = all_quoted(best);
    match best {
        [_] => format!("The best action is {names}, with an expected utility of {utility}."),
        _ => format!("{names} are level, with an expected utility of {utility} each."),
    }
}

pub fn tolerance(goal: impl Display) -> String {
    format!("{goal} goal’s tolerance")
}

pub fn uncertainty(goal: impl Display) -> String {
    format!("{goal} goal’s uncertainty")
}

pub fn compromise(force: impl Display) -> String {
    format!("Yes: the best compromise is a force of {force}.")
}

pub fn one_sided(force: impl Display) -> String {
    format!("No: one goal has its way, at a force of {force}.")
}

pub fn extreme(force: impl Display) -> String {
    format!("No: the best force lies at an extreme ({force}).")
}

pub fn split(
    low: impl Display,
    high: impl Display,
    held: impl Display,
    fresh: impl Display,
) -> String {
    format!(
        "No: the middle is worse than the hills at {low} and {high}. You hold {held}; a fresh choice would be {fresh}."
    )
}

pub fn effective(weight: impl Display) -> String {
    format!("Force affects the goals unequally, so the local one really counts for {weight}.")
}
