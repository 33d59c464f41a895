//! The distribution of a worth: atoms, all blurred by one normal variance.

use super::beliefs::{Belief, Beliefs};
use super::resolution::Resolution;
use super::term::{Term, second_moment};
use crate::model::numeric::normal::{CdfTable, REACH};
use crate::model::numeric::sort_by_first;

/// Buckets cover this many sd either side; atoms beyond join the end buckets.
const BUCKET_REACH: f64 = 5.0;

/// A remainder below this share of a variance is rounding error.
const NOTHING_LEFT: f64 = 1e-12;

/// Steps of a tabulated cdf in one sd of the blur.
const GRID_STEPS_PER_SD: f64 = 4.0;

#[derive(Clone)]
pub struct Mixture {
    mean: f64,
    /// `(distance from the mean, mass)`, rising.
    atoms: Vec<(f64, f64)>,
    blur_variance: f64,
}

impl Mixture {
    /// A worth before its open ranges and levels are added.
    pub fn base(belief: &Belief, beliefs: &Beliefs, resolution: &Resolution) -> Self {
        let normal = Self {
            mean: belief.mean,
            atoms: vec![(0.0, 1.0)],
            blur_variance: belief.normal_variance + beliefs.noise * beliefs.noise,
        };
        belief.hidden.iter().fold(normal, |mixture, term| {
            mixture.plus(term, beliefs, resolution)
        })
    }

    pub fn whole(belief: &Belief, beliefs: &Beliefs, resolution: &Resolution) -> Self {
        belief
            .open
            .iter()
            .fold(Self::base(belief, beliefs, resolution), |mixture, cell| {
                mixture.plus(&cell.term, beliefs, resolution)
            })
    }

    /// Adds an independent term. A normal one changes nothing, since the base already holds it.
    pub fn plus(mut self, term: &Term, beliefs: &Beliefs, resolution: &Resolution) -> Self {
        match term {
            Term::Normal { .. } => {}
            Term::Levels(levels) if self.atoms.len() + levels.len() - 1 > resolution.atoms => {
                self.add_into_buckets(levels, resolution.atoms)
            }
            Term::Levels(levels) => self.add(levels, beliefs.tie / 1000.0, resolution.atoms),
            Term::Uniform { half_width } => {
                let count = resolution.slice_count(*half_width, beliefs.noise);
                let width = 2.0 * half_width / count as f64;
                let slices: Vec<(f64, f64)> = (0..count)
                    .map(|slice| {
                        (
                            (slice as f64 + 0.5) * width - half_width,
                            1.0 / count as f64,
                        )
                    })
                    .collect();
                self.blur_variance += width * width / 12.0;
                if self.atoms.len() * count > resolution.atoms {
                    self.add_into_buckets(&slices, resolution.atoms);
                } else {
                    self.add(&slices, beliefs.tie / 1000.0, resolution.atoms);
                }
            }
        }
        self
    }

    pub fn without_normal(&self, variance: f64) -> Self {
        let rest = self.blur_variance - variance;
        Self {
            blur_variance: if rest < NOTHING_LEFT * self.blur_variance {
                0.0
            } else {
                rest
            },
            ..self.clone()
        }
    }

    /// Forms every sum, and keeps them all if no more than `limit` differ by over `resolution`.
    fn add(&mut self, levels: &[(f64, f64)], resolution: f64, limit: usize) {
        let mut sums = Vec::with_capacity(self.atoms.len() * levels.len());
        for (amount, chance) in levels {
            sums.extend(
                self.atoms
                    .iter()
                    .map(|(position, mass)| (position + amount, mass * chance)),
            );
        }
        sort_by_first(&mut sums);
        sums.dedup_by(|next, kept| {
            let same = next.0 - kept.0 <= resolution;
            if same {
                kept.1 += next.1;
            }
            same
        });
        if sums.len() <= limit {
            self.atoms = sums;
        } else {
            self.add_into_buckets(levels, limit);
        }
    }

    /// Gathers the sums at the centroids of equal buckets. The variance so lost goes to the blur.
    fn add_into_buckets(&mut self, levels: &[(f64, f64)], count: usize) {
        let variance = second_moment(&self.atoms) + second_moment(levels);
        let reach = BUCKET_REACH * variance.sqrt();
        let low = (self.atoms[0].0 + levels[0].0).max(-reach);
        let high = (self.atoms[self.atoms.len() - 1].0 + levels[levels.len() - 1].0).min(reach);
        let per_unit = count as f64 / (high - low);
        let mut buckets = vec![(0.0, 0.0); count];
        for &(amount, chance) in levels {
            for &(position, mass) in &self.atoms {
                let (sum, mass) = (position + amount, mass * chance);
                // The nudge keeps a sum that lies on a boundary in one bucket whatever the cue's units.
                let bucket =
                    &mut buckets[(((sum - low) * per_unit + 1e-7) as usize).min(count - 1)];
                bucket.0 += sum * mass;
                bucket.1 += mass;
            }
        }
        self.atoms = buckets
            .iter()
            .filter(|bucket| bucket.1 > 0.0)
            .map(|&(moment, mass)| (moment / mass, mass))
            .collect();
        self.blur_variance += (variance - second_moment(&self.atoms)).max(0.0);
    }

    pub fn cdf(&self) -> Cdf {
        let mut below = vec![0.0];
        for (index, atom) in self.atoms.iter().enumerate() {
            below.push(below[index] + atom.1);
        }
        Cdf {
            positions: self.atoms.iter().map(|atom| self.mean + atom.0).collect(),
            below,
            sd: self.blur_variance.sqrt(),
            grid: Vec::new(),
            normal: CdfTable::shared(),
        }
    }
}

/// A mixture's distribution function, laid out for quick look-ups.
pub struct Cdf {
    positions: Vec<f64>,
    /// The mass before each atom, and the total.
    below: Vec<f64>,
    sd: f64,
    /// Once tabulated: values from one step before the lower end of the span.
    grid: Vec<f64>,
    normal: &'static CdfTable,
}

impl Cdf {
    /// It is 0 below this span and 1 above.
    pub fn span(&self) -> (f64, f64) {
        (
            self.positions[0] - REACH * self.sd,
            self.positions[self.positions.len() - 1] + REACH * self.sd,
        )
    }

    /// Where it jumps, which it does only without blur.
    pub fn jumps(&self) -> &[f64] {
        if self.sd == 0.0 { &self.positions } else { &[] }
    }

    /// Tabulates itself, if that is less work than answering this many look-ups from the atoms.
    pub fn prepared_for(mut self, lookups: usize) -> Self {
        let (low, high) = self.span();
        let step = self.sd / GRID_STEPS_PER_SD;
        let steps = (high - low) / step;
        if self.positions.len() > 4 && steps < lookups as f64 / 2.0 {
            self.grid = (0..steps as usize + 4)
                .map(|index| self.summed_at(low + (index as f64 - 1.0) * step))
                .collect();
        }
        self
    }

    pub fn at(&self, worth: f64) -> f64 {
        let mut value = [0.0];
        self.fill(&[worth], 0.0, &mut value);
        value[0]
    }

    /// Writes its value at each of `worths`, less `shift`, to `values`.
    pub fn fill(&self, worths: &[f64], shift: f64, values: &mut [f64]) {
        let count = worths.len();
        let values = &mut values[..count];
        if self.positions.len() == 1 && self.sd > 0.0 {
            let (centre, per_sd) = (self.positions[0] + shift, 1.0 / self.sd);
            for index in 0..count {
                values[index] = self.normal.at((worths[index] - centre) * per_sd);
            }
        } else if self.grid.is_empty() {
            for index in 0..count {
                values[index] = self.summed_at(worths[index] - shift);
            }
        } else {
            let (start, per_step) = (self.span().0 + shift, GRID_STEPS_PER_SD / self.sd);
            for index in 0..count {
                values[index] = self.interpolated_at((worths[index] - start) * per_step);
            }
        }
    }

    fn summed_at(&self, worth: f64) -> f64 {
        let reach = REACH * self.sd;
        let mut atom = self
            .positions
            .partition_point(|&position| position <= worth - reach);
        let mut total = self.below[atom];
        let per_sd = 1.0 / self.sd;
        while atom < self.positions.len() && self.positions[atom] < worth + reach {
            total += (self.below[atom + 1] - self.below[atom])
                * self.normal.at((worth - self.positions[atom]) * per_sd);
            atom += 1;
        }
        total
    }

    /// The cubic through the four nearest grid values.
    #[inline(always)]
    fn interpolated_at(&self, steps: f64) -> f64 {
        if steps <= 0.0 {
            return 0.0;
        }
        let index = steps as usize;
        if index >= self.grid.len() - 3 {
            return 1.0;
        }
        let (a, b, c, d) = (
            self.grid[index],
            self.grid[index + 1],
            self.grid[index + 2],
            self.grid[index + 3],
        );
        let u = steps - index as f64;
        let bend = (2.0 - u) * (a - 2.0 * b + c) + (1.0 + u) * (b - 2.0 * c + d);
        b + u * (c - b) - u * (1.0 - u) * bend * (1.0 / 6.0)
    }
}
