//! One queue for all that can be done next: find out a cell, make a look-up, or answer a question about the weights.

use super::assessment::{Assessment, with_break_even};
use super::break_even::fixed_leaders;
use super::next::Candidates;
use super::open_weights::{self, Draws, Until, best_question, open_posterior};
use super::{BayesianAdvice, Lead, Stop, TradeQuestion, leaders, looks, posterior};
use crate::model::table::{MAX_ANSWERS, Table};

/// A question costs this share of the cheapest cell that is left.
const QUESTION_COST: f64 = 0.5;

/// The whole advice. `progress` is told the share of the work done, from 0 to 1.
pub fn bayesian_advice(table: &Table, progress: &mut dyn FnMut(f64)) -> BayesianAdvice {
    let advice = advice_within(table, f64::INFINITY, progress);
    with_break_even(advice, table, &leaders_of)
}

/// [`bayesian_advice`] without its break-even value, for following the advice through many steps.
pub fn next_step(table: &Table) -> BayesianAdvice {
    advice_within(table, f64::INFINITY, &mut |_| {})
}

/// The advice's `posterior`, without the far dearer gains.
pub fn chances(table: &Table) -> Vec<f64> {
    match table.open_weights() {
        Some(_) => open_posterior(table, Until::Accurate),
        None => posterior(table),
    }
}

/// The advice's `leaders`, with no more work than it takes to be sure of them.
pub(super) fn leaders_of(table: &Table) -> Vec<usize> {
    match table.open_weights() {
        Some(_) => leaders(&open_posterior(table, Until::LeaderIsClear)),
        None => fixed_leaders(table),
    }
}

/// The advice for someone who can spend no more than `budget` on the next cell or look-up.
pub(super) fn advice_within(
    table: &Table,
    budget: f64,
    progress: &mut dyn FnMut(f64),
) -> BayesianAdvice {
    let Some(open) = table.open_weights() else {
        let assessment = Assessment::new(table, None, progress);
        let mut advice = assessment.advice(table, assessment.standing(), &leaders_of, budget);
        looks::offer(table, &assessment, &mut advice, budget);
        advice.lead = Lead::of(table, &assessment.beliefs, &advice);
        return advice;
    };
    let draws = Draws::new(table);
    let at_means = table.with_weight_shares(&draws.means);
    let assessment = Assessment::new(&at_means, None, progress);
    let beliefs = &assessment.beliefs;
    let mut advice = assessment.advice(
        table,
        open_weights::standing(table, beliefs),
        &leaders_of,
        budget,
    );
    looks::offer(&at_means, &assessment, &mut advice, budget);

    if matches!(advice.stop, None | Some(Stop::Cost)) {
        // "About the same" takes two answers.
        let has_room = open.stated.answers.len() + 2 <= MAX_ANSWERS;
        advice.question = has_room
            .then(|| best_question(table, beliefs, &advice.posterior, &draws.shares))
            .flatten()
            .filter(|question| is_better_step(question, table, &assessment, &advice));
        if advice.question.is_some() {
            (advice.stop, advice.look_on) = (None, None);
        } else if beliefs.options.iter().all(|belief| belief.open.is_empty()) {
            advice.stop = Some(Stop::Complete);
        }
    }
    advice.lead = Lead::of(table, beliefs, &advice);
    advice.weight_shares = Some(draws.means);
    advice
}

/// Whether a question brings at least as much worth for its cost as any cell or look-up does.
fn is_better_step(
    question: &TradeQuestion,
    table: &Table,
    assessment: &Assessment,
    advice: &BayesianAdvice,
) -> bool {
    if advice.next.is_none() {
        return true;
    }
    let open = Candidates::new(table, &assessment.beliefs, &assessment.cells, f64::INFINITY);
    let (mut cheapest, mut best_rate) = (f64::INFINITY, 0.0);
    for cell in &open.cells {
        cheapest = cheapest.min(table.cost(cell.option, cell.cue));
        best_rate = f64::max(best_rate, cell.worth_gain / open.price(cell));
    }
    for look in &advice.looks {
        best_rate = best_rate.max(look.worth_gain_per_cost);
    }
    question.worth_gain / (QUESTION_COST * cheapest) >= best_rate
}
