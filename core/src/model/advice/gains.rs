//! What seeing one cell is expected to bring.

use super::beliefs::{Beliefs, OpenCell};
use super::cdf::Cdf;
use super::max_integral::{MaxIntegral, Places, Rivals};
use super::mixture::Mixture;
use super::resolution::Resolution;
use super::term::Term;
use crate::model::numeric::dot;
use crate::model::numeric::{highest, normal};

/// No cell of an option with a lower chance than this moves any probability.
const HOPELESS: f64 = 1e-12;

/// A normal term is followed this many sd either side.
const NORMAL_REACH: f64 = 5.0;

const MAX_HALVINGS: usize = 12;

/// A worth is narrow once a cell is seen if its whole span is then below this many of the cell's sd.
const NARROW: f64 = 0.5;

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
        let rivals = integral.rivals_of(option, Places::Edges);
        let mut record = |cell: &OpenCell, rest: Cdf| {
            // A narrow worth slides past the edges in steps. Levels need no more, since they land on edges.
            let (low, high) = rest.span();
            let slides = !matches!(cell.term, Term::Levels(_))
                && high - low < NARROW * cell.term.variance().sqrt();
            let finer = slides.then(|| integral.rivals_of(option, Places::Nodes));
            gains[cell.cue] = Replay::new(
                finer.as_ref().unwrap_or(&rivals),
                rest,
                &cell.term,
                resolution,
            )
            .gains()
        };
        let (mut repeats, mut normal_cells, mut other_cells) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, &twin) in belief.open.iter().zip(&twins) {
            match cell.term {
                _ if twin != cell.cue => repeats.push(cell),
                Term::Normal { .. } => normal_cells.push(cell),
                _ => other_cells.push(cell),
            }
        }
        let tolerance = resolution.for_gains(integral.posterior[option]);
        let base = Mixture::base(belief, beliefs, resolution, tolerance);
        let base = with_cells(base, &repeats, beliefs, resolution);
        if !normal_cells.is_empty() {
            let whole = with_cells(base.clone(), &other_cells, beliefs, resolution);
            normal_cells
                .iter()
                .for_each(|cell| record(cell, whole.cdf_without_normal(cell.term.variance())));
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
    mixture.plus_all(
        cells.iter().map(|cell| &cell.term).collect(),
        beliefs,
        resolution,
    )
}

/// Visits each cell with the sum of `base` and all the other cells, in n log n additions.
fn leave_each_out(
    base: Mixture,
    cells: &[&OpenCell],
    beliefs: &Beliefs,
    resolution: &Resolution,
    visit: &mut dyn FnMut(&OpenCell, Cdf),
) {
    match cells {
        [] => {}
        [cell] => visit(cell, base.cdf()),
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
    /// Where its chances start in [`Replay::chances`].
    start: usize,
    /// The option's own chance.
    own: f64,
    best: f64,
    entropy: f64,
}

/// The largest second difference of what the gains depend on.
fn bend(left: &Outcome, middle: &Outcome, right: &Outcome) -> f64 {
    highest(&[
        (left.best - 2.0 * middle.best + right.best).abs(),
        (left.entropy - 2.0 * middle.entropy + right.entropy).abs(),
        (left.own - 2.0 * middle.own + right.own).abs(),
    ])
}

/// Replays the integral for the values that one cell could take, and averages the outcomes.
struct Replay<'a> {
    rivals: &'a Rivals,
    /// The option's worth without the cell.
    rest: Cdf,
    term: &'a Term,
    resolution: &'a Resolution,
    scratch: Vec<f64>,
    /// A row for each outcome: the option itself, then its rivals. The first row is their weighted sum.
    chances: Vec<f64>,
    sum: Outcome,
    total_weight: f64,
}

impl<'a> Replay<'a> {
    fn new(rivals: &'a Rivals, rest: Cdf, term: &'a Term, resolution: &'a Resolution) -> Self {
        let amounts = match term {
            Term::Levels(levels) => levels.len().min(resolution.atoms),
            _ => 4 * resolution.normal_panels,
        };
        let rest = rest.prepared_for(amounts * rivals.worths.len());
        let width = rivals.masses.len() + 1;
        let mut chances = Vec::with_capacity((2 * amounts + 2) * width);
        chances.resize(width, 0.0);
        Self {
            chances,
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
            Term::Levels(levels) if levels.len() > self.resolution.atoms => {
                self.sum_in_runs(levels)
            }
            Term::Levels(levels) => {
                for &(amount, chance) in levels.iter() {
                    let outcome = self.outcome(amount);
                    self.add(&outcome, chance);
                }
            }
        }
        // "Before" is the average of these same outcomes, so the errors of the two cancel.
        for chance in &mut self.chances[..=self.rivals.masses.len()] {
            *chance /= self.total_weight;
        }
        let before = self.summarised(0.0, 0);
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
        if halvings > 0
            && (weights[0] + weights[1] + weights[2]) * bend(left, &middle, right)
                > self.resolution.tolerance
        {
            self.add_panel(left, &middle, halvings - 1);
            self.add_panel(&middle, right, halvings - 1);
        } else {
            self.add(left, weights[0]);
            self.add(&middle, weights[1]);
            self.add(right, weights[2]);
        }
    }

    /// Sums over a long list of levels without replaying each.
    fn sum_in_runs(&mut self, levels: &[(f64, f64)]) {
        let mut left = self.outcome(levels[0].0);
        self.add(&left, levels[0].1);
        for run in levels[1..].chunks(levels.len().div_ceil(self.resolution.normal_panels)) {
            let right = self.outcome(run[run.len() - 1].0);
            self.add_run(&left, &right, run);
            left = right;
        }
    }

    /// Adds the levels after `left`, of which the last is at `right`. Halves the run where the outcome bends, and
    /// elsewhere takes it as linear on either side of the middle level.
    fn add_run(&mut self, left: &Outcome, right: &Outcome, run: &[(f64, f64)]) {
        if let [(_, chance)] = run {
            return self.add(right, *chance);
        }
        let (lower, upper) = run.split_at(run.len() / 2);
        let middle = self.outcome(lower[lower.len() - 1].0);
        let weight: f64 = run.iter().map(|level| level.1).sum();
        let bends = weight * bend(left, &middle, right) > self.resolution.tolerance;
        for (left, right, half) in [(left, &middle, lower), (&middle, right, upper)] {
            if bends {
                self.add_run(left, right, half);
            } else {
                let width = (right.amount - left.amount).max(f64::MIN_POSITIVE);
                let (mut mass, mut moment) = (0.0, 0.0);
                for &(amount, chance) in half {
                    mass += chance;
                    moment += chance * (amount - left.amount);
                }
                self.add(left, mass - moment / width);
                self.add(right, moment / width);
            }
        }
    }

    fn density(&self, amount: f64) -> f64 {
        match self.term {
            Term::Normal { sd } => normal::density(amount / sd) / sd,
            term => 0.5 / term.bounds().1,
        }
    }

    fn add(&mut self, outcome: &Outcome, weight: f64) {
        let (sums, rest) = self.chances.split_at_mut(outcome.start);
        for index in 0..=self.rivals.masses.len() {
            sums[index] += weight * rest[index];
        }
        self.sum.best += weight * outcome.best;
        self.sum.entropy += weight * outcome.entropy;
        self.total_weight += weight;
    }

    fn outcome(&mut self, amount: f64) -> Outcome {
        self.rest
            .fill(&self.rivals.worths, amount, &mut self.scratch);
        let (start, mut own) = (self.chances.len(), 1.0);
        self.chances.push(own);
        for masses in &self.rivals.masses {
            let chance = dot(masses, &self.scratch);
            self.chances.push(chance);
            own -= chance;
        }
        self.chances[start] = own;
        self.summarised(amount, start)
    }

    /// The pool counts towards the entropy, but is never the one chosen.
    fn summarised(&self, amount: f64, start: usize) -> Outcome {
        let all = &self.chances[start..=start + self.rivals.masses.len()];
        let best = highest(&all[..all.len() - usize::from(self.rivals.pooled)]);
        let entropy = all
            .iter()
            .filter(|&&chance| chance > 0.0)
            .map(|&chance| -chance * libm::log2(chance))
            .sum();
        Outcome {
            amount,
            start,
            own: all[0],
            best,
            entropy,
        }
    }
}
