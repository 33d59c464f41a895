//! Whether it is time to stop looking, costs aside, and what choosing now would risk.

use super::BayesianAdvice;
use super::beliefs::Beliefs;
use super::lead::wins_on_every_cue;
use super::max_integral::MaxIntegral;
use super::resolution::Resolution;
use crate::numeric::sort_rising;
use crate::table::Table;
use serde::{Deserialize, Serialize};

/// Below this chance of a switch, looking on is not advised.
const UNLIKELY: f64 = 0.01;

/// An expected loss under this share of the summed weights is small.
const SMALL_LOSS: f64 = 0.01;

/// Few tables start with an expected loss above this share of the summed weights.
const LARGE_LOSS: f64 = 0.5;

/// Roughly how much of the search is left, from 0 to 1. Each step tends to take a like share off the risk, so this is
/// the risk on a logarithmic scale that ends where the advice stops.
pub fn way_to_go(table: &Table, advice: &BayesianAdvice) -> f64 {
    let (risk, least, most) = match table.open_weights() {
        Some(_) => (
            advice.expected_loss / table.total_weight(),
            SMALL_LOSS,
            LARGE_LOSS,
        ),
        None => (advice.switch_chance, UNLIKELY, 1.0),
    };
    libm::log(risk.clamp(least, most) / least) / libm::log(most / least)
}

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
    /// The leaders with any tie broken, rising.
    pub chosen: Vec<usize>,
    pub stop: Option<Stop>,
    pub risk: Risk,
    /// Whether it is still in doubt that the choice meets the musts at all.
    pub may_fail: bool,
}

/// What choosing now would risk.
#[derive(Clone, Copy, Default)]
pub struct Risk {
    /// The chance that seeing everything would unseat a leader.
    pub switch_chance: f64,
    /// In the unit of the [`Beliefs`].
    pub expected_loss: f64,
}

impl Standing {
    /// The rule for stopping. `beliefs` are at the mean weights, and `risk_of` a choice is over all the weights.
    pub fn new(
        table: &Table,
        beliefs: &Beliefs,
        posterior: Vec<f64>,
        leaders: Vec<usize>,
        risk_of: impl FnOnce(&[usize]) -> Risk,
    ) -> Self {
        let (is_open, is_complete) = (table.open_weights().is_some(), beliefs.is_complete());
        let mut chosen = leaders.clone();
        if beliefs.choose > 1 {
            sort_rising(&mut chosen, &|option| -posterior[option]);
        }
        chosen.truncate(beliefs.choose);
        sort_rising(&mut chosen, &|option| option as f64);
        let cannot_lose = || match is_open {
            true => wins_on_every_cue(table, beliefs, &chosen),
            false => !is_complete && is_settled(&beliefs.once_all_is_seen(), &chosen),
        };
        // An option with no rival loses nothing against others, but it still matters whether it qualifies.
        let may_fail = table.has_must() && {
            let seen = beliefs.once_all_is_seen();
            match beliefs.choose {
                1 => seen.all_fail(None) >= SMALL_LOSS,
                _ => (chosen.iter())
                    .any(|&option| seen.options[option].qualifies <= 1.0 - SMALL_LOSS),
            }
        };
        let (stop, risk) = match chosen[..] {
            [] => (Some(Stop::NoneQualifies), Risk::default()),
            _ if cannot_lose() => {
                let stop = if is_complete {
                    Stop::Complete
                } else {
                    Stop::Settled
                };
                (Some(stop), Risk::default())
            }
            _ => {
                let risk = risk_of(&chosen);
                let stop = if is_open {
                    (risk.is_small_loss(table, beliefs) && !may_fail).then_some(Stop::SmallLoss)
                } else if is_complete {
                    Some(Stop::Complete)
                } else {
                    (risk.switch_chance < UNLIKELY && !may_fail).then_some(Stop::Unlikely)
                };
                (stop, risk)
            }
        };
        Self {
            posterior,
            leaders,
            chosen,
            stop,
            risk,
            may_fail,
        }
    }
}

impl Risk {
    pub fn is_small_loss(&self, table: &Table, beliefs: &Beliefs) -> bool {
        self.expected_loss * beliefs.unit < SMALL_LOSS * table.total_weight()
    }

    pub fn at_fixed_weights(
        beliefs: &Beliefs,
        leader: usize,
        resolution: &'static Resolution,
    ) -> Self {
        let worth = beliefs.expected_worth(leader);
        if beliefs.is_complete() {
            let shortfall = beliefs.best_rival(leader) - worth;
            return Self {
                switch_chance: 0.0,
                expected_loss: if shortfall > beliefs.tie {
                    shortfall
                } else {
                    0.0
                },
            };
        }
        let seen = beliefs.once_all_is_seen();
        let options = &seen.options;
        let integral = MaxIntegral::new(&seen, resolution);
        // Losing a lottery to an option that is known to be just as good is no switch.
        let is_as_good = |option: usize| {
            let (this, leading) = (&options[option], &options[leader]);
            option == leader
                || (this.open.is_empty()
                    && leading.open.is_empty()
                    && (this.mean - leading.mean).abs() <= beliefs.tie)
        };
        let switch_chance = (0..options.len())
            .filter(|&option| !is_as_good(option))
            .fold(seen.all_fail(None), |sum, option| {
                sum + integral.posterior[option]
            })
            .min(1.0);

        Self {
            switch_chance,
            expected_loss: (integral.expected_best(beliefs.failure) - worth).max(0.0),
        }
    }
}

/// Whether some options are sure to qualify, and at their worst are as good as every rival at its best.
pub fn is_settled(seen: &Beliefs, chosen: &[usize]) -> bool {
    let at_worst = chosen.iter().map(|&option| seen.options[option].ends().0);
    let at_worst = at_worst.fold(f64::INFINITY, f64::min);
    seen.options.iter().enumerate().all(|(option, belief)| {
        if chosen.contains(&option) {
            belief.qualifies == 1.0
        } else {
            !belief.is_in() || belief.ends().1 - seen.tie <= at_worst
        }
    })
}
