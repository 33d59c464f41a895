//! The words that several pages share.

use crate::model::numeric::highest;
use crate::model::strategy::Estimates;
use crate::model::study::{Measure, Rule, StrategyName};
use crate::ui::kit::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::pages::*;
use std::fmt::Display;

pub const RULES: Labels<Rule> = labels![Rule {
    OiAcquire => rules_oi_acquire(),
    CbAcquire => rules_cb_acquire(),
    OiRestrict => rules_oi_restrict(),
    CbRestrict => rules_cb_restrict(),
}];

pub const STRATEGIES: Labels<StrategyName> = labels![StrategyName {
    Wadd => strategies_wadd(),
    EqualWeights => strategies_equal_weights(),
    Tallying => strategies_tallying(),
    TakeTwo => strategies_take_two(),
    TakeTheBest => strategies_take_the_best(),
    Own => strategies_own(),
}];

pub fn estimates(estimates: Estimates) -> &'static str {
    match estimates {
        Estimates::Average => unknown_as_average(),
        Estimates::Positive => unknown_as_best(),
        Estimates::Negative => unknown_as_worst(),
        Estimates::None => unknown_as_not_good(),
    }
}

pub fn measure(measure: Measure) -> &'static str {
    match measure {
        Measure::OptionImbalance => option_imbalance(),
        Measure::CueBalance => cue_balance(),
    }
}

/// The places of the highest value and of all that are shown as the same figure. A reader sees those as tied.
pub fn leaders(values: &[f64], shown: impl Fn(f64) -> String) -> Vec<usize> {
    let best = shown(highest(values));
    (0..values.len())
        .filter(|&index| shown(values[index]) == best)
        .collect()
}

/// "A, B and C".
pub fn all_of(names: impl IntoIterator<Item = impl Display>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    crate::ui::words::list(&names, Joint::And)
}

/// "“A”, “B” and “C”".
pub fn all_quoted(names: impl IntoIterator<Item = impl Display>) -> String {
    all_of(
        names
            .into_iter()
            .map(|name| crate::ui::words::quoted(name.to_string())),
    )
}
