//! The messages around the steps of the course.

pub use crate::ui::messages::course::*;

pub fn help() -> Vec<&'static str> {
    vec![help_steps(), help_order()]
}
