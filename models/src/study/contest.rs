//! The classic contest of take-the-best, tallying and regression (Czerlinski, Gigerenzer and Goldstein 1999).
//!
//! Everything is known. Any difference on a cue counts, and a guess scores ½.

use super::judge::sign;
use super::pairs::{Complete, has_few_pairs};
use crate::invalid::{CasesFault, Invalid};
use crate::learning::{PairCounts, Sample};
use crate::numeric::random::{self, shuffled};
use crate::numeric::{Estimate, centred, falling_order, least_squares, sample_sd};
use serde::{Deserialize, Serialize};

const MOST_CUES: usize = 40;
const MOST_PAIRS: usize = 200_000;
const PAIRS_IN_A_SPLIT: usize = 2000;
const SIZES: [usize; 10] = [3, 5, 8, 12, 20, 30, 50, 80, 130, 200];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ContestSettings {
    /// How often the rows are split, for each size of training set: 2 to 1,000.
    pub splits: usize,
    pub seed: u32,
}

impl Default for ContestSettings {
    fn default() -> Self {
        Self {
            splits: 100,
            seed: 1,
        }
    }
}

/// `unitWeights` is tallying: each cue casts a vote.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Contestant {
    TakeTheBest,
    UnitWeights,
    Regression,
    RegressionNoIntercept,
}

impl Contestant {
    pub const ALL: [Self; 4] = [
        Self::TakeTheBest,
        Self::UnitWeights,
        Self::Regression,
        Self::RegressionNoIntercept,
    ];
}

/// Accuracy on the rows that a strategy was set from, and on the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LearningPoint {
    pub rows: usize,
    pub fitted: Estimate,
    pub predicted: Estimate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ContestResult {
    pub strategy: Contestant,
    /// Set from all the rows, and tested on them.
    pub fitted: f64,
    /// Up to half of the rows, or 200. Empty below six rows.
    pub learning: Vec<LearningPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Contest {
    pub rows: usize,
    pub pairs: usize,
    /// False if the pairs are a sample of 200,000.
    pub all_pairs: bool,
    /// Each cue's, in the direction in which it is more often right.
    pub validities: Vec<f64>,
    pub results: Vec<ContestResult>,
}

/// The four contestants, set from some rows.
struct Trained<'a> {
    data: &'a Complete,
    /// Each cue's validity less ½, which is negative where lower is better.
    edges: Vec<f64>,
    order: Vec<usize>,
    regressions: [Vec<f64>; 2],
}

impl<'a> Trained<'a> {
    fn new(data: &'a Complete, rows: &[usize]) -> Self {
        let on_rows =
            |values: &Vec<f64>| -> Vec<f64> { rows.iter().map(|&row| values[row]).collect() };
        let (columns, outcomes): (Vec<Vec<f64>>, _) = (
            data.columns.iter().map(on_rows).collect(),
            on_rows(&data.outcomes),
        );
        let edge = |column: &Vec<f64>| {
            let counts = PairCounts::of(
                column
                    .iter()
                    .copied()
                    .zip(outcomes.iter().copied())
                    .collect(),
            );
            0.5 * (counts.right - counts.wrong) / (counts.right + counts.wrong).max(1.0)
        };
        let edges: Vec<f64> = columns.iter().map(edge).collect();
        // In units of the outcome's spread, so that one tolerance finds the ties.
        let spread = sample_sd(&outcomes).max(1e-100);
        let outcomes: Vec<f64> = outcomes.iter().map(|outcome| outcome / spread).collect();
        Self {
            data,
            order: falling_order(&edges.iter().map(|edge| edge.abs()).collect::<Vec<_>>()),
            edges,
            regressions: [
                least_squares(
                    &columns
                        .iter()
                        .map(|column| centred(column))
                        .collect::<Vec<_>>(),
                    &centred(&outcomes),
                ),
                least_squares(&columns, &outcomes),
            ],
        }
    }

    /// `None` for no pairs.
    fn accuracies(&self, pairs: &[(usize, usize)]) -> Option<[f64; 4]> {
        let mut margins = [0; 4];
        for &(better, worse) in pairs {
            let (mut first_vote, mut votes, mut gaps) = (0, 0, [0.0; 2]);
            for &cue in &self.order {
                let gap = self.data.columns[cue][better] - self.data.columns[cue][worse];
                let vote =
                    i32::from(gap * self.edges[cue] > 0.0) - i32::from(gap * self.edges[cue] < 0.0);
                (first_vote, votes) = (
                    if first_vote == 0 { vote } else { first_vote },
                    votes + vote,
                );
                gaps = [
                    gaps[0] + gap * self.regressions[0][cue],
                    gaps[1] + gap * self.regressions[1][cue],
                ];
            }
            let verdicts = [
                first_vote,
                votes.signum(),
                sign(gaps[0]).into(),
                sign(gaps[1]).into(),
            ];
            margins
                .iter_mut()
                .zip(verdicts)
                .for_each(|(margin, verdict)| *margin += verdict);
        }
        (!pairs.is_empty())
            .then(|| margins.map(|margin| 0.5 + 0.5 * f64::from(margin) / pairs.len() as f64))
    }
}

/// # Errors
/// If there are too many cues, or too few rows have them all.
pub fn contest(
    sample: &Sample,
    settings: ContestSettings,
    progress: &mut dyn FnMut(f64),
) -> Result<Contest, Invalid> {
    Invalid::unless(
        sample.cues.len() <= MOST_CUES,
        "cues",
        (
            CasesFault::TooManyCuesForContest,
            "must be 40 or fewer for the contest",
        ),
    )?;
    Invalid::unless_within("splits", settings.splits, 2..=1000)
        .map_err(|error| error.within("contest"))?;
    let data = Complete::new(sample, &(0..sample.cues.len()).collect::<Vec<_>>())?;
    let rows: Vec<usize> = (0..data.outcomes.len()).collect();
    let (whole, pairs) = (
        Trained::new(&data, &rows),
        data.pairs(&rows, MOST_PAIRS, &mut random::stream(settings.seed, 0)),
    );

    let half = (rows.len() / 2).min(SIZES[SIZES.len() - 1]);
    let sizes: Vec<usize> = SIZES
        .into_iter()
        .filter(|size| size * 5 < half * 4)
        .chain((half >= 3).then_some(half))
        .collect();
    let mut scores = vec![[Vec::new(), Vec::new()]; sizes.len()];
    for split in 0..settings.splits {
        let generator = &mut random::stream(settings.seed, split + 1);
        let order = shuffled(generator, rows.len());
        for (&size, scores) in sizes.iter().zip(&mut scores) {
            let trained = Trained::new(&data, &order[..size]);
            for (scores, rows) in scores.iter_mut().zip([&order[..size], &order[size..]]) {
                scores.extend(trained.accuracies(&data.pairs(rows, PAIRS_IN_A_SPLIT, generator)));
            }
        }
        progress((split + 1) as f64 / settings.splits as f64);
    }
    let fitted = whole.accuracies(&pairs).unwrap_or([0.5; 4]);
    let result = |strategy: Contestant| {
        let over = |splits: &Vec<[f64; 4]>| {
            Estimate::of(
                &splits
                    .iter()
                    .map(|split| split[strategy as usize])
                    .collect::<Vec<_>>(),
            )
        };
        let tested = sizes
            .iter()
            .zip(&scores)
            .filter(|(_, scores)| scores.iter().all(|splits| !splits.is_empty()));
        let learning = tested.map(|(&rows, [own, others])| LearningPoint {
            rows,
            fitted: over(own),
            predicted: over(others),
        });
        ContestResult {
            strategy,
            fitted: fitted[strategy as usize],
            learning: learning.collect(),
        }
    };
    Ok(Contest {
        rows: rows.len(),
        pairs: pairs.len(),
        all_pairs: has_few_pairs(rows.len(), MOST_PAIRS),
        validities: whole.edges.iter().map(|edge| 0.5 + edge.abs()).collect(),
        results: Contestant::ALL.map(result).to_vec(),
    })
}
