//! The chances, the strategies and the rules of thumb in words.

use super::cell;
use crate::model::advice::{BreakEven, Likely, Next, Side};
use crate::model::strategy::Strategy;
use crate::model::table::Interval;
use crate::ui::format::{percent, percent_in_sentence};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_advice::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

pub fn gain_columns() -> [&'static str; 5] {
    [
        gain_columns_unknown(),
        gain_columns_probability_gain_points(),
        gain_columns_information_gain_bits(),
        gain_columns_worth_gain(),
        gain_columns_cost(),
    ]
}

pub fn rule_names() -> [&'static str; 4] {
    [
        rule_names_find_out_about(),
        rule_names_find_out_what(),
        rule_names_set_aside_a(),
        rule_names_set_aside_a_2(),
    ]
}

/// What an option's chance is a chance of.
pub fn chances(analysis: &Analysis) -> String {
    match analysis.table.choose() {
        1 => "Chance of being best".to_owned(),
        count => format!("Chance of being in the best {count}"),
    }
}

pub fn chances_in_short(analysis: &Analysis) -> String {
    match analysis.table.choose() {
        _ if analysis.sheet.is_for_group => "Chance at mean weights".to_owned(),
        1 => "Chance of best".to_owned(),
        count => format!("Chance of best {count}"),
    }
}

pub fn worth_heading(analysis: &Analysis) -> &'static str {
    if analysis.is_scorecard() {
        "Score"
    } else {
        "Worth, from the highest"
    }
}

pub fn likely_worth(analysis: &Analysis, Likely { low, mean, high }: Likely) -> String {
    match [low, mean, high].map(|worth| analysis.worth_text(worth)) {
        [low, mean, high] if low == high => format!("Worth {mean}"),
        [low, mean, high] => format!("Worth {mean}, 80% likely to be from {low} to {high}"),
    }
}

pub fn most_pick(analysis: &Analysis, chosen: &[usize], number: usize, all: usize) -> String {
    match chosen.len() {
        0 => format!("{number} of {all} strategies pick nothing"),
        size if size > analysis.table.choose() => format!("{number} of {all} strategies tie"),
        _ => format!(
            "{number} of {all} strategies pick {}",
            choice(analysis, chosen)
        ),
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
    let pick = (next.option, next.cue);
    let say = |name: &str, cells: &[(usize, usize)]| match cells {
        [] => String::new(),
        _ if cells.contains(&pick) => format!(" {name} agrees with the advice."),
        [(option, cue)] => format!(" {name} points to {}.", cell(analysis, *option, *cue)),
        [(option, cue), rest @ ..] => format!(
            " {name} points to {}, or {}.",
            cell(analysis, *option, *cue),
            count(rest.len(), "other")
        ),
    };
    match (&rules.oi_acquire, &rules.cb_acquire) {
        (oi, cb) if oi.is_empty() && cb.is_empty() => {
            "The rules of thumb have no pick here.".to_owned()
        }
        (oi, cb) if oi.contains(&pick) && cb.contains(&pick) => {
            "Both rules for finding out agree with the advice.".to_owned()
        }
        (oi, cb) => format!(
            "{}{}",
            say("Evening out the options (OI-A)", oi),
            say("Completing a cue (CB-A)", cb)
        )
        .trim_start()
        .to_owned(),
    }
}

pub fn cells(analysis: &Analysis, cells: &[(usize, usize)]) -> String {
    let named: Vec<String> = cells
        .iter()
        .take(4)
        .map(|&(option, cue)| cell(analysis, option, cue))
        .collect();
    let more = if cells.len() > named.len() {
        format!("; and {} more", cells.len() - named.len())
    } else {
        String::new()
    };
    format!("{}{more}.", named.join("; "))
}

pub fn switch_chance(chance: f64) -> String {
    format!(
        "Chance that knowing everything would change the choice: {}.",
        percent_in_sentence(chance, false)
    )
}

/// What a value that is still being typed would do.
pub fn preview(leader: &str, is_new: bool, chance: f64, was: f64) -> String {
    format!(
        "{leader} {} leads: {} (was {})",
        if is_new { "now" } else { "still" },
        percent(chance, false),
        percent(was, false)
    )
}

pub fn preview_tie(leaders: &[String]) -> String {
    format!("{} would tie", list(leaders, Joint::And))
}

pub fn strategy(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::WeightedAdditive => "Weighted additive",
        Strategy::EqualWeights => "Equal weights",
        Strategy::Tallying => "Tallying",
        Strategy::TakeTwo => "Take-two",
        Strategy::TakeTheBest => "Take-the-best",
        Strategy::EliminationByAspects => "Elimination by aspects",
        Strategy::Satisficing => "Satisficing",
        Strategy::Own => "Your strategy",
    }
}

pub fn pick(analysis: &Analysis, chosen: &[usize]) -> String {
    match chosen {
        [] => "None qualifies".to_owned(),
        _ if chosen.len() <= analysis.table.choose() => choice(analysis, chosen),
        _ if chosen.len() == analysis.option_count() => "Tie".to_owned(),
        _ => format!("Tie: {}", list(&analysis.option_names(chosen), Joint::And)),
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
    let value = match (stretch, side) {
        (Some(stretch), _) => format!(
            "A value from {}",
            super::grid::interval(analysis, cue, stretch)
        ),
        (None, Side::Exactly) if has_words => format!("“{value}”"),
        (None, Side::Exactly) => format!("A value of {value}"),
        (None, Side::OrLess) if has_words => format!("“{value}” or below"),
        (None, Side::OrMore) if has_words => format!("“{value}” or above"),
        (None, Side::OrLess) => format!("{value} or less"),
        (None, Side::OrMore) => format!("{value} or more"),
    };
    effect(analysis, &value, winner)
}

/// For a whole cue, whose break-even value is a factor.
pub fn break_even_factor(analysis: &Analysis, found: BreakEven) -> String {
    let change = |factor: f64| {
        format!(
            "{}%",
            analysis
                .numbers()
                .shown((100.0 * (factor - 1.0).abs()).round())
        )
    };
    let way = if found.value > 1.0 { "rise" } else { "fall" };
    let size = match (found.until, found.side) {
        (Some(until), _) => format!("{} to {}", change(found.value), change(until)),
        (None, Side::Exactly) => change(found.value),
        (None, _) => format!("{} or more", change(found.value)),
    };
    effect(analysis, &format!("A {way} of {size}"), found.winner)
}

fn effect(analysis: &Analysis, change: &str, winner: Option<usize>) -> String {
    match (
        winner.map(|winner| analysis.option_name(winner)),
        analysis.table.choose(),
    ) {
        (Some(winner), 1) => format!("{change} would make {winner} the better choice."),
        (Some(winner), count) => format!("{change} would bring {winner} into the best {count}."),
        (None, 1) => format!("{change} would leave no option that meets every must."),
        (None, _) => format!("{change} would leave too few options that meet every must."),
    }
}

pub fn none_qualifies(chance: f64) -> String {
    format!(
        "The chance that no option meets every must is {}.",
        percent_in_sentence(chance, false)
    )
}
