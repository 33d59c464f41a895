//! Which of this page's messages goes with which value.

use super::Part;
use crate::model::planning::GoalShape;
use crate::ui::kit::{Labels, labels, sentences};
pub use crate::ui::messages::planning::*;
use crate::ui::pages::words::{all_of, all_quoted};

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

pub const IS_PLAYING: Labels<bool> = labels![false => play(), true => pause()];
pub const BY_FORECAST: Labels<bool> = labels![false => by_estimate(), true => by_forecast()];

pub fn working() -> [&'static str; 2] {
    [working_each_cue_is(), working_a_situation_is()]
}

pub const IS_GLOBAL: Labels<bool> = labels![false => local(), true => global()];

pub fn area_columns() -> [&'static str; 2] {
    [area_columns_action(), area_columns_share()]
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

pub fn hull_finding(best: &[&str], options: usize, losers: usize) -> String {
    let leaders = match best {
        [name] => best_option(name),
        _ => level_options(all_of(best)),
    };
    sentences![leaders, losing_options(options, losers)]
}

pub fn actions_finding(best: &[&str], utility: &str) -> String {
    match best {
        [name] => best_action(name, utility),
        _ => level_actions(all_quoted(best), utility),
    }
}
