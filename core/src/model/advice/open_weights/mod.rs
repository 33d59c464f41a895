//! Weights that are not known, as in SMAA (Lahdelma, Hokkanen and Salminen 1998).
//!
//! [`chain`] draws weights that fit the user's answers, [`contest`] counts how often each option is then best, and
//! [`question`] finds what is most worth asking. The first download links none of this.

mod chain;
mod contest;
mod entrant;
mod question;

use super::beliefs::Beliefs;
use super::lead::wins_on_every_cue;
use super::stop::{SMALL_LOSS, Standing};
use super::{Stop, leaders, posterior};
use crate::model::table::{Cell, Table};
use chain::Chain;
use contest::Contest;
use entrant::Doubts;

pub use contest::Until;
pub use question::best_question;

/// The draws on which the questions are tried.
const KEPT_DRAWS: usize = 1024;

/// The mean weights come from about this many single weights. With more cues each share is smaller, and so is its error.
const WEIGHTS_FOR_MEANS: usize = 100_000;

/// Draws of the weights as shares of 1, with a list for each cue, and their means.
pub struct Draws {
    pub shares: Vec<Vec<f64>>,
    pub means: Vec<f64>,
}

impl Draws {
    pub fn new(table: &Table) -> Self {
        let (cues, mut chain) = (table.cues(), Chain::new(table));
        let mut shares = vec![vec![0.0; KEPT_DRAWS]; cues.len()];
        let mut sums = vec![0.0; cues.len()];
        let rounds = if chain.bound.is_empty() {
            1
        } else {
            (WEIGHTS_FOR_MEANS / KEPT_DRAWS / cues.len()).max(4)
        };
        for _ in 0..rounds {
            chain.fill(&mut shares);
            for (sum, shares) in sums.iter_mut().zip(&shares) {
                *sum += shares.iter().sum::<f64>();
            }
        }
        // Bounds on ratios leave the sum of their cues' weights as it was. So a cue in none has exactly an even share.
        let even = 1.0 / cues.iter().filter(|cue| cue.weight > 0.0).count() as f64;
        let mut means: Vec<f64> = cues
            .iter()
            .map(|cue| if cue.weight > 0.0 { even } else { 0.0 })
            .collect();
        let bound_sum: f64 = chain.bound.iter().map(|&cue| sums[cue]).sum();
        for &cue in &chain.bound {
            means[cue] = sums[cue] / bound_sum * even * chain.bound.len() as f64;
        }
        Self { shares, means }
    }
}

/// Each cue's share of the summed weights. Where the weights are open these are their means, as in the advice.
pub fn weight_shares(table: &Table) -> Vec<f64> {
    if table.open_weights().is_some() {
        return Draws::new(table).means;
    }
    let total = table.total_weight();
    table.cues().iter().map(|cue| cue.weight / total).collect()
}

/// The table with fixed weights. Where they were open, these are their means.
pub fn at_mean_weights(table: &Table) -> Table {
    table.with_weight_shares(&weight_shares(table))
}

/// Each option's chance of being best, over the weights too.
pub fn open_posterior(table: &Table, until: Until) -> Vec<f64> {
    let beliefs = Beliefs::new(table);
    completed(
        table,
        &beliefs,
        Contest::run(table, &beliefs, Doubts::All, until).chances,
    )
}

/// Scales drawn chances to the exact chance that some option qualifies. If none did in any draw, the weights hardly matter.
fn completed(table: &Table, beliefs: &Beliefs, chances: Vec<f64>) -> Vec<f64> {
    let total: f64 = chances.iter().sum();
    if total == 0.0 {
        return posterior(table);
    }
    let some_qualify = 1.0 - beliefs.all_fail(None);
    chances
        .iter()
        .map(|chance| chance / total * some_qualify)
        .collect()
}

/// Where the choice stands over all the weights. `beliefs` are at their means.
pub fn standing(table: &Table, beliefs: &Beliefs) -> Standing {
    let mut contest = Contest::run(table, beliefs, Doubts::All, Until::Accurate);
    let posterior = completed(table, beliefs, contest.chances.clone());
    let mut standing = Standing {
        leaders: leaders(&posterior),
        posterior,
        stop: Some(Stop::NoneQualifies),
        switch_chance: 0.0,
        expected_loss: 0.0,
    };
    let Some(&leader) = standing.leaders.first() else {
        return standing;
    };
    let is_complete = beliefs.options.iter().all(|belief| belief.open.is_empty());
    if wins_on_every_cue(table, beliefs, leader) {
        standing.stop = Some(if is_complete {
            Stop::Complete
        } else {
            Stop::Settled
        });
        return standing;
    }
    let has_lasting_doubt = table.noise() > 0.0
        || table.cues().iter().any(|cue| cue.error > 0.0)
        || table
            .rows()
            .iter()
            .flatten()
            .any(|cell| *cell == Cell::Unobtainable);
    if has_lasting_doubt {
        contest = Contest::run(table, beliefs, Doubts::Removable, Until::Accurate);
    }
    standing.expected_loss = contest.losses[leader].max(0.0);
    // Losing a lottery to an option that is always just as good is no switch.
    if standing.expected_loss > beliefs.tie {
        standing.switch_chance = (1.0 - contest.chances[leader]).clamp(0.0, 1.0);
    }
    // A lone option loses nothing against others, but it still matters whether it qualifies.
    let may_all_fail = beliefs.once_all_is_seen(1.0).all_fail(None) >= SMALL_LOSS && !is_complete;
    let is_small = standing.expected_loss * beliefs.unit < SMALL_LOSS * table.total_weight();
    standing.stop = (is_small && !may_all_fail).then_some(Stop::SmallLoss);
    standing
}
