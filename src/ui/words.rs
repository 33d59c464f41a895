//! The words of the shell and the shared controls. Each page keeps its own in its `words` module.

use super::format::Numbers;
use super::language;
pub use super::language::Joint;
pub use super::refusals::not_opened;
use crate::api::FileSummary;
pub use crate::ui::messages::common::*;

pub fn cases_read(name: &str, summary: &FileSummary) -> String {
    let blanks: usize = summary
        .columns
        .iter()
        .map(|column| summary.rows - column.known)
        .sum();
    let many = |number: usize, noun: &str| {
        count(number, noun).replacen(
            &number.to_string(),
            &Numbers::default().shown(number as f64),
            1,
        )
    };
    format!(
        "{name}: {}, {}, {}. {}",
        many(summary.rows, "case"),
        many(summary.columns.len(), "column"),
        many(blanks, "blank"),
        super::refusals::reading::notes(&summary.notes)
    )
}

pub fn saved_at(time: &str, is_open: bool) -> String {
    if is_open {
        format!("Open now. Saved {time}.")
    } else {
        format!("Saved {time}.")
    }
}

/// "A, B and C", or "A, B, C and 4 more".
pub fn list(items: &[impl AsRef<str>], joint: Joint) -> String {
    const SHOWN: usize = 3;
    if items.len() <= SHOWN + 1 {
        return language::list(items, joint);
    }
    let rest = more_items(items.len() - SHOWN);
    let shown = items[..SHOWN].iter().map(AsRef::as_ref);
    language::list(&Vec::from_iter(shown.chain([rest.as_str()])), joint)
}

/// "1 cue", "2 cues".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
