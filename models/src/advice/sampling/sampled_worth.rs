//! An option's worth as a function of the weights, laid out for eight draws at once.

use super::drawn_row::DrawnRow;
use super::draws::BATCH;
use super::pool::{Amounts, KeptAmounts, Luck, Pools, QuickPool};
use crate::advice::beliefs::Beliefs;
use crate::advice::term::Term;
use crate::advice::worth::{Worth, Worths, chance_of_all};
use crate::numeric::{LANES, Lanes, QuickLanes};
use crate::table::{CheckedCue, MAX_CUES, Table};
use std::rc::Rc;

/// For each draw of the weights the cells are drawn twice, each time with their mirror image, whose errors largely
/// cancel theirs.
pub const SAMPLES: usize = 4;

/// An option has a stream of luck for each cue, and these two.
const NORMAL_STREAM: usize = MAX_CUES;
const MUST_STREAM: usize = MAX_CUES + 1;

/// Which uncertainty is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Uncertainty {
    All,
    /// Only what finding out could remove. The rest stands at its mean.
    Removable,
}

/// An option that is in. Its worths are on the scale of the [`Beliefs`], for weights that sum to 1.
#[derive(PartialEq)]
pub struct SampledWorth {
    pub option: usize,
    pub addends: Addends,
    noise_variance: f64,
    /// The chance of meeting the musts that are drawn, and of meeting the rest.
    passes: f64,
    passes_rest: f64,
    /// It stands in for the random addends and for `passes`, where musts join the cells.
    joint: Option<Joint>,
}

#[derive(PartialEq)]
struct Joint {
    row: DrawnRow,
    /// For each drawn cell: its cue, the worth of one unit, and its expected merit.
    cells: Vec<(usize, f64, f64)>,
}

/// What some of the cues add to a worth. Each entry starts with its cue, and is as if that cue had all the weight.
#[derive(Default, PartialEq)]
pub struct Addends {
    pub means: Vec<(usize, f64)>,
    /// The variance of the normal part is the sum of these, each times the weights of its two cues.
    variances: Vec<(usize, usize, f64)>,
    /// Cells that are even over a range of this width.
    ranges: Vec<(usize, f64)>,
    smooth: Vec<(usize, QuickPool)>,
    others: Vec<(usize, Rc<Amounts>)>,
}

/// [`Addends`] at eight draws of the weights.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    mean: Lanes,
    variance: Lanes,
    /// What the cells that are not normal add, in each sample.
    bounded: [Lanes; SAMPLES],
}

/// Eight draws of the weights, and the luck that goes with them.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    /// For each cue.
    pub shares: &'a [Lanes],
    pub number: u32,
    pub pools: &'a Pools,
}

impl Round<'_> {
    /// `place` is an option's among those that are in, so that one which is out changes no draw.
    #[inline(always)]
    pub fn luck(&self, place: usize, stream: usize) -> Luck {
        const ROUNDS: u32 = (BATCH / LANES) as u32;
        let stream = (place * (MUST_STREAM + 1) + stream) as u32;
        Luck::new(stream, self.number / ROUNDS).further(self.number % ROUNDS)
    }
}

/// Reads each cue as if it had all the weight.
pub fn worths_by_cue<'a>(table: &'a Table, beliefs: &Beliefs) -> Worths<'a> {
    let scale = table.total_weight() / beliefs.unit;
    let rate = |(index, cue): (usize, &CheckedCue)| match cue.counts() {
        true => scale / table.held_per(index),
        false => 0.0,
    };
    Worths::at_rates(table, table.cues().iter().enumerate().map(rate).collect())
}

/// The merits of the option with the highest mean, whose worth the [`Beliefs`] take as 0.
pub fn origin(table: &Table, beliefs: &Beliefs) -> Vec<f64> {
    Worths::new(table, beliefs.unit)
        .of_option(beliefs.highest_mean())
        .merits
}

/// The options that are in, measured from these merits.
pub fn sampled_worths(
    table: &Table,
    beliefs: &Beliefs,
    origin: &[f64],
    uncertainty: Uncertainty,
    kept: &mut KeptAmounts,
) -> Vec<SampledWorth> {
    let (mut worths, mut sampled) = (worths_by_cue(table, beliefs), Vec::new());
    for option in (0..beliefs.options.len()).filter(|&option| beliefs.options[option].is_in()) {
        let worth = worths.of_option(option);
        let mut own = SampledWorth::new(table, option, &worth, uncertainty, kept);
        if worth.is_joint {
            let is_drawn = |cue: usize| {
                uncertainty == Uncertainty::All || table.rows()[option][cue].can_be_acquired()
            };
            let row = DrawnRow::new(table, option, &is_drawn, kept);
            let cells = (row.cells.iter())
                .map(|cell| (cell.cue, worths.rates[cell.cue], worth.merits[cell.cue]));
            let cells = cells.collect();
            (own.addends, own.passes, own.joint) =
                (Addends::default(), 1.0, Some(Joint { row, cells }));
        }
        for (cue, rate) in worths.rates.iter().enumerate() {
            let mean = rate * (worth.merits[cue] - origin[cue]);
            own.addends
                .means
                .extend((mean != 0.0).then_some((cue, mean)));
        }
        if uncertainty == Uncertainty::All {
            own.noise_variance = beliefs.noise * beliefs.noise;
        }
        sampled.push(own);
    }
    sampled
}

impl SampledWorth {
    /// Without its means and noise.
    fn new(
        table: &Table,
        option: usize,
        worth: &Worth,
        uncertainty: Uncertainty,
        kept: &mut KeptAmounts,
    ) -> Self {
        let (mut addends, is_all) = (Addends::default(), uncertainty == Uncertainty::All);
        for part in &worth.parts {
            let cue = part.cue;
            let variance = if is_all {
                part.normal_variance
            } else {
                part.revealed_variance
            };
            addends
                .variances
                .extend((variance > 0.0).then_some((cue, cue, variance)));
            match &part.term {
                _ if !(is_all || part.is_obtainable) || !part.varies() => {}
                Term::Normal { .. } => {}
                Term::Uniform { half_width } => addends.ranges.push((cue, 2.0 * half_width)),
                term => {
                    let amounts = kept.of(term);
                    match amounts.quick_pool() {
                        Some(pool) => addends.smooth.push((cue, pool)),
                        None => addends.others.push((cue, amounts)),
                    }
                }
            }
        }
        if let Some(related) = &worth.related {
            let left = (!is_all).then(|| related.after_seeing(table.cues(), &|_| true));
            for (one, slope) in related.slopes.iter().enumerate() {
                for other in 0..=one {
                    let covariance = related.covariance.between(one, other)
                        - left.as_ref().map_or(0.0, |left| left.between(one, other));
                    let times = if one == other { 1.0 } else { 2.0 };
                    let variance = times * covariance * slope * related.slopes[other];
                    if covariance.abs() > 1e-12 && variance != 0.0 {
                        addends.variances.push((one, other, variance));
                    }
                }
            }
        }
        let passes = |drawn: bool| {
            let parts = (worth.parts.iter()).filter(|part| (is_all || part.is_obtainable) == drawn);
            chance_of_all(&mut parts.map(|part| part.passes))
        };
        Self {
            option,
            addends,
            noise_variance: 0.0,
            passes: passes(true),
            passes_rest: passes(false),
            joint: None,
        }
    }

    /// Whether it is uncertain even once the weights are drawn, leaving aside any addends that were split off.
    pub fn is_random(&self) -> bool {
        self.noise_variance > 0.0
            || self.passes < 1.0
            || self.joint.is_some()
            || self.addends.is_random()
    }

    /// Roughly how many operations one draw of it takes.
    pub fn work(&self) -> usize {
        let joint = self.joint.as_ref().map_or(0, |joint| joint.cells.len());
        self.addends.work() + joint * (32 + joint)
    }

    /// Writes its worth in each sample. A failed must gives minus infinity. `shared` is from addends that were split off.
    #[inline(always)]
    pub fn draw(
        &self,
        place: usize,
        round: Round,
        shared: Option<&Sums>,
        failure: f64,
        worths: &mut [Lanes; SAMPLES],
    ) {
        let (mut mean, mut variance) = self.addends.moments(round);
        if let Some(shared) = shared {
            (mean, variance) = (mean + shared.mean, variance + shared.variance);
        }
        let sd = (variance + self.noise_variance)
            .fast_max(Lanes::ZERO)
            .sqrt();
        let luck = round.luck(place, NORMAL_STREAM);
        for sample in [0, 2] {
            let off = sd * round.pools.normal.read(luck, sample);
            (worths[sample], worths[sample + 1]) = (mean + off, mean - off);
        }
        if let Some(shared) = shared {
            for (worth, bounded) in worths.iter_mut().zip(&shared.bounded) {
                *worth += *bounded;
            }
        }
        self.addends.add_bounded(place, round, worths);
        if let Some(joint) = &self.joint {
            joint.add_to(worths, place, round);
        }
        if self.passes_rest < 1.0 {
            for worth in worths.iter_mut() {
                *worth = *worth * self.passes_rest + (1.0 - self.passes_rest) * failure;
            }
        }
        if self.passes < 1.0 {
            let luck = round.luck(place, MUST_STREAM);
            for (sample, worth) in worths.iter_mut().enumerate() {
                let chance = round.pools.uniform.read(luck, sample);
                let passes = chance.simd_lt(Lanes::splat(self.passes));
                *worth = passes.select(*worth, Lanes::splat(f64::NEG_INFINITY));
            }
        }
    }
}

impl Joint {
    #[inline(never)]
    fn add_to(&self, worths: &mut [Lanes; SAMPLES], place: usize, round: Round) {
        let rate = |cell: usize| round.shares[self.cells[cell].0] * self.cells[cell].1;
        let expected = (0..self.cells.len()).fold(Lanes::ZERO, |sum, cell| {
            sum + rate(cell) * self.cells[cell].2
        });
        let mut values = vec![Lanes::ZERO; self.cells.len()];
        for (sample, worth) in worths.iter_mut().enumerate() {
            self.row.draw(
                round.pools,
                |cue| round.luck(place, cue),
                sample,
                &mut values,
            );
            let mut outcome = self.row.outcome(&values, rate);
            outcome.worth += *worth - expected;
            *worth = outcome.or_failing(f64::NEG_INFINITY);
        }
    }
}

impl Addends {
    pub fn is_random(&self) -> bool {
        self.variances.len() + self.bounded_count() > 0
    }

    fn work(&self) -> usize {
        self.means.len() + self.variances.len() + 8 * (4 + self.bounded_count())
    }

    fn bounded_count(&self) -> usize {
        self.ranges.len() + self.smooth.len() + self.others.len()
    }

    /// Keeps those of one cue, and gives the rest.
    pub fn split_off_all_but(&mut self, cue: usize) -> Self {
        let mut rest = std::mem::take(self);
        self.means
            .extend(rest.means.extract_if(.., |mean| mean.0 == cue));
        (self.variances).extend(
            rest.variances
                .extract_if(.., |pair| pair.0 == cue || pair.1 == cue),
        );
        self.ranges
            .extend(rest.ranges.extract_if(.., |range| range.0 == cue));
        (self.smooth).extend(rest.smooth.extract_if(.., |smooth| smooth.0 == cue));
        self.others
            .extend(rest.others.extract_if(.., |other| other.0 == cue));
        rest
    }

    pub fn sums(&self, place: usize, round: Round) -> Sums {
        let ((mean, variance), mut bounded) = (self.moments(round), [Lanes::ZERO; SAMPLES]);
        self.add_bounded(place, round, &mut bounded);
        Sums {
            mean,
            variance,
            bounded,
        }
    }

    /// The mean, and the variance of the normal part.
    #[inline(always)]
    fn moments(&self, round: Round) -> (Lanes, Lanes) {
        let (shares, mut mean, mut variance) = (round.shares, Lanes::ZERO, Lanes::ZERO);
        for &(cue, amount) in &self.means {
            mean += shares[cue] * amount;
        }
        for &(one, other, amount) in &self.variances {
            variance += shares[one] * shares[other] * amount;
        }
        (mean, variance)
    }

    #[inline(always)]
    fn add_bounded(&self, place: usize, round: Round, sums: &mut [Lanes; SAMPLES]) {
        for &(cue, width) in &self.ranges {
            let (luck, width) = (round.luck(place, cue), round.shares[cue] * width);
            for sample in [0, 2] {
                let off = width * (round.pools.uniform.read(luck, sample) - 0.5);
                sums[sample] += off;
                sums[sample + 1] -= off;
            }
        }
        if !self.smooth.is_empty() {
            let mut quick = [QuickLanes::ZERO; SAMPLES];
            for (cue, pool) in &self.smooth {
                let share =
                    QuickLanes::from_array(round.shares[*cue].to_array().map(|share| share as f32));
                pool.add_to(&mut quick, share, round.luck(place, *cue));
            }
            for (sum, quick) in sums.iter_mut().zip(quick) {
                *sum += Lanes::from_array(quick.to_array().map(f64::from));
            }
        }
        for (cue, amounts) in &self.others {
            amounts.add_to(sums, round.shares[*cue], round.luck(place, *cue));
        }
    }
}
