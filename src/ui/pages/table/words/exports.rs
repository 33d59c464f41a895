//! The names and headings of what is exported.

use crate::ui::language;
pub use crate::ui::messages::table_exports::*;

pub fn mark_columns() -> [&'static str; 4] {
    [
        mark_columns_cell(),
        mark_columns_mark(),
        mark_columns_cost(),
        mark_columns_note(),
    ]
}

pub fn look_up_columns() -> [&'static str; 3] {
    [
        look_up_columns_look_up(),
        look_up_columns_cost(),
        look_up_columns_cells(),
    ]
}

pub fn gain_columns() -> [&'static str; 6] {
    [
        gain_columns_option(),
        gain_columns_cue(),
        gain_columns_probability_gain(),
        gain_columns_information_gain_bits(),
        gain_columns_worth_gain(),
        gain_columns_cost(),
    ]
}

pub fn strategy_columns() -> [&'static str; 2] {
    [strategy_columns_strategy(), strategy_columns_pick()]
}

pub fn chances_title(leaders: &str, count: usize, wanted: usize) -> String {
    match (count, wanted) {
        (0, _) => none_qualifies().to_owned(),
        (_, 2..) => likeliest_to_be_among(wanted, leaders),
        _ => likeliest_to_be_best(leaders, count),
    }
}

pub fn tie(names: &[String]) -> String {
    tie_between(language::commas(names))
}

pub fn heading(cue: &str, unit: Option<&str>) -> String {
    unit.map_or_else(|| cue.to_owned(), |unit| format!("{cue} ({unit})"))
}

/// A list of items that may have commas of their own.
pub fn clauses(items: &[String]) -> String {
    items.join(between_clauses())
}
