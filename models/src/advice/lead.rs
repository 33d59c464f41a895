//! Why the leader leads, and by how much.

use super::beliefs::Beliefs;
use super::stop::Standing;
use crate::table::{Expectations, Table};
use serde::{Deserialize, Serialize};

/// Two scores within this share of the summed weights are about the same.
const CLOSE: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    /// Of the options that are in and not chosen, the one with the highest expected score.
    pub runner_up: usize,
    /// The leader's expected score less the runner-up's, or that of the weakest of the best few. It can be below 0 while much is unknown.
    pub margin: f64,
    /// The leader is sure to qualify, and no option that is in can beat it on any cue that has weight.
    pub wins_on_every_cue: bool,
    /// It is time to choose, little can be lost, and the margin is within 2% of the summed weights.
    pub about_the_same: bool,
}

impl Lead {
    pub(super) fn of(
        table: &Table,
        beliefs: &Beliefs,
        standing: &Standing,
        has_stopped: bool,
    ) -> Option<Self> {
        let (options, chosen) = (&beliefs.options, &standing.chosen);
        let leader = *chosen
            .iter()
            .min_by(|&&a, &&b| options[a].mean.total_cmp(&options[b].mean))?;
        let mut runner_up: Option<usize> = None;
        for (option, belief) in options.iter().enumerate() {
            let is_higher = runner_up.is_none_or(|best| belief.mean > options[best].mean);
            if !chosen.contains(&option) && belief.is_in() && is_higher {
                runner_up = Some(option);
            }
        }
        let (runner_up, total) = (runner_up?, table.total_weight());
        let margin = (options[leader].mean - options[runner_up].mean) * beliefs.unit;
        Some(Self {
            runner_up,
            margin,
            wins_on_every_cue: standing.leaders == *chosen
                && wins_on_every_cue(table, beliefs, chosen),
            about_the_same: has_stopped
                && standing.risk.is_small_loss(table, beliefs)
                && margin.abs() <= CLOSE * total,
        })
    }
}

/// The parts of a total count as one cue.
pub(super) fn wins_on_every_cue(table: &Table, beliefs: &Beliefs, chosen: &[usize]) -> bool {
    let mut expectations = Expectations::new(table);
    let mut merit_ends = |option: usize| {
        let mut ends = vec![(0.0, 0.0); table.cues().len()];
        for (cue, cell) in expectations.of_option(option).cells.iter().enumerate() {
            let (low, high) = match &cell.prospect {
                _ if !table.cues()[cue].counts() => continue,
                Some(prospect) => prospect.ends,
                None if table.rows()[option][cue].value().is_some() => (cell.merit, cell.merit),
                None => (f64::NEG_INFINITY, f64::INFINITY),
            };
            let (sum, times) = (
                &mut ends[table.holder(cue)],
                table.cues()[cue]
                    .part_of
                    .map_or(1.0, |part| part.times.abs()),
            );
            *sum = (sum.0 + times * low, sum.1 + times * high);
        }
        ends
    };
    let mut at_worst = vec![f64::INFINITY; table.cues().len()];
    for &option in chosen {
        for (worst, (low, _)) in at_worst.iter_mut().zip(merit_ends(option)) {
            *worst = worst.min(low);
        }
    }
    beliefs.options.iter().enumerate().all(|(option, belief)| {
        if chosen.contains(&option) {
            return belief.qualifies == 1.0;
        }
        !belief.is_in()
            || (merit_ends(option).iter().zip(&at_worst)).all(|(rival, own)| rival.1 <= *own)
    })
}
