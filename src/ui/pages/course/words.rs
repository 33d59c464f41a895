//! The words around the steps of the course.

pub use crate::ui::messages::course::*;

pub fn help() -> Vec<&'static str> {
    vec![help_each_step_has(), help_use_the_numbers()]
}
