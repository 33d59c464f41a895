//! The settings and exports of the cue table.

pub mod cue;
pub mod exports;
pub mod intervals;
pub mod look_ups;
pub mod notes;
pub mod own;
pub mod people;
mod prior;
pub mod stake;
pub mod totals;
mod word_list;

pub use cue::{direction_choice, validity_field};
