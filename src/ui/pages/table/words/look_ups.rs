//! The words about look-ups.

use super::step;
use crate::model::table::LookUp;
use crate::ui::kit::sentences;
pub use crate::ui::messages::table_look_ups::*;
use crate::ui::pages::table::analysis::Analysis;

/// Lines to send, with room for the answers.
pub fn to_ask(analysis: &Analysis, option: usize, cues: &[usize]) -> String {
    let line = |&cue: &usize| {
        let own = &analysis.sheet.cues[cue];
        let words = own.labels().map(|labels| labels.join(" / "));
        let unit = analysis.unit(cue).filter(|_| own.spell(0.0).is_none());
        line_to_ask(super::exports::heading(
            &own.name,
            words.as_deref().or(unit),
        )) + "\n"
    };
    format!(
        "{}\n{}",
        analysis.option_name(option),
        String::from_iter(cues.iter().map(line))
    )
}

pub fn summary(analysis: &Analysis, look: &LookUp, worth_gain: Option<f64>) -> String {
    let cells = analysis.sheet.still_to_reveal(look);
    if cells.is_empty() {
        return nothing_to_tell().to_owned();
    }
    let tells = tells_you(step::some_cells(analysis, &cells));
    let worth = worth_gain.map(|gain| match step::in_money(analysis, gain) {
        Some(money) => worth_in_money(money),
        None => worth_in_score(analysis.numbers().decimals(gain, 2)),
    });
    sentences![tells, worth]
}
