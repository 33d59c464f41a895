//! Chooses the messages that tell a strategy's working.

use crate::model::numeric::{round_step, round_to_step};
use crate::model::strategy::{Estimates, LinearModel, Stage, Strategy, Utility, Verdict, Weights};
use crate::model::table::{Direction, PriorOrigin};
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_working::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

/// A cell's score as a sign, and what is said for it. `None` where values score by how much.
pub fn sign(
    strategy: Strategy,
    verdict: &Verdict,
    option: usize,
    cue: usize,
) -> Option<(&'static str, &'static str)> {
    let utility = verdict.utilities[option][cue];
    (!verdict.cutoffs.is_empty()).then_some(match utility {
        0.0 => ("✗", sign_not_good()),
        1.0 => ("✓", sign_good()),
        _ if has_standards(strategy) => ("✓", sign_good_enough()),
        _ => ("½", sign_middling()),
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
        Strategy::WeightedAdditive => idea_weighted_additive(),
        Strategy::EqualWeights => idea_equal_weights(),
        Strategy::Tallying => idea_tallying(),
        Strategy::TakeTwo => idea_take_two(),
        Strategy::TakeTheBest => idea_take_the_best(),
        Strategy::EliminationByAspects => idea_elimination(),
        Strategy::Satisficing => idea_satisficing(),
        Strategy::Own => idea_own(),
    }
}

/// How it scores a value and an unknown.
pub fn method(strategy: Strategy, model: &LinearModel) -> String {
    let scoring = match model.utility {
        _ if has_standards(strategy) => scores_by_standard(),
        Utility::Continuous => scores_by_how_much(),
        Utility::Binary => scores_good_or_not(),
        Utility::ThreeState => scores_three_ways(),
    };
    let unknown = match (model.estimates, model.utility) {
        (Estimates::Average, _) => unknown_is_average(),
        (Estimates::Positive, _) => unknown_is_best(),
        (Estimates::Negative, _) => unknown_is_worst(),
        (Estimates::None, Utility::Continuous) => unknown_is_zero(),
        (Estimates::None, _) => unknown_is_not_good(),
    };
    let combining = match model.weights {
        _ if strategy != Strategy::Own => "",
        Weights::Ranked => combines_in_order(),
        Weights::Equal => combines_equally(),
        Weights::Cue => combines_by_weight(),
    };
    sentences![scoring, unknown, combining]
}

pub fn cells_needed(analysis: &Analysis, verdict: &Verdict) -> String {
    match (
        verdict.cells_read,
        analysis.option_count() * analysis.cue_count(),
    ) {
        (read, all) if read == all => needed_all(all),
        (read, all) => needed_some(read, all),
    }
}

pub fn conclusion(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> String {
    if verdict.chosen.is_empty() {
        return all_fail_a_must().to_owned();
    }
    let names = list(&analysis.option_names(&verdict.chosen), Joint::And);
    let score = verdict.scores.get(verdict.chosen[0]).copied();
    match (score, verdict.chosen.len()) {
        (Some(score), 1) if strategy == Strategy::Tallying => most_good_cues(names, score as usize),
        (Some(score), _) if strategy == Strategy::Tallying => {
            tie_in_good_cues(score as usize, names)
        }
        (Some(_), 1) => highest_total(names),
        (Some(_), _) => tie_in_total(names),
        (None, _) if strategy == Strategy::Satisficing => match verdict.steps.last() {
            Some(last) if last.ahead.is_empty() => lowers_standards(names),
            _ => first_good_enough(names),
        },
        (None, 1) => one_left(names),
        (None, _) => tie_on_every_cue(names),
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
            return always_the_same().to_owned();
        }
        if let Some(ideal) = cue.ideal.filter(|_| settings.direction.is_none()) {
            let step = analysis.numbers().precise(sd);
            return worse_with_distance(step, super::grid::interval(analysis, index, ideal));
        }
        // Fine enough, beside the sd, that the scores come out the same by hand to two decimals.
        let [mean, sd] = [mean, sd].map(|value| {
            analysis
                .numbers()
                .shown(round_to_step(value, round_step(sd) / 1000.0))
        });
        let formula = match direction {
            Direction::Higher => formula_for_more(mean, sd),
            Direction::Lower => formula_for_less(mean, sd),
        };
        return match analysis.sheet.cues[index].labels() {
            Some([first, .., last]) => formula_for_words(formula, first, last, cue.word_count - 1),
            _ => formula,
        };
    };
    if let Some(ideal) = cue.ideal.filter(|_| settings.direction.is_none()) {
        return good_in_range(super::grid::interval(analysis, index, ideal));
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
                nothing_is_good().to_owned()
            } else {
                good_is(list(&good, Joint::Or))
            }
        }
        None if !cue.prior.is_normal()
            && cue.origin == PriorOrigin::Derived
            && (0.0..1.0).contains(&bar)
            && bar > 0.0 =>
        {
            good_is(if direction == Direction::Higher {
                "1"
            } else {
                "0"
            })
        }
        None => {
            let bar = analysis.with_unit(index, analysis.numbers().precise(bar));
            match direction {
                Direction::Higher => good_is_over(bar),
                Direction::Lower => good_is_under(bar),
            }
        }
    }
}

fn standard(analysis: &Analysis, cue: usize, direction: Direction, cutoff: f64) -> String {
    match analysis.sheet.cues[cue].labels() {
        Some(labels) => {
            let levels = (0..labels.len())
                .filter(|&level| direction.sign() * (level as f64 - cutoff) >= 0.0);
            match &levels
                .map(|level| labels[level].clone())
                .collect::<Vec<_>>()[..]
            {
                [] => nothing_is_enough().to_owned(),
                enough => words_are_enough(list(enough, Joint::Or)),
            }
        }
        None => {
            let amount = analysis.with_unit(cue, analysis.numbers().precise(cutoff));
            match direction {
                Direction::Higher => more_is_enough(amount),
                Direction::Lower => less_is_enough(amount),
            }
        }
    }
}

/// What the strategy looks at in one step, and what comes of it.
pub fn step(analysis: &Analysis, strategy: Strategy, verdict: &Verdict, index: usize) -> String {
    let (step, earlier) = (&verdict.steps[index], &verdict.steps[..index]);
    let names = |options: &[usize]| list(&analysis.option_names(options), Joint::And);
    let is_zero = |option: &usize| verdict.utilities[*option][step.cue] == 0.0;
    let outcome = match step.stage {
        Stage::Points if step.ahead.is_empty() && step.read.iter().all(is_zero) => {
            no_point_as_none_is_good().to_owned()
        }
        Stage::Points if step.ahead.is_empty() => no_point_as_all_are_good().to_owned(),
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
                [] => first_point(names(&step.ahead)),
                second => second_point(names(second)),
            }
        }
        Stage::Screening if step.ahead.is_empty() => is_dropped(names(&step.read)),
        Stage::Screening => passes(names(&step.read)),
        Stage::Elimination if step.ahead.len() == step.read.len() => {
            match step.read.iter().all(is_zero) {
                true => all_stay_as_none_is_good(),
                false => all_stay_as_equal(),
            }
            .to_owned()
        }
        Stage::Elimination => {
            let mut dropped = step.read.clone();
            dropped.retain(|option| step.ahead.binary_search(option).is_err());
            drop_out(names(&dropped), dropped.len())
        }
    };
    let starts_tie_break = earlier.last().is_some_and(|last| last.stage != step.stage);
    let looks = looks_at(
        analysis.cue_name(step.cue),
        yardstick(analysis, strategy, verdict, step.cue),
    );
    sentences![starts_tie_break.then_some(tie_break()), looks, outcome]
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
            caveat_cutoff_is_mean(),
        ),
        (
            known_counts.contains(&1) && !has_standards(strategy),
            caveat_lone_value(),
        ),
        (
            is_ranked && !has_standards(strategy) && known_counts.iter().any(|&known| known > 2),
            caveat_all_good_stay(),
        ),
        (is_ranked && level_weights, caveat_equal_weights()),
    ]
    .into_iter()
    .filter_map(|(applies, text)| applies.then_some(text))
    .collect()
}
