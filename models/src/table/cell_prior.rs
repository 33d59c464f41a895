//! The values that one unknown cell may turn out to have.

use super::{CheckedCue, Interval, Piece, Prior, PriorOrigin, Spread, Table};
use crate::numeric::normal;
use std::rc::Rc;

/// A bell curve that is cut or folded becomes this many even pieces, which keeps its cdf within 0.0006.
const BELL_PIECES: usize = 64;

/// Those pieces go on until the density has fallen as far as it does this many sd from the mean.
const BELL_REACH: f64 = 4.5;

/// Neither a bell curve nor a guess rules out what is possible, so no stretch of that has less chance than this.
const LEAST_BELL_CHANCE: f64 = 1e-12;

/// A range of whole numbers counts as any amount once it is wider than this.
const MOST_WHOLE_NUMBERS: f64 = 60.0;

/// A prior, and the stretch of it to which the value is confined. That stretch has some chance under the prior.
#[derive(Clone, Debug)]
pub struct CellPrior {
    pub prior: Prior,
    pub within: Interval,
    /// It stands in for the prior. See [`CheckedCue::guessed`].
    guessed: Option<Rc<Spread>>,
}

impl CellPrior {
    /// From the cue's prior, the cell's estimate and its range. It ignores the option's other cells.
    pub fn new(table: &Table, option: usize, index: usize) -> Self {
        let cue = &table.cues()[index];
        let (between, is_given) = (
            table.between(option, index),
            cue.origin == PriorOrigin::Given,
        );
        let plain = |prior| Self::confined(prior, between, cue.word_count);
        let has_both_ends = between.is_some_and(|range| range.min.and(range.max).is_some());
        match (table.rows()[option][index].estimate(), &cue.guessed) {
            (Some(estimate), _) if cue.sd == 0.0 => plain(only(estimate)),
            (Some(mean), _) if is_given => plain(Prior::Normal { mean, sd: cue.sd }),
            (Some(estimate), _) => Self::about(cue, estimate),
            (None, Some(_)) if has_both_ends && cue.prior.is_normal() => plain(
                between
                    .and_then(|range| whole_numbers(cue, range))
                    .unwrap_or(cue.prior.clone()),
            ),
            (None, Some(guessed)) => {
                let within = cue.possible.within.overlap(between.unwrap_or_default());
                match mass(&guessed.pieces_in(within)) > 0.0 {
                    true => Self {
                        prior: cue.prior.clone(),
                        within,
                        guessed: Some(guessed.clone()),
                    },
                    false => plain(cue.prior.clone()),
                }
            }
            (None, None) => plain(cue.prior.clone()),
        }
    }

    /// An estimate under a guessed prior.
    fn about(cue: &CheckedCue, mean: f64) -> Self {
        let (sd, possible) = (cue.sd_around(mean), cue.possible.within);
        let is_near = |end: &f64| (end - mean).abs() < BELL_REACH * sd && possible.contains(mean);
        Self {
            prior: Prior::Normal { mean, sd },
            within: Interval {
                min: possible.min.filter(is_near),
                max: possible.max.filter(is_near),
            },
            guessed: None,
        }
    }

    /// Whether it is its prior alone, with nothing cut off.
    pub fn is_plain(&self) -> bool {
        self.guessed.is_none() && self.within == Interval::EVERYTHING
    }

    /// A range is believed even where the prior gives it no chance, as a known value is.
    pub(super) fn confined(prior: Prior, between: Option<Interval>, word_count: usize) -> Self {
        let Some(within) = between else {
            let within = Interval::EVERYTHING;
            return Self {
                prior,
                within,
                guessed: None,
            };
        };
        let is_possible = chance_under(&prior, within) > 0.0;
        let prior = match (within.min, within.max) {
            _ if is_possible && matches!(prior, Prior::Levels { .. }) => prior,
            _ if word_count > 0 => Prior::even_levels(0, word_count - 1),
            (Some(min), Some(max)) => Prior::Range { min, max },
            _ if is_possible => prior,
            _ => only(within.nearest(prior.mean())),
        };
        Self {
            prior,
            within,
            guessed: None,
        }
    }

    /// The chance that the value lies in a stretch, ends included.
    pub fn chance_of(&self, stretch: Interval) -> f64 {
        let shared = self.within.overlap(stretch);
        let under = |stretch: Interval| match &self.guessed {
            Some(guessed) => mass(&guessed.pieces_in(stretch)),
            None => chance_under(&self.prior, stretch),
        };
        let chance = under(shared) / under(self.within);
        let has_room = shared.low() < shared.high() || self.guessed.is_some() && !shared.is_empty();
        if self.prior.is_normal() && has_room {
            chance.clamp(LEAST_BELL_CHANCE, 1.0)
        } else {
            chance.min(1.0)
        }
    }

    /// The lowest and highest that the value can be, if it is in a stretch. A bell curve may make them infinite.
    pub fn ends_in(&self, stretch: Interval) -> (f64, f64) {
        let shared = self.within.overlap(stretch);
        if self.prior.is_normal() {
            (shared.low(), shared.high())
        } else {
            self.spread_in(stretch).ends()
        }
    }

    pub fn mean(&self) -> f64 {
        match self.is_plain() {
            true => self.prior.mean(),
            false => self.spread().mean(),
        }
    }

    pub fn spread(&self) -> Spread {
        self.spread_in(Interval::EVERYTHING)
    }

    /// The distribution of the value, given that it lies in a stretch.
    pub fn spread_in(&self, stretch: Interval) -> Spread {
        let shared = self.within.overlap(stretch);
        let mut pieces = Vec::new();
        if let Some(guessed) = &self.guessed {
            return Spread::new(guessed.pieces_in(shared), shared.nearest(self.prior.mean()));
        }
        match &self.prior {
            &Prior::Normal { mean, sd } => {
                let peak = (shared.nearest(mean) - mean) / sd;
                let reach = sd * (peak * peak + BELL_REACH * BELL_REACH).sqrt();
                let (start, end) = (shared.nearest(mean - reach), shared.nearest(mean + reach));
                let mut low = start;
                for step in 1..=BELL_PIECES {
                    let high = end.min(start + (end - start) * (step as f64 / BELL_PIECES as f64));
                    let mass = normal::between((low - mean) / sd, (high - mean) / sd);
                    pieces.push(Piece { low, high, mass });
                    low = high;
                }
            }
            &Prior::Range { min, max } => pieces.push(Piece {
                low: shared.nearest(min),
                high: shared.nearest(max),
                mass: 1.0,
            }),
            Prior::Levels {
                values,
                probabilities,
            } => {
                for (&value, &chance) in values.iter().zip(probabilities) {
                    pieces.extend(shared.contains(value).then(|| Piece::point(value, chance)));
                }
            }
        }
        Spread::new(pieces, shared.nearest(self.prior.mean()))
    }
}

fn mass(pieces: &[Piece]) -> f64 {
    pieces.iter().map(|piece| piece.mass).sum()
}

/// For a count, the few whole numbers in a range.
fn whole_numbers(cue: &CheckedCue, range: Interval) -> Option<Prior> {
    let (first, last) = (range.low().ceil(), range.high().floor());
    let are_few = (0.0..=last).contains(&first) && last < MOST_WHOLE_NUMBERS;
    (cue.possible.is_whole && are_few).then(|| Prior::even_levels(first as usize, last as usize))
}

fn only(value: f64) -> Prior {
    Prior::Levels {
        values: vec![value],
        probabilities: vec![1.0],
    }
}

fn chance_under(prior: &Prior, stretch: Interval) -> f64 {
    let (low, high) = (stretch.low(), stretch.high());
    match prior {
        Prior::Normal { mean, sd } => normal::between((low - mean) / sd, (high - mean) / sd),
        Prior::Range { min, max } => (high.min(*max) - low.max(*min)).max(0.0) / (max - min),
        Prior::Levels {
            values,
            probabilities,
        } => {
            let mut total = 0.0;
            for (&value, chance) in values.iter().zip(probabilities) {
                total += if stretch.contains(value) {
                    *chance
                } else {
                    0.0
                };
            }
            total
        }
    }
}
