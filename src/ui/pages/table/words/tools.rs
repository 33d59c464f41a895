//! The words of what-if, the plan and naive Bayes.

use super::{advice, cell, grid};
use crate::model::advice::{
    Branch, Curve, Cut, Look, NaiveBayes, Plan, PlanStep, Turn, Varied, WeightRange, likeliest,
};
use crate::model::numeric::highest;
use crate::sheet::Entry;
use crate::ui::format::percent_in_sentence;
use crate::ui::kit::sentences;
use crate::ui::language::{self, Text};
pub use crate::ui::messages::table_tools::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::labelled;

pub fn weight_columns() -> [&'static str; 4] {
    [
        weight_columns_cue(),
        weight_columns_weight(),
        weight_columns_lowered(),
        weight_columns_raised(),
    ]
}

pub fn change_columns() -> [&'static str; 3] {
    [
        change_columns_what_changed(),
        change_columns_pinned(),
        change_columns_now(),
    ]
}

pub fn step_columns() -> [&'static str; 2] {
    [step_columns_step(), step_columns_then()]
}

pub fn naive_columns() -> [&'static str; 3] {
    [
        naive_columns_chance_of_being(),
        naive_columns_by_validities(),
        naive_columns_by_weights(),
    ]
}

fn chance(value: f64) -> String {
    percent_in_sentence(value, value > 1.0 - 1e-12)
}

pub fn with_unit(name: &str, unit: Option<&str>) -> String {
    unit.map_or_else(|| name.to_owned(), |unit| name_and_unit(name, unit))
}

fn leaders_at_ends(analysis: &Analysis, curve: &Curve) -> [Vec<usize>; 2] {
    [curve.posteriors.first(), curve.posteriors.last()].map(|posterior| {
        posterior
            .map(|posterior| likeliest(posterior, analysis.table.choose()))
            .unwrap_or_default()
    })
}

pub fn curve_title(analysis: &Analysis, curve: &Curve) -> String {
    let [low, high] = leaders_at_ends(analysis, curve);
    let [at_low, at_high] = [&low, &high].map(|leaders| match leaders[..] {
        [] => advice::pick(analysis, leaders),
        _ => advice::choice(analysis, leaders),
    });
    if analysis.table.choose() > 1 || low.is_empty() || high.is_empty() {
        choices_at_ends(at_low, at_high)
    } else if low == high {
        leads_at_both_ends(at_low)
    } else {
        leaders_differ_at_ends(at_low, at_high)
    }
}

pub fn curve_finding(analysis: &Analysis, name: &str, varied: Varied, curve: &Curve) -> String {
    let [low, _] = leaders_at_ends(analysis, curve);
    match curve.break_even {
        Some(found) if let Varied::Cell { cue, .. } = varied => {
            labelled(name, advice::break_even(analysis, cue, found))
        }
        Some(found) => labelled(name, advice::break_even_factor(analysis, found)),
        None if curve
            .posteriors
            .iter()
            .any(|posterior| likeliest(posterior, analysis.table.choose()) != low) =>
        {
            no_break_even(name)
        }
        None if low == curve.leaders => no_value_matters(name),
        None if low.is_empty() => none_once_known(name),
        None => choice_once_known(name, advice::choice(analysis, &low)),
    }
}

pub fn turn(analysis: &Analysis, turn: &Turn) -> String {
    at_weight(
        analysis.numbers().precise(turn.weight),
        advice::pick(analysis, &turn.leaders),
    )
}

pub fn weights_finding(analysis: &Analysis, ranges: &[WeightRange]) -> String {
    let turns = ranges.iter().enumerate().flat_map(|(cue, range)| {
        [&range.lower, &range.higher]
            .into_iter()
            .flatten()
            .map(move |turn| (cue, range.weight, turn))
    });
    let numbers = analysis.numbers();
    match turns.min_by(|a, b| {
        (a.1 - a.2.weight)
            .abs()
            .total_cmp(&(b.1 - b.2.weight).abs())
    }) {
        Some((cue, weight, turn)) => {
            let (cue, new, old) = (
                analysis.weight_name(cue),
                numbers.precise(turn.weight),
                numbers.rounded(weight),
            );
            match turn.leaders[..] {
                [] => weight_leaves_none(cue, new, old),
                _ => weight_changes_choice(cue, new, old, advice::choice(analysis, &turn.leaders)),
            }
        }
        None => no_weight_matters().to_owned(),
    }
}

pub fn cell_text(text: String, entry: &Entry) -> String {
    match entry {
        Entry::SetAside(_) => value_set_aside(text),
        Entry::Between {
            is_unobtainable: true,
            ..
        }
        | Entry::Typo {
            is_unobtainable: true,
            ..
        } => value_unobtainable(text),
        Entry::Unobtainable => grid::unobtainable().to_owned(),
        Entry::Unknown => grid::unknown().to_owned(),
        Entry::Known(_) | Entry::Estimate(_) | Entry::Between { .. } | Entry::Typo { .. } => text,
    }
}

pub fn plan_finding(analysis: &Analysis, plan: &Plan, budget: f64) -> String {
    let (first, numbers) = (&plan.steps[0], analysis.numbers());
    let (budget, cost) = (numbers.rounded(budget), numbers.rounded(plan.expected_cost));
    let (before, after) = (chance(first.chance), chance(plan.chance));
    match first.look {
        None => sentences![
            no_look_helps(budget),
            (!first.leaders.is_empty()).then(|| choose(advice::choice(analysis, &first.leaders)))
        ],
        Some(_) if plan.exact => plan_raises(budget, before, after, cost),
        Some(_) => plan_raises_roughly(budget, before, after, cost),
    }
}

pub fn step(analysis: &Analysis, step: &PlanStep) -> String {
    match &step.look {
        Some(look) => {
            let value = cell(analysis, look.option, look.cue);
            let action = match look.look {
                Some(index) => look_up_for(&analysis.sheet.looks[index].name, value),
                None if look.cost == 0.0 => same_look_up(value),
                None => find_out(value),
            };
            sentences![action, look.branches.is_empty().then(go_on)]
        }
        None if step.leaders.is_empty() => stop_with_none().to_owned(),
        None => stop_and_choose(advice::choice(analysis, &step.leaders), chance(step.chance)),
    }
}

pub fn outcome(analysis: &Analysis, cue: usize, branch: &Branch) -> String {
    let value = |value: f64| analysis.value_with_unit(cue, value);
    match (branch.from, branch.to) {
        (Some(from), Some(to)) if from == to => value(from),
        (Some(from), Some(to)) => {
            let (from, to) = (analysis.range_start(cue, from), value(to));
            match (branch.includes_from, branch.includes_to) {
                (true, true) => range_closed(from, to),
                (true, false) => range_without_top(from, to),
                (false, true) => range_without_bottom(from, to),
                (false, false) => range_open(from, to),
            }
        }
        (Some(from), None) if branch.includes_from => range_or_more(value(from)),
        (Some(from), None) => range_over(value(from)),
        (None, Some(to)) if branch.includes_to => range_or_less(value(to)),
        (None, Some(to)) => range_under(value(to)),
        (None, None) => range_any().to_owned(),
    }
}

pub fn if_outcome(outcome: &str, probability: f64) -> String {
    if_found(outcome, chance(probability))
}

pub fn seen(analysis: &Analysis, look: &Look, branch: &Branch) -> String {
    suppose(
        cell(analysis, look.option, look.cue),
        outcome(analysis, look.cue, branch),
    )
}

pub fn supposing(story: &[String]) -> String {
    match story {
        [] => first_step().to_owned(),
        _ => language::sentences(story),
    }
}

pub fn cut(cut: &Cut) -> String {
    sentences![
        paths_stop(cut.after_looks),
        (!cut.is_counted).then(only_listed_steps_count)
    ]
}

pub fn spent(analysis: &Analysis, spent: f64, budget: f64) -> String {
    let [spent, budget, left] =
        [spent, budget, (budget - spent).max(0.0)].map(|amount| analysis.numbers().rounded(amount));
    spent_so_far(spent, budget, left)
}

pub fn naive_finding(analysis: &Analysis, result: &NaiveBayes) -> String {
    let chance = percent_in_sentence(highest(&result.posterior), false);
    sentences![
        (!result.leaders.is_empty())
            .then(|| leads_by_validities(advice::choice(analysis, &result.leaders), chance)),
        (result.next).map(|next| find_out_next(cell(analysis, next.option, next.cue)))
    ]
}

/// A way of using the table on another page.
pub struct OtherUse {
    pub name: Text,
    pub help: Text,
}

pub const STAIRCASE: OtherUse = OtherUse {
    name: staircase_name,
    help: staircase_help,
};
pub const RACE: OtherUse = OtherUse {
    name: race_name,
    help: race_help,
};
pub const SITUATIONS: OtherUse = OtherUse {
    name: situations_name,
    help: situations_help,
};
pub const GOALS: OtherUse = OtherUse {
    name: goals_name,
    help: goals_help,
};
