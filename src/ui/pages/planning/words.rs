//! The words of this page.

use super::Part;
use crate::model::planning::GoalShape;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::planning::*;
use crate::ui::pages::words::{all_of, all_quoted};
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_under_time_pressure(), help_the_other_parts()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Situation => parts_situation(),
    Actions => parts_actions(),
    Goals => parts_goals(),
}];

pub fn track_columns() -> [&'static str; 4] {
    [
        track_columns_step(),
        track_columns_reading(),
        track_columns_estimate(),
        track_columns_its_sd(),
    ]
}

pub const IS_PLAYING: Labels<bool> =
    labels![false => is_playing_false(), true => is_playing_true()];
pub const BY_FORECAST: Labels<bool> =
    labels![false => by_forecast_false(), true => by_forecast_true()];

pub fn working() -> [&'static str; 2] {
    [working_each_cue_is(), working_a_situation_is()]
}

pub const IS_GLOBAL: Labels<bool> = labels![false => local(), true => global()];

pub fn area_columns() -> [&'static str; 2] {
    [area_columns_action(), area_columns_share_of_the()]
}

pub fn action_columns() -> [&'static str; 4] {
    [
        action_columns_action(),
        action_columns_local(),
        action_columns_global(),
        action_columns_expected_utility(),
    ]
}

pub const SHAPES: Labels<GoalShape> =
    labels![GoalShape { Ramp => shapes_ramp(), Bell => shapes_bell() }];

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
