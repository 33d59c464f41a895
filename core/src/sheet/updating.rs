//! Taking in a newer version of a table, in the table's own units and on its own scale of weights.

use super::adopt::to_fourth_digit;
use super::{Axis, CueSetting, Entry, Sheet, SheetCue, Spot};
use crate::import::unit;
use crate::model::table::Interval;
use crate::spelling;

/// Two weights whose shares differ by less than this are the same but for rounding.
const SAME_SHARE: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Take {
    Values,
    /// Also the weights, musts and directions that the newer version states.
    Everything,
}

/// What taking in a newer version did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Update {
    /// The option and the cue of each cell that changed, and the text that it had.
    pub changed: Vec<(usize, usize, String)>,
    /// The settings that the newer version has otherwise, each with its cue, whether or not they were taken.
    pub settings: Vec<(usize, CueSetting)>,
    /// The names of the options and cues that only the newer version has.
    pub added: Vec<String>,
    /// And of those that it lacks. They stay.
    pub missing: Vec<String>,
}

/// The places of an option or a cue in the newer version, and in the table.
type Pair = (usize, usize);

fn weight(cue: &SheetCue) -> f64 {
    cue.weight.unwrap_or(1.0)
}

impl Sheet {
    fn pairs_with(&self, newer: &Self, axis: Axis) -> Vec<Pair> {
        let places = newer.places_in(self, axis).into_iter().enumerate();
        places
            .filter_map(|(theirs, own)| Some((theirs, own?)))
            .collect()
    }

    /// What was found out here outlasts a cell in which the newer version is still blank or rough.
    pub fn update_from(&mut self, newer: &Self, take: Take) -> Update {
        let stated = self.stated_in(newer);
        let mut update = Update {
            settings: self.differences(&stated),
            ..Update::default()
        };
        if take == Take::Everything {
            for &(cue, setting) in &update.settings {
                setting.copy(&stated[cue], &mut self.cues[cue]);
                self.has_open_weights &= setting != CueSetting::Weight;
                self.cues[cue].is_direction_guessed &= setting != CueSetting::Direction;
            }
        }
        let (options, cues) = (self.options.len(), self.cues.len());
        self.add_lines_of(newer, &mut update);
        let rows = self.pairs_with(newer, Axis::Options);
        for pair in self.pairs_with(newer, Axis::Cues) {
            let changed = self.take_values(newer, pair, &rows).into_iter();
            update
                .changed
                .extend(changed.filter(|cell| cell.0 < options && cell.1 < cues));
        }
        self.guess_totals();
        update
    }

    /// The settings that a newer version has otherwise, each with its cue.
    pub fn settings_changed_in(&self, newer: &Self) -> Vec<(usize, CueSetting)> {
        self.differences(&self.stated_in(newer))
    }

    fn differences(&self, stated: &[SheetCue]) -> Vec<(usize, CueSetting)> {
        let settings = [CueSetting::Weight, CueSetting::Must, CueSetting::Direction];
        (0..self.cues.len())
            .flat_map(|cue| settings.map(|setting| (cue, setting)))
            .filter(|&(cue, setting)| setting.differs(&self.cues[cue], &stated[cue]))
            .collect()
    }

    /// What a weight of the newer version is to be multiplied by, so that the cues which both have keep their sum.
    /// Weights that add up to the same in both, as percentages do, are taken as they are.
    fn weight_scale(&self, newer: &Self) -> f64 {
        let [own, theirs] = [self, newer].map(|sheet| sheet.cues.iter().map(weight).sum::<f64>());
        if (own - theirs).abs() <= SAME_SHARE * own {
            return 1.0;
        }
        let pairs = self.pairs_with(newer, Axis::Cues);
        let own: f64 = pairs.iter().map(|pair| weight(&self.cues[pair.1])).sum();
        let theirs: f64 = pairs.iter().map(|pair| weight(&newer.cues[pair.0])).sum();
        Some(own / theirs)
            .filter(|scale| scale.is_normal())
            .unwrap_or(1.0)
    }

    /// The table's cues, with whatever the newer version states of them.
    pub(super) fn stated_in(&self, newer: &Self) -> Vec<SheetCue> {
        let (mut cues, scale) = (self.cues.clone(), self.weight_scale(newer));
        let sum: f64 = self.cues.iter().map(weight).sum();
        for (theirs, own) in self.pairs_with(newer, Axis::Cues) {
            let (theirs, own) = (&newer.cues[theirs], &mut cues[own]);
            let scaled = tidy(scale * weight(theirs));
            if !newer.has_open_weights
                && (self.has_open_weights || (scaled - weight(own)).abs() > SAME_SHARE * sum)
            {
                own.weight = Some(scaled);
            }
            let factor = match (&theirs.unit, &own.unit) {
                (Some(from), Some(to)) => unit::factor(from, to),
                _ => Some(1.0),
            };
            let Some(factor) = factor.filter(|_| theirs.kind == own.kind) else {
                continue;
            };
            let converted = |must: Interval| Interval {
                min: must.min.map(|end| end * factor),
                max: must.max.map(|end| end * factor),
            };
            own.must = theirs.must.map(converted).or(own.must);
            if !theirs.is_direction_guessed {
                own.direction = theirs.direction.or(own.direction);
            }
        }
        cues
    }

    fn add_lines_of(&mut self, newer: &Self, update: &mut Update) {
        let scale = self.weight_scale(newer);
        let mean = |weights: &[Option<f64>]| {
            let sum: f64 = weights.iter().map(|weight| weight.unwrap_or(1.0)).sum();
            Some(tidy(sum / weights.len() as f64))
        };
        let usual = mean(&self.weights().collect::<Vec<_>>());
        for axis in [Axis::Options, Axis::Cues] {
            let unmatched = |sheet: &Self, other: &Self| -> Vec<(usize, String)> {
                let name = |index: usize| {
                    let spot = Spot {
                        row: index + 1,
                        column: 0,
                    };
                    (index, sheet.text_at(spot.turned(axis == Axis::Cues)))
                };
                let places = sheet.places_in(other, axis).into_iter().enumerate();
                places
                    .filter(|entry| entry.1.is_none())
                    .map(|entry| name(entry.0))
                    .collect()
            };
            update
                .missing
                .extend(unmatched(self, newer).into_iter().map(|line| line.1));
            for (index, name) in unmatched(newer, self) {
                let place = axis.count(self);
                self.grow(axis, place + 1);
                if axis == Axis::Options {
                    self.options[place].name.clone_from(&name);
                    self.options[place]
                        .note
                        .clone_from(&newer.options[index].note);
                } else {
                    let theirs = &newer.cues[index];
                    let weight = match (self.has_open_weights, newer.has_open_weights) {
                        _ if !theirs.counts() => theirs.weight,
                        (true, _) => None,
                        (false, true) => usual,
                        (false, false) => Some(tidy(scale * weight(theirs))),
                    };
                    self.cues[place] = SheetCue {
                        weight,
                        ..theirs.clone()
                    };
                    for person in self.others.iter_mut() {
                        person.pers[place] = theirs.per;
                        person.weights[place] =
                            mean(&person.weights[..place]).filter(|_| !person.has_open_weights);
                    }
                }
                update.added.push(name);
            }
        }
    }

    /// Gives each cell that changed, with the text that it had.
    fn take_values(
        &mut self,
        newer: &Self,
        (their_cue, cue): Pair,
        rows: &[Pair],
    ) -> Vec<(usize, usize, String)> {
        let mut taken = Vec::new();
        for &(their_option, option) in rows {
            let (theirs, own) = (newer.cell(their_option, their_cue), self.cell(option, cue));
            let knows_less = theirs.entry == Entry::Unknown
                || (theirs.entry.value().is_none() && own.found.is_some());
            if knows_less {
                let cell = self.cell_mut(option, cue);
                cell.note = cell.note.take().or_else(|| theirs.note.clone());
            } else {
                let text = newer.text_for(their_option, their_cue, &self.cues[cue]);
                taken.push((
                    option,
                    text,
                    theirs,
                    own.clone(),
                    self.text_at(Spot::cell(option, cue)),
                ));
            }
        }
        let texts: Vec<(usize, &str)> =
            taken.iter().map(|cell| (cell.0, cell.1.as_str())).collect();
        texts
            .iter()
            .for_each(|&(option, _)| self.cell_mut(option, cue).note = None);
        self.enter_values(cue, &texts, None);

        let mut changed = Vec::new();
        for (option, _, theirs, before, was) in taken {
            let is_same = was == self.text_at(Spot::cell(option, cue));
            let cell = self.cell_mut(option, cue);
            // A note on the old value must not pass for one on the new.
            let old_note = before.note.map(|note| match is_same || was.is_empty() {
                true => note,
                false => (spelling::current().earlier_note)(&was, &note).into(),
            });
            cell.note = theirs.note.clone().or(cell.note.take()).or(old_note);
            cell.written = None;
            cell.entry.take_mark_of(if is_same {
                &before.entry
            } else {
                &theirs.entry
            });
            changed.extend((!is_same).then_some((option, cue, was)));
        }
        changed
    }

    /// A cell's text for another cue to read, with its unit if that differs.
    pub(super) fn text_for(&self, option: usize, cue: usize, other: &SheetCue) -> String {
        let (own, text) = (&self.cues[cue], self.plain_text(option, cue));
        let needs_unit = own.holds_numbers()
            && own.spell(0.0).is_none()
            && self.entry(option, cue).landmark().is_some();
        match (own.unit.as_ref())
            .filter(|_| needs_unit && other.unit.is_some() && own.unit != other.unit)
        {
            Some(unit) => format!("{text} {unit}"),
            None => text,
        }
    }
}

fn tidy(weight: f64) -> f64 {
    to_fourth_digit(weight, weight)
}
