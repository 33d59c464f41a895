//! The words of Help.

pub use crate::ui::messages::help::*;

pub fn in_an_exercise() -> Vec<&'static str> {
    vec![
        in_an_exercise_this_is_an(),
        in_an_exercise_you_can_leave(),
        in_an_exercise_nothing_reaches_your(),
    ]
}
