//! Changing whether a cue holds numbers, yes/no or words, and the list of its words.

use super::{CueKind, Entry, Sheet, SheetCue, Spot};
use crate::import::{Dialect, Format, Numeric, Scale, distinct_words};
use crate::model::table::{Cue, Direction, Interval, Prior};
use crate::spelling;

/// A [`CueKind`] as the user picks it, before it has any words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    Numbers,
    YesNo,
    Words,
}

impl SheetCue {
    pub fn holds(&self) -> Holds {
        match self.kind {
            CueKind::Numbers => Holds::Numbers,
            CueKind::YesNo => Holds::YesNo,
            CueKind::Words { .. } => Holds::Words,
        }
    }

    /// Takes the settings that make sense only on one kind's scale.
    fn take_scale_of(&mut self, other: Self) {
        (self.prior, self.cutoff, self.error) = (other.prior, other.cutoff, other.error);
        (self.per, self.must, self.ideal) = (other.per, other.must, other.ideal);
    }
}

impl Sheet {
    /// Reads the cue's cells again as another kind. What does not fit stays as a typo.
    /// The settings of the old kind are shelved, and come back with it.
    pub fn set_kind(&mut self, index: usize, holds: Holds) {
        let old = self.cues[index].clone();
        if old.holds() == holds {
            return;
        }
        let mut shelved = old.shelved.clone();
        let earlier = shelved
            .iter()
            .position(|cue| SheetCue::from(cue.clone()).holds() == holds)
            .map(|place| SheetCue::from(shelved.remove(place)));
        // Words with no order yet have nothing to give back.
        shelved.extend((!old.is_unordered()).then(|| Cue::from(&old)));
        self.cues[index].shelved = shelved;
        if let Some(earlier) = earlier {
            let mut restored = self.clone();
            match holds {
                Holds::Words => restored.change_kind(index, earlier.kind.clone()),
                Holds::Numbers | Holds::YesNo => restored.start_kind(index, holds),
            }
            restored.cues[index].take_scale_of(earlier);
            // Cues that have since been related to each other may rule the earlier usual values out.
            if restored.table().is_ok() {
                *self = restored;
                return;
            }
        }
        self.start_kind(index, holds);
    }

    fn start_kind(&mut self, cue: usize, holds: Holds) {
        match (self.cues[cue].holds(), holds) {
            // Its values are 0 and 1 already, so its settings still fit.
            (Holds::YesNo, Holds::Numbers) => {
                self.cues[cue].kind = CueKind::Numbers;
                self.read_again(cue, &self.column_texts(cue));
            }
            (_, Holds::Numbers) => self.change_kind(cue, CueKind::Numbers),
            (_, Holds::YesNo) => self.change_kind(cue, CueKind::YesNo),
            (_, Holds::Words) => self.change_kind(cue, words_among(&self.column_texts(cue))),
        }
    }

    /// Swaps two of a cue's words. Each cell keeps its word, and each word its chance. If the word that was chosen as
    /// the best moves, the order and the choice are both open again, since the other end would otherwise become best.
    pub fn swap_words(&mut self, cue: usize, a: usize, b: usize) {
        let last = self.cues[cue].labels().map_or(0, |words| words.len() - 1);
        let best = self.cues[cue].direction.map(|direction| {
            if direction == Direction::Higher {
                last
            } else {
                0
            }
        });
        let moves_best = best == Some(a) || best == Some(b);
        self.change_words(cue, |words, is_ordered| {
            words.swap(a, b);
            *is_ordered &= !moves_best;
        });
        self.cues[cue].direction.take_if(|_| moves_best);
    }

    /// Adds a word at the top. Its place among the others is for the user to confirm.
    pub fn add_word(&mut self, cue: usize, word: &str) {
        self.change_words(cue, |words, is_ordered| {
            words.push(word.to_owned());
            *is_ordered = false;
        });
    }

    /// Cells that held the word keep it as a typo.
    pub fn remove_word(&mut self, cue: usize, index: usize) {
        self.change_words(cue, |words, _| drop(words.remove(index)));
    }

    pub fn rename_word(&mut self, cue: usize, index: usize, word: &str) {
        if let CueKind::Words { words, .. } = &mut self.cues[cue].kind {
            // The others become the user's own too, as they were shown.
            *words = spelling::current().labels(words).to_vec();
            word.clone_into(&mut words[index]);
        }
    }

    fn change_words(&mut self, cue: usize, change: impl FnOnce(&mut Vec<String>, &mut bool)) {
        let before = self.cues[cue].clone();
        let old_words = before.labels().unwrap_or_default();
        let (mut words, mut is_ordered) = (old_words.to_vec(), !before.is_unordered());
        change(&mut words, &mut is_ordered);
        let prior = before
            .prior
            .clone()
            .map(|prior| chances_by_word(prior, old_words, &words));
        self.change_kind(cue, CueKind::Words { words, is_ordered });
        let after = &mut self.cues[cue];
        (after.prior, after.error, after.payment) = (prior, before.error, before.payment);
        let new_words = after.labels().unwrap_or_default().to_vec();
        let follow = |interval: Option<Interval>| ends_by_word(interval?, old_words, &new_words);
        (after.per, after.must, after.ideal) =
            (before.per, follow(before.must), follow(before.ideal));
    }

    /// The settings that were on the cue's old scale go with it.
    fn change_kind(&mut self, index: usize, kind: CueKind) {
        let texts = self.column_texts(index);
        let cue = &mut self.cues[index];
        cue.take_scale_of(SheetCue::default());
        (cue.kind, cue.payment) = (kind, None);
        self.others
            .iter_mut()
            .for_each(|person| person.pers[index] = None);
        if let Some(own) = self
            .own_strategy
            .as_mut()
            .and_then(|model| model.cues.get_mut(index))
        {
            (own.estimate, own.cutoff, own.threshold) = (None, None, None);
        }
        self.read_again(index, &texts);
    }

    /// How the cue, as it now is, reads a text.
    pub(super) fn format(&self, index: usize) -> Format {
        let cue = &self.cues[index];
        let values: Vec<f64> = self.column(index).filter_map(Entry::value).collect();
        let levels = match &cue.prior {
            Some(Prior::Levels { values, .. }) => values.clone(),
            _ => Vec::new(),
        };
        let dialect = Dialect {
            has_signs: levels.iter().any(|level| *level < 0.0),
            has_ticks: true,
            ..Dialect::default()
        };
        let scale = match &cue.kind {
            CueKind::Numbers => Scale::Numbers(Numeric {
                unit: cue.unit.clone(),
                top: cue
                    .prior
                    .as_ref()
                    .filter(|prior| !prior.is_normal())
                    .map(|prior| prior.ends().1),
                is_zero_or_one: values.iter().all(|value| [0.0, 1.0].contains(value))
                    && cue
                        .prior
                        .as_ref()
                        .is_none_or(|prior| prior.ends() == (0.0, 1.0)),
                levels,
                unlimited: cue
                    .ideal
                    .filter(|ideal| ideal.max.is_none())
                    .and_then(|ideal| ideal.min),
                rates: self.rates_into(cue.unit.as_deref().unwrap_or_default()),
                ..Numeric::default()
            }),
            CueKind::YesNo => Scale::YesNo,
            CueKind::Words {
                words,
                is_ordered: true,
            } => Scale::Ordered(words.clone()),
            CueKind::Words {
                words,
                is_ordered: false,
            } => Scale::Unordered(words.clone()),
        };
        Format::new(scale, self.mark(), dialect)
    }

    pub(super) fn column_texts(&self, cue: usize) -> Vec<String> {
        (0..self.options.len())
            .map(|option| self.text_at(Spot::cell(option, cue)))
            .collect()
    }

    /// A mark stays wherever it still fits the cell.
    pub(super) fn read_again(&mut self, cue: usize, texts: &[String]) {
        let before: Vec<Entry> = self
            .options
            .iter_mut()
            .map(|option| std::mem::take(&mut option.cells[cue].entry))
            .collect();
        let mut format = self.format(cue);
        for (option, (text, was)) in texts.iter().zip(before).enumerate() {
            let mut entry = Entry::of(format.read(text).content, text);
            entry.take_mark_of(&was);
            let cell = self.cell_mut(option, cue);
            (cell.entry, cell.written) = (entry, None);
        }
        self.guess_meaning(cue);
        self.guess_totals();
    }
}

fn words_among(texts: &[String]) -> CueKind {
    let words = distinct_words(
        &texts
            .iter()
            .map(|text| text.trim_start_matches('~'))
            .collect::<Vec<_>>(),
    );
    match words.is_empty() {
        true => CueKind::Words {
            words: (spelling::current().low_medium_high)()
                .map(str::to_owned)
                .into(),
            is_ordered: true,
        },
        false => CueKind::Words {
            words,
            is_ordered: false,
        },
    }
}

/// Each end stays at its word, and goes if that does.
fn ends_by_word(interval: Interval, old_words: &[String], words: &[String]) -> Option<Interval> {
    let follow = |end: Option<f64>| {
        let word = old_words.get(end? as usize)?;
        Some(words.iter().position(|other| other == word)? as f64)
    };
    match (follow(interval.min), follow(interval.max)) {
        (None, None) => None,
        (Some(low), Some(high)) => Some(Interval::new(low.min(high), low.max(high))),
        (min, max) => Some(Interval { min, max }),
    }
}

/// Each word keeps its chance, and a new one is as common as the others are on average.
fn chances_by_word(prior: Prior, old_words: &[String], words: &[String]) -> Prior {
    let Prior::Levels {
        values,
        probabilities,
    } = &prior
    else {
        return prior;
    };
    let chance = |word: &String| match old_words.iter().position(|old| old == word) {
        Some(index) => values
            .iter()
            .zip(probabilities)
            .filter(|level| *level.0 == index as f64)
            .map(|level| level.1)
            .sum(),
        None => probabilities.iter().sum::<f64>() / old_words.len() as f64,
    };
    Prior::Levels {
        values: (0..words.len()).map(|index| index as f64).collect(),
        probabilities: words.iter().map(chance).collect(),
    }
}
