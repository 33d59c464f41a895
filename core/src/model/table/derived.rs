//! A prior for a cue that was given none, from the values known so far.

use super::Prior;
use crate::model::numeric::{highest, lowest};

/// Values whose span is below this share of their mean count as one value.
const SAME_VALUE: f64 = 1e-9;

/// Normal, or a fair yes/no where every value is 0 or 1.
///
/// The sd takes in one imagined extra deviation. That gives a lone value a spread, and makes
/// close values count for less without making them count for nothing.
pub fn derive_prior(known: &[f64]) -> Prior {
    if known.is_empty() {
        return Prior::Normal { mean: 0.0, sd: 1.0 };
    }
    if known.iter().all(|&value| value == 0.0 || value == 1.0) {
        return Prior::even_levels(0, 1);
    }
    let (mean, span) = mean_and_span(known);
    let extra = if are_close(known) {
        2.0 * span
    } else {
        mean.abs() / 4.0
    };
    let squares: f64 = known
        .iter()
        .map(|value| (value - mean) * (value - mean))
        .sum();
    Prior::Normal {
        mean,
        sd: ((squares + extra * extra) / known.len() as f64).sqrt(),
    }
}

/// Whether the values differ so little beside their size, as 2015 and 2023 do, that their own span sets the sd.
pub fn are_close(known: &[f64]) -> bool {
    let (mean, span) = mean_and_span(known);
    span > SAME_VALUE * mean.abs() && 2.0 * span < mean.abs() / 4.0
}

fn mean_and_span(values: &[f64]) -> (f64, f64) {
    (
        values.iter().sum::<f64>() / values.len() as f64,
        highest(values) - lowest(values),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extra_deviation_is_a_quarter_of_the_mean_or_twice_the_span() {
        assert_eq!(
            derive_prior(&[60.0]),
            Prior::Normal {
                mean: 60.0,
                sd: 15.0
            }
        );
        // (4² + 4² + 16²) / 2 = 12².
        assert_eq!(
            derive_prior(&[2015.0, 2023.0]),
            Prior::Normal {
                mean: 2019.0,
                sd: 12.0
            }
        );
        assert_eq!(
            derive_prior(&[-3.0, 3.0]),
            Prior::Normal { mean: 0.0, sd: 3.0 }
        );
    }
}
