//! The messages of Help.

pub use crate::ui::messages::help::*;

pub fn in_an_exercise() -> Vec<&'static str> {
    vec![
        exercise_is_recorded(),
        exercise_can_wait(),
        exercise_is_private(),
    ]
}
