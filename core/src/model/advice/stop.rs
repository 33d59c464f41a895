//! Whether it is time to stop looking, costs aside, and what choosing now would risk.

use super::beliefs::Beliefs;
use super::leaders;
use super::max_integral::MaxIntegral;
use super::resolution::Resolution;
use serde::{Deserialize, Serialize};

/// Below this chance of a switch, looking on is not advised.
const UNLIKELY: f64 = 0.01;

/// An expected loss under this share of the summed weights is small.
pub const SMALL_LOSS: f64 = 0.01;

/// A few values understate a spread, so the chance of a switch widens a derived one by this factor.
const DERIVED_SPREAD: f64 = 1.5;

/// `complete`: no cell that matters is left to find out. `settled`: none can change the choice.
/// `unlikely`: the chance that they would is under 1%. `cost`: none is worth its cost.
/// `noneQualifies`: every option is out. `smallLoss`: with open weights, choosing now loses under 1% of their sum.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Stop {
    Complete,
    Settled,
    Unlikely,
    Cost,
    NoneQualifies,
    SmallLoss,
}

/// Where the choice stands.
pub struct Standing {
    pub posterior: Vec<f64>,
    pub leaders: Vec<usize>,
    pub stop: Option<Stop>,
    /// The chance that seeing everything would unseat the leader.
    pub switch_chance: f64,
    /// In the unit of the [`Beliefs`].
    pub expected_loss: f64,
}

impl Standing {
    /// With fixed weights.
    pub fn new(beliefs: &Beliefs, posterior: Vec<f64>, resolution: &'static Resolution) -> Self {
        let mut standing = Self {
            leaders: leaders(&posterior),
            posterior,
            stop: Some(Stop::NoneQualifies),
            switch_chance: 0.0,
            expected_loss: 0.0,
        };
        let Some(&leader) = standing.leaders.first() else {
            return standing;
        };
        let worth = beliefs.expected_worth(leader);
        let seen = beliefs.once_all_is_seen(DERIVED_SPREAD);
        let options = &seen.options;
        if options.iter().all(|belief| belief.open.is_empty()) {
            let shortfall = beliefs.best_rival(leader) - worth;
            standing.expected_loss = if shortfall > beliefs.tie {
                shortfall
            } else {
                0.0
            };
            standing.stop = Some(Stop::Complete);
            return standing;
        }
        if is_settled(&seen, leader) {
            standing.stop = Some(Stop::Settled);
            return standing;
        }

        let mut integral = MaxIntegral::new(&seen, resolution);
        // Losing a lottery to an option that is known to be just as good is no switch.
        let is_as_good = |option: usize| {
            let (this, leading) = (&options[option], &options[leader]);
            option == leader
                || (this.open.is_empty()
                    && leading.open.is_empty()
                    && (this.mean - leading.mean).abs() <= beliefs.tie)
        };
        standing.switch_chance = (0..options.len())
            .filter(|&option| !is_as_good(option))
            .fold(seen.all_fail(None), |sum, option| {
                sum + integral.posterior[option]
            })
            .min(1.0);
        standing.stop = (standing.switch_chance < UNLIKELY).then_some(Stop::Unlikely);

        // The widening is a caution for the stop alone. The loss must agree with the cells' worth gains.
        if options
            .iter()
            .any(|belief| belief.open.iter().any(|cell| cell.is_guessed_bell()))
        {
            integral = MaxIntegral::new(&beliefs.once_all_is_seen(1.0), resolution);
        }
        standing.expected_loss = (integral.expected_best(beliefs.failure) - worth).max(0.0);
        standing
    }
}

/// Whether an option is sure to qualify, and at its worst is as good as every rival at its best.
pub fn is_settled(seen: &Beliefs, leader: usize) -> bool {
    let at_worst = seen.options[leader].ends().0;
    seen.options.iter().enumerate().all(|(option, belief)| {
        if option == leader {
            belief.qualifies == 1.0
        } else {
            !belief.is_in() || belief.ends().1 - seen.tie <= at_worst
        }
    })
}
