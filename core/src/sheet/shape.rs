//! Adding, moving and removing options and cues.

use super::{Sheet, SheetCell, SheetCue, SheetOption};
use crate::model::table::{Improvement, MAX_CUES, MAX_OPTIONS, Preferences, Total};
use crate::spelling;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Options,
    Cues,
}

impl Axis {
    pub fn count(self, sheet: &Sheet) -> usize {
        match self {
            Self::Options => sheet.options.len(),
            Self::Cues => sheet.cues.len(),
        }
    }

    pub fn can_grow(self, sheet: &Sheet) -> bool {
        self.count(sheet)
            < if self == Self::Options {
                MAX_OPTIONS
            } else {
                MAX_CUES
            }
    }

    pub fn can_shrink(self, sheet: &Sheet) -> bool {
        self.count(sheet) > if self == Self::Options { 2 } else { 1 }
    }
}

impl Sheet {
    /// Adds blank ones at the end until there are `count`.
    pub fn grow(&mut self, axis: Axis, count: usize) {
        let present = axis.count(self);
        if count > present {
            self.rearrange(
                axis,
                (0..count)
                    .map(|index| (index < present).then_some(index))
                    .collect(),
            );
        }
    }

    pub fn swap(&mut self, axis: Axis, a: usize, b: usize) {
        let mut sources: Vec<Option<usize>> = (0..axis.count(self)).map(Some).collect();
        sources.swap(a, b);
        self.rearrange(axis, sources);
    }

    /// Puts the options in this order, in which each stands once.
    pub fn sort_options(&mut self, order: &[usize]) {
        self.rearrange(Axis::Options, order.iter().copied().map(Some).collect());
    }

    pub fn remove(&mut self, axis: Axis, index: usize) {
        self.rearrange(
            axis,
            (0..axis.count(self))
                .filter(|&other| other != index)
                .map(Some)
                .collect(),
        );
    }

    /// Adds a cue at the end, unknown for every option.
    pub fn add_cue(&mut self, cue: SheetCue) {
        let place = self.cues.len();
        self.grow(Axis::Cues, place + 1);
        self.cues[place] = cue;
    }

    /// `sources` gives the old index of each new place, or `None` for a blank.
    pub(super) fn rearrange(&mut self, axis: Axis, sources: Vec<Option<usize>>) {
        let mut places = vec![None; axis.count(self)];
        for (place, source) in sources.iter().enumerate() {
            source
                .iter()
                .for_each(|&source| places[source] = Some(place));
        }
        self.move_look_ups(axis, &places);
        self.move_what_ifs(axis, &places);
        if axis == Axis::Options {
            let mut new_name = free_names(
                spelling::current().option,
                self.option_names().map(str::to_owned).collect(),
            );
            let cells = vec![SheetCell::default(); self.cues.len()];
            return pick(&mut self.options, &sources, &mut || SheetOption {
                name: new_name(),
                note: String::new(),
                cells: cells.clone(),
            });
        }
        let mut new_name = free_names(
            spelling::current().cue,
            self.cues.iter().map(|cue| cue.name.clone()).collect(),
        );
        pick(&mut self.cues, &sources, &mut || SheetCue {
            is_direction_guessed: true,
            ..SheetCue::named(&new_name())
        });
        let totals = self.totals.clone();
        move_answers(&mut self.preferences, &places, &totals);
        self.retain_parts(&mut |part| {
            part.cue = places[part.cue]?;
            Some(())
        });
        for person in &mut self.others {
            pick(&mut person.weights, &sources, &mut || None);
            pick(&mut person.pers, &sources, &mut || None);
            move_answers(&mut person.preferences, &places, &totals);
        }
        for option in &mut self.options {
            pick(&mut option.cells, &sources, &mut SheetCell::default);
        }
        if let Some(model) = self
            .own_strategy
            .as_mut()
            .filter(|model| !model.cues.is_empty())
        {
            pick(&mut model.cues, &sources, &mut Default::default);
        }
        if let Some(old) = &mut self.correlation {
            let entry = |j: usize, k: usize| {
                sources[j]
                    .zip(sources[k])
                    .map_or(f64::from(j == k), |(j, k)| old[j][k])
            };
            *old = (0..sources.len())
                .map(|j| (0..sources.len()).map(|k| entry(j, k)).collect())
                .collect();
        }
    }
}

/// `places` gives the new index of each cue. The answers about one that is removed pass to another part of its total, or
/// else go with it.
fn move_answers(preferences: &mut Preferences, places: &[Option<usize>], totals: &[Total]) {
    let moved = |Improvement { cue, by }| {
        let heir = |total: &Total| {
            let own = total.parts.iter().find(|part| part.cue == cue)?;
            total
                .parts
                .iter()
                .find_map(|part| Some((places[part.cue]?, by * (own.times / part.times).abs())))
        };
        let (cue, by) =
            (places[cue].map(|cue| (cue, by))).or_else(|| totals.iter().find_map(heir))?;
        Some(Improvement { cue, by })
    };
    preferences.answers.retain_mut(|answer| {
        let sides = moved(answer.prefer).zip(moved(answer.over));
        let sides = sides.filter(|(prefer, over)| prefer.cue != over.cue);
        sides
            .map(|sides| (answer.prefer, answer.over) = sides)
            .is_some()
    });
}

fn pick<T: Default>(list: &mut Vec<T>, sources: &[Option<usize>], blank: &mut dyn FnMut() -> T) {
    *list = sources
        .iter()
        .map(|source| source.map_or_else(&mut *blank, |index| std::mem::take(&mut list[index])))
        .collect();
}

/// Gives numbered names that are not yet taken, one at each call.
fn free_names(numbered: fn(usize) -> String, taken: Vec<String>) -> impl FnMut() -> String {
    let mut free = (taken.len() + 1..)
        .map(numbered)
        .filter(move |name| !taken.contains(name));
    move || free.next().expect("the numbers do not run out")
}
