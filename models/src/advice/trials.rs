//! The values of a cell, or the factors for a whole cue, that are worth trying.

use super::is_first_of_its_cue;
use crate::numeric::{highest, round_step, round_to_step};
use crate::table::{CellPrior, Interval, Prior, Table};

/// A normal prior is searched this many sd either side.
const REACH: f64 = 4.0;

/// A whole cue is tried from a tenth of what it is to four times that, in steps of one per cent.
const FACTORS: (f64, f64) = (0.1, 4.1);
const FACTOR_STEP: f64 = 0.01;

/// What is varied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Varied {
    Cell {
        option: usize,
        cue: usize,
    },
    /// A cue for every option, by a factor.
    Cue(usize),
}

impl Varied {
    pub fn cue(self) -> usize {
        match self {
            Self::Cell { cue, .. } | Self::Cue(cue) => cue,
        }
    }

    /// The table with this value, or by this factor.
    pub fn entered(self, table: &Table, value: f64) -> Table {
        match self {
            Self::Cell { option, cue } => table.with_value(option, cue, value),
            Self::Cue(cue) => table.with_factor(cue, value),
        }
    }
}

impl From<(usize, usize)> for Varied {
    fn from((option, cue): (usize, usize)) -> Self {
        Self::Cell { option, cue }
    }
}

/// Rising: a prior's levels, or round numbers across its span. All are possible, and lie within the cell's range.
pub struct Trials {
    levels: Vec<f64>,
    first: f64,
    step: f64,
    /// A true end is tried even if it is not round.
    ends: Interval,
    pub last: usize,
}

impl Trials {
    /// `None` for a cue that has no scale yet.
    pub fn new(table: &Table, varied: Varied) -> Option<Self> {
        (!is_first_of_its_cue(table, varied.cue())).then(|| match varied {
            Varied::Cell { option, cue } => Self::of_cell(table, option, cue),
            Varied::Cue(cue) => Self::of_factors(table, cue),
        })
    }

    /// No factor takes a known value off its scale.
    fn of_factors(table: &Table, cue: usize) -> Self {
        let (top, known) = (
            table.cues()[cue].possible.within.high(),
            highest(&table.known_values(cue)),
        );
        let most = if known > 0.0 {
            FACTORS.1.min(top / known)
        } else {
            FACTORS.1
        };
        Self {
            levels: Vec::new(),
            first: FACTORS.0,
            step: FACTOR_STEP,
            ends: Interval::EVERYTHING,
            last: ((most - FACTORS.0) / FACTOR_STEP + 1e-9) as usize,
        }
    }

    fn of_cell(table: &Table, option: usize, index: usize) -> Self {
        let (cue, known) = (&table.cues()[index], table.known_values(index));
        let (own, possible) = (table.rows()[option][index], cue.possible);
        let estimate = own.estimate();
        let mut cell = CellPrior::new(table, option, index);
        if estimate.is_some() {
            (cell.prior, cell.within) = (cue.prior.clone(), Interval::EVERYTHING);
        }
        if cell.prior.is_normal() && cue.word_count > 0 {
            // Words have no values between them, even under a bell curve.
            cell.prior = Prior::even_levels(0, cue.word_count - 1);
        }
        let (mut sd, mut ends) = (cell.prior.sd(), cell.within);
        let (low, high) = match cell.prior {
            Prior::Levels { .. } => {
                let levels: Vec<f64> = cell
                    .spread()
                    .pieces()
                    .iter()
                    .map(|piece| piece.low)
                    .collect();
                return Self {
                    last: levels.len() - 1,
                    levels,
                    first: 0.0,
                    step: 0.0,
                    ends,
                };
            }
            Prior::Range { .. } => {
                let (low, high) = cell.spread().ends();
                (sd, ends) = ((high - low) / 12f64.sqrt(), Interval::new(low, high));
                (low, high)
            }
            Prior::Normal { mean, .. } => {
                let centre = ends.nearest(estimate.unwrap_or(mean));
                // A given prior may say more of what is possible than the known values do.
                if possible.within.contains(centre) {
                    ends = ends.overlap(possible.within);
                }
                let [low, high] =
                    [f64::min, f64::max].map(|end| end(centre, own.value().unwrap_or(centre)));
                let low = match low - REACH * sd {
                    // "A rent of -50 would change the choice" helps nobody.
                    end if low > 0.0 && known.is_empty() => end.max(0.0),
                    end => end,
                };
                (ends.nearest(low), ends.nearest(high + REACH * sd))
            }
        };
        let mut step = round_step(sd / 4.0);
        let are_whole = !known.is_empty() && known.iter().all(|value| value.fract() == 0.0);
        if are_whole && (sd >= 1.0 || possible.is_whole) {
            step = step.max(1.0);
        }
        step = step.max(round_step((high - low).max(step)) / 1000.0);
        let first = if low == ends.low() {
            (low / step).floor()
        } else {
            (low / step).ceil()
        };
        let last = if high == ends.high() {
            (high / step).ceil()
        } else {
            (high / step).floor()
        };
        Self {
            levels: Vec::new(),
            first: first * step,
            step,
            ends,
            last: (last - first) as usize,
        }
    }

    pub fn value(&self, rank: usize) -> f64 {
        self.levels.get(rank).copied().unwrap_or_else(|| {
            let round = round_to_step(self.first + rank as f64 * self.step, self.step);
            self.ends.nearest(round)
        })
    }

    /// The ranks of the first and last value in a stretch. If it holds none, they are those on either side of it.
    pub fn ranks_within(&self, stretch: Interval) -> [usize; 2] {
        let (mut first, mut last) = (self.last, 0);
        for rank in 0..=self.last {
            let value = self.value(rank);
            if value >= stretch.low() {
                first = first.min(rank);
            }
            if value <= stretch.high() {
                last = rank;
            }
        }
        [first, last]
    }
}
