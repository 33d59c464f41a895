//! When to stop looking, costs aside.

use super::beliefs::{Belief, Beliefs};
use super::max_integral::MaxIntegral;
use super::resolution::Resolution;
use serde::{Deserialize, Serialize};

/// Below this chance of a switch, looking on is not advised.
const UNLIKELY: f64 = 0.01;

/// `complete`: no cell that matters is left to find out. `settled`: none can change the choice.
/// `unlikely`: the chance that they would is under 1%. `cost`: none is worth its cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Stop {
    Complete,
    Settled,
    Unlikely,
    Cost,
}

/// The reason to stop, if there is one, and the chance that seeing everything would unseat the leader.
pub fn reason_to_stop(
    beliefs: &Beliefs,
    leader: usize,
    resolution: &'static Resolution,
) -> (Option<Stop>, f64) {
    let options = &beliefs.options;
    if options.iter().all(|belief| belief.open.is_empty()) {
        return (Some(Stop::Complete), 0.0);
    }
    let (leader_at_worst, _) = bounds(&options[leader]);
    if (0..options.len())
        .all(|rival| rival == leader || bounds(&options[rival]).1 - beliefs.tie <= leader_at_worst)
    {
        return (Some(Stop::Settled), 0.0);
    }

    let shares = MaxIntegral::new(&beliefs.once_all_is_seen(), resolution).posterior;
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
        .fold(0.0, |sum, option| sum + shares[option])
        .min(1.0);
    (
        (switch_chance < UNLIKELY).then_some(Stop::Unlikely),
        switch_chance,
    )
}

/// The lowest and highest worth that the open cells could give an option.
fn bounds(belief: &Belief) -> (f64, f64) {
    belief
        .open
        .iter()
        .map(|cell| cell.term.bounds())
        .fold((belief.mean, belief.mean), |sum, term| {
            (sum.0 + term.0, sum.1 + term.1)
        })
}
