//! Paired comparisons between the rows of a data set.

use super::{Judge, Tally};
use crate::invalid::{CasesFault, Invalid};
use crate::learning::Sample;
use crate::numeric::random::{Generator, below};
use crate::numeric::{correlation, falling_order};
use std::collections::HashMap;

/// The rows of a sample that have a value for each of some cues.
pub(super) struct Complete {
    pub names: Vec<String>,
    pub columns: Vec<Vec<f64>>,
    pub outcomes: Vec<f64>,
}

impl Complete {
    pub fn new(sample: &Sample, cues: &[usize]) -> Result<Self, Invalid> {
        let rows: Vec<usize> = (0..sample.len())
            .filter(|&row| {
                cues.iter()
                    .all(|&cue| sample.cues[cue].values[row].is_some())
            })
            .collect();
        let outcomes: Vec<f64> = rows.iter().map(|&row| sample.outcomes[row]).collect();
        Invalid::unless(
            rows.len() >= 3 && outcomes.iter().any(|outcome| *outcome != outcomes[0]),
            "rows",
            (
                CasesFault::TooFewCompleteRows,
                "must have 3 or more with a value for every cue, and not all with one outcome",
            ),
        )?;
        Ok(Self {
            names: cues
                .iter()
                .map(|&cue| sample.cues[cue].name.clone())
                .collect(),
            columns: cues
                .iter()
                .map(|&cue| sample.cues[cue].on_rows(&rows).known())
                .collect(),
            outcomes,
        })
    }

    /// Pairs of these rows whose outcomes differ, the better first: all of them, or `most` draws if there are more.
    pub fn pairs(
        &self,
        rows: &[usize],
        most: usize,
        generator: &mut Generator,
    ) -> Vec<(usize, usize)> {
        let ordered = |(a, b): (usize, usize)| {
            let (a, b) = (rows[a], rows[b]);
            (self.outcomes[a] != self.outcomes[b]).then(|| {
                if self.outcomes[a] > self.outcomes[b] {
                    (a, b)
                } else {
                    (b, a)
                }
            })
        };
        if has_few_pairs(rows.len(), most) {
            (0..rows.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .filter_map(ordered)
                .collect()
        } else {
            (0..50 * most)
                .map(|_| (below(generator, rows.len()), below(generator, rows.len())))
                .filter_map(ordered)
                .take(most)
                .collect()
        }
    }

    /// A tally for each mask. Pairs that look the same to the strategy are judged once.
    pub fn tally_masks(&self, pairs: &[(usize, usize)], judge: &Judge) -> Vec<Tally> {
        let cues = self.columns.len();
        let mut patterns: HashMap<Vec<[u64; 4]>, u32> = HashMap::new();
        for &(better, worse) in pairs {
            let leads = judge.order.iter().map(|&cue| {
                judge
                    .leads(cue, self.columns[cue][better], self.columns[cue][worse])
                    .map(f64::to_bits)
            });
            *patterns.entry(leads.collect()).or_default() += 1;
        }
        // A place in `leads` has two bits for each cue, down the cue order.
        let (mut leads, mut counts) = (vec![0.0; 1 << (2 * cues)], vec![[0; 2]; 1 << (2 * cues)]);
        for (pattern, count) in patterns {
            leads[0] = 0.0;
            for (rank, states) in pattern.iter().enumerate() {
                let (earlier, later) = leads.split_at_mut(1 << (2 * rank));
                for (block, &lead) in later.chunks_mut(earlier.len()).zip(&states[1..]) {
                    block
                        .iter_mut()
                        .zip(&*earlier)
                        .for_each(|(joined, &so_far)| {
                            *joined = judge.join(so_far, f64::from_bits(lead))
                        });
                }
            }
            for (counts, &lead) in counts.iter_mut().zip(&leads) {
                let verdict = judge.verdict(lead);
                *counts = [
                    counts[0] + count * u32::from(verdict > 0),
                    counts[1] + count * u32::from(verdict < 0),
                ];
            }
        }
        let mut tallies = vec![Tally::default(); counts.len()];
        for (place, [right, wrong]) in counts
            .into_iter()
            .map(|counts| counts.map(f64::from))
            .enumerate()
        {
            let bits = judge.order.iter().enumerate().fold(0, |bits, (rank, cue)| {
                bits | (place >> (2 * rank) & 1) << cue
                    | (place >> (2 * rank + 1) & 1) << (cues + cue)
            });
            let guess = pairs.len() as f64 - right - wrong;
            tallies[bits] = Tally {
                right,
                wrong,
                guess,
                lucky: 0.5 * guess,
                ..Tally::default()
            };
        }
        tallies
    }
}

pub(super) fn has_few_pairs(rows: usize, most: usize) -> bool {
    rows as f64 * (rows as f64 - 1.0) / 2.0 <= most as f64
}

/// The cues most correlated with the outcome, the strongest first.
pub(super) fn strongest_cues(sample: &Sample, count: usize) -> Vec<usize> {
    let strength = |cue: &crate::cases::Column| {
        let (values, outcomes): (Vec<f64>, Vec<f64>) = cue
            .values
            .iter()
            .zip(&sample.outcomes)
            .filter_map(|(value, &outcome)| Some(((*value)?, outcome)))
            .unzip();
        correlation(&values, &outcomes).abs()
    };
    let mut order = falling_order(&sample.cues.iter().map(strength).collect::<Vec<_>>());
    order.truncate(count);
    order
}
