//! The words about look-ups.

use super::step;
use crate::model::table::LookUp;
use crate::ui::pages::table::analysis::Analysis;

pub const HELP: &str = "A look-up is one action, such as a call or a visit, that tells you several values for one cost. To add one, select an option’s name, a cue’s heading or a block of cells.";
pub const ENTRY_HELP: &str =
    "Enter what you learned: a value, a range such as 42-47, or about 25. Leave the rest blank.";
pub const REST_IN_GRID: &str = "Enter the remaining values in the table.";

pub fn numbered(number: usize) -> String {
    format!("of look-up {number}")
}

pub fn summary(analysis: &Analysis, look: &LookUp, worth_gain: Option<f64>) -> String {
    let cells = analysis.sheet.still_to_reveal(look);
    if cells.is_empty() {
        return "It has nothing more to tell.".to_owned();
    }
    let tells = format!("It tells you {}.", step::some_cells(analysis, &cells));
    match worth_gain.map(|gain| (gain, step::in_money(analysis, gain))) {
        None => tells,
        Some((_, Some(money))) => format!("{tells} That is worth about {money}."),
        Some((gain, None)) => format!(
            "{tells} That adds {} to the expected score of your choice.",
            analysis.numbers().decimals(gain, 2)
        ),
    }
}
