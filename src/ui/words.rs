//! The messages of the shell and the shared controls, and the choices between them. Each page has its own.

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
    let size = file_size(name, summary.rows, summary.columns.len(), blanks);
    language::sentences([size, super::refusals::reading::notes(&summary.notes)])
}

pub fn saved_at(time: &str, is_open: bool) -> String {
    if is_open {
        saved_and_open(time)
    } else {
        saved(time)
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
