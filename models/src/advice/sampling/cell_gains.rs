//! What seeing one cell would bring, where the integral cannot say: for the best few, or with musts that join cells.
//!
//! Each cell is put at a dozen values in every draw of a [`Simulation`] at fixed weights. Only its own option can then
//! enter or leave the best few, and the option at their edge gives way or takes its place.

use super::simulation::{Contender, Simulation};
use crate::advice::gains::Gains;
use crate::numeric::{LANES, Lanes, falling_order, sum_of_lanes};

/// One bit for each draw.
struct DrawSet(Vec<u64>);

impl DrawSet {
    fn new(simulation: &Simulation, mask: impl Fn(usize) -> Lanes) -> Self {
        let mut words = vec![0; simulation.rounds.div_ceil(LANES)];
        for round in 0..simulation.rounds {
            words[round / LANES] |= u64::from(mask(round).to_bitmask()) << (round % LANES * LANES);
        }
        Self(words)
    }

    fn count_in(&self, other: &Self) -> f64 {
        let shared = self
            .0
            .iter()
            .zip(&other.0)
            .map(|(own, other)| (own & other).count_ones());
        f64::from(shared.sum::<u32>())
    }
}

/// The gains of each of a contender's drawn cells.
///
/// The probability gain is the rise in the share of the chosen that are among the best. The information gain is the fall
/// in the entropy of which option one of the best is, picked at random.
pub fn of_contender(simulation: &Simulation, own: &Contender) -> Vec<Gains> {
    let (beliefs, draws) = (simulation.beliefs, (simulation.rounds * LANES) as f64);
    let failure = beliefs.failure;
    let bar = |round: usize| simulation.cuts[round].bar_for(own.worths[round]);
    // For each rival: its chance without this option, and the draws in which it would be the one to give way.
    let rival = |other: &Contender| {
        let is_in = |round: usize| other.worths[round].simd_gt(Lanes::splat(failure));
        let edge = DrawSet::new(simulation, |round| {
            other.worths[round].simd_eq(bar(round)) & is_in(round)
        });
        let chance = simulation
            .mean(|round| other.worths[round].simd_ge(bar(round)) & is_in(round) & Lanes::ONE);
        (chance, edge)
    };
    let others = (simulation.contenders.iter()).filter(|other| other.option != own.option);
    let rivals: Vec<(f64, DrawSet)> = others.map(rival).collect();
    let rival_worth = beliefs.best_rival(own.option);

    let gains = |place: usize| {
        let (mut after, mut before) = (Gains::default(), vec![0.0; 1 + rivals.len()]);
        let mut worths = Vec::new();
        for (value, chance) in own.row.cells[place].tried_values() {
            let sum = std::cell::Cell::new(Lanes::ZERO);
            let wins = DrawSet::new(simulation, |round| {
                let worth =
                    own.worth_of(simulation.with_value(own, round, (place, value)), failure);
                sum.set(sum.get() + worth);
                worth.simd_gt(bar(round))
            });
            let mut chances = vec![wins.count_in(&wins) / draws];
            chances
                .extend((rivals.iter()).map(|(alone, edge)| alone - edge.count_in(&wins) / draws));
            (before.iter_mut().zip(&chances)).for_each(|(sum, own)| *sum += chance * own);
            let (right, entropy) = summary(&chances, beliefs.choose);
            after.probability += chance * right;
            after.information += chance * entropy;
            worths.push((sum_of_lanes(sum.get()) / draws, chance));
        }
        // "Before" is the average of these same outcomes, so the errors of the two cancel.
        let (right, entropy) = summary(&before, beliefs.choose);
        let mean: f64 = worths.iter().map(|(worth, chance)| worth * chance).sum();
        let lead = beliefs.expected_worth(own.option) - rival_worth;
        let leads = (worths.iter()).map(|(worth, chance)| chance * (lead + worth - mean).max(0.0));
        Gains {
            probability: (after.probability - right).max(0.0),
            information: (entropy - after.information).max(0.0),
            worth: (leads.sum::<f64>() - lead.max(0.0)).max(0.0),
        }
    };
    (0..own.row.cells.len()).map(gains).collect()
}

/// The mean chance of the likeliest few, and the entropy of all the chances as shares of their places.
fn summary(chances: &[f64], places: usize) -> (f64, f64) {
    let shares = Vec::from_iter(chances.iter().map(|chance| chance / places as f64));
    let likeliest = falling_order(&shares).into_iter().take(places);
    let unfilled = 1.0 - shares.iter().sum::<f64>();
    let bits = |share: &f64| {
        if *share > 0.0 {
            -share * libm::log2(*share)
        } else {
            0.0
        }
    };
    (
        likeliest.map(|place| shares[place]).sum(),
        shares.iter().chain([&unfilled]).map(bits).sum(),
    )
}
