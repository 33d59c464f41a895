//! A cue table as callers write it and documents store it.

use super::{Interval, LookUp, Preferences, Prior, Quantity, Total};
use serde::{Deserialize, Serialize};

/// Options, the cues that describe them, and the values known so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Scenario {
    /// The names of 2 to 1,000 options.
    pub options: Vec<String>,
    /// If given, a note for each option, which may be empty. It changes no result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<String>>", optional))]
    pub option_notes: Vec<String>,
    /// 1 to 200 cues.
    pub cues: Vec<Cue>,
    /// A row for each option and an entry for each cue. `null` is unknown.
    pub values: Vec<Vec<Option<f64>>>,
    /// The sd of the worth that the cues leave out. By default, the root of the summed squared weights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noise: Option<f64>,
    /// What one unit of worth is worth in the unit of the costs. Without it, costs only order the cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stake: Option<f64>,
    /// Correlations between the cues' raw values. Every prior must then be normal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correlation: Option<Vec<Vec<f64>>>,
    /// Cells that are set aside, estimated or unobtainable, or that have a range, a cost or a note.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Mark>>", optional))]
    pub marks: Vec<Mark>,
    /// At most 200 actions that reveal several cells for one cost.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<LookUp>>", optional))]
    pub looks: Vec<LookUp>,
    /// With this, even as `{}`, the weights are open, and the advice may ask about them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preferences: Option<Preferences>,
    /// Cues that add up to one amount.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Total>>", optional))]
    pub totals: Vec<Total>,
    /// How many options are to be chosen; 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choose: Option<usize>,
}

/// One attribute on which the options are compared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Cue {
    pub name: String,
    /// Shown beside the values, and used to guess `kind`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// What the cue measures, which shapes a guessed prior. By default, guessed from the unit and the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Quantity>,
    /// Which way is better; `"higher"` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// The worth of an improvement of `per`; 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// The amount, in the cue's unit, that its weight is the worth of. By default, the prior's sd.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per: Option<f64>,
    /// An option whose value is outside this is out. For words, the ends are indices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub must: Option<Interval>,
    /// A sweet spot, in place of the direction: best inside, and worse with the distance from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ideal: Option<Interval>,
    /// The cost of finding out one value; 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// The values that the cue takes in general. By default, derived from the known ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prior: Option<Prior>,
    /// A value must beat this to count as good. By default, the prior's median.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cutoff: Option<f64>,
    /// The sd of a reading's error, in the cue's units. Needs a normal prior.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
    /// How often the option that is good on this cue is the better of two, for `naiveBayes`. Between 0 and 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validity: Option<f64>,
    /// The cue's words in rising order. Its values are then their indices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labels: Option<Vec<String>>,
    /// It changes no result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The heading that it stands under. It changes no result, and gives subtotals of the scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

impl Cue {
    /// A cue with every setting at its default.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub fn yes_no_labels() -> Vec<String> {
        vec!["No".to_owned(), "Yes".to_owned()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    #[default]
    Higher,
    Lower,
}

impl Direction {
    pub fn sign(self) -> f64 {
        match self {
            Self::Higher => 1.0,
            Self::Lower => -1.0,
        }
    }
}

/// Special treatment of one cell. Give at most one of `setAside`, `estimate` and `unobtainable`. `between` can stand
/// beside `unobtainable`, and `cost` and `note` beside anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Mark {
    pub option: usize,
    pub cue: usize,
    /// The strategies, measures and rules ignore this known value. The chances still use it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<bool>,
    /// Your own estimate of this unknown value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<f64>,
    /// This unknown value cannot be found out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unobtainable: Option<bool>,
    /// This unknown value lies here. With both ends it is uniform, and with one it is the prior, cut there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub between: Option<Interval>,
    /// The cost of finding out this value, in place of its cue's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// Such as where the value came from. It changes no result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}
