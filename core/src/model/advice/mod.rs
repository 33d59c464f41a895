//! Bayesian advice: the chance that each option is best, and which unknown to find out next.
//!
//! An option's worth is the weighted sum of its standardised cue values, plus normal noise for what
//! the table leaves out. Options are independent. The gains are those of Nelson 2005 and the
//! knowledge gradient of Frazier and Powell. Nothing is sampled, so the same table always gives
//! the same advice.
//!
//! [`beliefs`] turns each row into a sum of random terms, [`mixture`] turns that sum into a
//! distribution (as [`atoms`] if it is smooth, else as an [`outline`]), [`max_integral`] integrates
//! the options against each other, [`gains`] takes that integral again with one cell seen, and
//! [`next`] chooses among the cells.

mod atoms;
mod beliefs;
mod break_even;
mod cdf;
mod gains;
mod max_integral;
mod mixture;
mod naive_bayes;
mod next;
mod outline;
mod plan;
mod prior_warnings;
mod resolution;
mod stop;
mod term;
mod what_if;

use crate::model::numeric::level_with_highest;
use crate::model::table::{Cell, Table};
use beliefs::Beliefs;
use max_integral::MaxIntegral;
use resolution::Resolution;
use serde::{Deserialize, Serialize};

pub use break_even::{BreakEven, Side, break_even};
pub use naive_bayes::{NaiveBayes, NaiveGains, naive_bayes};
pub use next::{Next, Reason, is_first_of_its_cue};
pub use plan::{Branch, Look, Plan, PlanStep, plan};
pub use prior_warnings::{PriorWarning, prior_warnings, rescaled_swap};
pub use stop::Stop;
pub use what_if::{Curve, Turn, WeightRange, curve, weight_ranges};

/// Chances this close count as level. It lies above the rounding error between identical options.
const LEVEL_CHANCES: f64 = 1e-9;

/// The Bayesian part of the advice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BayesianAdvice {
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
pub fn bayesian_advice(table: &Table, progress: &mut dyn FnMut(f64)) -> BayesianAdvice {
    let beliefs = Beliefs::new(table);
    let resolution = Resolution::for_beliefs(&beliefs);
    advice_at(table, beliefs, resolution, progress)
}

/// [`bayesian_advice`] on the coarsest grid, for simulations that need thousands.
pub fn rough_advice(table: &Table) -> BayesianAdvice {
    advice_at(table, Beliefs::new(table), &resolution::COARSE, &mut |_| {})
}

/// [`posterior`] on the grid of [`rough_advice`].
pub fn rough_posterior(table: &Table) -> Vec<f64> {
    MaxIntegral::new(&Beliefs::new(table), &resolution::COARSE).posterior
}

fn advice_at(
    table: &Table,
    beliefs: Beliefs,
    resolution: &'static Resolution,
    progress: &mut dyn FnMut(f64),
) -> BayesianAdvice {
    let integral = MaxIntegral::new(&beliefs, resolution);

    let mut cells = Vec::new();
    for (option, row) in table.rows().iter().enumerate() {
        progress(option as f64 / table.rows().len() as f64);
        let by_cue = gains::of_option(&beliefs, &integral, option, row.len());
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

    let leaders = leaders(&integral.posterior);
    let (stop, switch_chance) = stop::reason_to_stop(&beliefs, leaders[0], resolution);
    let candidates = next::Candidates::new(table, &beliefs, &cells);
    let (next, stop, look_on) = match stop {
        Some(Stop::Unlikely) => (None, stop, candidates.best()),
        Some(_) => (None, stop, None),
        None => match candidates.that_pay().best() {
            Some(next) => (Some(next), None, None),
            None => (None, Some(Stop::Cost), candidates.best()),
        },
    };
    BayesianAdvice {
        next,
        stop,
        look_on,
        posterior: integral.posterior,
        leaders,
        switch_chance,
        cells,
    }
}

/// Each option's chance of being best, without the far dearer gains.
pub fn posterior(table: &Table) -> Vec<f64> {
    let beliefs = Beliefs::new(table);
    MaxIntegral::new(&beliefs, Resolution::for_beliefs(&beliefs)).posterior
}

/// The options with the highest chance, rising.
pub fn leaders(posterior: &[f64]) -> Vec<usize> {
    level_with_highest(posterior, LEVEL_CHANCES)
}

/// Whether [`bayesian_advice`] is sure to be brief, so that a page need not hand it to a worker.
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
        && Resolution::suits_a_page(&Beliefs::new(table))
}
