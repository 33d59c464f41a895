//! Bayesian advice: the chance that each option is best, and which unknown to find out next.
//!
//! An option's worth is the weighted sum of its cue values, each in steps of its `per`, plus normal noise for what
//! the table leaves out. Options are independent. The gains are those of Nelson 2005 and the
//! knowledge gradient of Frazier and Powell. With fixed weights nothing is sampled, and open weights are sampled from a
//! fixed seed, so the same table always gives the same advice.
//!
//! [`beliefs`] turns each row into a sum of random terms, [`mixture`] turns that sum into a
//! distribution (as [`atoms`] if it is smooth, else as an [`outline`]), [`max_integral`] integrates
//! the options against each other, [`gains`] takes that integral again with one cell seen, and
//! [`next`] chooses among the cells. [`assessment`] runs those steps, and [`queue`] adds look-ups and questions.

mod assessment;
mod atoms;
mod beliefs;
mod break_even;
mod cdf;
mod gains;
mod lead;
mod looks;
mod max_integral;
mod mixture;
mod naive_bayes;
mod next;
mod open_weights;
mod outline;
mod outlook;
mod plan;
mod prior_warnings;
mod queue;
mod replay;
mod resolution;
mod stop;
mod swing;
mod term;
mod trade;
mod trials;
mod what_if;

use crate::model::numeric::level_with_highest;
use crate::model::table::Table;
use assessment::{Assessment, with_break_even};
use beliefs::Beliefs;
use break_even::fixed_leaders;
use max_integral::MaxIntegral;
use resolution::Resolution;

pub use break_even::{BreakEven, Side, break_even};
pub use lead::Lead;
pub use naive_bayes::{NaiveBayes, NaiveGains, naive_bayes};
pub use next::{Next, Reason, is_first_of_its_cue};
pub use open_weights::{at_mean_weights, weight_shares};
pub use outlook::{BayesianAdvice, CellGains, LookGain};
pub use plan::{Branch, Cut, Look, Method, Plan, PlanStep, plan};
pub use prior_warnings::{PriorWarning, prior_warnings};
pub use queue::{bayesian_advice, chances, next_step};
pub use stop::Stop;
pub use swing::Swing;
pub use trade::{Reply, TradeQuestion};
pub use what_if::{Curve, Turn, WeightRange, curve, weight_ranges};

/// Chances this close count as level. It lies above the rounding error between identical options.
const LEVEL_CHANCES: f64 = 1e-9;

/// What [`bayesian_advice`] gives for a table that has neither look-ups nor open weights, both of which this ignores.
/// The first download calls it, and so links the code for neither.
pub fn quick_advice(table: &Table) -> BayesianAdvice {
    let assessment = Assessment::new(table, None, &mut |_| {});
    let advice = assessment.advice(table, assessment.standing(), &fixed_leaders, f64::INFINITY);
    with_break_even(advice, table, &fixed_leaders)
}

/// [`quick_advice`] on the coarsest grid and without a break-even value, for simulations that need thousands.
pub fn rough_advice(table: &Table) -> BayesianAdvice {
    let assessment = Assessment::new(table, Some(&resolution::COARSE), &mut |_| {});
    let judge = |trial: &Table| leaders(&rough_posterior(trial));
    assessment.advice(table, assessment.standing(), &judge, f64::INFINITY)
}

/// [`posterior`] on the grid of [`rough_advice`].
pub fn rough_posterior(table: &Table) -> Vec<f64> {
    MaxIntegral::new(&Beliefs::new(table), &resolution::COARSE).posterior
}

/// Each option's chance of being best at the table's stated weights, without the far dearer gains.
/// [`chances`] also averages over open weights.
pub fn posterior(table: &Table) -> Vec<f64> {
    let beliefs = Beliefs::new(table);
    MaxIntegral::new(&beliefs, Resolution::for_beliefs(&beliefs)).posterior
}

/// The options with the highest chance, rising. There are none if every option is out.
pub fn leaders(posterior: &[f64]) -> Vec<usize> {
    let mut leaders = level_with_highest(posterior, LEVEL_CHANCES);
    leaders.retain(|&option| posterior[option] > 0.0);
    leaders
}

/// Whether [`quick_advice`] is the whole advice and is sure to be brief, so that a page need not ask a worker.
pub fn is_quick(table: &Table) -> bool {
    let (option_count, cue_count) = (table.rows().len(), table.cues().len());
    let unknown = table
        .rows()
        .iter()
        .flatten()
        .filter(|cell| cell.value().is_none())
        .count();
    table.looks().is_empty()
        && table.open_weights().is_none()
        && option_count <= 40
        && option_count * cue_count <= 600
        && unknown <= 200
        && Resolution::suits_a_page(&Beliefs::new(table))
}
