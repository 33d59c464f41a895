//! The words of a search exercise: for the student, for the lecturer who makes it, and about the class.

use crate::model::attempt::Rival;
use crate::ui::kit::{Labels, labels};
use crate::ui::words::list;

pub const WHICH: &str = "Which do you choose?";
pub const IS_FINAL: &str = "Your choice is final, and reveals the true table.";
pub const TRUE_TABLE: &str = "The true table";
pub const TRUE_TABLE_HELP: &str = "Your looks are numbered. You left the grey values covered.";
pub const YOUR_SEARCH: &str = "Your search, beside the advice and two rules of thumb";
pub const YOU: &str = "You";
pub const RIVALS_TITLE: &str = "Searches compared";
pub const RIVAL_COLUMNS: [&str; 3] = ["Who", "Looked at", "Chose"];
pub const RIVALS: Labels<Rival> = labels![Rival { Advice => "The advice", OiAcquire => "Even out the options (OI-A)", CbAcquire => "Complete a cue (CB-A)" }];
pub const RIVALS_HELP: &str = "The advice takes the look that most raises its chance of choosing the best. OI-A looks at the least-known option, and CB-A at a cue with one value missing. Both rules start with the heaviest cues.";
pub const EACH_LOOK: &str = "What each look was worth";
pub const LOOK_COLUMNS: [&str; 4] = ["Look", "Gain", "Best gain open", "Follows"];
pub const GAIN_HELP: &str =
    "A gain is the expected rise, in points, in your chance of choosing the best.";

pub const ASK_CHOICE: &str = "End with a choice, and then show the true table";
pub const NO_VALUES: &str = "The table has no values yet. Paste or type some.";
pub const NO_BEST: &str = "No option meets every must. Change a must or a value.";
pub const SMALL_BUDGET: &str =
    "The budget cannot pay for any covered value. Raise it, or cover none.";

pub const FIRST_LOOKS: &str = "Where the class looked first";
pub const FIRST_LOOKS_HELP: &str = "Each cell counts the students who uncovered it first.";
pub const CHOICES: &str = "Who chose what";
pub const BY_WAY: &str = "Who chose a best option, by how they searched";
pub const WAY_COLUMNS: [&str; 3] = ["Way of searching", "Chose a best option", "Students"];
pub const CLASS_BESIDE_RIVALS: &str = "The advice and two rules of thumb would search like this.";
pub const THE_CLASS: &str = "The class";
pub const REPLAY: &str = "Replay one search";
pub const REPLAY_START: &str = "They started with this table.";
pub const STUDENT: &str = "Student";
pub const BACK: &str = "Earlier look";
pub const NEXT_STEP: &str = "Next look";
pub const LOOK_FILE: [&str; 2] = ["CSV: a row for each look", "Looks"];

/// Payne's index in words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    ByOption,
    Mixed,
    ByCue,
}

pub const WAYS: Labels<Way> =
    labels![Way { ByOption => "Option by option", Mixed => "Neither way", ByCue => "Cue by cue" }];

impl Way {
    /// A way is named where it takes at least twice as many steps as the other.
    pub fn of(payne_index: Option<f64>) -> Self {
        match payne_index {
            Some(index) if index > 0.33 => Self::ByOption,
            Some(index) if index < -0.33 => Self::ByCue,
            _ => Self::Mixed,
        }
    }
}

pub fn what_to_do(can_uncover: bool, is_narrow: bool) -> &'static str {
    match (can_uncover, is_narrow) {
        (true, true) => "Tap a covered value, and then Uncover. Choose when you know enough.",
        (true, false) => "Double-click a covered value to uncover it. Choose when you know enough.",
        (false, _) => "Now choose, below the table.",
    }
}

pub fn choose(option: Option<&String>) -> String {
    option.map_or_else(|| "Choose".to_owned(), |option| format!("Choose {option}"))
}

pub fn with_unit(cue: &str, unit: Option<&str>) -> String {
    unit.filter(|unit| !cue.contains(&format!("({unit}")))
        .map_or_else(|| cue.to_owned(), |unit| format!("{cue} ({unit})"))
}

pub fn look_number(number: usize) -> String {
    format!("{number}.")
}

pub fn best(options: &[String]) -> String {
    match options {
        [] => "No option meets every must.".to_owned(),
        [only] => format!("On the full table, {only} is best."),
        _ => format!(
            "On the full table, {} are equally good.",
            list(options, "and")
        ),
    }
}

pub fn verdict(own: Option<&String>, best_options: &[String], is_best: bool) -> String {
    let Some(own) = own else {
        return best(best_options);
    };
    match (is_best, best_options) {
        (true, [_]) => format!("You chose {own}, and it is the best option."),
        (true, _) => format!("You chose {own}, and it is one of the best options."),
        (false, _) => format!("You chose {own}. {}", best(best_options)),
    }
}

pub fn own_way(payne_index: f64) -> &'static str {
    match Way::of(Some(payne_index)) {
        Way::ByOption => "You searched mostly option by option.",
        Way::ByCue => "You searched mostly cue by cue.",
        Way::Mixed => "You searched partly by option and partly by cue.",
    }
}

pub fn beside_advice(chosen: &[String], is_own_best: bool, is_advice_best: bool) -> String {
    let chosen = list(chosen, "or");
    match (is_advice_best, is_own_best) {
        (true, true) => "The advice also ends at a best option.".to_owned(),
        (true, false) => format!("With the same budget, the advice ends at {chosen}."),
        (false, _) => {
            format!("The advice ends at {chosen} here: a good search can still be unlucky.")
        }
    }
}

pub fn looks(cells: &[String]) -> String {
    const NAMED: usize = 6;
    match cells.len() {
        0 => "Nothing".to_owned(),
        1..=NAMED => cells.join(", "),
        all => format!("{}, and {} more", cells[..NAMED].join(", "), all - NAMED),
    }
}

/// `right` of the options are best ones.
pub fn chosen(options: &[String], right: usize) -> String {
    match options {
        [] => "None".to_owned(),
        _ if right == options.len() => format!("{} ✓", list(options, "or")),
        _ => list(options, "or"),
    }
}

pub fn rules(evens_out: bool, completes: bool) -> &'static str {
    match (evens_out, completes) {
        (true, true) => "OI-A and CB-A",
        (true, false) => "OI-A",
        (false, true) => "CB-A",
        (false, false) => "Neither rule",
    }
}

pub fn needs_direction(cue: &str, title: &str) -> String {
    format!("Which is better for {cue} in “{title}”? Answer to get the link.")
}

pub fn needs_order(cue: &str, title: &str) -> String {
    format!("To get the link, put the words of {cue} in order in “{title}”.")
}

pub fn needs_answer(cue: &str, title: &str) -> String {
    format!("To get the link, answer the question about {cue} above “{title}”.")
}

pub fn key(options: &[String]) -> String {
    format!(
        "Choosing {} earns the mark, by the weights under “What matters”.",
        list(options, "or")
    )
}

pub fn by_way(groups: &[(&str, usize, usize)]) -> String {
    let sentence = |(way, right, all): &(&str, usize, usize)| {
        format!("{way}: {right} of {all} chose a best option.")
    };
    Vec::from_iter(groups.iter().map(sentence)).join(" ")
}

pub fn first_look(cells: &[String], most: usize, all: usize) -> String {
    match cells {
        [] => "Nobody has uncovered a value here yet.".to_owned(),
        [only] => format!("{most} of {all} looked first at {only}."),
        _ => format!(
            "The commonest first looks are {}, each by {most} of {all}.",
            list(cells, "and")
        ),
    }
}

pub fn commonest_choice(options: &[String], most: usize, all: usize) -> String {
    match options {
        [] => "Nobody has chosen here yet.".to_owned(),
        [only] => format!("{most} of {all} chose {only}."),
        _ => format!(
            "{} were each chosen by {most} of {all}.",
            list(options, "and")
        ),
    }
}

pub fn out_of(some: usize, all: usize) -> String {
    format!("{some} of {all}")
}

pub fn class_was_right(right: usize, all: usize) -> String {
    format!("{right} of {all} chose a best option.")
}

pub fn class_choice(right: usize, all: usize) -> String {
    if all == 0 {
        "No choice yet".to_owned()
    } else {
        format!("{right} of {all} ✓")
    }
}

pub fn mean_looks(looks: &str) -> String {
    format!("{looks} values on average")
}

pub fn attempt_of(student: &str, number: u32) -> String {
    if number > 1 {
        format!("{student}, attempt {number}")
    } else {
        student.to_owned()
    }
}

pub fn replayed_look(number: usize, cell: &str, seconds: &str) -> String {
    format!("Look {number} was at {cell}, after {seconds} s.")
}

pub fn replayed_choice(option: &str) -> String {
    format!("Then they chose {option}.")
}
