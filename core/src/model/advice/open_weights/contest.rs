//! How often each option is best, over draws of the weights and of the unknown cells.
//!
//! The draws come in batches, and the spread between batches says when there are enough.

use super::chain::Chain;
use super::entrant::{Doubts, Entrant, entrants};
use crate::model::advice::beliefs::Beliefs;
use crate::model::numeric::{falling_order, random};
use crate::model::table::Table;

const BATCH: usize = 256;

/// Fewer batches would give too rough a standard error.
const FEWEST_BATCHES: usize = 16;
const MOST_BATCHES: usize = 512;

/// A huge table stops short of its accuracy after about this many operations, which is some seconds.
const MOST_WORK: usize = 1 << 31;

/// The standard error to reach, which puts the promised 0.01 at 4 of them.
const ERROR: f64 = 0.0025;

/// Chances that are within this, and within three standard errors each, are taken as a tie.
const LEVEL: f64 = 0.01;

/// The standard error to reach where the first two may tie.
const ERROR_NEAR_TIE: f64 = 0.0015;

/// How many times the cells are drawn, each time with their mirror image, for each draw of the weights.
const CELL_DRAWS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    Accurate,
    /// Stop as soon as one option is so far ahead that more draws would not unseat it.
    LeaderIsClear,
}

pub struct Contest {
    /// Each option's chance of qualifying and being best.
    pub chances: Vec<f64>,
    /// For each option that is in, the expected worth of the best option less its own.
    pub losses: Vec<f64>,
}

/// Sums over batches, for each entrant.
struct Tally {
    batches: usize,
    wins: Vec<f64>,
    squared_wins: Vec<f64>,
    losses: Vec<f64>,
}

impl Contest {
    /// `beliefs` gives the scale of worth, and the worth of failing a must.
    pub fn run(table: &Table, beliefs: &Beliefs, doubts: Doubts, until: Until) -> Self {
        let entrants = entrants(table, beliefs, doubts);
        let mut contest = Self {
            chances: vec![0.0; beliefs.options.len()],
            losses: vec![0.0; beliefs.options.len()],
        };
        if entrants.is_empty() {
            return contest;
        }
        let tally = Tally::of(table, beliefs, &entrants, until);
        let chances = tally.chances_with_ties();
        for (index, entrant) in entrants.iter().enumerate() {
            contest.chances[entrant.option] = chances[index];
            contest.losses[entrant.option] = tally.losses[index] / tally.batches as f64;
        }
        contest
    }
}

impl Tally {
    fn of(table: &Table, beliefs: &Beliefs, entrants: &[Entrant], until: Until) -> Self {
        let blank = vec![0.0; entrants.len()];
        let mut tally = Self {
            batches: 0,
            wins: blank.clone(),
            squared_wins: blank.clone(),
            losses: blank.clone(),
        };
        let work: usize = entrants.iter().map(Entrant::work).sum();
        let size = (MOST_WORK / FEWEST_BATCHES / work).clamp(16, BATCH);
        let most_batches = (MOST_WORK / size / work).clamp(FEWEST_BATCHES, MOST_BATCHES);
        let is_random = entrants.iter().any(Entrant::is_random);
        let cell_draws = if is_random { CELL_DRAWS } else { 1 };

        let (mut chain, mut generator) = (Chain::new(table), random::stream(2, 0));
        let mut shares = vec![vec![0.0; size]; table.cues().len()];
        let mut means = vec![vec![0.0; size]; entrants.len()];
        let mut sds = means.clone();
        let mut worths = vec![vec![0.0; 2 * size]; entrants.len()];
        while tally.batches < most_batches && !tally.is_enough(size, until) {
            chain.fill(&mut shares);
            for (index, entrant) in entrants.iter().enumerate() {
                entrant.moments(&shares, &mut means[index], &mut sds[index]);
            }
            let mut wins = blank.clone();
            for _ in 0..cell_draws {
                for (index, entrant) in entrants.iter().enumerate() {
                    let moments = (&means[index][..], &sds[index][..]);
                    entrant.draw(
                        &shares,
                        moments,
                        beliefs.failure,
                        &mut generator,
                        &mut worths[index],
                    );
                }
                let weight = 1.0 / (2 * size * cell_draws) as f64;
                score(&worths, beliefs, weight, &mut wins, &mut tally.losses);
            }
            for (index, wins) in wins.iter().enumerate() {
                tally.wins[index] += wins;
                tally.squared_wins[index] += wins * wins;
            }
            tally.batches += 1;
        }
        tally
    }

    fn chance(&self, index: usize) -> f64 {
        self.wins[index] / self.batches as f64
    }

    fn standard_error(&self, index: usize) -> f64 {
        let (count, chance) = (self.batches as f64, self.chance(index));
        ((self.squared_wins[index] / count - chance * chance).max(0.0) / (count - 1.0).max(1.0))
            .sqrt()
    }

    fn is_enough(&self, batch_size: usize, until: Until) -> bool {
        if self.batches == 0 {
            return false;
        }
        let order = falling_order(&self.wins);
        let gap = self.chance(order[0]) - order.get(1).map_or(0.0, |&second| self.chance(second));
        // The gap's standard error is at most 1/√n for independent draws, and the chain's are nearly so.
        if until == Until::LeaderIsClear
            && gap > LEVEL + 5.0 / ((self.batches * batch_size) as f64).sqrt()
        {
            return true;
        }
        let error = if gap < 1.5 * LEVEL {
            ERROR_NEAR_TIE
        } else {
            ERROR
        };
        self.batches >= FEWEST_BATCHES
            && order
                .iter()
                .all(|&index| self.standard_error(index) <= error)
    }

    /// Options that the draws cannot tell from the first share their chances equally, so that a true tie stays one.
    fn chances_with_ties(&self) -> Vec<f64> {
        let mut chances: Vec<f64> = (0..self.wins.len())
            .map(|index| self.chance(index))
            .collect();
        let top = falling_order(&chances)[0];
        let is_level = |&index: &usize| {
            let doubt = 3.0 * (self.standard_error(top) + self.standard_error(index));
            chances[index] > 0.0 && chances[top] - chances[index] <= doubt.min(LEVEL)
        };
        let level: Vec<usize> = (0..chances.len()).filter(is_level).collect();
        let total: f64 = level.iter().map(|&index| chances[index]).sum();
        for &index in &level {
            chances[index] = total / level.len() as f64;
        }
        chances
    }
}

/// Adds each draw's winners, who share it if they tie, and what each entrant falls short of them by.
fn score(
    worths: &[Vec<f64>],
    beliefs: &Beliefs,
    weight: f64,
    wins: &mut [f64],
    losses: &mut [f64],
) {
    let mut best = vec![f64::MIN; worths[0].len()];
    for worths in worths {
        for (best, &worth) in best.iter_mut().zip(worths) {
            *best = if worth > *best { worth } else { *best };
        }
    }
    let mut prizes = vec![0.0; best.len()];
    for worths in worths {
        for ((winners, best), &worth) in prizes.iter_mut().zip(&best).zip(worths) {
            *winners += if worth >= best - beliefs.tie {
                1.0
            } else {
                0.0
            };
        }
    }
    for prize in &mut prizes {
        *prize = if *prize > 0.0 { weight / *prize } else { 0.0 };
    }
    let or_failure = |worth: f64| {
        if worth > f64::MIN {
            worth
        } else {
            beliefs.failure
        }
    };
    for (index, worths) in worths.iter().enumerate() {
        let (mut won, mut lost) = (0.0, 0.0);
        for ((&prize, &best), &worth) in prizes.iter().zip(&best).zip(worths) {
            won += if worth >= best - beliefs.tie {
                prize
            } else {
                0.0
            };
            lost += or_failure(best) - or_failure(worth);
        }
        wins[index] += won;
        losses[index] += weight * lost;
    }
}
