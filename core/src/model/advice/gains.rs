//! What seeing one cell is expected to bring.

use super::beliefs::{Beliefs, OpenCell};
use super::max_integral::{MaxIntegral, Rivals};
use super::mixture::{Cdf, Mixture};
use super::resolution::Resolution;
use super::term::Term;
use crate::model::numeric::dot;
use crate::model::numeric::{highest, normal};

/// No cell of an option with a lower chance than this moves any probability.
const HOPELESS: f64 = 1e-12;

/// A normal term is followed this many sd either side.
const NORMAL_REACH: f64 = 5.0;

const MAX_HALVINGS: usize = 12;

/// Room for the option itself, the named rivals of the finest resolution, and one more or the pool.
const MAX_OUTCOMES: usize = 17;

#[derive(Clone, Copy, Default)]
pub struct Gains {
    pub probability: f64,
    pub information: f64,
    /// In the unit of [`Beliefs`].
    pub worth: f64,
}

/// The gains of each of an option's cues; 0 for those that are not open.
pub fn of_option(
    beliefs: &Beliefs,
    integral: &MaxIntegral,
    option: usize,
    cue_count: usize,
) -> Vec<Gains> {
    let (belief, resolution) = (&beliefs.options[option], integral.resolution);
    let mut gains = vec![Gains::default(); cue_count];
    if belief.open.is_empty() {
        return gains;
    }
    // Cells with the same term have the same gains, so only the first of each kind is worked out.
    let first_alike = |cell: &OpenCell| {
        belief
            .open
            .iter()
            .find(|other| other.term == cell.term)
            .map_or(cell.cue, |other| other.cue)
    };
    let twins: Vec<usize> = belief.open.iter().map(first_alike).collect();

    if integral.posterior[option] >= HOPELESS {
        let rivals = integral.rivals_of(option);
        let mut record = |cell: &OpenCell, rest: &Mixture| {
            gains[cell.cue] = Replay::new(&rivals, rest, &cell.term, resolution).gains()
        };
        let mut base = Mixture::base(belief, beliefs, resolution);
        let (mut normal_cells, mut other_cells) = (Vec::new(), Vec::new());
        for (cell, &twin) in belief.open.iter().zip(&twins) {
            match cell.term {
                _ if twin != cell.cue => base = base.plus(&cell.term, beliefs, resolution),
                Term::Normal { .. } => normal_cells.push(cell),
                _ => other_cells.push(cell),
            }
        }
        if !normal_cells.is_empty() {
            let whole = with_cells(base.clone(), &other_cells, beliefs, resolution);
            normal_cells
                .iter()
                .for_each(|cell| record(cell, &whole.without_normal(cell.term.variance())));
        }
        leave_each_out(base, &other_cells, beliefs, resolution, &mut record);
    }
    let lead = beliefs.lead(option);
    for (cell, &twin) in belief.open.iter().zip(&twins) {
        gains[cell.cue] = Gains {
            worth: cell.term.worth_gain(lead),
            ..gains[twin]
        };
    }
    gains
}

fn with_cells(
    mixture: Mixture,
    cells: &[&OpenCell],
    beliefs: &Beliefs,
    resolution: &Resolution,
) -> Mixture {
    cells.iter().fold(mixture, |mixture, cell| {
        mixture.plus(&cell.term, beliefs, resolution)
    })
}

/// Visits each cell with the sum of `base` and all the other cells, in n log n additions.
fn leave_each_out(
    base: Mixture,
    cells: &[&OpenCell],
    beliefs: &Beliefs,
    resolution: &Resolution,
    visit: &mut dyn FnMut(&OpenCell, &Mixture),
) {
    match cells {
        [] => {}
        [cell] => visit(cell, &base),
        _ => {
            let (first, second) = cells.split_at(cells.len() / 2);
            leave_each_out(
                with_cells(base.clone(), second, beliefs, resolution),
                first,
                beliefs,
                resolution,
                visit,
            );
            leave_each_out(
                with_cells(base, first, beliefs, resolution),
                second,
                beliefs,
                resolution,
                visit,
            );
        }
    }
}

/// The posterior once the cell is seen to add `amount`.
#[derive(Clone, Copy, Default)]
struct Outcome {
    amount: f64,
    /// The option itself, then its rivals.
    chances: [f64; MAX_OUTCOMES],
    best: f64,
    entropy: f64,
}

/// Replays the integral for the values that one cell could take, and averages the outcomes.
struct Replay<'a> {
    rivals: &'a Rivals,
    /// The option's worth without the cell.
    rest: Cdf,
    term: &'a Term,
    resolution: &'a Resolution,
    scratch: Vec<f64>,
    sum: Outcome,
    total_weight: f64,
}

impl<'a> Replay<'a> {
    fn new(rivals: &'a Rivals, rest: &Mixture, term: &'a Term, resolution: &'a Resolution) -> Self {
        let amounts = match term {
            Term::Levels(levels) => levels.len(),
            _ => 4 * resolution.normal_panels,
        };
        let rest = rest.cdf().prepared_for(amounts * rivals.worths.len());
        Self {
            rivals,
            rest,
            term,
            resolution,
            scratch: vec![0.0; rivals.worths.len()],
            sum: Outcome::default(),
            total_weight: 0.0,
        }
    }

    fn gains(mut self) -> Gains {
        match self.term {
            Term::Normal { sd } => self.integrate(NORMAL_REACH * sd, self.resolution.normal_panels),
            Term::Uniform { half_width } => {
                self.integrate(*half_width, self.resolution.range_panels)
            }
            Term::Levels(levels) => {
                for &(amount, chance) in levels {
                    let outcome = self.outcome(amount);
                    self.add(&outcome, chance);
                }
            }
        }
        // "Before" is the average of these same outcomes, so the errors of the two cancel.
        let before = self.summarised(
            0.0,
            self.sum.chances.map(|chance| chance / self.total_weight),
        );
        Gains {
            probability: (self.sum.best / self.total_weight - before.best).max(0.0),
            information: (before.entropy - self.sum.entropy / self.total_weight).max(0.0),
            worth: 0.0,
        }
    }

    fn integrate(&mut self, reach: f64, panels: usize) {
        let mut left = self.outcome(-reach);
        for panel in 1..=panels {
            let right = self.outcome(reach * (2.0 * panel as f64 / panels as f64 - 1.0));
            self.add_panel(&left, &right, MAX_HALVINGS);
            left = right;
        }
    }

    /// Simpson's rule, halving the panel where the outcome bends.
    fn add_panel(&mut self, left: &Outcome, right: &Outcome, halvings: usize) {
        let middle = self.outcome(0.5 * (left.amount + right.amount));
        let sixth = (right.amount - left.amount) / 6.0;
        let weights = [
            sixth * self.density(left.amount),
            4.0 * sixth * self.density(middle.amount),
            sixth * self.density(right.amount),
        ];
        let bends = [
            (left.best - 2.0 * middle.best + right.best).abs(),
            (left.entropy - 2.0 * middle.entropy + right.entropy).abs(),
            (left.chances[0] - 2.0 * middle.chances[0] + right.chances[0]).abs(),
        ];
        if halvings > 0
            && (weights[0] + weights[1] + weights[2]) * highest(&bends) > self.resolution.tolerance
        {
            self.add_panel(left, &middle, halvings - 1);
            self.add_panel(&middle, right, halvings - 1);
        } else {
            self.add(left, weights[0]);
            self.add(&middle, weights[1]);
            self.add(right, weights[2]);
        }
    }

    fn density(&self, amount: f64) -> f64 {
        match self.term {
            Term::Normal { sd } => normal::density(amount / sd) / sd,
            term => 0.5 / term.bounds().1,
        }
    }

    fn add(&mut self, outcome: &Outcome, weight: f64) {
        for index in 0..=self.rivals.masses.len() {
            self.sum.chances[index] += weight * outcome.chances[index];
        }
        self.sum.best += weight * outcome.best;
        self.sum.entropy += weight * outcome.entropy;
        self.total_weight += weight;
    }

    fn outcome(&mut self, amount: f64) -> Outcome {
        self.rest
            .fill(&self.rivals.worths, amount, &mut self.scratch);
        let mut chances = [0.0; MAX_OUTCOMES];
        chances[0] = 1.0;
        for (index, masses) in self.rivals.masses.iter().enumerate() {
            chances[index + 1] = dot(masses, &self.scratch);
            chances[0] -= chances[index + 1];
        }
        self.summarised(amount, chances)
    }

    /// The pool counts towards the entropy, but is never the one chosen.
    fn summarised(&self, amount: f64, chances: [f64; MAX_OUTCOMES]) -> Outcome {
        let all = &chances[..=self.rivals.masses.len()];
        let best = highest(&all[..all.len() - usize::from(self.rivals.pooled)]);
        let entropy = all
            .iter()
            .filter(|&&chance| chance > 0.0)
            .map(|&chance| -chance * libm::log2(chance))
            .sum();
        Outcome {
            amount,
            chances,
            best,
            entropy,
        }
    }
}
