//! What the user would pay for a step on one cue. The stake follows from that, whatever the weights become.

use super::Sheet;
use crate::model::table::Table;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payment {
    /// In the cue's unit.
    pub step: f64,
    /// In the unit of the costs.
    pub amount: f64,
}

impl Sheet {
    /// The answer, with its cue.
    pub fn payment(&self) -> Option<(usize, Payment)> {
        self.cues
            .iter()
            .enumerate()
            .find_map(|(index, cue)| Some((index, cue.payment?)))
    }

    /// Takes an answer, or none, in place of any earlier one.
    pub fn set_payment(&mut self, cue: usize, payment: Option<Payment>) {
        self.cues.iter_mut().for_each(|cue| cue.payment = None);
        (self.cues[cue].payment, self.stake) = (payment, None);
    }

    /// Brings the stake in line with the answer, and says whether that changed it.
    /// A cue that counts for nothing gives no stake, so the last one stays.
    pub(super) fn follow_payment(&mut self, table: &Table) -> bool {
        // Open weights do not say what the step is worth.
        if self.has_open_weights && self.payment().is_some() {
            return self.stake.take().is_some();
        }
        let stake = self.payment().and_then(|(index, payment)| {
            let cue = &table.cues()[index];
            let worth = payment.step * cue.weight / cue.per;
            worth.is_normal().then(|| payment.amount / worth)
        });
        stake.is_some() && std::mem::replace(&mut self.stake, stake) != stake
    }
}
