//! The words of a search exercise: for the student, for the lecturer who makes it, and about the class.

use crate::model::attempt::Rival;
use crate::ui::kit::{Labels, labels, sentences};
use crate::ui::language::{self, Joint};
pub use crate::ui::messages::table_exercise::*;
use crate::ui::words::{bracketed, list};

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
        (true, true) => tap_to_uncover(),
        (true, false) => click_to_uncover(),
        (false, _) => now_choose(),
    }
}

pub fn choose(option: Option<&String>) -> String {
    option.map_or_else(|| choose_nothing_yet().to_owned(), choose_option)
}

pub fn with_unit(cue: &str, unit: Option<&str>) -> String {
    unit.filter(|unit| !cue.contains(&format!("({unit}")))
        .map_or_else(|| cue.to_owned(), |unit| bracketed(cue, unit))
}

pub fn best(options: &[String]) -> String {
    match options {
        [] => none_qualifies().to_owned(),
        [only] => best_is(only),
        _ => best_are(list(options, Joint::And)),
    }
}

pub fn verdict(own: Option<&String>, best_options: &[String], is_best: bool) -> String {
    let Some(own) = own else {
        return best(best_options);
    };
    match (is_best, best_options) {
        (true, [_]) => chose_the_best(own),
        (true, _) => chose_one_of_the_best(own),
        (false, _) => sentences![you_chose(own), best(best_options)],
    }
}

pub fn own_way(payne_index: f64) -> &'static str {
    match Way::of(Some(payne_index)) {
        Way::ByOption => searched_by_option(),
        Way::ByCue => searched_by_cue(),
        Way::Mixed => searched_both_ways(),
    }
}

pub fn beside_advice(chosen: &[String], is_own_best: bool, is_advice_best: bool) -> String {
    let chosen = list(chosen, Joint::Or);
    match (is_advice_best, is_own_best) {
        (true, true) => advice_also_right().to_owned(),
        (true, false) => advice_right(chosen),
        (false, _) => advice_unlucky(chosen),
    }
}

pub fn looks(cells: &[String]) -> String {
    const NAMED: usize = 6;
    match cells.len() {
        0 => looked_at_nothing().to_owned(),
        1..=NAMED => language::commas(cells),
        all => looked_at_more(language::commas(&cells[..NAMED]), all - NAMED),
    }
}

/// `right` of the options are best ones.
pub fn chosen(options: &[String], right: usize) -> String {
    match options {
        [] => chose_none().to_owned(),
        _ if right == options.len() => format!("{} ✓", list(options, Joint::Or)),
        _ => list(options, Joint::Or),
    }
}

pub fn rules(evens_out: bool, completes: bool) -> &'static str {
    match (evens_out, completes) {
        (true, true) => both_rules(),
        (true, false) => "OI-A",
        (false, true) => "CB-A",
        (false, false) => neither_rule(),
    }
}

pub fn key(options: &[String]) -> String {
    earns_the_mark(list(options, Joint::Or))
}

pub fn by_way(groups: &[(&str, usize, usize)]) -> String {
    language::sentences(
        groups
            .iter()
            .map(|&(way, right, all)| way_was_right(way, right, all)),
    )
}

pub fn first_look(cells: &[String], most: usize, all: usize) -> String {
    match cells {
        [] => nobody_looked().to_owned(),
        [only] => looked_first_at(most, all, only),
        _ => commonest_first_looks(list(cells, Joint::And), most, all),
    }
}

pub fn commonest_choice(options: &[String], most: usize, all: usize) -> String {
    match options {
        [] => nobody_chose().to_owned(),
        [only] => most_chose(most, all, only),
        _ => each_chosen_by(list(options, Joint::And), most, all),
    }
}

pub fn class_choice(right: usize, all: usize) -> String {
    if all == 0 {
        no_choice_yet().to_owned()
    } else {
        format!("{} ✓", out_of(right, all))
    }
}

pub fn attempt_of(student: &str, number: u32) -> String {
    if number > 1 {
        later_attempt(student, number as usize)
    } else {
        student.to_owned()
    }
}
