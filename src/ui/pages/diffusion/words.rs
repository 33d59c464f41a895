//! The words of this page.

use super::Part;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::diffusion::*;
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_each_wandering_line(), help_drag_the_knobs()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Paths => parts_paths(),
    Reward => parts_reward(),
    Sequence => parts_sequence(),
}];
pub const HAS_DEADLINE: Labels<bool> =
    labels![false => has_deadline_false(), true => has_deadline_true()];

pub fn density_columns() -> [&'static str; 3] {
    [
        time(),
        density_columns_upper_density_per(),
        density_columns_lower_density_per(),
    ]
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

pub const IS_ON_RIGHT: Labels<bool> =
    labels![false => is_on_right_false(), true => is_on_right_true()];

pub fn played(is_right: bool, seconds: impl Display) -> String {
    match is_right {
        true => format!("Right, after {seconds} seconds."),
        false => format!("Wrong, after {seconds} seconds."),
    }
}
