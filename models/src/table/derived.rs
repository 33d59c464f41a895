//! Guesses at the priors and scales that a table does not give, from what is known so far.
//!
//! An option that is out, or that repeats another, has no say in them.

use super::predictive::Predictive;
use super::scale::{contenders, scale_of, typical_sd};
use super::{
    CheckedCue, CheckedTotal, Interval, Piece, Possible, Prior, PriorOrigin, Quantity, Spread,
    Table,
};
use crate::numeric::{highest, lowest, mean};
use std::rc::Rc;

/// The prior of a cue of which nothing at all is known.
pub(super) const PLACEHOLDER: Prior = Prior::Normal { mean: 0.0, sd: 1.0 };

/// An amount that has only ever been 0, or blank, is taken to be this share of the largest beside it.
const SHARE_OF_LARGEST: f64 = 0.05;

pub(super) struct Guess {
    pub prior: Prior,
    /// See [`CheckedCue::guessed`].
    pub spread: Option<Rc<Spread>>,
    pub per: f64,
}

pub(super) struct Guesser<'a> {
    table: &'a Table,
    /// For each cue whose prior is not given: the values that it is guessed from.
    clues: Vec<Vec<f64>>,
    /// The options that set the scales, if those are fewer than the ones that the clues come from.
    contenders: Option<Vec<usize>>,
    counted: Vec<usize>,
    are_all_binary: bool,
}

impl<'a> Guesser<'a> {
    pub fn new(table: &'a Table) -> Self {
        let counted = table.options_with_a_say();
        let clues: Vec<Vec<f64>> = (table.cues().iter().enumerate())
            .map(|(index, cue)| match cue.origin {
                PriorOrigin::Given => Vec::new(),
                _ => clues(table, index, &counted),
            })
            .collect();
        let is_derived = |cue: &CheckedCue| cue.origin == PriorOrigin::Derived;
        let needs_scale = (table.cues().iter()).any(|cue| is_derived(cue) && !cue.is_per_given);
        Self {
            table,
            are_all_binary: (table.cues().iter().zip(&clues))
                .all(|(cue, values)| !is_derived(cue) || is_binary(values)),
            clues,
            contenders: (needs_scale.then(|| contenders(table, &counted)))
                .filter(|contenders| contenders.len() < counted.len()),
            counted,
        }
    }

    /// `None` where the prior is given, or comes from three words or more.
    pub fn cue(&self, index: usize) -> Option<Guess> {
        let (cue, values) = (&self.table.cues()[index], &self.clues[index]);
        match cue.origin {
            PriorOrigin::Labels if cue.word_count == 2 => Some(self.yes_no(index)),
            PriorOrigin::Derived if self.is_yes_no(cue, values) => Some(self.yes_no(index)),
            PriorOrigin::Derived => Some(self.number(index)),
            _ => None,
        }
    }

    /// A column of only 1s, or only 0s, may as well be a count or a rating, so it is yes/no only in a table that holds
    /// nothing else. The guess must not put out every option that is still unknown.
    fn is_yes_no(&self, cue: &CheckedCue, values: &[f64]) -> bool {
        !values.is_empty()
            && is_binary(values)
            && cue.kind != Quantity::Count
            && cue.part_of.is_none()
            && (self.are_all_binary || lowest(values) < highest(values))
            && (cue.allows(0.0) || cue.allows(1.0))
    }

    /// Laplace's rule of succession.
    fn yes_no(&self, cue: usize) -> Guess {
        let values =
            (self.counted.iter()).filter_map(|&option| self.table.rows()[option][cue].value());
        let (yeses, all) = values.fold((1.0, 2.0), |sum, value| (sum.0 + value, sum.1 + 1.0));
        let levels = vec![Piece::point(0.0, all - yeses), Piece::point(1.0, yeses)];
        Guess {
            prior: Prior::even_levels(0, 1),
            spread: Some(Rc::new(Spread::new(levels, 0.0))),
            per: 0.5,
        }
    }

    fn number(&self, index: usize) -> Guess {
        let (cue, mut values) = (&self.table.cues()[index], &self.clues[index][..]);
        let (stand_in, mut possible) = (self.size_beside(index).map(|size| [size]), cue.possible);
        if values.is_empty() {
            let Some(size) = stand_in.as_ref().filter(|_| cue.part_of.is_some()) else {
                return Guess {
                    prior: PLACEHOLDER,
                    spread: None,
                    per: 1.0,
                };
            };
            (values, possible.within) = (size, Interval::new(0.0, f64::INFINITY));
        }
        let size = stand_in.map_or(1.0, |[size]| size);
        let typical = typical_sd(values, cue.kind).unwrap_or(size);
        let predictive = Predictive::new(
            values,
            typical.min(room_below_top(values, possible)),
            possible,
        );
        let of_contenders = (self.contenders.as_ref())
            .map(|contenders| clues(self.table, index, contenders))
            .filter(|values| !values.is_empty());
        Guess {
            prior: Prior::Normal {
                mean: predictive.centre,
                sd: predictive.sd,
            },
            spread: predictive.spread().map(Rc::new),
            per: scale_of(
                of_contenders.as_deref().unwrap_or(values),
                cue.kind,
                self.table.weighing,
            )
            .unwrap_or(size),
        }
    }

    /// For money that shows no size of its own: one from the other parts of its total, or else from the other money.
    fn size_beside(&self, index: usize) -> Option<f64> {
        let (cues, own) = (self.table.cues(), &self.table.cues()[index]);
        if self.clues[index].iter().any(|&value| value != 0.0) {
            return None;
        }
        let size = |other: usize| {
            let times = match (own.part_of, cues[other].part_of) {
                (Some(own), Some(part)) if own.total == part.total => part.times / own.times,
                (None, _) if [own.kind, cues[other].kind] == [Quantity::Money; 2] => 1.0,
                _ => return None,
            };
            let usual = match cues[other].origin {
                PriorOrigin::Derived if self.clues[other].is_empty() => return None,
                PriorOrigin::Derived => mean(&self.clues[other]),
                _ => cues[other].mean,
            };
            Some(SHARE_OF_LARGEST * (times * usual).abs())
        };
        let sizes: Vec<f64> = (0..cues.len()).filter_map(size).collect();
        Some(highest(&sizes)).filter(|&size| size > 0.0)
    }

    /// A total's `per`, given the guesses for the cues. It is guessed as a cue's is, from the sums of those options that
    /// have a value in it.
    pub fn total(&self, total: &CheckedTotal, guesses: &[Option<Guess>]) -> f64 {
        let (table, cues) = (self.table, self.table.cues());
        let prior = |cue: usize| {
            guesses[cue]
                .as_ref()
                .map_or(&cues[cue].prior, |guess| &guess.prior)
        };
        let sum = |&option: &usize| {
            let clue = |cue: usize| clue(table, option, cue);
            (total.parts.iter().any(|part| clue(part.cue).is_some()))
                .then(|| total.sum(|cue| clue(cue).unwrap_or_else(|| prior(cue).mean())))
        };
        let options = self.contenders.as_ref().unwrap_or(&self.counted);
        let sums: Vec<f64> = options.iter().filter_map(sum).collect();
        let is_guessed =
            (total.parts.iter()).any(|part| cues[part.cue].origin == PriorOrigin::Derived);
        let of_priors = || {
            let variances =
                (total.parts.iter()).map(|part| (part.times * prior(part.cue).sd()).powi(2));
            Some(variances.sum::<f64>().sqrt()).filter(|&sd| sd > 0.0)
        };
        (is_guessed && !sums.is_empty())
            .then(|| scale_of(&sums, cues[total.parts[0].cue].kind, table.weighing))
            .flatten()
            .or_else(of_priors)
            .unwrap_or(1.0)
    }
}

/// Several values close to the top of their scale, such as uptimes, show that the rest lie close to it too.
fn room_below_top(values: &[f64], possible: Possible) -> f64 {
    let top = possible.within.high();
    match values.len() > 1 && top > 0.0 {
        true => f64::max(3.0 * (top - mean(values)), top / 40.0),
        false => f64::INFINITY,
    }
}

fn is_binary(values: &[f64]) -> bool {
    values.iter().all(|&value| value == 0.0 || value == 1.0)
}

/// A cell's value, or the middle or one end of its range.
fn clue(table: &Table, option: usize, cue: usize) -> Option<f64> {
    (table.rows()[option][cue].value()).or_else(|| table.between(option, cue)?.landmark())
}

/// The values from which a cue's prior is guessed, among these options.
fn clues(table: &Table, cue: usize, options: &[usize]) -> Vec<f64> {
    let mut values = Vec::from_iter(
        options
            .iter()
            .filter_map(|&option| clue(table, option, cue)),
    );
    // Otherwise an estimate or a must of 800 would stand 800 sd above the placeholder.
    if values.is_empty() {
        values.extend((options.iter()).filter_map(|&option| table.rows()[option][cue].estimate()));
    }
    if values.is_empty() {
        let cue = &table.cues()[cue];
        values.extend(cue.must.or(cue.ideal).and_then(Interval::landmark));
    }
    values
}

pub(super) fn possible(table: &Table, index: usize) -> Possible {
    let cue = &table.cues()[index];
    if cue.word_count > 0 {
        return Possible::words(cue.word_count);
    }
    let mut mentioned = table.known_values(index);
    let known = mentioned.len();
    let ends = |range: Interval| range.min.into_iter().chain(range.max);
    for (option, row) in table.rows().iter().enumerate() {
        mentioned.extend(row[index].estimate());
        mentioned.extend(table.between(option, index).into_iter().flat_map(ends));
    }
    mentioned.extend([cue.must, cue.ideal].into_iter().flatten().flat_map(ends));
    Possible::numbers(cue.range, cue.kind, &mentioned, known)
}
