//! A strategy's working, in words.

use crate::model::numeric::{round_step, round_to_step};
use crate::model::strategy::{Estimates, LinearModel, Stage, Strategy, Utility, Verdict, Weights};
use crate::model::table::{Direction, PriorOrigin};
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_working::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

/// A cell's score as a sign, and what is said for it. `None` where values score by how much.
pub fn sign(
    strategy: Strategy,
    verdict: &Verdict,
    option: usize,
    cue: usize,
) -> Option<(&'static str, &'static str)> {
    let utility = verdict.utilities[option][cue];
    (!verdict.cutoffs.is_empty()).then_some(match utility {
        0.0 => ("✗", "not good"),
        1.0 => ("✓", "good"),
        _ if has_standards(strategy) => ("✓", "good enough"),
        _ => ("½", "½, middling"),
    })
}

fn has_standards(strategy: Strategy) -> bool {
    matches!(
        strategy,
        Strategy::EliminationByAspects | Strategy::Satisficing
    )
}

/// What a strategy does, before any detail.
pub fn idea(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::WeightedAdditive => {
            "Weighted additive multiplies each value’s score by its cue’s weight, and picks the highest total."
        }
        Strategy::EqualWeights => "Equal weights adds up the scores as if all cues mattered alike.",
        Strategy::Tallying => "Tallying picks the option with the most good values.",
        Strategy::TakeTwo => {
            "Take-two is a heuristic. It goes down the cues by weight, and picks the first option that is good on two that tell the options apart."
        }
        Strategy::TakeTheBest => {
            "Take-the-best is a heuristic. It keeps the options that are good on the most important cue, and reads on only if they tie."
        }
        Strategy::EliminationByAspects => {
            "Elimination by aspects is a heuristic. It goes down the cues by weight, and drops options that fall short until one is left."
        }
        Strategy::Satisficing => {
            "Satisficing is a heuristic. It takes the first option that is good enough on every cue that counts."
        }
        Strategy::Own => "Your strategy follows the settings under “Build your own strategy”.",
    }
}

/// How it scores a value and an unknown.
pub fn method(strategy: Strategy, model: &LinearModel) -> String {
    let scoring = match model.utility {
        _ if has_standards(strategy) => {
            "A value is good enough (✓) unless it is worse than its cue’s cutoff."
        }
        Utility::Continuous => {
            "A usual value scores 0, one step better +1, and one step worse −1. A step is the cue’s “For every” amount, or else one standard deviation."
        }
        Utility::Binary => "A value is good (✓) if it beats its cue’s cutoff.",
        Utility::ThreeState => {
            "A value scores 1 if it beats its cue’s cutoff, ½ if it ties, and 0 otherwise."
        }
    };
    let unknown = match (model.estimates, model.utility) {
        (Estimates::Average, _) => "An unknown counts as average.",
        (Estimates::Positive, _) => "An unknown counts as the best value.",
        (Estimates::Negative, _) => "An unknown counts as the worst value.",
        (Estimates::None, Utility::Continuous) => "An unknown scores 0.",
        (Estimates::None, _) => "An unknown counts as not good.",
    };
    let combining = match model.weights {
        _ if strategy != Strategy::Own => "",
        Weights::Ranked => " It goes down the cues by weight, dropping options that fall behind.",
        Weights::Equal => " It adds up the scores.",
        Weights::Cue => " It adds up weight × score.",
    };
    format!("{scoring} {unknown}{combining}")
}

pub fn cells_needed(analysis: &Analysis, verdict: &Verdict) -> String {
    match (
        verdict.cells_read,
        analysis.option_count() * analysis.cue_count(),
    ) {
        (read, all) if read == all => format!("It needed all {all} cells."),
        (read, all) => format!("It needed {read} of the {all} cells."),
    }
}

pub fn conclusion(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> String {
    if verdict.chosen.is_empty() {
        return "Every option fails a must.".to_owned();
    }
    let names = list(&analysis.option_names(&verdict.chosen), Joint::And);
    let score = verdict.scores.get(verdict.chosen[0]).copied();
    match (score, verdict.chosen.len()) {
        (Some(score), 1) if strategy == Strategy::Tallying => {
            format!(
                "{names} has the most, with {}.",
                count(score as usize, "good cue")
            )
        }
        (Some(score), _) if strategy == Strategy::Tallying => format!(
            "Tie: tallying counts {} each for {names}.",
            count(score as usize, "good cue")
        ),
        (Some(_), 1) => format!("{names} has the highest total."),
        (Some(_), _) => format!("Tie: {names} have the same total."),
        (None, _) if strategy == Strategy::Satisficing => match verdict.steps.last() {
            Some(last) if last.ahead.is_empty() => format!(
                "No option is good enough on every cue. It lowers its standards and takes {names}, the first of those that got furthest."
            ),
            _ => format!("{names} is good enough on every cue, so it stops there."),
        },
        (None, 1) => format!("That leaves {names}, so it stops."),
        (None, _) => format!("Tie: no cue tells {names} apart."),
    }
}

/// What a cue's values are measured against.
pub fn yardstick(
    analysis: &Analysis,
    strategy: Strategy,
    verdict: &Verdict,
    index: usize,
) -> String {
    let (cue, settings) = (
        &analysis.table.cues()[index],
        analysis.model(strategy).settings(index),
    );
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
    if has_standards(strategy) {
        return standard(analysis, index, direction, bar);
    }
    match analysis.sheet.cues[index].labels() {
        Some(labels) => {
            let good: Vec<String> = (0..labels.len())
                .filter(|&level| direction.sign() * (level as f64 - bar) > 0.0)
                .map(|level| labels[level].clone())
                .collect();
            if good.is_empty() {
                "nothing is good".to_owned()
            } else {
                format!("good is {}", list(&good, Joint::Or))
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
            analysis.with_unit(index, analysis.numbers().precise(bar))
        ),
    }
}

fn standard(analysis: &Analysis, cue: usize, direction: Direction, cutoff: f64) -> String {
    let least = match analysis.sheet.cues[cue].labels() {
        Some(labels) => {
            let levels = (0..labels.len())
                .filter(|&level| direction.sign() * (level as f64 - cutoff) >= 0.0);
            match &levels
                .map(|level| labels[level].clone())
                .collect::<Vec<_>>()[..]
            {
                [] => "nothing".to_owned(),
                enough => list(enough, Joint::Or),
            }
        }
        None => {
            let way = if direction == Direction::Higher {
                "more"
            } else {
                "less"
            };
            format!(
                "{} or {way}",
                analysis.with_unit(cue, analysis.numbers().precise(cutoff))
            )
        }
    };
    format!("{least} is good enough")
}

/// What the strategy looks at in one step, and what comes of it.
pub fn step(analysis: &Analysis, strategy: Strategy, verdict: &Verdict, index: usize) -> String {
    let (step, earlier) = (&verdict.steps[index], &verdict.steps[..index]);
    let names = |options: &[usize]| list(&analysis.option_names(options), Joint::And);
    let is_zero = |option: &usize| verdict.utilities[*option][step.cue] == 0.0;
    let outcome = match step.stage {
        Stage::Points if step.ahead.is_empty() && step.read.iter().all(is_zero) => {
            "No option is good, so none gets a point.".to_owned()
        }
        Stage::Points if step.ahead.is_empty() => {
            "All options are good, so none gets a point.".to_owned()
        }
        Stage::Points => {
            let has_a_point =
                |option: &&usize| earlier.iter().any(|step| step.ahead.contains(option));
            match &step
                .ahead
                .iter()
                .filter(has_a_point)
                .copied()
                .collect::<Vec<_>>()[..]
            {
                [] => format!("That is a point for {}.", names(&step.ahead)),
                second => format!("That is a second point for {}.", names(second)),
            }
        }
        Stage::Screening if step.ahead.is_empty() => {
            format!("{} falls short, so it is dropped.", names(&step.read))
        }
        Stage::Screening => format!("{} passes.", names(&step.read)),
        Stage::Elimination if step.ahead.len() == step.read.len() => {
            match step.read.iter().all(is_zero) {
                true => "None of those left is good, so all stay in.",
                false => "They do equally well, so all stay in.",
            }
            .to_owned()
        }
        Stage::Elimination => {
            let mut dropped = step.read.clone();
            dropped.retain(|option| step.ahead.binary_search(option).is_err());
            match dropped.len() {
                1 => format!("{} falls short, and drops out.", names(&dropped)),
                _ => format!("{} fall short, and drop out.", names(&dropped)),
            }
        }
    };
    let starts_tie_break = earlier.last().is_some_and(|last| last.stage != step.stage);
    let looks = format!(
        "It looks at {}, where {}.",
        analysis.cue_name(step.cue),
        yardstick(analysis, strategy, verdict, step.cue)
    );
    sentences![starts_tie_break.then_some(tie_break()), looks, outcome]
}

pub fn more_steps(left_out: usize) -> String {
    format!(
        "It takes {}. The table numbers its looks in order.",
        count(left_out, "more step")
    )
}

/// What surprises people about derived cutoffs, where it applies.
pub fn caveats(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> Vec<&'static str> {
    let (table, model) = (&analysis.table, analysis.model(strategy));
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
            "Where usual values are not set, a cue’s cutoff is the mean of its known values.",
        ),
        (
            known_counts.contains(&1) && !has_standards(strategy),
            "A lone known value is its own cutoff, so it is not good.",
        ),
        (
            is_ranked && !has_standards(strategy) && known_counts.iter().any(|&known| known > 2),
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
