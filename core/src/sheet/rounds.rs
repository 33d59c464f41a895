//! The same decision again, among new options. The earlier rounds stay, and give each cue its usual values.

use super::adopt::to_fourth_digit;
use super::{Axis, Sheet, Take};
use crate::model::numeric::{mean, sample_sd};
use crate::model::table::Prior;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Five years of weekly rounds.
pub const MAX_ROUNDS: usize = 260;
/// Fewer values than this say less than the guess from the table does.
const FEWEST_VALUES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    /// When it ended, in milliseconds since 1970.
    pub ended: f64,
    pub table: Rc<Sheet>,
    /// The priors that its end wrote into the next round. Any other is the user's own, and stays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub usual: Vec<Prior>,
}

impl Sheet {
    /// Whether each has most of the other's cues.
    pub fn has_headings_of(&self, other: &Self) -> bool {
        let shared = other.places_in(self, Axis::Cues).iter().flatten().count();
        2 * shared > self.cues.len().max(other.cues.len())
    }

    /// Puts the options of `newer` in place of the table's own. All its settings and answers carry over.
    pub fn start_round(&mut self, newer: &Self, now: f64) {
        let ended = Rc::new(Self {
            rounds: Vec::new(),
            ..self.clone()
        });
        // New values must not move what a stated weight is the worth of.
        if let (false, Ok(table)) = (self.has_open_weights, self.table()) {
            self.write_pers(&table);
        }
        // The others stay with the round that they were about.
        let places = self.places_in(newer, Axis::Options);
        self.what_ifs
            .retain(|own| own.version.is_none() && own.outlasts(Axis::Options, &places));
        self.rearrange(Axis::Options, newer.places_in(self, Axis::Options));
        for (own, theirs) in self.options.iter_mut().zip(&newer.options) {
            (own.name, own.note) = (theirs.name.clone(), theirs.note.clone());
            own.cells.fill(Default::default());
        }
        (self.plan_budget, self.remarks) = (None, String::new());
        self.update_from(newer, Take::Values);
        let written = self.rounds.last().map(|last| last.usual.clone());
        self.rounds.push(Round {
            ended: now,
            table: ended,
            usual: Vec::new(),
        });
        for cue in 0..self.cues.len() {
            let is_own = |prior: &Prior| !written.iter().flatten().any(|usual| usual == prior);
            if !self.cues[cue].prior.as_ref().is_some_and(is_own) && self.correlation.is_none() {
                self.cues[cue].prior = self.usual_in_rounds(cue);
                let last = self.rounds.last_mut().expect("one has just been added");
                last.usual.extend(self.cues[cue].prior.clone());
            }
        }
    }

    /// A bell curve over a cue's values in all the rounds, this one too, so that it follows a change of level.
    fn usual_in_rounds(&self, index: usize) -> Option<Prior> {
        let cue = Some(&self.cues[index]).filter(|cue| cue.holds_numbers())?;
        let mut values = Vec::new();
        for table in self.rounds.iter().map(|round| &*round.table).chain([self]) {
            let is_alike = |other: &super::SheetCue| {
                (&other.name, &other.unit, &other.kind) == (&cue.name, &cue.unit, &cue.kind)
            };
            let column = table
                .cues
                .iter()
                .position(is_alike)
                .map(|own| table.column(own));
            values.extend(
                column
                    .into_iter()
                    .flatten()
                    .filter_map(|entry| entry.value()),
            );
        }
        let sd = (values.len() >= FEWEST_VALUES).then(|| sample_sd(&values))?;
        // A bell curve would put many of these amounts below zero.
        let is_skewed = values.iter().all(|&value| value >= 0.0) && mean(&values) < 2.0 * sd;
        (sd > 0.0 && !is_skewed).then(|| Prior::Normal {
            mean: to_fourth_digit(mean(&values), sd),
            sd: to_fourth_digit(sd, sd),
        })
    }
}
