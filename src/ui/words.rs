//! The words of the shell and the shared controls. Each page keeps its own in its `words` module.

pub const PRODUCT: &str = "nextcue";
pub const TAGLINE: &str = "What should you find out next?";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const CLOSE: &str = "Close";
pub const DONE: &str = "Done";
pub const CANCEL: &str = "Cancel";
pub const TRY_AGAIN: &str = "Try again";
pub const EXAMPLES: &str = "Examples";
pub const EXAMPLES_HINT: &str = "Undo brings back what you had.";
pub const RENAME: &str = "Rename";
pub const TITLE: &str = "Title";
pub const NOTE: &str = "Description";
pub const TITLE_AND_NOTE: &str = "Title and description";
pub const NEEDS_A_NAME: &str = "Enter a name.";
pub const CHANGE_SIGN: &str = "Change sign";
pub const WORKING: &str = "Working it out…";
pub const STOPPED: &str = "Stopped before the answer was ready.";
pub const OVER_99: &str = "Over 99%";
pub const UNDER_1: &str = "Under 1%";

pub fn not_a_number(text: &str) -> String {
    format!("“{text}” is not a number.")
}

pub fn ambiguous_number(text: &str, whole: &str, fraction: &str) -> String {
    format!("“{text}” could be {whole} or {fraction}. Enter one of those.")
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

/// "1 cue", "2 cues".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A model's "must be …" as a sentence.
pub fn sentence(problem: &str) -> String {
    format!("This {problem}.")
}
