//! Chooses the messages for the chances, the strategies and the rules of thumb.

use super::amounts::from_to;
use super::{cell, grid};
use crate::model::advice::{BreakEven, Likely, Next, Side};
use crate::model::strategy::Strategy;
use crate::model::table::Interval;
use crate::ui::format::{percent, percent_in_sentence};
use crate::ui::kit::sentences;
use crate::ui::language::{self, Joint};
pub use crate::ui::messages::table_advice::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{self as common, list};

pub fn gain_columns() -> [&'static str; 5] {
    [
        unknown_column(),
        probability_gain_column(),
        information_gain_column(),
        worth_gain_column(),
        cost_column(),
    ]
}

pub fn rule_names() -> [&'static str; 4] {
    [
        rule_oi_acquire(),
        rule_cb_acquire(),
        rule_oi_restrict(),
        rule_cb_restrict(),
    ]
}

/// What an option's chance is a chance of.
pub fn chances(analysis: &Analysis) -> String {
    match analysis.table.choose() {
        1 => chance_of_being_best().to_owned(),
        count => chance_of_being_among(count),
    }
}

pub fn chances_in_short(analysis: &Analysis) -> String {
    match analysis.table.choose() {
        _ if analysis.sheet.is_for_group => short_chance_for_group().to_owned(),
        1 => short_chance_of_best().to_owned(),
        count => short_chance_among(count),
    }
}

pub fn worth_heading(analysis: &Analysis) -> &'static str {
    if analysis.is_scorecard() {
        score_heading()
    } else {
        worth_from_highest()
    }
}

pub fn likely_worth(analysis: &Analysis, Likely { low, mean, high }: Likely) -> String {
    match [low, mean, high].map(|worth| analysis.worth_text(worth)) {
        [low, mean, high] if low == high => exact_worth(mean),
        [low, mean, high] => uncertain_worth(mean, low, high),
    }
}

pub fn most_pick(analysis: &Analysis, chosen: &[usize], number: usize, all: usize) -> String {
    match chosen.len() {
        0 => most_pick_nothing(number, all),
        size if size > analysis.table.choose() => most_tie(number, all),
        _ => most_pick_options(number, all, choice(analysis, chosen)),
    }
}

/// Some leaders: all of them where several are to be chosen, and otherwise any one.
pub fn choice(analysis: &Analysis, leaders: &[usize]) -> String {
    let are_all_chosen = leaders.len() <= analysis.table.choose();
    list(
        &analysis.option_names(leaders),
        if are_all_chosen {
            Joint::And
        } else {
            Joint::Or
        },
    )
}

/// The two acquisition rules beside the Bayesian pick.
pub fn rules_beside(analysis: &Analysis, next: Next) -> String {
    let rules = &analysis.heuristics.rules;
    let (oi, cb) = (&rules.oi_acquire[..], &rules.cb_acquire[..]);
    let agrees = |cells: &[(usize, usize)]| cells.contains(&(next.option, next.cue));
    if oi.is_empty() && cb.is_empty() {
        return rules_have_no_pick().to_owned();
    }
    if agrees(oi) && agrees(cb) {
        return both_rules_agree().to_owned();
    }
    let name = |&(option, cue): &(usize, usize)| cell(analysis, option, cue);
    let evening_out = oi.split_first().map(|(first, others)| match others.len() {
        _ if agrees(oi) => evening_out_agrees().to_owned(),
        0 => evening_out_points_to(name(first)),
        others => evening_out_points_to_several(name(first), others),
    });
    let completing = cb.split_first().map(|(first, others)| match others.len() {
        _ if agrees(cb) => completing_agrees().to_owned(),
        0 => completing_points_to(name(first)),
        others => completing_points_to_several(name(first), others),
    });
    sentences![evening_out, completing]
}

pub fn cells(analysis: &Analysis, cells: &[(usize, usize)]) -> String {
    const SHOWN: usize = 4;
    let shown = cells.iter().take(SHOWN);
    let mut names = Vec::from_iter(shown.map(|&(option, cue)| cell(analysis, option, cue)));
    names.extend((cells.len() > SHOWN).then(|| common::more_items(cells.len() - SHOWN)));
    language::list(&names, Joint::And)
}

pub fn switch_chance(chance: f64) -> String {
    chance_of_switch(percent_in_sentence(chance, false))
}

/// What a value that is still being typed would do.
pub fn preview(leader: &str, is_new: bool, chance: f64, was: f64) -> String {
    let [chance, was] = [chance, was].map(|chance| percent(chance, false));
    match is_new {
        true => now_leads(leader, chance, was),
        false => still_leads(leader, chance, was),
    }
}

pub fn preview_tie(leaders: &[String]) -> String {
    would_tie(list(leaders, Joint::And))
}

pub fn strategy(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::WeightedAdditive => weighted_additive(),
        Strategy::EqualWeights => equal_weights(),
        Strategy::Tallying => tallying(),
        Strategy::TakeTwo => take_two(),
        Strategy::TakeTheBest => take_the_best(),
        Strategy::EliminationByAspects => elimination_by_aspects(),
        Strategy::Satisficing => satisficing(),
        Strategy::Own => own_strategy(),
    }
}

pub fn pick(analysis: &Analysis, chosen: &[usize]) -> String {
    match chosen {
        [] => picks_none().to_owned(),
        _ if chosen.len() <= analysis.table.choose() => choice(analysis, chosen),
        _ if chosen.len() == analysis.option_count() => tie_of_all().to_owned(),
        _ => tie_of(list(&analysis.option_names(chosen), Joint::And)),
    }
}

pub fn break_even(
    analysis: &Analysis,
    cue: usize,
    BreakEven {
        value,
        side,
        until,
        winner,
    }: BreakEven,
) -> String {
    let has_words = analysis.sheet.cues[cue].labels().is_some();
    let stretch = until.map(|until| Interval::new(value.min(until), value.max(until)));
    let value = analysis.value_with_unit(cue, value);
    let change = match (stretch, side) {
        (Some(stretch), _) if has_words => Change::Values(grid::interval(analysis, cue, stretch)),
        (Some(stretch), _) => Change::Value(grid::interval(analysis, cue, stretch)),
        (None, Side::Exactly) if has_words => Change::Values(common::quoted(value)),
        (None, Side::Exactly) => Change::Value(value),
        (None, Side::OrLess) if has_words => Change::Values(word_or_below(value)),
        (None, Side::OrMore) if has_words => Change::Values(word_or_above(value)),
        (None, Side::OrLess) => Change::Values(or_less(value)),
        (None, Side::OrMore) => Change::Values(or_more(value)),
    };
    effect(analysis, change, winner)
}

/// For a whole cue, whose break-even value is a factor.
pub fn break_even_factor(analysis: &Analysis, found: BreakEven) -> String {
    let share = |factor: f64| analysis.numbers().share((factor - 1.0).abs(), 0);
    let size = match (found.until, found.side) {
        (Some(until), _) => from_to(share(found.value), share(until)),
        (None, Side::Exactly) => share(found.value),
        (None, _) => or_more(share(found.value)),
    };
    let change = match found.value > 1.0 {
        true => Change::Rise(size),
        false => Change::Fall(size),
    };
    effect(analysis, change, found.winner)
}

/// What would turn the choice, with its amount.
enum Change {
    /// The amount can stand as the subject, as "40 min or less" can.
    Values(String),
    Value(String),
    Rise(String),
    Fall(String),
}

fn effect(analysis: &Analysis, change: Change, winner: Option<usize>) -> String {
    let winner = winner.map(|winner| analysis.option_name(winner));
    match (change, winner, analysis.table.choose()) {
        (Change::Values(amount), Some(winner), 1) => values_would_win(amount, winner),
        (Change::Values(amount), Some(winner), count) => {
            values_would_bring_in(amount, winner, count)
        }
        (Change::Values(amount), None, count) => values_would_leave_too_few(amount, count),
        (Change::Value(amount), Some(winner), 1) => value_would_win(amount, winner),
        (Change::Value(amount), Some(winner), count) => value_would_bring_in(amount, winner, count),
        (Change::Value(amount), None, count) => value_would_leave_too_few(amount, count),
        (Change::Rise(amount), Some(winner), 1) => rise_would_win(amount, winner),
        (Change::Rise(amount), Some(winner), count) => rise_would_bring_in(amount, winner, count),
        (Change::Rise(amount), None, count) => rise_would_leave_too_few(amount, count),
        (Change::Fall(amount), Some(winner), 1) => fall_would_win(amount, winner),
        (Change::Fall(amount), Some(winner), count) => fall_would_bring_in(amount, winner, count),
        (Change::Fall(amount), None, count) => fall_would_leave_too_few(amount, count),
    }
}

pub fn none_qualifies(chance: f64) -> String {
    chance_of_none(percent_in_sentence(chance, false))
}
