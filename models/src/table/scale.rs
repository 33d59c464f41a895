//! The amount that a weight is the worth of, where that is not given. Only options that could be chosen set it.

use super::{Quantity, Table};
use crate::numeric::{highest, lowest, mean};

/// Values whose span is below this share of their mean count as one value.
const SAME_VALUE: f64 = 1e-9;

/// How far years lie apart, until the table shows it.
const YEARS_APART: f64 = 15.0;

/// An option is far off if it is this many scales worse than those that nothing beats.
const FAR_OFF: f64 = 4.0;

/// Under open weights a scale only centres the guess at a weight, so it follows the values more closely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Weighing {
    Fixed,
    Open,
}

/// How far values such as these lie apart, judged by their size alone. `None` if they are all 0.
pub(super) fn typical_sd(values: &[f64], kind: Quantity) -> Option<f64> {
    let size = values.iter().map(|value| value.abs()).sum::<f64>() / values.len() as f64;
    let is_a_year = |value: &f64| (1951.0..2050.0).contains(value) && value.fract() == 0.0;
    match kind {
        Quantity::Year if size > 1000.0 => Some(YEARS_APART),
        Quantity::Other if size != 2000.0 && values.iter().all(is_a_year) => Some(YEARS_APART),
        _ => (size > 0.0).then_some(size / 4.0),
    }
}

/// An sd that takes in one imagined extra deviation. That gives a lone value a scale, and makes close values count for
/// less without making them count for nothing. `None` if the values are all 0.
pub(super) fn scale_of(values: &[f64], kind: Quantity, weights: Weighing) -> Option<f64> {
    let (mean, span) = (mean(values), highest(values) - lowest(values));
    let typical = typical_sd(values, kind)?;
    // Where zero does not mean none, values as close as 2015 and 2023 are judged by their own span.
    let by_span = if kind.has_true_zero() {
        f64::INFINITY
    } else {
        2.0 * span
    };
    let extra = f64::min(mean.abs() / 4.0, by_span);
    let extra = match weights {
        _ if span <= SAME_VALUE * mean.abs() => typical,
        Weighing::Fixed => extra,
        Weighing::Open => typical.min(extra / 2.0),
    };
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    Some(((squares + extra * extra) / values.len() as f64).sqrt())
}

/// Of the options that are `counted`, those that could be chosen.
///
/// An option cannot if one that is sure to qualify is as good on every cue that is known of it, and better on one. If it
/// has a blank, it must also be far off. Where that would leave one option, those that fewest others beat stay too.
pub(super) fn contenders(table: &Table, counted: &[usize]) -> Vec<usize> {
    let merits: Vec<Vec<f64>> = counted
        .iter()
        .map(|&option| merits(table, option))
        .collect();
    let rivals: Vec<&Vec<f64>> = (counted.iter().zip(&merits))
        .filter(|&(&option, _)| is_sure_to_qualify(table, option))
        .map(|(_, merits)| merits)
        .collect();
    let beats = |rival: &[f64], own: &[f64]| {
        let pairs = || own.iter().zip(rival);
        pairs().all(|(own, rival)| own.is_nan() || own <= rival)
            && pairs().any(|(own, rival)| own < rival)
    };
    let is_beaten: Vec<bool> = (merits.iter())
        .map(|own| rivals.iter().any(|rival| beats(rival, own)))
        .collect();
    if !is_beaten.contains(&true) {
        return counted.to_vec();
    }

    let far_off = |column: usize| {
        let unbeaten = (merits.iter().zip(&is_beaten)).filter(|(_, is_beaten)| !**is_beaten);
        let mut known: Vec<f64> = unbeaten.map(|(own, _)| own[column]).collect();
        known.retain(|merit| !merit.is_nan());
        let scale = (!known.is_empty()).then(|| scale_of(&known, Quantity::Money, Weighing::Fixed));
        (scale.flatten()).map_or(f64::NEG_INFINITY, |scale| mean(&known) - FAR_OFF * scale)
    };
    let far_off: Vec<f64> = (0..merits[0].len()).map(far_off).collect();
    let is_hopeless = |place: usize| {
        let own = &merits[place];
        is_beaten[place]
            && (own.iter().all(|merit| !merit.is_nan())
                || own.iter().zip(&far_off).any(|(own, far)| own < far))
    };
    let mut defeats: Vec<usize> = (0..counted.len())
        .map(is_hopeless)
        .map(usize::from)
        .collect();
    let staying =
        |defeats: &[usize], most: usize| defeats.iter().filter(|&&own| own <= most).count();
    let wanted = counted.len().min(table.choose() + 1);
    if staying(&defeats, 0) < wanted {
        for (defeats, own) in defeats.iter_mut().zip(&merits) {
            *defeats *= rivals.iter().filter(|rival| beats(rival, own)).count();
        }
    }
    let most = (0..).find(|&most| staying(&defeats, most) >= wanted);
    (counted.iter().zip(defeats))
        .filter(|&(_, defeats)| Some(defeats) <= most)
        .map(|(&option, _)| option)
        .collect()
}

/// For each cue and total that has weight. It is NaN where a value is unknown.
fn merits(table: &Table, option: usize) -> Vec<f64> {
    let value = |cue: usize| table.rows()[option][cue].value().unwrap_or(f64::NAN);
    let cues = (table.cues().iter().enumerate())
        .filter(|(_, cue)| cue.part_of.is_none() && cue.weight > 0.0)
        .map(|(index, cue)| cue.merit(value(index)));
    let totals = (table.totals().iter())
        .filter(|total| total.weight > 0.0)
        .map(|total| total.direction.sign() * total.sum(value));
    cues.chain(totals).collect()
}

/// For an option that is in.
fn is_sure_to_qualify(table: &Table, option: usize) -> bool {
    let is_known = |cue: usize| table.rows()[option][cue].value().is_some();
    (table.cues().iter().enumerate()).all(|(index, cue)| {
        let total = cue.part_of.map(|part| &table.totals()[part.total]);
        is_known(index) || cue.must.or(total.and_then(|total| total.must)).is_none()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extra_deviation_is_a_quarter_of_the_mean_or_twice_the_span() {
        assert_eq!(
            scale_of(&[60.0], Quantity::Other, Weighing::Fixed),
            Some(15.0)
        );
        assert_eq!(
            scale_of(&[2022.0], Quantity::Other, Weighing::Fixed),
            Some(15.0)
        );
        // (4² + 4² + 16²) / 2 = 12².
        assert_eq!(
            scale_of(&[2015.0, 2023.0], Quantity::Year, Weighing::Fixed),
            Some(12.0)
        );
        assert_eq!(
            scale_of(&[-3.0, 3.0], Quantity::Other, Weighing::Fixed),
            Some(3.0)
        );
    }
}
