//! An option's worth as a function of the weights, laid out for many draws at once.

use crate::model::advice::beliefs::{Beliefs, chance_of_all, related_slopes};
use crate::model::numeric::random::{self, Generator};
use crate::model::table::{Covariance, Expectations, Prospect, RowExpectation, Table};
use std::rc::Rc;

/// Which doubts are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubts {
    All,
    /// Only those that finding out could remove. The rest stand at their means.
    Removable,
}

/// An option that is in. Its worths are on the scale of the [`Beliefs`], for weights that sum to 1.
pub struct Entrant {
    pub option: usize,
    /// For each cue, the expected worth if that cue had all the weight.
    pub means: Vec<f64>,
    /// The variance of its normal part is `noise_variance` plus, over these, coefficient × weight × weight.
    variances: Vec<(usize, usize, f64)>,
    noise_variance: f64,
    others: Vec<OtherCell>,
    /// The chance of meeting the musts that are drawn, and of meeting the rest.
    passes: f64,
    passes_rest: f64,
}

/// An unknown cell that is not normal.
struct OtherCell {
    cue: usize,
    rate: f64,
    mean: f64,
    prospect: Rc<Prospect>,
    /// The mass up to the end of each piece.
    totals: Rc<Vec<f64>>,
}

/// A prospect with its running totals, which the cells of one cue often share.
type Totalled = (Rc<Prospect>, Rc<Vec<f64>>);

pub fn entrants(table: &Table, beliefs: &Beliefs, doubts: Doubts) -> Vec<Entrant> {
    let scale = table.total_weight() / beliefs.unit;
    let rates: Vec<f64> = (table.cues().iter())
        .map(|cue| if cue.counts() { scale / cue.per } else { 0.0 })
        .collect();
    let mut expectations = Expectations::new(table);
    let is_top =
        |option: &usize| beliefs.options[*option].is_in() && beliefs.options[*option].mean == 0.0;
    let top = expectations.of_option((0..beliefs.options.len()).find(is_top).unwrap_or(0));
    let mut last_totals: Vec<Option<Totalled>> = vec![None; rates.len()];

    let mut entrants = Vec::new();
    for option in (0..beliefs.options.len()).filter(|&option| beliefs.options[option].is_in()) {
        let row = expectations.of_option(option);
        let is_drawn =
            |cue: usize| doubts == Doubts::All || table.rows()[option][cue].can_be_acquired();
        let passes = |drawn: bool| {
            let cues = (0..rates.len()).filter(|&cue| is_drawn(cue) == drawn);
            chance_of_all(&mut cues.map(|cue| row.cells[cue].passes))
        };
        let mut entrant = Entrant {
            option,
            means: Vec::new(),
            variances: related_variances(table, option, &row, &rates, doubts),
            noise_variance: if doubts == Doubts::All {
                beliefs.noise * beliefs.noise
            } else {
                0.0
            },
            others: Vec::new(),
            passes: passes(true),
            passes_rest: passes(false),
        };
        for (cue, (cell, &rate)) in row.cells.iter().zip(&rates).enumerate() {
            entrant
                .means
                .push(rate * (cell.merit - top.cells[cue].merit));
            if rate == 0.0 || !is_drawn(cue) {
                continue;
            }
            let share_drawn = match (doubts, &cell.prospect) {
                (Doubts::All, _) => 1.0,
                (Doubts::Removable, None) => 1.0 / (1.0 + table.cues()[cue].error_variance()),
                (Doubts::Removable, Some(_)) => 0.0,
            };
            let variance = share_drawn * (rate * cell.sd) * (rate * cell.sd);
            entrant
                .variances
                .extend((variance > 0.0).then_some((cue, cue, variance)));
            if let Some(prospect) = &cell.prospect {
                last_totals[cue].take_if(|(last, _)| !Rc::ptr_eq(last, prospect));
                let (_, totals) = last_totals[cue]
                    .get_or_insert_with(|| (prospect.clone(), running_totals(prospect)));
                entrant.others.push(OtherCell {
                    cue,
                    rate,
                    mean: cell.merit,
                    prospect: prospect.clone(),
                    totals: totals.clone(),
                });
            }
        }
        entrants.push(entrant);
    }
    entrants
}

fn running_totals(prospect: &Prospect) -> Rc<Vec<f64>> {
    let totals = prospect.merits.pieces().iter().scan(0.0, |total, piece| {
        *total += piece.mass;
        Some(*total)
    });
    Rc::new(totals.collect())
}

fn related_variances(
    table: &Table,
    option: usize,
    row: &RowExpectation,
    rates: &[f64],
    doubts: Doubts,
) -> Vec<(usize, usize, f64)> {
    let Some(now) = &row.covariance else {
        return Vec::new();
    };
    let left: Option<Covariance> = (doubts == Doubts::Removable).then(|| {
        let mut left = now.clone();
        for (index, cue) in table.cues().iter().enumerate() {
            if table.rows()[option][index].can_be_acquired() && row.cells[index].prospect.is_none()
            {
                left.read(index, cue.error_variance());
            }
        }
        left
    });
    let slopes = related_slopes(&row.cells, rates);
    let mut variances = Vec::new();
    for one in 0..slopes.len() {
        for other in 0..=one {
            let covariance = now.between(one, other)
                - left.as_ref().map_or(0.0, |left| left.between(one, other));
            let times = if one == other { 1.0 } else { 2.0 };
            let variance = times * covariance * slopes[one] * slopes[other];
            variances.extend(
                (covariance.abs() > 1e-12 && variance != 0.0).then_some((one, other, variance)),
            );
        }
    }
    variances
}

impl Entrant {
    /// Whether its worth is in doubt even once the weights are drawn.
    pub fn is_random(&self) -> bool {
        self.noise_variance > 0.0
            || self.passes < 1.0
            || self.variances.len() + self.others.len() > 0
    }

    /// Roughly how many operations one draw of it takes.
    pub fn work(&self) -> usize {
        self.means.len() + self.variances.len() + 50 * (1 + self.others.len())
    }

    /// Writes its mean and the sd of its normal part at each draw of the weights, which come as a list for each cue.
    pub fn moments(&self, shares: &[Vec<f64>], means: &mut [f64], sds: &mut [f64]) {
        means.fill(0.0);
        for (shares, &mean) in shares.iter().zip(&self.means).filter(|pair| *pair.1 != 0.0) {
            for (sum, share) in means.iter_mut().zip(shares) {
                *sum += mean * share;
            }
        }
        sds.fill(self.noise_variance);
        for &(one, other, variance) in &self.variances {
            for (sum, (one, other)) in sds.iter_mut().zip(shares[one].iter().zip(&shares[other])) {
                *sum += variance * one * other;
            }
        }
        for sd in sds {
            *sd = if *sd > 0.0 { sd.sqrt() } else { 0.0 };
        }
    }

    /// Draws its cells once for each draw of the weights, and writes the worths to the first half of `worths`. The
    /// second half gets their mirror images, whose errors largely cancel those. A failed must gives minus infinity.
    pub fn draw(
        &self,
        shares: &[Vec<f64>],
        (means, sds): (&[f64], &[f64]),
        failure: f64,
        generator: &mut Generator,
        worths: &mut [f64],
    ) {
        let (straight, mirrored) = worths.split_at_mut(means.len());
        for draw in 0..means.len() {
            let off = if sds[draw] > 0.0 {
                sds[draw] * random::normal(generator)
            } else {
                0.0
            };
            (straight[draw], mirrored[draw]) = (means[draw] + off, means[draw] - off);
        }
        for cell in &self.others {
            for (draw, share) in shares[cell.cue].iter().enumerate() {
                let chance = random::uniform(generator);
                straight[draw] += share * cell.amount_at(chance);
                mirrored[draw] += share * cell.amount_at(1.0 - chance);
            }
        }
        if self.passes_rest < 1.0 {
            for worth in straight.iter_mut().chain(mirrored.iter_mut()) {
                *worth = self.passes_rest * *worth + (1.0 - self.passes_rest) * failure;
            }
        }
        if self.passes < 1.0 {
            for draw in 0..means.len() {
                let chance = random::uniform(generator);
                if chance >= self.passes {
                    straight[draw] = f64::NEG_INFINITY;
                }
                if 1.0 - chance > self.passes {
                    mirrored[draw] = f64::NEG_INFINITY;
                }
            }
        }
    }
}

impl OtherCell {
    /// The quantile of what it adds, if it had all the weight.
    fn amount_at(&self, chance: f64) -> f64 {
        let index =
            (self.totals.partition_point(|&total| total <= chance)).min(self.totals.len() - 1);
        let piece = self.prospect.merits.pieces()[index];
        let short_of_end = ((self.totals[index] - chance) / piece.mass).clamp(0.0, 1.0);
        self.rate * (piece.high - short_of_end * piece.width() - self.mean)
    }
}
