//! A strategy's working, in words.

use crate::model::numeric::{round_step, round_to_step};
use crate::model::strategy::{
    Estimates, LinearModel, Stage, Step, Strategy, Utility, Verdict, Weights,
};
use crate::model::table::{Direction, PriorOrigin};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

pub const ARITHMETIC: &str = "The arithmetic";
pub const TOTAL: &str = "Total";
/// A score's sign in the grid, and what is said for it.
pub const GOOD: (&str, &str) = ("✓", "good");
pub const NOT_GOOD: (&str, &str) = ("✗", "not good");
pub const MIDDLING: (&str, &str) = ("½", "½, middling");

pub fn method(strategy: Strategy, model: &LinearModel) -> String {
    let scoring = match model.utility {
        Utility::Continuous => {
            "Each value scores how many steps it is better than its cue’s mean. A step is the amount that the cue’s weight is for, or else one spread (sd)."
        }
        Utility::Binary => "A value is good (✓) if it beats its cue’s cutoff.",
        Utility::ThreeState => {
            "A value scores 1 if it beats its cue’s cutoff, ½ if it is level with it, and 0 if it is worse."
        }
    };
    let unknown = match (model.estimates, model.utility) {
        (Estimates::Average, _) => "An unknown counts as average (the median).",
        (Estimates::Positive, _) => "An unknown counts as the best value.",
        (Estimates::Negative, _) => "An unknown counts as the worst value.",
        (Estimates::None, Utility::Continuous) => "An unknown scores 0.",
        (Estimates::None, _) => "An unknown is not good.",
    };
    let combining = match (strategy, model.weights) {
        (Strategy::TakeTwo, _) => {
            "Go down the cues by weight, and pick the first option to be good on two that not all are good on."
        }
        (_, Weights::Ranked) => {
            "Go down the cues by weight, and on each drop the options that are behind."
        }
        (Strategy::Tallying, _) => "Count the good values.",
        (_, Weights::Equal) => "Add up the scores.",
        (_, Weights::Cue) => "Add up weight × score.",
    };
    format!("{scoring} {unknown} {combining}")
}

pub fn conclusion(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> String {
    if verdict.chosen.is_empty() {
        return "Every option fails a must.".to_owned();
    }
    let names = list(&analysis.option_names(&verdict.chosen), "and");
    let score = verdict.scores.get(verdict.chosen[0]).copied();
    match (score, verdict.chosen.len()) {
        (Some(score), 1) if strategy == Strategy::Tallying => {
            format!("{names} has most: {}.", count(score as usize, "good cue"))
        }
        (Some(score), _) if strategy == Strategy::Tallying => format!(
            "Tie: tallying counts {} each for {names}.",
            count(score as usize, "good cue")
        ),
        (Some(_), 1) => format!("{names} has the highest total."),
        (Some(_), _) => format!("Tie: {names} have the same total."),
        (None, 1) => format!("That leaves {names}."),
        (None, _) => format!("Tie: no cue tells {names} apart."),
    }
}

/// What a cue's values are measured against.
pub fn yardstick(
    analysis: &Analysis,
    model: &LinearModel,
    verdict: &Verdict,
    index: usize,
) -> String {
    let (cue, settings) = (&analysis.table.cues()[index], model.settings(index));
    let direction = settings.direction.unwrap_or(cue.direction);
    let Some(&cutoff) = verdict.cutoffs.get(index) else {
        let (mean, sd) = analysis.scale_for_strategies(index);
        if sd == 0.0 {
            return "always the same".to_owned();
        }
        if let Some(ideal) = cue.ideal.filter(|_| settings.direction.is_none()) {
            let step = analysis.numbers().precise(sd);
            return format!(
                "worse by 1 for every {step} away from {}",
                super::grid::interval(analysis, index, ideal)
            );
        }
        // Fine enough, beside the sd, that the scores come out the same by hand to two decimals.
        let [mean, sd] = [mean, sd].map(|value| {
            analysis
                .numbers()
                .shown(round_to_step(value, round_step(sd) / 1000.0))
        });
        let formula = match direction {
            Direction::Higher => format!("(value − {mean}) ÷ {sd}"),
            Direction::Lower => format!("({mean} − value) ÷ {sd}"),
        };
        return match analysis.sheet.cues[index].labels() {
            Some([first, .., last]) => format!(
                "{formula}, counting from {first} as 0 to {last} as {}",
                cue.word_count - 1
            ),
            _ => formula,
        };
    };
    if let Some(ideal) = cue.ideal.filter(|_| settings.direction.is_none()) {
        return format!("good is {}", super::grid::interval(analysis, index, ideal));
    }
    let bar = cutoff + direction.sign() * settings.threshold.unwrap_or(0.0);
    match analysis.sheet.cues[index].labels() {
        Some(labels) => {
            let good: Vec<String> = (0..labels.len())
                .filter(|&level| direction.sign() * (level as f64 - bar) > 0.0)
                .map(|level| labels[level].clone())
                .collect();
            if good.is_empty() {
                "nothing is good".to_owned()
            } else {
                format!("good is {}", list(&good, "or"))
            }
        }
        None if !cue.prior.is_normal()
            && cue.origin == PriorOrigin::Derived
            && (0.0..1.0).contains(&bar)
            && bar > 0.0 =>
        {
            format!("good is {}", u8::from(direction == Direction::Higher))
        }
        None => format!(
            "good is {} {}",
            if direction == Direction::Higher {
                "over"
            } else {
                "under"
            },
            analysis.numbers().precise(bar)
        ),
    }
}

/// `scored` lists the options that earned a point at an earlier step.
pub fn step(analysis: &Analysis, step: &Step, verdict: &Verdict, scored: &[usize]) -> String {
    let names = |options: &[usize]| list(&analysis.option_names(options), "and");
    let all_good = step
        .read
        .iter()
        .all(|&option| verdict.utilities[option][step.cue] == 1.0);
    let (second, first): (Vec<usize>, Vec<usize>) = step
        .ahead
        .iter()
        .partition(|option| scored.contains(option));
    match step.stage {
        Stage::Points if step.ahead.is_empty() => format!(
            "{} good, so no points.",
            if all_good { "All are" } else { "None is" }
        ),
        Stage::Points if second.is_empty() => format!("A point for {}.", names(&first)),
        Stage::Points => format!("A second point for {}.", names(&second)),
        Stage::Screening => String::new(),
        Stage::Elimination if step.ahead.len() == step.read.len() => {
            "It does not tell them apart.".to_owned()
        }
        Stage::Elimination => {
            let dropped: Vec<usize> = step
                .read
                .iter()
                .copied()
                .filter(|option| step.ahead.binary_search(option).is_err())
                .collect();
            format!(
                "{} {} out.",
                names(&dropped),
                if dropped.len() == 1 { "drops" } else { "drop" }
            )
        }
    }
}

pub const TIE_BREAK: &str =
    "No single option reached two points, so take-the-best decides (our addition):";

/// What surprises people about derived cutoffs, where it applies.
pub fn caveats(analysis: &Analysis, model: &LinearModel, verdict: &Verdict) -> Vec<&'static str> {
    let table = &analysis.table;
    let is_derived = |cue: &&usize| {
        let checked = &table.cues()[**cue];
        checked.origin == PriorOrigin::Derived
            && checked.prior.is_normal()
            && checked.cutoff.is_none()
            && !verdict.cutoffs.is_empty()
    };
    let known_counts: Vec<usize> = verdict
        .cue_order
        .iter()
        .filter(is_derived)
        .map(|&cue| {
            table
                .rows()
                .iter()
                .filter(|row| row[cue].is_in_use())
                .count()
        })
        .collect();
    let is_ranked = model.weights == Weights::Ranked;
    let level_weights = table
        .cues()
        .iter()
        .all(|cue| cue.weight == table.cues()[0].weight)
        && model.cues.is_empty()
        && analysis.cue_count() > 1;
    [
        (
            known_counts.iter().any(|&known| known > 0),
            "Where a cue’s usual values are not set, its cutoff is the mean of its known values.",
        ),
        (
            known_counts.contains(&1),
            "A lone known value is its own cutoff, so it is not good.",
        ),
        (
            is_ranked && known_counts.iter().any(|&known| known > 2),
            "Every option that beats the cutoff stays in, not just the best.",
        ),
        (
            is_ranked && level_weights,
            "The weights are equal, so the cues go in the table’s order.",
        ),
    ]
    .into_iter()
    .filter_map(|(applies, text)| applies.then_some(text))
    .collect()
}

pub fn only_top(shown: usize) -> String {
    format!("The {shown} highest are shown. The table marks every cell’s score.")
}
