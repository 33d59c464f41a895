//! An option's unknown cells, drawn together and value by value, eight draws at a time.
//!
//! A worth as a sum of independent terms cannot hold a must on a total, nor a must, range or sweet spot on a cue that is
//! related to others. These draws can. A range is drawn on its own, and the related cells then follow it.

use super::pool::{Amounts, KeptAmounts, Luck, Pools};
use crate::advice::term::Term;
use crate::numeric::{LANES, Lanes, normal, sort_rising, sum_of_lanes};
use crate::table::{CheckedTotal, Interval, RowForecast, Table};
use std::rc::Rc;

/// The chance to qualify comes from this many passes through the pools, which leaves a standard error of about 0.003.
const PASSES: u32 = 2;

/// A cell is tried at this many values, unless it has fewer levels.
const TRIED_VALUES: usize = 12;

#[derive(PartialEq)]
pub struct DrawnRow {
    pub cells: Vec<DrawnCell>,
    budgets: Vec<Budget>,
}

#[derive(PartialEq)]
pub struct DrawnCell {
    pub cue: usize,
    mean: f64,
    source: Source,
    /// By how much each later cell's mean follows a surprise in this one.
    pulls: Vec<(usize, f64)>,
    /// The same for every other cell, if this one alone were known.
    moves: Vec<(usize, f64)>,
    must: Option<Interval>,
    ideal: Option<Interval>,
    sign: f64,
}

#[derive(PartialEq)]
enum Source {
    /// Its sd, alone and given the cells before it.
    Normal {
        sd: f64,
        rest: f64,
    },
    Spread(Rc<Amounts>),
}

/// A total's must.
#[derive(PartialEq)]
struct Budget {
    must: Interval,
    /// What the cells that are not drawn add up to.
    fixed: f64,
    /// For each drawn cell.
    times: Vec<f64>,
}

/// What some draws of the cells come to.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub worth: Lanes,
    /// How many musts fail.
    pub fails: Lanes,
}

impl Outcome {
    #[inline(always)]
    pub fn or_failing(self, failure: f64) -> Lanes {
        (self.fails.simd_lt(Lanes::splat(0.5))).select(self.worth, Lanes::splat(failure))
    }
}

/// 1 outside a must, and 0 inside.
#[inline(always)]
fn fails(must: Interval, values: Lanes) -> Lanes {
    let (low, high) = (Lanes::splat(must.low()), Lanes::splat(must.high()));
    (values.simd_lt(low) | values.simd_gt(high)) & Lanes::ONE
}

impl DrawnCell {
    #[inline(always)]
    pub fn merit(&self, values: Lanes) -> Lanes {
        match self.ideal {
            None => values * self.sign,
            Some(ideal) => (values - ideal.low())
                .fast_min(Lanes::splat(ideal.high()) - values)
                .fast_min(Lanes::ZERO),
        }
    }

    #[inline(always)]
    pub fn fails(&self, values: Lanes) -> Lanes {
        self.must.map_or(Lanes::ZERO, |must| fails(must, values))
    }

    /// Its mean.
    pub fn usual_value(&self) -> f64 {
        match &self.source {
            Source::Normal { .. } => self.mean,
            Source::Spread(amounts) => amounts
                .term()
                .pieces()
                .iter()
                .map(|piece| piece.mass * piece.middle())
                .sum(),
        }
    }

    /// Some values that stand for all that it can be, each with its chance.
    pub fn tried_values(&self) -> Vec<(f64, f64)> {
        let quantile = |chance: f64| match &self.source {
            Source::Normal { sd, .. } => self.mean + sd * normal::quantile(chance),
            Source::Spread(amounts) => amounts.quantile(chance),
        };
        let width = 1.0 / TRIED_VALUES as f64;
        match &self.source {
            Source::Spread(amounts)
                if let Term::Levels(levels) = amounts.term()
                    && levels.len() <= TRIED_VALUES =>
            {
                levels.to_vec()
            }
            _ => (0..TRIED_VALUES)
                .map(|step| (quantile((step as f64 + 0.5) * width), width))
                .collect(),
        }
    }
}

impl DrawnRow {
    /// Draws the cells in doubt whose cues are `drawn`. The others stand at their means.
    pub fn new(
        table: &Table,
        option: usize,
        is_drawn: &dyn Fn(usize) -> bool,
        kept: &mut KeptAmounts,
    ) -> Self {
        let (forecast, cues) = (RowForecast::new(table, option), table.cues());
        let known = |cue: usize| table.rows()[option][cue].value();
        let mut drawn = Vec::from_iter((0..cues.len()).filter(|&cue| is_drawn(cue)));
        drawn.retain(|&cue| known(cue).is_none() || cues[cue].error > 0.0);
        sort_rising(&mut drawn, &|cue| {
            f64::from(table.between(option, cue).is_none())
        });

        let mut covariance = forecast.covariance.clone();
        let mut cells = Vec::with_capacity(drawn.len());
        for (place, &cue) in drawn.iter().enumerate() {
            let (own, checked) = (forecast.cells[cue], &cues[cue]);
            // From how far each standardised value follows this one.
            let slopes = |gains: &dyn Fn(usize) -> f64, first: usize| {
                let others = (first..drawn.len()).filter(|&other| other != place);
                let slope = |other: usize| {
                    (
                        other,
                        gains(drawn[other]) * cues[drawn[other]].sd / checked.sd,
                    )
                };
                let follows = |&(other, slope): &(usize, f64)| {
                    slope != 0.0 && table.between(option, drawn[other]).is_none()
                };
                others.map(slope).filter(follows).collect::<Vec<_>>()
            };
            let (mut rest, mut pulls, mut moves) = (own.sd, Vec::new(), Vec::new());
            if let Some((left, whole)) = covariance.as_mut().zip(forecast.covariance.as_ref()) {
                rest = checked.sd * left.variance(cue).max(0.0).sqrt();
                let gains = left.read(cue, 0.0);
                pulls = slopes(&|other| gains[other], place);
                let variance = whole.variance(cue).max(f64::EPSILON);
                moves = slopes(&|other| whole.between(cue, other) / variance, 0);
            }
            let prior = forecast.reading_prior(table, option, cue);
            let source = match prior.is_plain() && prior.prior.is_normal() || known(cue).is_some() {
                true => Source::Normal { sd: own.sd, rest },
                false => Source::Spread(kept.of(&Term::of_values(prior.spread()))),
            };
            cells.push(DrawnCell {
                cue,
                mean: own.mean,
                source,
                pulls,
                moves,
                must: checked.must.filter(|_| known(cue).is_none()),
                ideal: checked.ideal,
                sign: checked.direction.sign(),
            });
        }

        let budget = |total: &CheckedTotal| {
            let mean = |cue: usize| forecast.reading_prior(table, option, cue).mean();
            let fixed = |cue: usize| match drawn.contains(&cue) {
                true => 0.0,
                false => known(cue).unwrap_or_else(|| mean(cue)),
            };
            let times = |&cue: &usize| {
                (total.parts.iter().find(|part| part.cue == cue)).map_or(0.0, |part| part.times)
            };
            let budget = Budget {
                must: total.must?,
                fixed: total.sum(fixed),
                times: drawn.iter().map(times).collect(),
            };
            let is_open = total
                .parts
                .iter()
                .any(|part| known(part.cue).is_none() && drawn.contains(&part.cue));
            is_open.then_some(budget)
        };
        Self {
            budgets: table.totals().iter().filter_map(budget).collect(),
            cells,
        }
    }

    /// Writes a value for each cell. `luck` is that of a cue.
    #[inline(always)]
    pub fn draw(
        &self,
        pools: &Pools,
        luck: impl Fn(usize) -> Luck,
        sample: usize,
        values: &mut [Lanes],
    ) {
        // Until its turn comes, a cell's place holds how far the cells before it have moved its mean.
        values.fill(Lanes::ZERO);
        for (place, cell) in self.cells.iter().enumerate() {
            let mean = values[place] + cell.mean;
            values[place] = match &cell.source {
                Source::Normal { rest, .. } => {
                    mean + pools.normal.read(luck(cell.cue), sample) * *rest
                }
                Source::Spread(amounts) => amounts.read(luck(cell.cue), sample),
            };
            for &(later, pull) in &cell.pulls {
                values[later] += (values[place] - mean) * pull;
            }
        }
    }

    /// `rate` gives, for a cell's place, the worth of one of its units. The worth is that of the drawn cells alone.
    #[inline(always)]
    pub fn outcome(&self, values: &[Lanes], rate: impl Fn(usize) -> Lanes) -> Outcome {
        let mut outcome = Outcome::default();
        for (place, (cell, &value)) in self.cells.iter().zip(values).enumerate() {
            outcome.worth += rate(place) * cell.merit(value);
            outcome.fails += cell.fails(value);
        }
        for budget in &self.budgets {
            outcome.fails += fails(budget.must, budget.sum(values));
        }
        outcome
    }

    /// What an outcome becomes if one cell has another value, which the related cells follow.
    #[inline(always)]
    pub fn with_value(
        &self,
        values: &[Lanes],
        mut outcome: Outcome,
        (place, value): (usize, f64),
        rate: impl Fn(usize) -> Lanes,
    ) -> Outcome {
        let (moves, change) = (
            &self.cells[place].moves,
            Lanes::splat(value) - values[place],
        );
        let mut put = |place: usize, new: Lanes| {
            let (cell, old) = (&self.cells[place], values[place]);
            outcome.worth += rate(place) * (cell.merit(new) - cell.merit(old));
            outcome.fails += cell.fails(new) - cell.fails(old);
        };
        put(place, Lanes::splat(value));
        for &(other, slope) in moves {
            put(other, values[other] + change * slope);
        }
        for budget in &self.budgets {
            let through_others = moves
                .iter()
                .map(|&(other, slope)| budget.times[other] * slope);
            let (sum, times) = (
                budget.sum(values),
                budget.times[place] + through_others.sum::<f64>(),
            );
            outcome.fails += fails(budget.must, sum + change * times) - fails(budget.must, sum);
        }
        outcome
    }

    /// The chance of meeting every must, and each cell's mean merit given that. `None` if no draw meets them.
    pub fn given_qualifying(&self) -> Option<(f64, Vec<f64>)> {
        let pools = Pools::shared(1);
        let rounds = (pools.normal.size() / LANES) as u32;
        let mut values = vec![Lanes::ZERO; self.cells.len()];
        let (mut count, mut merits) = (Lanes::ZERO, values.clone());
        for round in 0..PASSES * rounds {
            let luck = |cue: usize| Luck::new(cue as u32, round / rounds).further(round % rounds);
            self.draw(pools, luck, 0, &mut values);
            let passes = (self.outcome(&values, |_| Lanes::ZERO).fails).simd_eq(Lanes::ZERO);
            count += passes & Lanes::ONE;
            for ((sum, cell), &value) in merits.iter_mut().zip(&self.cells).zip(&values) {
                *sum += passes & cell.merit(value);
            }
        }
        let count = sum_of_lanes(count);
        let means = merits.iter().map(|&sum| sum_of_lanes(sum) / count);
        (count > 0.0).then(|| {
            (
                count / f64::from(PASSES * rounds) / LANES as f64,
                means.collect(),
            )
        })
    }
}

impl Budget {
    #[inline(always)]
    fn sum(&self, values: &[Lanes]) -> Lanes {
        let parts = values.iter().zip(&self.times);
        parts.fold(Lanes::splat(self.fixed), |sum, (&value, &times)| {
            sum + value * times
        })
    }
}
