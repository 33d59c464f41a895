//! Bayesian advice: the chance that each option is best, and which unknown to find out next.
//!
//! An option's worth is the weighted sum of its cue values, each in steps of its `per`, plus normal noise for what
//! the table leaves out. Options are independent. The gains are those of Nelson 2005 and the
//! knowledge gradient of Frazier and Powell. The chances of one best option at fixed weights are integrated. Others are
//! sampled from a fixed seed, so the same table always gives the same advice.
//!
//! [`advice`] is the one way in. [`worth`] says what each row is made of. At fixed weights [`beliefs`] sums that into
//! random terms, [`mixture`] turns the sum into a distribution (as [`atoms`] if it is smooth, else as an [`outline`]),
//! and [`max_integral`] integrates the options against each other. [`sampling`] samples the same worths instead.
//! [`stop`] says whether to look on, [`gains`] takes the integral again with one cell seen, and [`queue`] chooses among
//! the cells, look-ups and questions. An [`adviser`] carries the effort and the draws through all the trials.

mod adviser;
mod assessment;
mod atoms;
mod beliefs;
mod break_even;
mod cdf;
mod deciding_cell;
mod gains;
mod lattice;
mod lead;
mod looks;
mod max_integral;
mod mixture;
mod naive_bayes;
mod next;
mod outline;
mod plan;
mod prior_warnings;
mod queue;
mod replay;
mod resolution;
mod result;
mod sampling;
mod stop;
mod term;
mod trade;
mod trials;
mod what_if;
mod worth;

use crate::numeric::level_with_nth;
use crate::table::Table;
use adviser::Adviser;
use assessment::Assessment;
use beliefs::Beliefs;
use queue::Scored;
use resolution::Resolution;

pub use adviser::Effort;
pub use break_even::{BreakEven, Side};
pub use deciding_cell::DecidingCell;
pub use lead::Lead;
pub use naive_bayes::{NaiveBayes, NaiveGains, naive_bayes};
pub use next::{LONGEST_ERRAND, Next, Reason, is_first_of_its_cue};
pub use plan::{Branch, Cut, Look, Method, Plan, PlanStep, plan};
pub use prior_warnings::{PriorWarning, prior_warnings};
pub use queue::advice;
pub use result::{BayesianAdvice, CellGains, LookGain};
pub use sampling::{Intervals, Likely, at_mean_weights, intervals, weight_shares};
pub use stop::{Stop, way_to_go};
pub use trade::{Reply, TradeQuestion, about_the_same};
pub use trials::Varied;
pub use what_if::{Curve, Turn, WeightRange, curve, weight_ranges};

/// Chances this close count as level. It lies above the rounding error between identical options.
const LEVEL_CHANCES: f64 = 1e-9;

/// The `posterior` of [`advice`] alone, without the far dearer gains.
pub fn chances(table: &Table, effort: Effort) -> Vec<f64> {
    Adviser::new(effort).chances(table)
}

/// The same with its `leaders`.
pub fn chances_and_leaders(table: &Table, effort: Effort) -> (Vec<f64>, Vec<usize>) {
    let adviser = Adviser::new(effort);
    let chances = adviser.chances(table);
    let leaders = adviser.leaders_given(table, &chances);
    (chances, leaders)
}

/// The `cells` of [`advice`] alone.
pub(super) fn cell_gains(table: &Table) -> Vec<CellGains> {
    let adviser = &Adviser::new(Effort::Step);
    Assessment::new(adviser, table).cells(adviser, table, &mut |_| {})
}

/// The options with the highest chance, rising. There are none if every option is out.
pub fn leaders(posterior: &[f64]) -> Vec<usize> {
    likeliest(posterior, 1)
}

/// So many options with the highest chances, and any that are level with the last of those, rising.
pub fn likeliest(posterior: &[f64], count: usize) -> Vec<usize> {
    let mut leaders = level_with_nth(posterior, count, LEVEL_CHANCES);
    leaders.retain(|&option| posterior[option] > 0.0);
    leaders
}

/// The `leaders` of [`advice`] alone.
pub fn leaders_of(table: &Table, effort: Effort) -> Vec<usize> {
    Adviser::new(effort).leaders(table)
}

/// The chance that a chosen option is the best, or among the best `choose`.
pub fn chance_of_choice(posterior: &[f64], choose: usize) -> f64 {
    let likeliest = crate::numeric::falling_order(posterior)
        .into_iter()
        .take(choose);
    likeliest.map(|option| posterior[option]).sum::<f64>() / choose as f64
}

/// Whether the full [`advice`] is sure to be brief, so that a page need not ask a worker.
pub fn is_quick(table: &Table) -> bool {
    let (option_count, cue_count) = (table.rows().len(), table.cues().len());
    let unknown = table
        .rows()
        .iter()
        .flatten()
        .filter(|cell| cell.value().is_none())
        .count();
    let looked_up: usize = table.looks().iter().map(|look| look.cells.len()).sum();
    // Look-ups that cover the table twice, as by option and by cue, take less time than its cells' gains.
    let times = 1 + looked_up.div_ceil(2 * option_count * cue_count);
    let is_light = || {
        let beliefs = Beliefs::new(table);
        // The sampler takes some 10 ms on a small table.
        (!beliefs.needs_sampling(table) || option_count * cue_count <= break_even::SMALL_TABLE)
            && Resolution::suits_a_page(&beliefs.with_bell_curves().unwrap_or(beliefs), times)
    };
    table.looks().len() <= 12
        && option_count <= 40
        && option_count * cue_count <= 600
        && unknown <= 200
        && is_light()
}
