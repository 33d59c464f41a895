//! What may turn up in one cell, as a few branches of a plan.

use super::Branch;
use crate::advice::{BreakEven, Side};
use crate::numeric::{round_step, round_to_step};
use crate::table::{CellPrior, Interval, Piece, Spread, Table, reading_prior};

/// More levels than this are taken in thirds, as numbers are.
pub const FEW_LEVELS: usize = 5;

/// A span with less chance than this gets no branch.
const IMPOSSIBLE: f64 = 1e-9;

/// A branch, and the value that stands for it.
pub struct Outcome {
    pub branch: Branch,
    pub value: f64,
}

/// Where two branches meet, and which of them holds that very value.
#[derive(Clone, Copy, PartialEq)]
struct Border {
    value: f64,
    belongs_below: bool,
}

/// The values that finding out a cell may show.
pub fn readings(table: &Table, option: usize, cue: usize) -> Spread {
    let (prior, words) = (
        reading_prior(table, option, cue),
        table.cues()[cue].word_count,
    );
    if words == 0 || !prior.prior.is_normal() {
        return prior.spread();
    }
    // Each word takes the part of the bell curve that lies nearest to it.
    let word = |word: usize| {
        let nearest = Interval {
            min: (word > 0).then_some(word as f64 - 0.5),
            max: (word + 1 < words).then_some(word as f64 + 0.5),
        };
        Piece::point(word as f64, prior.chance_of(nearest))
    };
    Spread::new((0..words).map(word).collect(), 0.0)
}

/// A branch for each of a few levels. Otherwise thirds, with their borders moved to the break-even value and the ends
/// of a must. `break_even` is called only for thirds.
pub fn outcomes(
    table: &Table,
    (option, cue): (usize, usize),
    break_even: &dyn Fn() -> Option<BreakEven>,
) -> Vec<Outcome> {
    let readings = readings(table, option, cue);
    if readings.is_discrete() && readings.pieces().len() <= FEW_LEVELS {
        return readings.pieces().chunks(1).filter_map(of_levels).collect();
    }
    let borders = borders(&readings, table.cues()[cue].must, break_even());
    let prior = reading_prior(table, option, cue);
    let span = |index: usize| {
        let (from, to) = (
            index.checked_sub(1).map(|before| borders[before]),
            borders.get(index),
        );
        let branch = Branch {
            from: from.map(|border| border.value),
            to: to.map(|border| border.value),
            includes_from: from.is_some_and(|border| !border.belongs_below),
            includes_to: to.is_some_and(|border| border.belongs_below),
            probability: 0.0,
            step: 0,
        };
        if readings.is_discrete() {
            let mut levels = readings.pieces().to_vec();
            levels.retain(|level| branch.holds(level.low));
            of_levels(&levels)
        } else {
            of_span(&prior, branch)
        }
    };
    (0..=borders.len()).filter_map(span).collect()
}

/// Rising.
fn borders(
    readings: &Spread,
    must: Option<Interval>,
    break_even: Option<BreakEven>,
) -> Vec<Border> {
    let border = |value: Option<f64>, belongs_below: bool| {
        value.map(|value| Border {
            value,
            belongs_below,
        })
    };
    let must = must.unwrap_or_default();
    let mut borders = vec![border(must.min, false), border(must.max, true)];
    // A break-even value that fails the must is only the first round number past its end.
    if let Some(found) = break_even.filter(|found| must.contains(found.value)) {
        let value = Some(found.value);
        borders.extend(match found.side {
            Side::OrLess => [None, border(value, true)],
            Side::OrMore => [border(value, false), border(found.until, true)],
            Side::Exactly => [border(value, false), border(value, true)],
        });
    }
    let (low, high) = readings.ends();
    let mut borders: Vec<Border> = borders.into_iter().flatten().collect();
    borders.retain(|border| (low..=high).contains(&border.value));

    let step = round_step(readings.variance().sqrt().max(f64::MIN_POSITIVE)) / 10.0;
    let mut thirds =
        [1.0, 2.0].map(|third| Some(round_to_step(readings.quantile(third / 3.0), step)));
    for border in &borders {
        thirds[usize::from(border.value > readings.quantile(0.5))] = None;
    }
    borders.extend(
        thirds
            .into_iter()
            .filter_map(|third| border(third.filter(|third| third.is_finite()), false)),
    );
    borders.sort_by(|a, b| {
        a.value
            .total_cmp(&b.value)
            .then(a.belongs_below.cmp(&b.belongs_below))
    });
    borders.dedup();
    borders
}

/// A span of a number stands at its own mean.
fn of_span(prior: &CellPrior, branch: Branch) -> Option<Outcome> {
    let span = Interval {
        min: (branch.from).map(|from| {
            if branch.includes_from {
                from
            } else {
                from.next_up()
            }
        }),
        max: (branch.to).map(|to| {
            if branch.includes_to {
                to
            } else {
                to.next_down()
            }
        }),
    };
    let probability = prior.chance_of(span);
    (probability > IMPOSSIBLE).then(|| Outcome {
        branch: Branch {
            probability,
            ..branch
        },
        value: prior.spread_in(span).mean(),
    })
}

/// A run of levels stands at the one nearest its mean.
fn of_levels(levels: &[Piece]) -> Option<Outcome> {
    let probability: f64 = levels.iter().map(|level| level.mass).sum();
    let centre = levels
        .iter()
        .map(|level| level.low * level.mass)
        .sum::<f64>()
        / probability;
    let off_centre = |level: &Piece| (level.low - centre).abs();
    let nearest = levels
        .iter()
        .min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))?;
    Some(Outcome {
        branch: Branch::of_values(levels[0].low, levels[levels.len() - 1].low, probability),
        value: nearest.low,
    })
}
