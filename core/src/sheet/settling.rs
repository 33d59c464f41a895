//! What follows by itself from a change to a sheet.

use super::Sheet;
use crate::model::invalid::Invalid;
use crate::model::table::Table;

impl Sheet {
    /// Completes a change from `before`, and gives the checked table to advise on.
    ///
    /// # Errors
    /// Names the field at fault.
    pub fn settle(&mut self, before: &Self) -> Result<Table, Invalid> {
        self.note_findings(before);
        self.follow_words(before);
        if self.is_for_group && !self.has_group_of(before) {
            self.take_mean_weights()?;
        }
        let mut table = self.table()?;
        let total_weights =
            |sheet: &Self| Vec::from_iter(sheet.totals.iter().map(|total| total.weight));
        let is_weighed = !self.has_open_weights
            && !self.is_for_group
            && self.has_names_of(before)
            && (self.weights().ne(before.weights())
                || total_weights(self) != total_weights(before));
        // A table that has never had a `per` counts in sds, and keeps doing so.
        let has_amounts =
            before.has_open_weights || before.cues.iter().any(|cue| cue.per.is_some());
        if is_weighed && has_amounts && self.correlation.is_none() && self.write_pers(&table) {
            table = self.table()?;
        }
        if self.follow_payment(&table) {
            table = self.table()?;
        }
        Ok(table)
    }
}
