//! How often each option is best, or among the best few, over draws of the weights and of the unknown cells.
//!
//! The draws come in batches, and the spread between batches says when there are enough.

use super::best_few::Cut;
use super::draws::{BATCH, Draws};
use super::pool::Pools;
use super::sampled_worth::{Addends, Round, SAMPLES, SampledWorth, Sums};
use crate::advice::beliefs::Beliefs;
use crate::advice::stop::Risk;
use crate::numeric::{Lanes, falling_order, nth_highest, sum_of_lanes};

/// Fewer batches would give too rough a standard error.
const FEWEST_BATCHES: usize = 16;
const MOST_BATCHES: usize = 512;

/// A rough answer takes this many, which leaves a standard error of 0.016 at worst.
const ROUGH_BATCHES: usize = 4;

/// A huge table stops short of its accuracy after about this many operations, which is some seconds.
const MOST_WORK: usize = 1 << 31;

/// The standard error to reach, which puts the promised 0.01 at 4 of them.
const ERROR: f64 = 0.0025;

/// Chances that are within this, and within three standard errors each, are taken as a tie.
const LEVEL: f64 = 0.01;

/// The standard error to reach where the first two are just too far apart for a tie.
const ERROR_NEAR_TIE: f64 = 0.0015;

/// What is wanted of a contest, which says how long it runs.
#[derive(Clone, Copy)]
pub struct Aim {
    pub is_rough: bool,
    pub wanted: Wanted,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// It stops as soon as the leaders are so far ahead that more draws would not unseat them.
    Leaders,
    Chances,
    ChancesAndLosses,
    /// The losses alone, for which a close contest is no reason to go on.
    Risk,
}

impl Wanted {
    fn has_losses(self) -> bool {
        matches!(self, Self::ChancesAndLosses | Self::Risk)
    }
}

/// The options of one table that are in, and their scores so far.
pub struct Contest {
    pub worths: Vec<SampledWorth>,
    option_count: usize,
    choose: usize,
    /// The places in `worths` of a choice of several, and in how many samples another would be better.
    pub chosen: Vec<usize>,
    switches: Lanes,
    all_fail: f64,
    failure: f64,
    tie: f64,
    /// 1 if the weights settle every worth.
    samples: usize,
    batches: usize,
    most_batches: usize,
    scores: Vec<Score>,
}

#[derive(Clone, Copy, Default)]
struct Score {
    /// Samples won in this batch: alone, and as shares of a tie.
    won: u32,
    shared: Lanes,
    /// Over all batches, the samples in which it is as good as any.
    level: u32,
    /// Sums over batches of the share won, and of its square.
    wins: f64,
    squared_wins: f64,
    /// The sum over samples of the mean worth of the best, less its own.
    loss: Lanes,
}

/// Runs contests of the same options on the same draws. `shared` has, for each option, addends that belong to all the
/// contests and are summed only once, or is empty.
pub fn run(contests: &mut [Contest], shared: &[Addends], draws: &mut Draws, aim: Aim) {
    let Some(first) = contests.first().filter(|first| !first.worths.is_empty()) else {
        return;
    };
    let pools = Pools::shared(first.worths.len());
    // An option that is the same in all the contests is drawn only for the first.
    let all: Vec<usize> = (0..first.worths.len()).collect();
    let mut changing = all.clone();
    changing.retain(|&index| {
        contests
            .iter()
            .any(|contest| contest.worths[index] != first.worths[index])
    });
    let mut shared_sums = vec![Sums::default(); shared.len()];
    let mut worths = vec![[Lanes::ZERO; SAMPLES]; all.len()];
    let mut running: Vec<&mut Contest> = contests.iter_mut().collect();
    let (cue_count, mut number) = (draws.cue_count(), 0);
    for batch in draws.batches() {
        for shares in batch.chunks_exact(cue_count) {
            let round = Round {
                shares,
                number,
                pools,
            };
            for (place, (addends, sums)) in shared.iter().zip(&mut shared_sums).enumerate() {
                *sums = addends.sums(place, round);
            }
            for (place, contest) in running.iter_mut().enumerate() {
                let drawn = if place == 0 { &all } else { &changing };
                contest.draw(drawn, round, &shared_sums, &mut worths);
                for sample in 0..contest.samples {
                    match contest.choose {
                        1 => contest.score(&worths, sample, aim.wanted),
                        _ => contest.score_best_few(&worths, sample, aim.wanted),
                    }
                }
            }
            number += 1;
        }
        running.retain_mut(|contest| {
            contest.end_batch();
            !contest.is_enough(aim)
        });
        if running.is_empty() {
            return;
        }
    }
}

impl Contest {
    /// `beliefs` gives the scale of worth, and the worth of failing a must.
    pub fn new(worths: Vec<SampledWorth>, beliefs: &Beliefs) -> Self {
        let work: usize = worths
            .iter()
            .map(|worth| worth.work() + 8 * (beliefs.choose.min(16) - 1))
            .sum();
        let is_random = worths.iter().any(SampledWorth::is_random);
        Self {
            option_count: beliefs.options.len(),
            choose: beliefs.choose,
            chosen: Vec::new(),
            switches: Lanes::ZERO,
            all_fail: beliefs.all_fail(None),
            failure: beliefs.failure,
            tie: beliefs.tie,
            samples: if is_random { SAMPLES } else { 1 },
            batches: 0,
            most_batches: (MOST_WORK / BATCH / work.max(1)).clamp(FEWEST_BATCHES, MOST_BATCHES),
            scores: vec![Score::default(); worths.len()],
            worths,
        }
    }

    /// Each option's chance of qualifying and being best. Options that the draws cannot tell from the last to be
    /// chosen share their chances equally, so that a true tie stays one.
    pub fn chances(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.option_count];
        let ranking = falling_order(&self.all_chances());
        let Some(&top) = ranking[..self.choose.min(ranking.len())].last() else {
            return chances;
        };
        let is_level = |&index: &usize| {
            let doubt = 3.0 * (self.standard_error(top) + self.standard_error(index));
            self.chance(index) > 0.0
                && (self.chance(top) - self.chance(index)).abs() <= doubt.min(LEVEL)
        };
        let mut level: Vec<usize> = (0..self.scores.len()).filter(is_level).collect();
        if !ranking.get(self.choose).is_some_and(is_level) {
            level.clear();
        }
        let total: f64 = level.iter().map(|&index| self.chance(index)).sum();
        for (index, worth) in self.worths.iter().enumerate() {
            chances[worth.option] = self.chance(index);
        }
        for &index in &level {
            chances[self.worths[index].option] = total / level.len() as f64;
        }
        chances
    }

    /// The chances, which for one option are scaled to the exact chance that some option qualifies. `None` if none did in any draw.
    pub fn posterior(&self) -> Option<Vec<f64>> {
        let chances = self.chances();
        let total: f64 = chances.iter().sum();
        if self.choose > 1 {
            return (total > 0.0).then_some(chances);
        }
        let scaled = chances
            .iter()
            .map(|chance| chance / total * (1.0 - self.all_fail));
        (total > 0.0).then(|| scaled.collect())
    }

    pub fn place_of(&self, option: usize) -> Option<usize> {
        self.worths.iter().position(|worth| worth.option == option)
    }

    /// What choosing the options at these places risks. If they are several, they must have been `chosen` for the run.
    pub fn risk(&self, places: &[usize]) -> Risk {
        let count = (self.batches * BATCH * self.samples) as f64;
        let loss = |&place: &usize| sum_of_lanes(self.scores[place].loss) / count;
        Risk {
            expected_loss: places.iter().map(loss).sum::<f64>().max(0.0),
            switch_chance: match self.choose {
                1 => 1.0 - f64::from(self.scores[places[0]].level) / count,
                _ => sum_of_lanes(self.switches) / count,
            },
        }
    }

    #[inline(never)]
    fn draw(
        &self,
        indices: &[usize],
        round: Round,
        shared: &[Sums],
        worths: &mut [[Lanes; SAMPLES]],
    ) {
        for &index in indices {
            self.worths[index].draw(
                index,
                round,
                shared.get(index),
                self.failure,
                &mut worths[index],
            );
        }
    }

    /// Counts the winners of eight samples, who share one if they tie.
    #[inline(never)]
    fn score(&mut self, worths: &[[Lanes; SAMPLES]], sample: usize, wanted: Wanted) {
        let sample = sample % SAMPLES;
        let none = Lanes::splat(f64::MIN);
        let mut best = none;
        for worths in worths {
            best = best.fast_max(worths[sample]);
        }
        let enough = best - self.tie;
        let wins = |worths: &[Lanes; SAMPLES]| worths[sample].simd_ge(enough).to_bitmask();
        let (mut taken, mut tied) = (0, 0);
        for (score, worths) in self.scores.iter_mut().zip(worths) {
            let wins = wins(worths);
            score.won += wins.count_ones();
            score.level += wins.count_ones();
            tied |= taken & wins;
            taken |= wins;
        }
        if tied != 0 {
            let ones = |worths: &[Lanes; SAMPLES]| worths[sample].simd_ge(enough) & Lanes::ONE;
            let winners = worths
                .iter()
                .fold(Lanes::ZERO, |sum, worths| sum + ones(worths));
            let prize = Lanes::ONE / winners.fast_max(Lanes::ONE);
            for (score, worths) in self.scores.iter_mut().zip(worths) {
                score.won -= wins(worths).count_ones();
                score.shared += ones(worths) * prize;
            }
        }
        if wanted.has_losses() {
            let failure = Lanes::splat(self.failure);
            let or_failure = |worth: Lanes| worth.simd_gt(none).select(worth, failure);
            let best = or_failure(best);
            for (score, worths) in self.scores.iter_mut().zip(worths) {
                score.loss += best - or_failure(worths[sample]);
            }
        }
    }

    /// Counts those among the best few in eight samples. Those that tie for the last places share them.
    #[inline(never)]
    fn score_best_few(&mut self, worths: &[[Lanes; SAMPLES]], sample: usize, wanted: Wanted) {
        const NONE: f64 = -1e200;
        let worths = worths.iter().map(|worths| worths[sample % SAMPLES]);
        let bar = Cut::new(worths.clone(), self.choose, NONE).last_in;
        let (enough, clear) = (bar - self.tie, bar + self.tie);
        let (mut in_all, mut ahead) = (Lanes::ZERO, Lanes::ZERO);
        for worth in worths.clone() {
            in_all += worth.simd_ge(enough) & Lanes::ONE;
            ahead += worth.simd_gt(clear) & Lanes::ONE;
        }
        let places = Lanes::splat(self.choose as f64);
        let prize = (places - ahead) / (in_all - ahead).fast_max(Lanes::ONE);
        for (score, worth) in self.scores.iter_mut().zip(worths.clone()) {
            score.shared += worth
                .simd_gt(clear)
                .select(Lanes::ONE, worth.simd_ge(enough) & prize);
        }
        if wanted.has_losses() {
            let failure = Lanes::splat(self.failure);
            let worths =
                worths.map(|worth| worth.simd_gt(Lanes::splat(NONE)).select(worth, failure));
            let filled = self.choose.min(self.scores.len());
            let best = Cut::new(worths.clone(), filled, NONE).sum / filled as f64;
            let mut loss = Lanes::ZERO;
            for (place, (score, worth)) in self.scores.iter_mut().zip(worths).enumerate() {
                score.loss += best - worth;
                if self.chosen.binary_search(&place).is_ok() {
                    loss += best - worth;
                }
            }
            self.switches += loss.simd_gt(Lanes::splat(self.tie)) & Lanes::ONE;
        }
    }

    fn end_batch(&mut self) {
        for score in &mut self.scores {
            let share =
                (f64::from(score.won) + sum_of_lanes(score.shared)) / (BATCH * self.samples) as f64;
            score.wins += share;
            score.squared_wins += share * share;
            (score.won, score.shared) = (0, Lanes::ZERO);
        }
        self.batches += 1;
    }

    fn all_chances(&self) -> Vec<f64> {
        (0..self.scores.len())
            .map(|index| self.chance(index))
            .collect()
    }

    fn chance(&self, index: usize) -> f64 {
        self.scores[index].wins / self.batches as f64
    }

    fn standard_error(&self, index: usize) -> f64 {
        let (count, chance) = (self.batches as f64, self.chance(index));
        let variance = self.scores[index].squared_wins / count - chance * chance;
        (variance.max(0.0) / (count - 1.0).max(1.0)).sqrt()
    }

    fn is_enough(&self, aim: Aim) -> bool {
        let most = if aim.is_rough {
            ROUGH_BATCHES
        } else {
            self.most_batches
        };
        let mut chances = self.all_chances();
        chances.push(0.0);
        let [first, second] = [0, 1].map(|further| nth_highest(&chances, self.choose + further));
        let errors = (0..self.scores.len()).map(|index| self.standard_error(index));
        let worst_error = errors.fold(0.0, f64::max);
        // The gap's variance is at most the sum of the two chances over n for independent draws, and the chain's are
        // nearly so.
        let gap_error = ((first + second + LEVEL) / (self.batches * BATCH) as f64).sqrt();
        let gap = first - second;
        let error = match aim.wanted {
            Wanted::Risk if self.choose > 1 => 2.0 * ERROR,
            Wanted::Risk => ERROR,
            _ if (LEVEL..1.5 * LEVEL).contains(&gap) => ERROR_NEAR_TIE,
            _ => ERROR,
        };
        self.batches >= most
            || (aim.wanted == Wanted::Leaders && gap > LEVEL + 5.0 * gap_error)
            || (self.batches >= FEWEST_BATCHES && worst_error <= error)
    }
}
