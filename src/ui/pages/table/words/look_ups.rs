//! The words about look-ups.

use super::step;
use crate::model::table::LookUp;
pub use crate::ui::messages::table_look_ups::*;
use crate::ui::pages::table::analysis::Analysis;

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
