//! How unsure each option's worth is, and each weight.

use super::draws::{Batch, Draws};
use super::pool::{KeptAmounts, Pools};
use super::sampled_worth::{Round, SAMPLES, Uncertainty, origin, sampled_worths};
use crate::advice::beliefs::Beliefs;
use crate::numeric::{Lanes, nth_highest};
use crate::table::Table;
use serde::{Deserialize, Serialize};

/// The chance that lies beyond each end of an interval.
const TAIL: f64 = 0.1;
/// They make 4,096 samples of a worth, which puts each end within about 0.03 sd.
const BATCHES: usize = 4;

/// A mean, and the 80% interval around it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Likely {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Intervals {
    /// Each option's worth if it meets every must, less the highest expected worth. It is `null` for one that is out.
    /// With open weights, each weighting measures from the option that has that highest expected worth.
    pub worths: Vec<Option<Likely>>,
    /// Each cue's share of the summed weights. The parts of a total each have the total's.
    pub weights: Vec<Likely>,
}

impl Likely {
    fn of(samples: &[f64], mean: f64) -> Self {
        let beyond = (TAIL * samples.len() as f64) as usize;
        let end = |rank: usize| match samples {
            [] => mean,
            _ => nth_highest(samples, rank),
        };
        Self {
            low: end(samples.len() - beyond),
            mean,
            high: end(beyond + 1),
        }
    }
}

/// The intervals allow for the unknown cells, the noise and any open weights.
pub fn intervals(table: &Table) -> Intervals {
    let mut draws = Draws::new(table);
    let shares = match table.open_weights() {
        Some(_) => draws.means(),
        None => (table.held_weights().iter())
            .map(|weight| weight / table.total_weight())
            .collect(),
    };
    let beliefs = Beliefs::new(&table.with_weight_shares(&table.shares_by_cue(&shares)));
    let batches: Vec<Batch> = draws.batches().take(BATCHES).collect();
    let rounds = || (batches.iter()).flat_map(|batch| batch.chunks_exact(shares.len()));
    let (origin, kept) = (origin(table, &beliefs), &mut KeptAmounts::default());
    let sampled = sampled_worths(table, &beliefs, &origin, Uncertainty::All, kept);
    let (pools, mut worths) = (Pools::shared(1), vec![None; table.rows().len()]);
    for worth in &sampled {
        let (mut samples, mut drawn) = (Vec::new(), [Lanes::ZERO; SAMPLES]);
        for (number, shares) in (0..).zip(rounds()) {
            let round = Round {
                shares,
                number,
                pools,
            };
            // Every option has the first one's luck, so that equal options get equal intervals.
            worth.draw(0, round, None, beliefs.failure, &mut drawn);
            samples.extend(drawn.iter().flat_map(|lanes| lanes.to_array()));
        }
        samples.retain(|sample| sample.is_finite());
        (samples.iter_mut()).for_each(|sample| *sample *= beliefs.unit);
        let mean = beliefs.options[worth.option].mean * beliefs.unit;
        worths[worth.option] = Some(Likely::of(&samples, mean));
    }
    let weight = |cue: usize| {
        let samples = Vec::from_iter(rounds().flat_map(|shares| shares[cue].to_array()));
        Likely::of(&samples, shares[table.holder(cue)])
    };
    Intervals {
        worths,
        weights: (0..shares.len()).map(weight).collect(),
    }
}
