//! This page’s messages, and the choices between them.

use super::Part;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::diffusion::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Paths => parts_paths(),
    Reward => parts_reward(),
    Sequence => parts_sequence(),
}];
pub const HAS_DEADLINE: Labels<bool> = labels![false => at_a_bound(), true => at_a_deadline()];

pub fn density_columns() -> [&'static str; 3] {
    [time(), upper_density(), lower_density()]
}

pub fn simulated_columns() -> [&'static str; 4] {
    [
        simulated_columns_figure(),
        simulated_columns_exact(),
        simulated_columns_simulated(),
        simulated_columns_standard_error(),
    ]
}

pub fn spread_columns() -> [&'static str; 2] {
    [spread_columns_evidence(), spread_columns_density()]
}

pub const IS_ON_RIGHT: Labels<bool> = labels![false => left_side(), true => right_side()];

pub fn played(is_right: bool, seconds: String) -> String {
    match is_right {
        true => answered_right(seconds),
        false => answered_wrong(seconds),
    }
}
