//! Values that lie so far from their cue's usual values that one of the two is probably wrong, as 93 is beside 0.9.

use super::Sheet;

/// A bell curve gives one value in 500 million this many sds from its mean. A range ends at 1.7.
const FAR_IN_SDS: f64 = 6.0;

impl Sheet {
    /// Each with its option and cue. Usual values that are guessed from the table take in every value.
    pub fn far_values(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let usual: Vec<Option<(f64, f64)>> = self
            .cues
            .iter()
            .map(|cue| {
                let prior = cue
                    .prior
                    .as_ref()
                    .filter(|_| cue.holds_numbers())?
                    .checked()
                    .ok()?;
                let reach = FAR_IN_SDS * (prior.sd() + cue.error.unwrap_or(0.0));
                let (low, high) = if prior.is_normal() {
                    (prior.mean(), prior.mean())
                } else {
                    prior.ends()
                };
                Some((
                    low.min(prior.mean() - reach),
                    high.max(prior.mean() + reach),
                ))
            })
            .collect();
        self.cells().filter_map(move |(option, cue, cell)| {
            let (value, (low, high)) = (cell.entry.landmark()?, usual[cue]?);
            (value < low || value > high).then_some((option, cue, value))
        })
    }
}
