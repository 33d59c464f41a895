//! The options' worths on one axis: in money where there is money, and otherwise in points.

use super::analysis::Analysis;
use crate::model::advice::Likely;
use crate::model::numeric::{round_step, round_to_step};

/// An axis stays as it is, so that an interval is seen to narrow, until the intervals fill less than this share of it.
const LEAST_FILL: f64 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub struct WorthAxis {
    pub low: f64,
    pub high: f64,
}

impl WorthAxis {
    /// From 0 to 1.
    pub fn place(self, worth: f64) -> f64 {
        ((worth - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

impl Analysis {
    /// The cue in whose money a worth is told. A scorecard keeps to its own points.
    pub fn money_cue(&self) -> Option<usize> {
        (self.yardstick(None)).filter(|&cue| self.is_money(cue) && !self.is_scorecard())
    }

    /// For each option that is in. A scorecard's are its own sums, and any others count from the highest.
    pub fn worths(&self) -> Vec<Option<Likely>> {
        let Some(intervals) = (self.intervals.as_ref()).filter(|_| self.open_direction.is_none())
        else {
            return vec![None; self.option_count()];
        };
        let rate = (self.money_cue()).map_or(1.0, |cue| self.amount_worth(cue, 1.0));
        let is_scorecard = self.is_scorecard();
        let shown = |(likely, score): (&Option<Likely>, &f64)| {
            let Likely { low, mean, high } = (*likely)?;
            let shift = if is_scorecard { score - mean } else { 0.0 };
            let [low, mean, high] = [low, mean, high].map(|worth| worth * rate + shift);
            Some(Likely { low, mean, high })
        };
        (intervals.worths.iter().zip(&self.heuristics.scores.totals))
            .map(shown)
            .collect()
    }

    /// An axis with round ends that holds every interval.
    pub(super) fn fitting_axis(&self) -> Option<WorthAxis> {
        let ends = |likely: Likely| (likely.low.min(likely.mean), likely.high.max(likely.mean));
        let (low, high) = (self.worths().into_iter().flatten().map(ends))
            .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))?;
        let still_fits = |axis: &WorthAxis| {
            axis.low <= low
                && high <= axis.high
                && high - low >= LEAST_FILL * (axis.high - axis.low)
        };
        let span = Some(high - low)
            .filter(|&span| span > 1e-9 * high.abs())
            .unwrap_or(1.0);
        let step = round_step(span / 3.0);
        self.axis.filter(still_fits).or(Some(WorthAxis {
            low: round_to_step(((low - 0.02 * span) / step).floor() * step, step),
            high: round_to_step(((high + 0.02 * span) / step).ceil() * step, step),
        }))
    }
}
