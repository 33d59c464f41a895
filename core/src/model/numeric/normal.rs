//! The standard normal distribution.

use std::f64::consts::{PI, SQRT_2};
use std::sync::OnceLock;

/// Beyond this many standard deviations a tail (1e-9) counts as empty.
pub const REACH: f64 = 6.0;

/// A 95% interval reaches this many standard errors each way.
pub const Z_95: f64 = 1.959_963_984_540_054;

const STEPS_PER_SD: f64 = 256.0;
const STEPS: usize = (2.0 * REACH * STEPS_PER_SD) as usize;

pub fn density(z: f64) -> f64 {
    libm::exp(-0.5 * z * z) / (2.0 * PI).sqrt()
}

pub fn cdf(z: f64) -> f64 {
    0.5 * libm::erfc(-z / SQRT_2)
}

/// The chance between two points, with all its digits in either tail.
pub fn between(low: f64, high: f64) -> f64 {
    if low > 0.0 {
        cdf(-low) - cdf(-high)
    } else {
        cdf(high) - cdf(low)
    }
    .max(0.0)
}

/// The inverse of [`cdf`], for a chance above 0 and below 1.
pub fn quantile(chance: f64) -> f64 {
    -SQRT_2 * statrs::function::erf::erfc_inv(2.0 * chance) + 0.0
}

/// [`cdf`] by linear interpolation, for hot loops. Within 5e-7 of it, and exactly 0 or 1 beyond [`REACH`].
pub struct CdfTable {
    values: Vec<f64>,
    /// The area under the lines up to each step.
    areas: Vec<f64>,
}

impl CdfTable {
    pub fn shared() -> &'static Self {
        static TABLE: OnceLock<CdfTable> = OnceLock::new();
        TABLE.get_or_init(|| {
            let mut values: Vec<f64> = (0..STEPS)
                .map(|step| cdf(step as f64 / STEPS_PER_SD - REACH))
                .collect();
            values[0] = 0.0;
            values.push(1.0);
            let mut areas = vec![0.0];
            for step in 0..STEPS {
                areas.push(areas[step] + 0.5 * (values[step] + values[step + 1]) / STEPS_PER_SD);
            }
            Self { values, areas }
        })
    }

    #[inline(always)]
    pub fn at(&self, z: f64) -> f64 {
        let position = (z + REACH) * STEPS_PER_SD;
        if position <= 0.0 {
            return 0.0;
        }
        if position >= STEPS as f64 {
            return 1.0;
        }
        // Signed, since processors turn a float into a signed whole number much faster.
        let step = position as i32;
        let (below, above) = (self.values[step as usize], self.values[step as usize + 1]);
        below + (position - f64::from(step)) * (above - below)
    }

    /// The integral of [`Self::at`] up to `z`.
    #[inline(always)]
    pub fn area_up_to(&self, z: f64) -> f64 {
        let position = (z + REACH) * STEPS_PER_SD;
        if position <= 0.0 {
            return 0.0;
        }
        if position >= STEPS as f64 {
            return self.areas[STEPS] + (z - REACH);
        }
        let step = position as i32;
        let (along, step) = (position - f64::from(step), step as usize);
        let (below, above) = (self.values[step], self.values[step + 1]);
        self.areas[step] + along * (below + 0.5 * along * (above - below)) / STEPS_PER_SD
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use approx::assert_abs_diff_eq;

    #[test]
    fn the_cdf_matches_the_published_table() {
        // Abramowitz and Stegun, table 26.1.
        assert_abs_diff_eq!(cdf(1.0), 0.841_344_746_068_543, epsilon = 1e-15);
        assert_abs_diff_eq!(cdf(-2.0), 1.0 - 0.977_249_868_051_821, epsilon = 1e-15);
    }

    #[test]
    fn the_table_stays_within_its_stated_error() {
        for step in -7000..=7000 {
            let z = f64::from(step) / 1000.0;
            assert_abs_diff_eq!(CdfTable::shared().at(z), cdf(z), epsilon = 5e-7);
            assert_abs_diff_eq!(
                CdfTable::shared().area_up_to(z),
                z * cdf(z) + density(z),
                epsilon = 1e-6
            );
        }
    }
}
