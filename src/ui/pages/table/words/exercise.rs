//! The words of a search exercise: for the student, for the lecturer who makes it, and about the class.

use crate::model::attempt::Rival;
use crate::ui::kit::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_exercise::*;
use crate::ui::words::list;

pub fn rival_columns() -> [&'static str; 3] {
    [
        rival_columns_who(),
        rival_columns_looked_at(),
        rival_columns_chose(),
    ]
}

pub const RIVALS: Labels<Rival> = labels![Rival { Advice => rivals_advice(), OiAcquire => rivals_oi_acquire(), CbAcquire => rivals_cb_acquire() }];

pub fn look_columns() -> [&'static str; 4] {
    [
        look_columns_look(),
        look_columns_gain(),
        look_columns_best_gain_open(),
        look_columns_follows(),
    ]
}

pub fn way_columns() -> [&'static str; 3] {
    [
        way_columns_way_of_searching(),
        way_columns_chose_a_best(),
        way_columns_students(),
    ]
}

pub fn look_file() -> [&'static str; 2] {
    [look_file_csv_a_row(), look_file_looks()]
}

/// Payne's index in words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    ByOption,
    Mixed,
    ByCue,
}

pub const WAYS: Labels<Way> =
    labels![Way { ByOption => ways_by_option(), Mixed => ways_mixed(), ByCue => ways_by_cue() }];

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

pub fn best(options: &[String]) -> String {
    match options {
        [] => "No option meets every must.".to_owned(),
        [only] => format!("On the full table, {only} is best."),
        _ => format!(
            "On the full table, {} are equally good.",
            list(options, Joint::And)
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
    let chosen = list(chosen, Joint::Or);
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
        _ if right == options.len() => format!("{} ✓", list(options, Joint::Or)),
        _ => list(options, Joint::Or),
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

pub fn key(options: &[String]) -> String {
    format!(
        "Choosing {} earns the mark, by the weights under “What matters”.",
        list(options, Joint::Or)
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
            list(cells, Joint::And)
        ),
    }
}

pub fn commonest_choice(options: &[String], most: usize, all: usize) -> String {
    match options {
        [] => "Nobody has chosen here yet.".to_owned(),
        [only] => format!("{most} of {all} chose {only}."),
        _ => format!(
            "{} were each chosen by {most} of {all}.",
            list(options, Joint::And)
        ),
    }
}

pub fn class_choice(right: usize, all: usize) -> String {
    if all == 0 {
        "No choice yet".to_owned()
    } else {
        format!("{right} of {all} ✓")
    }
}

pub fn attempt_of(student: &str, number: u32) -> String {
    if number > 1 {
        format!("{student}, attempt {number}")
    } else {
        student.to_owned()
    }
}
