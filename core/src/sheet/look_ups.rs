//! Look-ups: calls, visits and the like, each of which reveals several cells for one cost.

use super::{Axis, Sheet};
use crate::model::table::LookUp;

impl Sheet {
    /// Every cell of one option, or of one cue.
    pub fn cells_along(&self, axis: Axis, index: usize) -> Vec<(usize, usize)> {
        match axis {
            Axis::Options => (0..self.cues.len()).map(|cue| (index, cue)).collect(),
            Axis::Cues => (0..self.options.len())
                .map(|option| (option, index))
                .collect(),
        }
    }

    /// A new look-up costs as much as the dearest of its cells.
    pub fn add_look_up(&mut self, name: &str, cells: Vec<(usize, usize)>) {
        let cost = cells
            .iter()
            .map(|&(option, cue)| self.cost(option, cue))
            .fold(0.0, f64::max);
        self.looks.push(LookUp {
            name: name.to_owned(),
            cost: Some(cost),
            cells,
        });
    }

    /// The cells of a look-up that it can still reveal.
    pub fn still_to_reveal(&self, look: &LookUp) -> Vec<(usize, usize)> {
        let is_open = |&(option, cue): &(usize, usize)| {
            let entry = self.entry(option, cue);
            entry.value().is_none() && !entry.is_unobtainable()
        };
        look.cells.iter().copied().filter(is_open).collect()
    }

    /// `places` gives the new index of each option or cue. A look-up goes with its last cell.
    pub(super) fn move_look_ups(&mut self, axis: Axis, places: &[Option<usize>]) {
        self.looks.retain_mut(|look| {
            look.cells.retain_mut(|(option, cue)| {
                let index = if axis == Axis::Options { option } else { cue };
                places[*index].map(|place| *index = place).is_some()
            });
            !look.cells.is_empty()
        });
    }
}
