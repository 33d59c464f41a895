//! Bringing two versions of one table together. Options and cues are matched by name.

use super::{Axis, Entry, Sheet, SheetCue, Spot};
use crate::import::same_word;
use std::collections::HashMap;

/// What taking the values of a newer version did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Update {
    /// The option and the cue of each cell that changed, and the text that it had.
    pub changed: Vec<(usize, usize, String)>,
    /// The names of the options and cues that only the newer version has.
    pub added: Vec<String>,
    /// And of those that it lacks. They stay.
    pub missing: Vec<String>,
}

/// For each of `names`, its place among `others`.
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
    names
        .map(|name| {
            exact
                .get(name)
                .copied()
                .or_else(|| others.iter().position(|other| same_word(other, name)))
        })
        .collect()
}

impl Sheet {
    fn places_in(&self, other: &Self, axis: Axis) -> Vec<Option<usize>> {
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

    /// Takes the values of a newer version, and keeps every setting. What was found out here outlasts a cell in which
    /// that version is still blank or rough.
    pub fn update_from(&mut self, newer: &Self) -> Update {
        let mut update = Update::default();
        for axis in [Axis::Options, Axis::Cues] {
            let name = |sheet: &Self, index: usize| {
                sheet.text_at(
                    Spot {
                        row: index + 1,
                        column: 0,
                    }
                    .turned(axis == Axis::Cues),
                )
            };
            update.missing.extend(
                self.places_in(newer, axis)
                    .iter()
                    .enumerate()
                    .filter(|entry| entry.1.is_none())
                    .map(|entry| name(self, entry.0)),
            );
            for (index, _) in newer
                .places_in(self, axis)
                .iter()
                .enumerate()
                .filter(|entry| entry.1.is_none())
            {
                update.added.push(name(newer, index));
                let place = axis.count(self);
                self.grow(axis, place + 1);
                match axis {
                    Axis::Options => {
                        (self.options[place].name, self.options[place].note) =
                            (name(newer, index), newer.options[index].note.clone())
                    }
                    Axis::Cues => self.cues[place] = newer.cues[index].clone(),
                }
            }
        }
        let (options, before) = (newer.places_in(self, Axis::Options), self.clone());
        for (their_cue, cue) in newer
            .places_in(self, Axis::Cues)
            .into_iter()
            .enumerate()
            .filter_map(|entry| Some((entry.0, entry.1?)))
        {
            let mut texts = Vec::new();
            for (their_option, option) in options
                .iter()
                .enumerate()
                .filter_map(|entry| Some((entry.0, (*entry.1)?)))
            {
                let (theirs, own) = (newer.cell(their_option, their_cue), self.cell(option, cue));
                let text = newer.text_for(their_option, their_cue, &self.cues[cue]);
                let knows_less = theirs.entry == Entry::Unknown
                    || (theirs.entry.value().is_none() && own.found.is_some());
                texts.extend(
                    (!knows_less && text != self.text_at(Spot::cell(option, cue)))
                        .then_some((option, text)),
                );
                let cell = self.cell_mut(option, cue);
                cell.note = cell.note.take().or_else(|| theirs.note.clone());
            }
            let decimal = std::mem::replace(&mut self.decimal, newer.decimal);
            self.enter_values(
                cue,
                &texts
                    .iter()
                    .map(|(option, text)| (*option, text.as_str()))
                    .collect::<Vec<_>>(),
            );
            self.decimal = decimal;
            for (option, _) in texts {
                let was = before.text_at(Spot::cell(option, cue));
                let is_old = !update.added.contains(&self.options[option].name)
                    && !update.added.contains(&self.cues[cue].name);
                match was == self.text_at(Spot::cell(option, cue)) {
                    true => self.cell_mut(option, cue).entry = before.entry(option, cue).clone(),
                    false => update.changed.extend(is_old.then_some((option, cue, was))),
                }
            }
        }
        update
    }

    /// A cell's text for another cue to read, with its unit if that differs.
    fn text_for(&self, option: usize, cue: usize, other: &SheetCue) -> String {
        let (own, text) = (&self.cues[cue], self.text_at(Spot::cell(option, cue)));
        let needs_unit = own.holds_numbers()
            && own.spell(0.0).is_none()
            && self.entry(option, cue).landmark().is_some();
        match own
            .unit
            .as_ref()
            .filter(|_| needs_unit && other.unit.is_some() && own.unit != other.unit)
        {
            Some(unit) => format!("{text} {unit}"),
            None => text,
        }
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
        Self {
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
        }
    }
}
