//! The words about look-ups.

use super::step;
use crate::model::table::LookUp;
use crate::ui::pages::table::analysis::Analysis;

pub const COULD_MATTER: &str = "What to ask about each option";
pub const NOTHING_OPEN: &str = "Nothing you can find out is likely to change the choice.";
pub const COPY: &str = "Copy";
pub const COPY_ALL: &str = "Copy the list";
pub const ENTER_ANSWERS: &str = "Enter answers";
pub const LOOK_UPS: &str = "Look-ups";
pub const COSTS: &str = "What finding out costs";
pub const COSTS_HELP: &str =
    "Use any unit. If one call gives several values, select their cells and add a look-up.";
pub const ENTRY_HELP: &str =
    "Enter a value, a range such as 42-47, or a guess such as about 25. Leave the rest blank.";
pub const REST_IN_GRID: &str = "Enter the remaining values in the table.";

/// Lines to send, with room for the answers.
pub fn to_ask(analysis: &Analysis, option: usize, cues: &[usize]) -> String {
    let line = |&cue: &usize| {
        let own = &analysis.sheet.cues[cue];
        let words = own.labels().map(|labels| labels.join(" / "));
        let unit = analysis.unit(cue).filter(|_| own.spell(0.0).is_none());
        format!(
            "- {}:\n",
            super::exports::heading(&own.name, words.as_deref().or(unit))
        )
    };
    format!(
        "{}\n{}",
        analysis.option_name(option),
        String::from_iter(cues.iter().map(line))
    )
}

pub fn more_in_copy(options: usize) -> String {
    format!(
        "The copied list has {}.",
        crate::ui::words::count(options, "more option")
    )
}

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
