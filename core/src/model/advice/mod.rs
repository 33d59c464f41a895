//! Bayesian advice: the chance that each option is best, and which unknown to find out next.
//!
//! An option's worth is the weighted sum of its standardised cue values, plus normal noise for what
//! the table leaves out. Options are independent. The gains are those of Nelson 2005 and the
//! knowledge gradient of Frazier and Powell. Nothing is sampled, so the same table always gives
//! the same advice.
//!
//! [`beliefs`] turns each row into a sum of random terms, [`mixture`] turns that sum into a
//! distribution, [`contest`] integrates the options against each other, [`gains`] replays the
//! contest with one cell seen, and [`next`] chooses among the cells.

mod beliefs;
mod break_even;
mod contest;
mod doubts;
mod gains;
mod mixture;
mod naive_bayes;
mod next;
mod plan;
mod stop;
mod term;
mod tier;
mod what_if;

use crate::model::numeric::level_with_highest;
use crate::model::table::{Cell, Table};
use beliefs::Beliefs;
use contest::Contest;
use serde::{Deserialize, Serialize};
use tier::Tier;

pub use break_even::{BreakEven, Side, break_even};
pub use doubts::{Doubt, doubts, rescaled_swap};
pub use naive_bayes::{NaiveBayes, NaiveGains, naive_bayes};
pub use next::{Next, Reason, is_first_of_its_cue};
pub use plan::{Branch, Look, Plan, PlanStep, plan};
pub use stop::Stop;
pub use what_if::{Curve, Turn, WeightRange, curve, weight_ranges};

/// Chances this close count as level. It lies above the rounding error between identical options.
const LEVEL_CHANCES: f64 = 1e-9;

/// The Bayesian part of the advice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// The cell to find out next, or `null` when it is time to choose.
    pub next: Option<Next>,
    /// Why it is time to choose, or `null` when it is not.
    pub stop: Option<Stop>,
    /// After a stop for `unlikely` or `cost`, the best cell for someone who looks on.
    pub look_on: Option<Next>,
    /// Each option's chance of being best.
    pub posterior: Vec<f64>,
    /// The options with the highest chance, rising. More than one is a tie.
    pub leaders: Vec<usize>,
    /// The chance that the choice would change if every obtainable cell were seen.
    pub switch_chance: f64,
    /// Every unknown cell, by option and then cue.
    pub cells: Vec<CellGains>,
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

/// The whole advice. `progress` is told the share of the work done, from 0 to 1.
pub fn outlook(table: &Table, progress: &mut dyn FnMut(f64)) -> Outlook {
    let beliefs = Beliefs::new(table);
    let tier = Tier::for_beliefs(&beliefs);
    outlook_at(table, beliefs, tier, progress)
}

/// [`outlook`] on the coarsest grid, for simulations that need thousands.
pub fn rough_outlook(table: &Table) -> Outlook {
    outlook_at(table, Beliefs::new(table), &tier::COARSE, &mut |_| {})
}

/// [`posterior`] on the grid of [`rough_outlook`].
pub fn rough_posterior(table: &Table) -> Vec<f64> {
    Contest::new(&Beliefs::new(table), &tier::COARSE).posterior
}

fn outlook_at(
    table: &Table,
    beliefs: Beliefs,
    tier: &'static Tier,
    progress: &mut dyn FnMut(f64),
) -> Outlook {
    let contest = Contest::new(&beliefs, tier);

    let mut cells = Vec::new();
    for (option, row) in table.rows().iter().enumerate() {
        progress(option as f64 / table.rows().len() as f64);
        let by_cue = gains::of_option(&beliefs, &contest, option, row.len());
        for (cue, gains) in by_cue
            .iter()
            .enumerate()
            .filter(|&(cue, _)| row[cue].value().is_none())
        {
            let (cost, worth_gain) = (table.cues()[cue].cost, gains.worth * beliefs.unit);
            cells.push(CellGains {
                option,
                cue,
                probability_gain: gains.probability,
                information_gain: gains.information,
                worth_gain,
                probability_gain_per_cost: gains.probability / cost,
                information_gain_per_cost: gains.information / cost,
                worth_gain_per_cost: worth_gain / cost,
            });
        }
    }

    let leaders = leaders(&contest.posterior);
    let (stop, switch_chance) = stop::reason_to_stop(&beliefs, leaders[0], tier);
    let candidates = next::Candidates::new(table, &beliefs, &cells);
    let (next, stop, look_on) = match stop {
        Some(Stop::Unlikely) => (None, stop, candidates.best()),
        Some(_) => (None, stop, None),
        None => match candidates.that_pay().best() {
            Some(next) => (Some(next), None, None),
            None => (None, Some(Stop::Cost), candidates.best()),
        },
    };
    Outlook {
        next,
        stop,
        look_on,
        posterior: contest.posterior,
        leaders,
        switch_chance,
        cells,
    }
}

/// Each option's chance of being best, without the far dearer gains.
pub fn posterior(table: &Table) -> Vec<f64> {
    let beliefs = Beliefs::new(table);
    Contest::new(&beliefs, Tier::for_beliefs(&beliefs)).posterior
}

/// The options with the highest chance, rising.
pub fn leaders(posterior: &[f64]) -> Vec<usize> {
    level_with_highest(posterior, LEVEL_CHANCES)
}

/// Whether [`outlook`] is sure to be brief, so that a page need not hand it to a worker.
pub fn is_quick(table: &Table) -> bool {
    let (option_count, cue_count) = (table.rows().len(), table.cues().len());
    let unknown = table
        .rows()
        .iter()
        .flatten()
        .filter(|cell| !matches!(cell, Cell::Known(_) | Cell::SetAside(_)))
        .count();
    option_count <= 40
        && option_count * cue_count <= 600
        && unknown <= 200
        && Tier::suits_a_page(&Beliefs::new(table))
}
