//! The words of the shell and the shared controls. Each page keeps its own in its `words` module.

use super::format::Numbers;
use crate::api::FileSummary;
use crate::document::Unopenable;

pub const PRODUCT: &str = "nextcue";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const CLOSE: &str = "Close";
pub const DONE: &str = "Done";
pub const CANCEL: &str = "Cancel";
pub const TRY_AGAIN: &str = "Try again";
pub const EXAMPLES: &str = "Examples";
pub const OPEN: &str = "Examples and saved work";
pub const SAVED_WORK: &str = "Saved on this device";
pub const DELETE: &str = "Delete";
pub const RESTORE: &str = "Restore";
pub const COPIED: &str = "Copied";
pub const NOT_COPIED: &str = "The browser did not allow copying.";
pub const OK: &str = "OK";
pub const SHARE: &str = "Share";
pub const HELP: &str = "Help";
pub const INVITATION: &str = "New to this? Take the short course";
pub const RESET: &str = "Reset to the original";
pub const LOADING: &str = "Loading…";
pub const PREVIEWING: &str = "This is what others will see. Nothing you do here is kept.";
pub const END_PREVIEW: &str = "End the preview";
pub const THEME: &str = "Theme";
pub const AUTO: &str = "Auto";
pub const LIGHT: &str = "Light";
pub const DARK: &str = "Dark";
pub const PROJECTOR: &str = "Projector";
pub const OPEN_APP: &str = "Open in nextcue";
pub const NEW_TAB: &str = "Open in a new tab";
pub const PRIVATE: &str = "Nothing that you enter leaves this browser.";
pub const SAVED_AND_PRIVATE: &str =
    "Saved only in this browser, which may clear it. Nothing that you enter is sent anywhere.";
pub const SENT_TO_COURSE: &str = "Your answers and mark go only to the course system.";
pub const ONE_LESSON: &str = "This activity cannot open other work.";
pub const KEEP_A_COPY: &str = "Keep a copy";
pub const STORAGE_FULL: &str = "This browser’s storage is full, so your work is not being saved. Keep it with Share, or delete some saved work.";
pub const STORAGE_FORBIDDEN: &str =
    "This page may not use storage, so your work is not being saved. Keep it with Share.";
pub const RENAME: &str = "Rename";
pub const TITLE: &str = "Title";
pub const NOTE: &str = "Description";
pub const TITLE_AND_NOTE: &str = "Title and description";
pub const CHANGE_SIGN: &str = "Change sign";
pub const WORKING: &str = "Working it out…";
pub const STOPPED: &str = "Stopped before the answer was ready.";
pub const OVER_99: &str = "Over 99%";
pub const UNDER_1: &str = "Under 1%";

pub const SERIES: &str = "Series";
pub const STANDARD_ERROR: &str = "Standard error";
pub const NUMBERS: &str = "The numbers";
pub const THINNED: &str = "Only some rows are shown. Share exports them all.";
pub const OPEN_CASES: &str = "Open a file";
pub const PASTE_CASES: &str = "Paste";
pub const PASTE_HERE: &str = "Paste the rows here, with their headings";
pub const PASTED_CASES: &str = "Pasted cases";
pub const CASES_IN_COLUMNS: &str = "Each case is a column";
pub const COMMA_IS_DECIMAL: &str = "The comma is the decimal mark";
pub const SHEET: &str = "Sheet";

pub fn over(share: &str) -> String {
    format!("Over {share}")
}

pub fn under(share: &str) -> String {
    format!("Under {share}")
}

pub fn numbers_of(chart: &str) -> String {
    format!("{chart}, as numbers")
}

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
        summary.notes.join(" ")
    )
}

pub fn not_a_number(text: &str) -> String {
    format!("“{text}” is not a number.")
}

pub fn ambiguous_number(text: &str, whole: &str, fraction: &str) -> String {
    format!("“{text}” could be {whole} or {fraction}. Enter one of those.")
}

pub fn not_opened(problem: &Unopenable) -> String {
    format!("{problem} Your work is unchanged.")
}

pub fn no_such_example(id: &str) -> String {
    format!("none is called “{id}”.")
}

pub fn not_loaded(reason: &str) -> String {
    format!(
        "That part of nextcue could not be fetched ({reason}). Check your connection. Your work is unchanged."
    )
}

pub fn saved_at(time: &str, is_open: bool) -> String {
    if is_open {
        format!("Open now. Saved {time}.")
    } else {
        format!("Saved {time}.")
    }
}

pub fn deleted(title: &str) -> String {
    format!("{title} is deleted.")
}

pub fn job_failed(reason: &str) -> String {
    format!("The calculation failed: {reason}")
}

/// "A, B and C", or "A, B, C and 4 more".
pub fn list(items: &[String], joint: &str) -> String {
    const SHOWN: usize = 3;
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > SHOWN + 1 => format!(
            "{} {joint} {} more",
            items[..SHOWN].join(", "),
            items.len() - SHOWN
        ),
        [rest @ .., last] => format!("{} {joint} {last}", rest.join(", ")),
    }
}

/// "Commute for Flat B".
pub fn cell(cue: &str, option: &str) -> String {
    format!("{cue} for {option}")
}

/// "1 cue", "2 cues".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub const PAGES: &str = "Pages";
pub const RESET_SHORT: &str = "Reset";
pub const OPEN_FILES: &str = "Open files";
