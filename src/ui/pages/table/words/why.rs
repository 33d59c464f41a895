//! Why the advice is what it is, and what the measures say of this table, in words.

use super::cell;
use crate::model::advice::{
    BayesianAdvice, CellGains, DecidingCell, Next, Stop, is_first_of_its_cue,
};
use crate::ui::format::{percent_in_sentence, whole_percent};
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_why::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::words::{count, list};

/// With less probability gain than this, a value is not expected to change the choice.
const LONG_SHOT: f64 = 0.005;

/// A short reason, and then what supports it.
pub fn reason(analysis: &Analysis, bayesian: &BayesianAdvice, step: NextStep) -> [String; 2] {
    let [reason, support] = match step {
        NextStep::Cell(next) => {
            return [
                for_cell(analysis, bayesian, next),
                sentences![
                    principle(),
                    heavier_cues(analysis, next),
                    gain(analysis, bayesian, next)
                ],
            ];
        }
        NextStep::Question => [
            "The best option depends on how much each cue matters to you.",
            "Right now, your answer helps more than any value would.",
        ],
        NextStep::LookUp(index)
            if analysis
                .sheet
                .still_to_reveal(&analysis.sheet.looks[index])
                .len()
                == 1 =>
        {
            [
                "For its cost, it does most to improve your choice.",
                principle(),
            ]
        }
        NextStep::LookUp(_) => [
            "It tells you several values for one cost.",
            "That is a better buy than any single value.",
        ],
        NextStep::Choose
            if bayesian.stop == Some(Stop::Complete) && analysis.has_unobtainable_cells() =>
        {
            [
                "Some values cannot be found out.",
                "The chances allow for what they might be.",
            ]
        }
        NextStep::Choose if bayesian.stop == Some(Stop::Complete) => [
            "There is nothing more to find out that could help.",
            principle(),
        ],
        NextStep::Choose if bayesian.stop == Some(Stop::Cost) => [
            "Looking further is likely to cost more than it gains.",
            principle(),
        ],
        NextStep::Choose if bayesian.stop == Some(Stop::SmallLoss) => {
            ["No other option is likely to be much better.", principle()]
        }
        NextStep::Choose => [
            "What is still unknown could hardly overturn the choice.",
            principle(),
        ],
        NextStep::Direction(_) | NextStep::NoneQualifies => ["", ""],
    };
    [reason, support].map(str::to_owned)
}

/// How far a cue's usual variation moves a score.
fn influence(analysis: &Analysis, cue: usize) -> f64 {
    let cue = &analysis.table.cues()[cue];
    cue.worth_of(cue.sd)
}

fn for_cell(analysis: &Analysis, bayesian: &BayesianAdvice, next: Next) -> String {
    let (cue, option) = (
        analysis.cue_name(next.cue),
        analysis.option_name(next.option),
    );
    let winner = bayesian.break_even.and_then(|found| found.winner);
    let leads = bayesian.leaders.contains(&next.option);
    let standing = match bayesian.swing {
        None if !is_first_of_its_cue(&analysis.table, next.cue) => {
            return format!("{cue} for {option} is expected to improve your choice most.");
        }
        None => {
            return format!(
                "No option has a value for {cue} yet. Two values will show how the options differ."
            );
        }
        Some(DecidingCell::NoSingleCell) => {
            return format!(
                "Only several values together can change the choice. {cue} for {option} is the best start."
            );
        }
        Some(DecidingCell::DearerCell) => {
            return format!(
                "{cue} for {option} cannot change the choice alone, but it removes much doubt for little cost."
            );
        }
        Some(DecidingCell::Next) if analysis.table.choose() > 1 => {
            format!("its value for {option} could change which options are chosen")
        }
        Some(DecidingCell::Next) if leads && bayesian.leaders.len() > 1 => {
            format!("its value for {option} could break the tie")
        }
        Some(DecidingCell::Next) if leads => format!("{option} could lose its lead on it"),
        Some(DecidingCell::Next) if winner.is_none_or(|winner| winner == next.option) => {
            match analysis.gains(next.option, next.cue) {
                Some(gains) if gains.probability_gain < LONG_SHOT => {
                    format!("an unusually good value could still make {option} win")
                }
                _ => format!("{option} is close enough to win"),
            }
        }
        Some(DecidingCell::Next) => {
            format!("its value for {option} could change which option leads")
        }
    };
    let influences: Vec<f64> = (0..analysis.cue_count())
        .map(|cue| influence(analysis, cue))
        .filter(|&influence| influence > 0.0)
        .collect();
    let (own, is_like) = (influence(analysis, next.cue), |a: f64, b: f64| {
        (a - b).abs() <= 0.05 * a.max(b)
    });
    match analysis.table.cues()[next.cue].must {
        Some(_) => format!("An option can be ruled out on {cue}, and {standing}."),
        None if influences.iter().all(|&other| is_like(own, other)) => {
            format!("{cue} counts as much as any other cue, and {standing}.")
        }
        None if own >= crate::model::numeric::mean(&influences) => {
            format!("{cue} counts a lot, and {standing}.")
        }
        None => format!("{cue} counts for less than some cues, but {standing}."),
    }
}

/// The reader may wonder why the advice passes over the cues that count for more.
fn heavier_cues(analysis: &Analysis, next: Next) -> Option<String> {
    let is_known = |cue: usize| {
        analysis
            .table
            .rows()
            .iter()
            .all(|row| row[cue].value().is_some())
    };
    let heavier: Vec<usize> = (0..analysis.cue_count())
        .filter(|&cue| {
            influence(analysis, cue) > 1.05 * influence(analysis, next.cue) && is_known(cue)
        })
        .collect();
    match &analysis.cue_names(&heavier)[..] {
        [] => None,
        [only] => Some(format!(
            "{only} counts for more, but is already known for every option."
        )),
        several => Some(format!(
            "{} count for more, but are already known for every option.",
            list(several, Joint::And)
        )),
    }
}

fn gain(analysis: &Analysis, bayesian: &BayesianAdvice, next: Next) -> Option<String> {
    (analysis.table.choose() == 1).then_some(())?;
    let (own, now) = (
        analysis.gains(next.option, next.cue)?,
        bayesian.posterior[*bayesian.leaders.first()?],
    );
    let after = |gains: &CellGains| now + gains.probability_gain;
    let shown = |chance: f64| percent_in_sentence(chance, false);
    if whole_percent(after(own)) <= whole_percent(now) {
        return None;
    }
    let others = bayesian
        .cells
        .iter()
        .filter(|other| (other.option, other.cue) != (next.option, next.cue));
    let rival = others
        .max_by(|a, b| a.probability_gain.total_cmp(&b.probability_gain))
        .and_then(|rival| {
            let name = cell(analysis, rival.option, rival.cue);
            if whole_percent(after(rival)) < whole_percent(after(own)) {
                return Some(format!(
                    "The next best, {name}, would give {}.",
                    shown(after(rival))
                ));
            }
            let is_dearer = analysis.sheet.cost(rival.option, rival.cue)
                > analysis.sheet.cost(next.option, next.cue);
            is_dearer.then(|| format!("{name} would give {}, but costs more.", shown(after(rival))))
        });
    Some(sentences![
        format!(
            "Knowing {} raises your chance of choosing the best from {} to {}, on average.",
            cell(analysis, next.option, next.cue),
            shown(now),
            shown(after(own))
        ),
        rival
    ])
}

pub fn option_imbalance(analysis: &Analysis) -> String {
    let rows = analysis.table.rows();
    let known = |option: &usize| rows[*option].iter().filter(|cell| cell.is_in_use()).count();
    let [most, fewest] = [
        (0..rows.len()).rev().max_by_key(known),
        (0..rows.len()).min_by_key(known),
    ]
    .map(|option| option.unwrap_or(0));
    let here = match known(&most) - known(&fewest) {
        0 => "All options have equally many known values, so the option imbalance is 0.".to_owned(),
        gap => format!(
            "{} has {} and {} has {}, so the option imbalance is {gap}.",
            analysis.option_name(most),
            count(known(&most), "known value"),
            analysis.option_name(fewest),
            known(&fewest)
        ),
    };
    let has_set_aside = rows
        .iter()
        .flatten()
        .any(|cell| cell.value().is_some() && !cell.is_in_use());
    let set_aside = if has_set_aside {
        " Values set aside count as unknown here."
    } else {
        ""
    };
    format!(
        "{here} When it is high, a heuristic may favour an option just for being better known.{set_aside}"
    )
}

pub fn cue_balance(analysis: &Analysis) -> String {
    let complete: Vec<usize> = (0..analysis.cue_count())
        .filter(|&cue| analysis.table.rows().iter().all(|row| row[cue].is_in_use()))
        .collect();
    let here = match &analysis.cue_names(&complete)[..] {
        [] => "No cue is known for every option, so the cue balance is 0.".to_owned(),
        [only] => format!("Only {only} is known for every option, so the cue balance is 1."),
        several => format!(
            "{} are known for every option, so the cue balance is {}.",
            list(several, Joint::And),
            several.len()
        ),
    };
    format!("{here} When it is high, a heuristic can compare like with like.")
}
