//! Matching two versions of one table by their names, and carrying edits from one reading of a source to another.

use super::{Axis, Entry, Sheet, Spot};
use crate::import::same_word;
use std::collections::HashMap;

/// For each of `names`, its place among `others`. No place is given twice.
fn places<'a>(
    names: impl Iterator<Item = &'a str>,
    others: impl Iterator<Item = &'a str>,
) -> Vec<Option<usize>> {
    let others: Vec<&str> = others.collect();
    let exact: HashMap<&str, usize> = others
        .iter()
        .enumerate()
        .map(|(place, name)| (*name, place))
        .collect();
    let names = Vec::from_iter(names);
    let mut places = Vec::from_iter(names.iter().map(|name| exact.get(name).copied()));
    for (index, name) in names.iter().enumerate() {
        let is_alike =
            |&place: &usize| same_word(others[place], name) && !places.contains(&Some(place));
        places[index] = places[index].or_else(|| (0..others.len()).find(is_alike));
    }
    // Names in a scenario from a program may repeat.
    let mut is_taken = vec![false; others.len()];
    let once = |place: Option<usize>| {
        place.filter(|&place| !std::mem::replace(&mut is_taken[place], true))
    };
    places.into_iter().map(once).collect()
}

impl Sheet {
    pub(super) fn places_in(&self, other: &Self, axis: Axis) -> Vec<Option<usize>> {
        match axis {
            Axis::Options => places(self.option_names(), other.option_names()),
            Axis::Cues => places(self.cue_names(), other.cue_names()),
        }
    }

    /// Whether it has most of the other's options and most of its cues.
    pub fn is_a_version_of(&self, other: &Self) -> bool {
        [Axis::Options, Axis::Cues].into_iter().all(|axis| {
            2 * other.places_in(self, axis).iter().flatten().count() > axis.count(other)
        })
    }

    /// This is another reading of the source that `base` was read from. It takes over what the user has changed since,
    /// in `edited`, which must still have the options and cues of `base`.
    pub fn with_edits(mut self, base: &Self, edited: &Self) -> Self {
        let (options, cues) = (
            base.places_in(&self, Axis::Options),
            base.places_in(&self, Axis::Cues),
        );
        let has_typed_weights = edited.has_open_weights != base.has_open_weights;
        for (old, new) in cues
            .iter()
            .enumerate()
            .filter_map(|entry| Some((entry.0, (*entry.1)?)))
        {
            let (was, now) = (&base.cues[old], &edited.cues[old]);
            if was.holds() != self.cues[new].holds() {
                continue;
            }
            // A change of its words changes what each of its values stands for.
            let texts = (was.kind != now.kind).then(|| self.column_texts(new));
            super::CueSetting::ALL
                .iter()
                .filter(|setting| setting.differs(was, now))
                .for_each(|setting| setting.copy(now, &mut self.cues[new]));
            self.cues[new].is_direction_guessed &=
                now.is_direction_guessed || !was.is_direction_guessed;
            texts.iter().for_each(|texts| self.read_again(new, texts));
            for (old_option, option) in options
                .iter()
                .enumerate()
                .filter_map(|entry| Some((entry.0, (*entry.1)?)))
            {
                let cell = edited.cell(old_option, old);
                if cell != base.cell(old_option, old) {
                    let text = edited.text_at(Spot::cell(old_option, old));
                    let entry = if self.cues[new].kind == now.kind {
                        cell.entry.clone()
                    } else {
                        Entry::of(self.format(new).read(&text).content, &text)
                    };
                    *self.cell_mut(option, new) = super::SheetCell {
                        entry,
                        ..cell.clone()
                    };
                }
            }
        }
        for (old, new) in options
            .iter()
            .enumerate()
            .filter(|entry| edited.options[entry.0].note != base.options[entry.0].note)
        {
            new.iter()
                .for_each(|&new| self.options[new].note.clone_from(&edited.options[old].note));
        }
        let mut moved = edited.clone();
        moved.rearrange(Axis::Options, self.places_in(base, Axis::Options));
        moved.rearrange(Axis::Cues, self.places_in(base, Axis::Cues));
        let has_own_totals =
            edited.totals != base.totals || edited.are_totals_guessed != base.are_totals_guessed;
        if !has_own_totals {
            (moved.totals, moved.are_totals_guessed) = (self.totals, self.are_totals_guessed);
        }
        let mut merged = Self {
            has_open_weights: if has_typed_weights {
                edited.has_open_weights
            } else {
                self.has_open_weights
            },
            options: self.options,
            cues: self.cues,
            decimal: self.decimal,
            has_options_in_columns: self.has_options_in_columns,
            ..moved
        };
        merged.guess_totals();
        merged
    }
}
