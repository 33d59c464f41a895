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
use crate::ui::words::list;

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
        NextStep::Question => [depends_on_weights(), answer_helps_most()],
        NextStep::LookUp(index)
            if analysis
                .sheet
                .still_to_reveal(&analysis.sheet.looks[index])
                .len()
                == 1 =>
        {
            [look_up_helps_most(), principle()]
        }
        NextStep::LookUp(_) => [look_up_tells_several(), look_up_is_better_buy()],
        NextStep::Choose
            if bayesian.stop == Some(Stop::Complete) && analysis.has_unobtainable_cells() =>
        {
            [some_unobtainable(), chances_allow_for_them()]
        }
        NextStep::Choose if bayesian.stop == Some(Stop::Complete) => {
            [nothing_more_helps(), principle()]
        }
        NextStep::Choose if bayesian.stop == Some(Stop::Cost) => {
            [looking_costs_more(), principle()]
        }
        NextStep::Choose if bayesian.stop == Some(Stop::SmallLoss) => {
            [none_much_better(), principle()]
        }
        NextStep::Choose => [hardly_overturned(), principle()],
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
    let name = cell(analysis, next.option, next.cue);
    let winner = bayesian.break_even.and_then(|found| found.winner);
    let leads = bayesian.leaders.contains(&next.option);
    let standing = match bayesian.swing {
        None if !is_first_of_its_cue(&analysis.table, next.cue) => {
            return improves_most(name);
        }
        None => {
            return first_of_its_cue(cue);
        }
        Some(DecidingCell::NoSingleCell) => {
            return best_start(name);
        }
        Some(DecidingCell::DearerCell) => {
            return removes_doubt(name);
        }
        Some(DecidingCell::Next) if analysis.table.choose() > 1 => could_change_chosen(option),
        Some(DecidingCell::Next) if leads && bayesian.leaders.len() > 1 => could_break_tie(option),
        Some(DecidingCell::Next) if leads => could_lose_lead(option),
        Some(DecidingCell::Next) if winner.is_none_or(|winner| winner == next.option) => {
            match analysis.gains(next.option, next.cue) {
                Some(gains) if gains.probability_gain < LONG_SHOT => long_shot(option),
                _ => close_enough(option),
            }
        }
        Some(DecidingCell::Next) => could_change_leader(option),
    };
    let influences: Vec<f64> = (0..analysis.cue_count())
        .map(|cue| influence(analysis, cue))
        .filter(|&influence| influence > 0.0)
        .collect();
    let (own, is_like) = (influence(analysis, next.cue), |a: f64, b: f64| {
        (a - b).abs() <= 0.05 * a.max(b)
    });
    let weight = match analysis.table.cues()[next.cue].must {
        Some(_) => cue_rules_out(cue),
        None if influences.iter().all(|&other| is_like(own, other)) => cue_counts_alike(cue),
        None if own >= crate::model::numeric::mean(&influences) => cue_counts_a_lot(cue),
        None => cue_counts_less(cue),
    };
    sentences![weight, standing]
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
    let names = list(&analysis.cue_names(&heavier), Joint::And);
    (!heavier.is_empty()).then(|| heavier_are_known(names, heavier.len()))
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
                return Some(next_best_gives(name, shown(after(rival))));
            }
            let is_dearer = analysis.sheet.cost(rival.option, rival.cue)
                > analysis.sheet.cost(next.option, next.cue);
            is_dearer.then(|| dearer_gives(name, shown(after(rival))))
        });
    Some(sentences![
        raises_chance(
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
        0 => no_imbalance().to_owned(),
        gap => imbalance(
            analysis.option_name(most),
            known(&most),
            analysis.option_name(fewest),
            known(&fewest),
            gap,
        ),
    };
    let has_set_aside = rows
        .iter()
        .flatten()
        .any(|cell| cell.value().is_some() && !cell.is_in_use());
    sentences![
        here,
        imbalance_matters(),
        has_set_aside.then(set_aside_are_unknown)
    ]
}

pub fn cue_balance(analysis: &Analysis) -> String {
    let complete: Vec<usize> = (0..analysis.cue_count())
        .filter(|&cue| analysis.table.rows().iter().all(|row| row[cue].is_in_use()))
        .collect();
    let here = match &analysis.cue_names(&complete)[..] {
        [] => no_balance().to_owned(),
        [only] => balance_of_one(only),
        several => balance_of_several(list(several, Joint::And), several.len()),
    };
    sentences![here, balance_matters()]
}
