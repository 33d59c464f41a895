//! The advice in sentences.

use super::cell;
use crate::model::advice::{
    BayesianAdvice, BreakEven, Next, Reason, Side, Stop, is_first_of_its_cue,
};
use crate::model::table::PriorOrigin;
use crate::ui::format::{percent, whole_percent};
use crate::ui::pages::table::analysis::{Analysis, Strategy};
use crate::ui::words::{count, list};

pub const ADVICE: &str = "Advice";
pub const ENTER_VALUE: &str = "Enter value";
pub const LOOK_ON: &str = "Look on anyway";
pub const WHY_THIS: &str = "Why this?";
pub const ONLY_THESE_CUES: &str = "These cues are all that I care about";
pub const CHANCES: &str = "Chance of being best";
pub const CHANCES_NOTE: &str = "Given these assumptions.";
pub const ROUNDED_NOTE: &str = "Given these assumptions. Rounded figures need not add up to 100%.";
pub const STRATEGIES: &str = "What each strategy picks";
pub const WHY: &str = "Why?";
pub const BAYESIAN_HEADING: &str = "The Bayesian advice";
pub const BAYESIAN_METHOD: &str = "It imagines each value that an unknown could have, and asks how much seeing it would raise your chance of choosing the best option (probability gain), for its cost. Doubt removed (information gain) breaks ties.";
pub const BARE_TABLE: &str =
    "No cue has its usual values set. Without them this advice is no better than completing a cue.";
pub const GAINS: &str = "The unknowns worth most";
pub const GAIN_COLUMNS: [&str; 5] = [
    "Unknown",
    "Chance gained, points",
    "Doubt removed, bits",
    "Worth gained",
    "Cost",
];
pub const RULES_HEADING: &str = "The rules of thumb";
pub const RULES_METHOD: &str = "They look only at which cells are known (Canellas 2017). Setting a cell aside is for when time is short.";
pub const RULE_NAMES: [&str; 4] = [
    "Find out about the least-known option (OI-A)",
    "Find out what completes a cue (CB-A)",
    "Set aside a cell of the best-known option (OI-R)",
    "Set aside a cell of an incomplete cue (CB-R)",
];
pub const NO_CELL: &str = "No cell fits.";

/// A sentence in three parts, so that the middle can stand out.
pub fn headline(analysis: &Analysis, bayesian: &BayesianAdvice) -> [String; 3] {
    let leaders = analysis.option_names(&bayesian.leaders);
    let on_cues = matches!(bayesian.stop, Some(Stop::Complete | Stop::Settled))
        && !analysis.has_unobtainable_cells();
    let (before, middle, after) = match (bayesian.next, leaders.len()) {
        (Some(next), _) => ("Find out ", cell(analysis, next.option, next.cue), " next."),
        (None, 1) if on_cues => ("", list(&leaders, "and"), " is best on your cues."),
        (None, _) if on_cues => ("", list(&leaders, "and"), " tie on your cues."),
        (None, _) => ("Choose ", list(&leaders, "or"), "."),
    };
    [before.to_owned(), middle, after.to_owned()]
}

pub fn reason(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    if let Some(next) = bayesian.next {
        let now = match bayesian.leaders.len() {
            all if all == analysis.option_count() => "For now it is a tie.".to_owned(),
            _ => format!(
                "If you must choose now: {}.",
                list(&analysis.option_names(&bayesian.leaders), "or")
            ),
        };
        return format!("{} {now}", reason_to_look(analysis, bayesian, next));
    }
    let is_open = |cue: &usize| {
        analysis.table.cues()[*cue].weight > 0.0
            && analysis
                .table
                .rows()
                .iter()
                .any(|row| row[*cue].can_be_acquired())
    };
    let derived: Vec<usize> = (0..analysis.cue_count())
        .filter(|&cue| analysis.table.cues()[cue].origin == PriorOrigin::Derived)
        .filter(is_open)
        .collect();
    let why = match bayesian.stop {
        Some(Stop::Settled) if derived.is_empty() => {
            "Nothing left can change the choice.".to_owned()
        }
        Some(Stop::Settled) => {
            let verb = if derived.len() == 1 { "is" } else { "are" };
            format!(
                "Nothing left can change the choice, if {} {verb} only ever 0 or 1.",
                list(&analysis.cue_names(&derived), "and")
            )
        }
        Some(Stop::Unlikely) if derived.is_empty() => {
            "What is left is unlikely to change the choice: under 1%.".to_owned()
        }
        Some(Stop::Unlikely) => "What is left is unlikely to change the choice.".to_owned(),
        Some(Stop::Cost) => "No look-up is worth its cost.".to_owned(),
        _ if analysis.sheet.unordered().next().is_some() => {
            "A cue is left out until its words are in order.".to_owned()
        }
        _ if analysis.has_unobtainable_cells() => "Nothing more can be found out.".to_owned(),
        _ => "There is nothing left to find out.".to_owned(),
    };
    let chance = analysis.chance(bayesian.leaders[0]).unwrap_or_default();
    let each = if bayesian.leaders.len() > 1 {
        " each"
    } else {
        ""
    };
    let allowing = if analysis.table.noise() > 0.0 {
        ", allowing for what the table leaves out"
    } else {
        ""
    };
    format!("{why} {chance} chance{each} of being best{allowing}.")
}

fn reason_to_look(analysis: &Analysis, bayesian: &BayesianAdvice, next: Next) -> String {
    if is_first_of_its_cue(&analysis.table, next.cue) {
        return "It will tell you something once another option has a value to compare it with."
            .to_owned();
    }
    if let Some(found) = analysis.break_even {
        return break_even(analysis, next.cue, found);
    }
    let now = bayesian.posterior[bayesian.leaders[0]];
    let after = now
        + analysis
            .gains(next.option, next.cue)
            .map_or(0.0, |gains| gains.probability_gain);
    match next.reason {
        Reason::InformationGain => {
            "This cell alone will not change the choice, but it removes most doubt for its cost."
                .to_owned()
        }
        Reason::ProbabilityGain if whole_percent(after) > whole_percent(now) => {
            let (now, after) = (
                percent(now, false).to_lowercase(),
                percent(after, false).to_lowercase(),
            );
            format!("On average it raises your chance of choosing the best from {now} to {after}.")
        }
        Reason::ProbabilityGain => {
            "For its cost, it does most to raise your chance of choosing the best.".to_owned()
        }
    }
}

/// The two acquisition rules beside the Bayesian pick.
pub fn rules_beside(analysis: &Analysis, next: Next) -> String {
    let rules = &analysis.heuristics.rules;
    let pick = (next.option, next.cue);
    let say = |name: &str, cells: &[(usize, usize)]| match cells {
        [] => String::new(),
        _ if cells.contains(&pick) => format!(" {name} agrees."),
        [(option, cue)] => format!(" {name} disagrees: {}.", cell(analysis, *option, *cue)),
        [(option, cue), rest @ ..] => format!(
            " {name} disagrees: {}, or {}.",
            cell(analysis, *option, *cue),
            count(rest.len(), "other")
        ),
    };
    match (&rules.oi_acquire, &rules.cb_acquire) {
        (oi, cb) if oi.is_empty() && cb.is_empty() => {
            "The rules of thumb have no pick here.".to_owned()
        }
        (oi, cb) if oi.contains(&pick) && cb.contains(&pick) => {
            "Both rules of thumb (OI and CB) agree.".to_owned()
        }
        (oi, cb) => format!(
            "Rules of thumb:{}{}",
            say("“Even out the options” (OI)", oi),
            say("“Complete a cue” (CB)", cb)
        ),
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
        "Chance that the choice would change if you saw everything: {}.",
        percent(chance, false).to_lowercase()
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
    format!("{} would tie", list(leaders, "and"))
}

pub fn strategy(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::WeightedAdditive => "Weighted additive",
        Strategy::EqualWeights => "Equal weights",
        Strategy::Tallying => "Tallying",
        Strategy::TakeTwo => "Take-two",
        Strategy::TakeTheBest => "Take-the-best",
        Strategy::Own => "Your strategy",
    }
}

pub fn pick(analysis: &Analysis, chosen: &[usize]) -> String {
    match chosen {
        [only] => analysis.option_name(*only).to_owned(),
        _ if chosen.len() == analysis.option_count() => "Tie".to_owned(),
        _ => format!("Tie: {}", list(&analysis.option_names(chosen), "and")),
    }
}

pub fn why_label(name: &str) -> String {
    format!("Why? {name}")
}

pub fn show_all(option_count: usize) -> String {
    format!("All {option_count} options")
}

pub fn break_even(
    analysis: &Analysis,
    cue: usize,
    BreakEven {
        value,
        side,
        winner,
    }: BreakEven,
) -> String {
    let has_words = analysis.sheet.cues[cue].labels().is_some();
    let value = analysis.value_with_unit(cue, value);
    let value = match side {
        Side::Exactly if has_words => format!("“{value}”"),
        Side::Exactly => format!("A value of {value}"),
        Side::OrLess if has_words => format!("“{value}” or below"),
        Side::OrMore if has_words => format!("“{value}” or above"),
        Side::OrLess => format!("{value} or less"),
        Side::OrMore => format!("{value} or more"),
    };
    format!(
        "{value} would make {} the better choice.",
        analysis.option_name(winner)
    )
}
