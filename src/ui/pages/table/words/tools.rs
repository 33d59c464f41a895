//! The words of what-if, the plan and naive Bayes.

use super::{advice, cell, grid};
use crate::model::advice::{
    Branch, Curve, Cut, Look, NaiveBayes, Plan, PlanStep, Turn, Varied, WeightRange, likeliest,
};
use crate::model::numeric::highest;
use crate::sheet::Entry;
use crate::ui::format::percent_in_sentence;
pub use crate::ui::messages::table_tools::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::count;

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

fn names(analysis: &Analysis, options: &[usize]) -> String {
    if options.is_empty() {
        "no option".to_owned()
    } else {
        advice::choice(analysis, options)
    }
}

fn chance(value: f64) -> String {
    percent_in_sentence(value, value > 1.0 - 1e-12)
}

pub fn with_unit(name: &str, unit: Option<&str>) -> String {
    unit.map_or_else(|| name.to_owned(), |unit| format!("{name}, {unit}"))
}

fn leaders_at_ends(analysis: &Analysis, curve: &Curve) -> [Vec<usize>; 2] {
    [curve.posteriors.first(), curve.posteriors.last()].map(|posterior| {
        posterior
            .map(|posterior| likeliest(posterior, analysis.table.choose()))
            .unwrap_or_default()
    })
}

pub fn curve_title(analysis: &Analysis, curve: &Curve) -> String {
    match leaders_at_ends(analysis, curve) {
        [low, high] if analysis.table.choose() > 1 => format!(
            "At low values: {}. At high ones: {}",
            names(analysis, &low),
            names(analysis, &high)
        ),
        [low, high] if low == high => format!("{} leads at both ends", names(analysis, &low)),
        [low, high] => format!(
            "{} leads at low values, {} at high ones",
            names(analysis, &low),
            names(analysis, &high)
        ),
    }
}

pub fn curve_finding(analysis: &Analysis, name: &str, varied: Varied, curve: &Curve) -> String {
    let [low, _] = leaders_at_ends(analysis, curve);
    match curve.break_even {
        Some(found) if let Varied::Cell { cue, .. } = varied => {
            format!("{name}: {}", advice::break_even(analysis, cue, found))
        }
        Some(found) => format!("{name}: {}", advice::break_even_factor(analysis, found)),
        None if curve
            .posteriors
            .iter()
            .any(|posterior| likeliest(posterior, analysis.table.choose()) != low) =>
        {
            format!("{name} can change the choice, but at no single break-even value.")
        }
        None if low == curve.leaders => {
            format!("No usual value of {name} would change the choice.")
        }
        None => format!(
            "Once {name} is known, the choice is {}, whatever its value.",
            names(analysis, &low)
        ),
    }
}

pub fn turn(analysis: &Analysis, turn: &Turn) -> String {
    format!(
        "at {}: {}",
        analysis.numbers().precise(turn.weight),
        advice::pick(analysis, &turn.leaders)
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
        Some((cue, weight, turn)) => format!(
            "The choice is most sensitive to {}: a weight of {} instead of {} makes it {}.",
            analysis.weight_name(cue),
            numbers.precise(turn.weight),
            numbers.rounded(weight),
            names(analysis, &turn.leaders)
        ),
        None => "No single weight can change the choice.".to_owned(),
    }
}

pub fn cell_text(text: String, entry: &Entry) -> String {
    match entry {
        Entry::SetAside(_) => format!("{text}, {}", grid::set_aside()),
        Entry::Between {
            is_unobtainable: true,
            ..
        }
        | Entry::Typo {
            is_unobtainable: true,
            ..
        } => format!("{text}, {}", grid::unobtainable()),
        Entry::Unobtainable => grid::unobtainable().to_owned(),
        Entry::Unknown => grid::unknown().to_owned(),
        Entry::Known(_) | Entry::Estimate(_) | Entry::Between { .. } | Entry::Typo { .. } => text,
    }
}

pub fn plan_finding(analysis: &Analysis, plan: &Plan, budget: f64) -> String {
    let (first, budget) = (&plan.steps[0], analysis.numbers().rounded(budget));
    if first.look.is_none() {
        return format!(
            "With {budget} to spend, no look helps. Choose {}.",
            names(analysis, &first.leaders)
        );
    }
    format!(
        "With {budget} to spend, this plan raises your chance of choosing the best from {} to {}{}, and costs {} on average.",
        chance(first.chance),
        if plan.exact { "" } else { "about " },
        chance(plan.chance),
        analysis.numbers().rounded(plan.expected_cost)
    )
}

pub fn step(analysis: &Analysis, step: &PlanStep) -> String {
    match &step.look {
        Some(look) => {
            let value = cell(analysis, look.option, look.cue);
            let then = if look.branches.is_empty() {
                ", and go on from there"
            } else {
                ""
            };
            match look.look.map(|index| &analysis.sheet.looks[index].name) {
                Some(name) => format!("{name}, for {value}{then}."),
                None if look.cost == 0.0 => {
                    format!("The same look-up also tells you {value}{then}.")
                }
                None => format!("Find out {value}{then}."),
            }
        }
        None if step.leaders.is_empty() => "Stop, since no option meets every must.".to_owned(),
        None => format!(
            "Stop, and choose {} ({}).",
            names(analysis, &step.leaders),
            chance(step.chance)
        ),
    }
}

pub fn outcome(analysis: &Analysis, cue: usize, branch: &Branch) -> String {
    let value = |value: f64| analysis.value_with_unit(cue, value);
    match (branch.from, branch.to) {
        (Some(from), Some(to)) if from == to => value(from),
        (Some(from), Some(to)) => {
            let low = if branch.includes_from { "" } else { "over " };
            let high = if branch.includes_to { "" } else { "under " };
            format!(
                "{low}{} to {high}{}",
                analysis.range_start(cue, from),
                value(to)
            )
        }
        (Some(from), None) if branch.includes_from => format!("{} or more", value(from)),
        (Some(from), None) => format!("over {}", value(from)),
        (None, Some(to)) if branch.includes_to => format!("{} or less", value(to)),
        (None, Some(to)) => format!("under {}", value(to)),
        (None, None) => "any value".to_owned(),
    }
}

pub fn if_outcome(outcome: &str, probability: f64) -> String {
    format!("If {outcome} ({}):", chance(probability))
}

pub fn seen(analysis: &Analysis, look: &Look, branch: &Branch) -> String {
    format!(
        "{} is {}",
        cell(analysis, look.option, look.cue),
        outcome(analysis, look.cue, branch)
    )
}

pub fn supposing(story: &[String]) -> String {
    if story.is_empty() {
        "First: ".to_owned()
    } else {
        format!("Suppose that {}. ", story.join(", and "))
    }
}

pub fn cut(cut: &Cut) -> String {
    let figures = if cut.is_counted {
        ""
    } else {
        " Its figures count only the listed steps."
    };
    format!(
        "The plan is long, so some paths stop after {} until you enter values.{figures}",
        count(cut.after_looks, "look")
    )
}

pub fn spent(analysis: &Analysis, spent: f64, budget: f64) -> String {
    let [spent, budget, left] =
        [spent, budget, (budget - spent).max(0.0)].map(|amount| analysis.numbers().rounded(amount));
    format!("You have spent {spent} of {budget}, leaving {left}.")
}

pub fn naive_finding(analysis: &Analysis, result: &NaiveBayes) -> String {
    let next = result.next.map_or(String::new(), |next| {
        format!(" Find out {} next.", cell(analysis, next.option, next.cue))
    });
    format!(
        "By validities, {} leads with {}.{next}",
        names(analysis, &result.leaders),
        percent_in_sentence(highest(&result.posterior), false)
    )
}

/// A way of using the table on another page.
pub struct OtherUse {
    pub name: &'static str,
    pub help: &'static str,
}

pub const STAIRCASE: OtherUse = OtherUse {
    name: "A staircase of cues",
    help: "Read the cues one by one, and stop at a chosen confidence.",
};
pub const RACE: OtherUse = OtherUse {
    name: "A race of options",
    help: "Race the options as competing accumulators.",
};
pub const SITUATIONS: OtherUse = OtherUse {
    name: "Stored situations",
    help: "Match new readings to the rows, for up to 30 options and 12 cues.",
};
pub const GOALS: OtherUse = OtherUse {
    name: "Two goals",
    help: "Tag each cue local or global, and see which options can ever win.",
};
