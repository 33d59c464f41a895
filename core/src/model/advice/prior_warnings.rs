//! What a derived prior cannot know, wherever it applies to a table.

use super::posterior;
use crate::model::numeric::{falling_order, highest, lowest, round_step, round_to_step};
use crate::model::table::{Prior, PriorOrigin, Table, are_close};

/// The range offered for close values reaches this many times their span either side.
const WIDE_RANGE: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub enum PriorWarning {
    /// The leader is ahead only because nothing is known of it, which leaves it most room to surprise.
    UnknownLeader { option: usize },
    /// The values are close beside their size. `wider` is a prior under which their gap is small.
    CloseValues {
        cue: usize,
        low: f64,
        high: f64,
        wider: Prior,
    },
    /// The values would fit a scale from 1 to 5.
    RatingScale { cue: usize },
    /// These cues hold only 0 and 1, so they are read as yes/no, but they may be counts.
    YesNo { cues: Vec<usize> },
}

/// The warnings about a table, the weightiest first.
pub fn prior_warnings(table: &Table, leaders: &[usize]) -> Vec<PriorWarning> {
    let mut warnings = Vec::new();
    let is_blank = |option: usize| {
        table.rows()[option].iter().enumerate().all(|(cue, cell)| {
            cell.value().or(cell.estimate()).is_none() && table.between(option, cue).is_none()
        })
    };
    if table.rows().len() > 2
        && leaders.len() < table.rows().len()
        && leaders.iter().all(|&leader| is_blank(leader))
    {
        warnings.extend(
            leaders
                .first()
                .map(|&option| PriorWarning::UnknownLeader { option }),
        );
    }
    let weights: Vec<f64> = table.cues().iter().map(|cue| cue.weight).collect();
    let mut yes_no = Vec::new();
    for cue in falling_order(&weights) {
        let known = table.known_values(cue);
        if table.cues()[cue].origin != PriorOrigin::Derived
            || known.is_empty()
            || weights[cue] == 0.0
        {
            continue;
        }
        if !table.cues()[cue].prior.is_normal() {
            yes_no.push(cue);
        } else if known
            .iter()
            .all(|value| value.fract() == 0.0 && (1.0..=5.0).contains(value))
        {
            warnings.push(PriorWarning::RatingScale { cue });
        } else if are_close(&known, table.cues()[cue].kind) {
            let (low, high) = (lowest(&known), highest(&known));
            let (reach, step) = (WIDE_RANGE * (high - low), round_step(high - low));
            let wider = Prior::Range {
                min: round_to_step(low - reach, step),
                max: round_to_step(high + reach, step),
            };
            warnings.push(PriorWarning::CloseValues {
                cue,
                low,
                high,
                wider,
            });
        }
    }
    if !yes_no.is_empty() {
        warnings.push(PriorWarning::YesNo { cues: yes_no });
    }
    warnings
}

/// Whether a new value for one cell, by rescaling its cue, swapped the best two of the *other*
/// options. Returns them, the one now ahead first. Each table comes with its posterior.
pub fn rescaled_swap(
    before: (&Table, &[f64]),
    after: (&Table, &[f64]),
    option: usize,
    cue: usize,
) -> Option<(usize, usize)> {
    let others: Vec<usize> = falling_order(before.1)
        .into_iter()
        .filter(|&other| other != option)
        .collect();
    let (&was_ahead, &now_ahead) = (others.first()?, others.get(1)?);
    let keeps_order =
        |chances: &[f64]| chances[was_ahead] > chances[now_ahead] + super::LEVEL_CHANCES;
    let swapped = keeps_order(before.1) && after.1[now_ahead] > after.1[was_ahead];
    (swapped
        && after.0.cues()[cue].origin == PriorOrigin::Derived
        && keeps_order(&posterior(&after.0.with_cue_of(before.0, cue))))
    .then_some((now_ahead, was_ahead))
}
