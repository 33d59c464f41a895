//! Chooses the messages of the card that asks for all that is open.

use super::{settings, step};
use crate::import::Lack;
use crate::model::numeric::{highest, lowest};
use crate::model::table::Direction;
use crate::sheet::{Entry, Gap};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_first_card::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{labelled, list};

pub fn adding_up(cues: &[String]) -> String {
    will_add_up(list(cues, Joint::And))
}

pub fn gap(analysis: &Analysis, gap: &Gap) -> String {
    let name = analysis.cue_name(gap.cue);
    match (&gap.lack, analysis.unit(gap.cue)) {
        (Lack::Rate(_), _) => step::gap(analysis, gap).label,
        (Lack::Enough, Some(unit)) => enough_of_in(name, unit),
        (Lack::Enough, None) => enough_of(name),
    }
}

pub fn order_of(cue: &str) -> String {
    labelled(super::hints::order_words(), cue)
}

/// A cue's best value if more is better, and if less is.
pub fn effects(analysis: &Analysis, cue: usize) -> [String; 2] {
    let values: Vec<f64> = analysis
        .sheet
        .column(cue)
        .filter_map(Entry::landmark)
        .collect();
    let (ends, labels) = (
        [highest(&values), lowest(&values)],
        analysis.sheet.cues[cue].labels(),
    );
    match labels.is_none() && ends[0] > ends[1] {
        true => ends.map(|value| analysis.value_with_unit(cue, value)),
        false => [Direction::Higher, Direction::Lower]
            .map(|way| settings::better_end(labels, way).to_owned()),
    }
}

/// From each cue's name and its best value.
pub fn guessed<'a>(best: impl Iterator<Item = (&'a String, &'a String)>) -> String {
    let best: Vec<String> = best.map(|(name, value)| best_value(name, value)).collect();
    taken_as_best(best.join(" · "))
}
