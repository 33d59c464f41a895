//! Why an input was refused, and what a reader assumed, in the page's words.
//!
//! The program is split by what each page can reach, so each caller takes the narrowest function that serves it:
//! [`beside_field`], then [`of_settings`], then [`reading::failure`].

pub mod experiment;
pub mod reading;
mod settings;
mod table;
#[cfg(test)]
mod tests;

pub use settings::of_settings;
pub use table::beside_field;

use super::format::Numbers;
use super::language::sentences;
use super::messages::refusals as words;
use crate::document::Unopenable;

pub fn enter_within(min: f64, max: f64) -> String {
    words::enter_within(shown(min), shown(max))
}

/// For what only a malformed request or a damaged document can cause. `detail` is in the API's words.
pub fn unusable(detail: &str) -> String {
    words::unusable(detail)
}

pub fn unopenable(problem: &Unopenable) -> String {
    match problem {
        Unopenable::BrokenLink => words::broken_link().to_owned(),
        Unopenable::TooLarge => words::document_too_large().to_owned(),
        Unopenable::Newer(version) => words::newer_format(version.to_string()),
        Unopenable::UnknownPage(page) => words::unknown_page(page),
        Unopenable::UnknownExample(id) => words::unknown_example(id),
        Unopenable::Damaged(damage) => words::damaged(damage.to_string()),
    }
}

pub fn not_opened(problem: &Unopenable) -> String {
    sentences([unopenable(problem).as_str(), words::work_unchanged()])
}

fn shown(value: f64) -> String {
    Numbers::default().shown(value)
}
