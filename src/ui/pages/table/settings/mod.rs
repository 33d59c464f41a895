//! The settings and exports of the cue table.

pub mod assumptions;
pub mod cue;
pub mod cue_panel;
pub mod exports;
mod intervals;
pub mod limits;
pub mod look_ups;
pub mod notes;
pub mod own;
mod people;
pub mod preferences;
mod prior;
mod totals;
mod word_list;

pub use cue::{direction as direction_binding, direction_choice, validity_field};
