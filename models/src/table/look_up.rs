//! Actions that reveal several cells for one cost.

use super::MAX_OPTIONS;
use crate::invalid::{Bound, Entries, Invalid};
use serde::{Deserialize, Serialize};

pub const MAX_LOOKS: usize = 200;

/// Whether what is `left` of a budget pays for a look. Rounding must not make the last of ten looks at 0.1 too dear.
pub fn is_affordable(cost: f64, left: f64) -> bool {
    cost * (1.0 - 1e-9) <= left
}

/// A call, a visit or a map: one action that reveals several cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct LookUp {
    pub name: String,
    /// In the unit of the cues' costs; 1 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// 1 to 1,000 cells, each as `[option, cue]`. Those that are known or unobtainable add nothing.
    pub cells: Vec<(usize, usize)>,
}

impl LookUp {
    pub fn cost(&self) -> f64 {
        self.cost.unwrap_or(1.0)
    }

    pub(super) fn check(&self, option_count: usize, cue_count: usize) -> Result<(), Invalid> {
        Bound::AboveZero.check("cost", self.cost())?;
        Invalid::unless_count("cells", self.cells.len(), 1..=MAX_OPTIONS, Entries::Cells)?;
        for (index, &(option, cue)) in self.cells.iter().enumerate() {
            if option >= option_count || cue >= cue_count {
                let problem = "must be the index of an option and the index of a cue";
                return Err(Invalid::new("", problem).at("cells", index));
            }
        }
        Ok(())
    }
}
