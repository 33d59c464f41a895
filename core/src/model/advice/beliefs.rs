//! Each option's worth as a mean, normal noise, and a term for each unknown cell.

use super::term::Term;
use crate::model::numeric::highest;
use crate::model::table::{Cell, CheckedCue, Covariance, PriorOrigin, Table};

/// Worths within this share of the summed weights tie.
const TIE: f64 = 1e-9;

/// A few values understate a spread, so the chance of a switch widens a derived one by this factor.
const DERIVED_SPREAD: f64 = 1.5;

/// A term whose sd is below this share of the summed weights is rounding error.
const NEGLIGIBLE: f64 = 1e-14;

pub struct Beliefs {
    pub options: Vec<Belief>,
    /// Worths here are in units of the summed weights, and shifted so that the highest mean is 0.
    pub unit: f64,
    pub noise: f64,
    pub tie: f64,
}

#[derive(Clone, Default)]
pub struct Belief {
    pub mean: f64,
    /// The variance of all that is normal in the worth, open cells included and noise left out.
    pub normal_variance: f64,
    /// The part of that which goes once every open cell is seen.
    revealed_variance: f64,
    /// The unknown cells that can be found out and could matter.
    pub open: Vec<OpenCell>,
    /// Unobtainable cells whose prior is not normal.
    pub hidden: Vec<Term>,
}

impl Belief {
    /// The hidden terms, and then those of the open cells.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.hidden
            .iter()
            .chain(self.open.iter().map(|cell| &cell.term))
    }
}

#[derive(Clone)]
pub struct OpenCell {
    pub cue: usize,
    pub term: Term,
    derived: bool,
}

impl Beliefs {
    pub fn new(table: &Table) -> Self {
        let cues = table.cues();
        let unit: f64 = cues.iter().map(|cue| cue.weight).sum();
        let slopes: Vec<f64> = cues
            .iter()
            .map(|cue| cue.direction.sign() * cue.weight / unit)
            .collect();
        let terms: Vec<Term> = cues
            .iter()
            .zip(&slopes)
            .map(|(cue, &slope)| Term::of(cue, slope))
            .collect();
        let rows: Vec<RowBelief> = table
            .rows()
            .iter()
            .map(|row| match table.correlation() {
                Some(correlation) => RowBelief::related(row, cues, &slopes, correlation.clone()),
                None => RowBelief::independent(row, cues, &slopes, &terms),
            })
            .collect();

        // Each cue is measured from its best entry, so that a huge value shared by the front
        // runners cannot swallow their other cues in rounding.
        let best: Vec<f64> = (0..cues.len())
            .map(|cue| {
                rows.iter()
                    .map(|row| slopes[cue] * row.expected[cue])
                    .fold(f64::MIN, f64::max)
            })
            .collect();
        let means: Vec<f64> = rows
            .iter()
            .map(|row| {
                (0..cues.len())
                    .map(|cue| slopes[cue] * row.expected[cue] - best[cue])
                    .sum()
            })
            .collect();
        let top = highest(&means);
        let options = rows
            .into_iter()
            .zip(means)
            .map(|(row, mean)| Belief {
                mean: mean - top,
                ..row.belief
            })
            .collect();
        Self {
            options,
            unit,
            noise: table.noise() / unit,
            tie: TIE,
        }
    }

    /// The worths that the options could turn out to have on their cues, once every open cell is seen.
    pub fn once_all_is_seen(&self) -> Self {
        let options = self.options.iter().map(|belief| {
            let derived = belief
                .open
                .iter()
                .filter(|cell| cell.derived && matches!(cell.term, Term::Normal { .. }));
            let widening = (DERIVED_SPREAD * DERIVED_SPREAD - 1.0)
                * derived.map(|cell| cell.term.variance()).sum::<f64>();
            Belief {
                normal_variance: belief.revealed_variance + widening,
                hidden: Vec::new(),
                ..belief.clone()
            }
        });
        Self {
            options: options.collect(),
            noise: 0.0,
            ..*self
        }
    }

    /// How far an option's mean is above the highest of the others.
    pub fn lead(&self, option: usize) -> f64 {
        let rivals = self
            .options
            .iter()
            .enumerate()
            .filter(|(rival, _)| *rival != option);
        self.options[option].mean
            - rivals
                .map(|(_, belief)| belief.mean)
                .fold(f64::MIN, f64::max)
    }
}

/// A belief before its mean is summed up.
struct RowBelief {
    /// The expected standardised value of each cue.
    expected: Vec<f64>,
    belief: Belief,
}

impl RowBelief {
    fn before_readings(row: &[Cell], cues: &[CheckedCue]) -> Self {
        let expected = row.iter().zip(cues).map(|(cell, cue)| {
            cell.estimate()
                .map_or(0.0, |estimate| cue.standardise(estimate))
        });
        Self {
            expected: expected.collect(),
            belief: Belief::default(),
        }
    }

    fn independent(row: &[Cell], cues: &[CheckedCue], slopes: &[f64], terms: &[Term]) -> Self {
        let mut this = Self::before_readings(row, cues);
        for (index, (cell, cue)) in row
            .iter()
            .zip(cues)
            .enumerate()
            .filter(|(_, (_, cue))| cue.sd > 0.0)
        {
            let slope = slopes[index];
            let error_variance = cue.error_variance();
            let reliability = 1.0 / (1.0 + error_variance);
            if let Some(value) = cell.value() {
                this.expected[index] = reliability * cue.standardise(value);
                this.belief.normal_variance += slope * slope * error_variance * reliability;
            } else if cue.prior.is_normal() || cell.estimate().is_some() {
                this.belief.normal_variance += slope * slope;
                let sd = slope.abs() * reliability.sqrt();
                if cell.can_be_acquired() && this.open(index, cue, Term::Normal { sd }) {
                    this.belief.revealed_variance += sd * sd;
                }
            } else if cell.can_be_acquired() {
                this.open(index, cue, terms[index].clone());
            } else if slope.abs() > NEGLIGIBLE {
                this.belief.hidden.push(terms[index].clone());
            }
        }
        this
    }

    fn related(
        row: &[Cell],
        cues: &[CheckedCue],
        slopes: &[f64],
        mut covariance: Covariance,
    ) -> Self {
        let mut this = Self::before_readings(row, cues);
        covariance.read_row(row, cues, &mut this.expected);
        let variance = |with_worth: &[f64]| {
            with_worth
                .iter()
                .zip(slopes)
                .map(|(covariance, slope)| covariance * slope)
                .sum::<f64>()
                .max(0.0)
        };
        let with_worth = covariance.with_sum(slopes);
        this.belief.normal_variance = variance(&with_worth);

        let obtainable: Vec<usize> = (0..cues.len())
            .filter(|&index| row[index].can_be_acquired())
            .collect();
        for &index in &obtainable {
            let reading_variance =
                (covariance.variance(index) + cues[index].error_variance()).max(f64::EPSILON);
            this.open(
                index,
                &cues[index],
                Term::Normal {
                    sd: with_worth[index].abs() / reading_variance.sqrt(),
                },
            );
        }
        for &index in &obtainable {
            covariance.read(index, cues[index].error_variance());
        }
        this.belief.revealed_variance =
            (this.belief.normal_variance - variance(&covariance.with_sum(slopes))).max(0.0);
        this
    }

    /// Adds an open cell, unless it cannot matter. Says whether it did.
    fn open(&mut self, index: usize, cue: &CheckedCue, term: Term) -> bool {
        let matters = term.variance() > NEGLIGIBLE * NEGLIGIBLE;
        if matters {
            self.belief.open.push(OpenCell {
                cue: index,
                term,
                derived: cue.origin == PriorOrigin::Derived,
            });
        }
        matters
    }
}
