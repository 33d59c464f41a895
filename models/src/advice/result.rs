//! The result of the Bayesian advice.

use super::{BreakEven, DecidingCell, Lead, Next, Stop, TradeQuestion};
use serde::{Deserialize, Serialize};

/// The Bayesian part of the advice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BayesianAdvice {
    /// With open weights, what to ask the user if that is a better step than `next`.
    pub question: Option<TradeQuestion>,
    /// The cell or look-up to find out next, or `null` when it is time to choose or only a question is left.
    pub next: Option<Next>,
    /// The cues that are worth finding out about `next`'s option in the same errand, starting with `next`'s own.
    pub errand: Vec<usize>,
    /// Whether one value can change the choice. It is `null` without a `next`, or where its cue has no scale yet. Where
    /// `next` goes by its worth gain, it is `"next"` or `null`.
    pub swing: Option<DecidingCell>,
    /// A value of `next`'s cell that would change the choice, as `whatIf` gives it. Tables of over 80 cells have none.
    pub break_even: Option<BreakEven>,
    /// Why it is time to choose, or `null` when it is not.
    pub stop: Option<Stop>,
    /// After a stop for `unlikely`, `smallLoss` or `cost`, the best cell for someone who looks on.
    pub look_on: Option<Next>,
    /// Each option's chance of qualifying and being the best, or among the best `choose`, of those that do.
    pub posterior: Vec<f64>,
    /// The `choose` likeliest options, rising. More than that is a tie, and there is none if all are out. Options that
    /// are equal on every cue lead together.
    pub leaders: Vec<usize>,
    /// How the first leader stands against the rest. It is `null` unless two options are in.
    pub lead: Option<Lead>,
    /// The chance that the choice would change if every obtainable cell were seen, and any open weights were known.
    pub switch_chance: f64,
    /// The worth that choosing now is expected to lose, against choosing with all of that known.
    pub expected_loss: f64,
    /// With a must, each option's chance of meeting them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub qualifies: Option<Vec<f64>>,
    /// With a must, the chance that no option does. It completes the sum of `posterior` to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub none_qualifies: Option<f64>,
    /// With open weights, their means as shares of 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub weight_shares: Option<Vec<f64>>,
    /// Every unknown cell, by option and then cue.
    pub cells: Vec<CellGains>,
    /// An entry for each of the scenario's look-ups.
    pub looks: Vec<LookGain>,
}

/// What finding out one unknown cell is expected to bring.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CellGains {
    pub option: usize,
    pub cue: usize,
    /// The rise in the chance of choosing the best option.
    pub probability_gain: f64,
    /// The fall in doubt about which option is best, in bits.
    pub information_gain: f64,
    /// The rise in the expected worth of the choice.
    pub worth_gain: f64,
    pub probability_gain_per_cost: f64,
    pub information_gain_per_cost: f64,
    pub worth_gain_per_cost: f64,
}

/// What one look-up is expected to bring, through those of its cells that are still unknown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LookGain {
    /// The rise in the expected worth of the choice.
    pub worth_gain: f64,
    pub worth_gain_per_cost: f64,
}
