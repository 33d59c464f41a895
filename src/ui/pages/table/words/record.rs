//! The words of the decision record. Its reader may never have seen the app, so a cue is called a criterion.

use super::{cell, grid, step};
use crate::model::numeric::falling_order;
use crate::model::table::Interval;
use crate::sheet::{Entry, Finding};
use crate::ui::kit::sentences;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::words::list;
use std::cmp::Ordering;

pub const TITLE: &str = "Decision record";
pub const BACK: &str = "Back to the table";
pub const PRINT: &str = "Print";
pub const SAVE: &str = "Save as a file";

pub const CHOICE: &str = "The choice";
pub const STANDING: &str = "How the options stand";
pub const OUT: &str = "Options that are out";
pub const FACTS: &str = "The facts";
pub const FACTS_HELP: &str = "The figure in brackets is what that criterion adds to the option’s score. The figures are rounded, so their sum may differ a little from the score.";
pub const CRITERION: &str = "Criterion (cue)";
pub const FOUND: &str = "What was found out, in order";
pub const UNKNOWN: &str = "What is still unknown";
pub const NOTES: &str = "Notes and sources";
pub const WEIGHING: &str = "How the criteria were weighed";
pub const FROM_ANSWERS: &str =
    "No weights were stated. The results average over all weights that fit these answers:";
pub const NO_ANSWERS: &str =
    "No weights were stated. The results average over all possible weights.";
pub const TRADES: &str = "The weights come to these trades:";
pub const OPEN_TRADES: &str =
    "The trades below are averages over those weights. One that no answer touches is a guess.";
pub const GROUPS: &str = "Scores by group";
pub const GROUP: &str = "Group";
pub const ASSUMPTIONS: &str = "Assumptions";

/// A cell with less probability gain than this cannot change the choice by itself.
const DECISIVE: f64 = 1e-4;

pub fn title(work: &str) -> String {
    format!("{TITLE}: {work}")
}

pub fn made(date: &str) -> String {
    format!("Made on {date} with nextcue {}.", env!("CARGO_PKG_VERSION"))
}

pub fn not_saved(reason: &str) -> String {
    format!("The record could not be saved: {reason}")
}

pub fn more(count: usize) -> String {
    format!("{count} more are not listed here.")
}

pub fn choice(analysis: &Analysis, next: NextStep) -> String {
    let leaders = analysis
        .bayesian
        .as_ref()
        .map(|bayesian| analysis.option_names(&bayesian.leaders))
        .unwrap_or_default();
    let wanted = analysis.table.choose();
    match next {
        NextStep::Choose if leaders.len() <= wanted => {
            format!("The choice is {}.", list(&leaders, "and"))
        }
        NextStep::Choose if wanted > 1 => step::in_full(analysis, next),
        NextStep::Choose => format!("{} are equally good choices.", list(&leaders, "and")),
        NextStep::NoneQualifies => step::in_full(analysis, next),
        _ => format!(
            "The choice is still open. {}",
            step::in_full(analysis, next)
        ),
    }
}

/// Where the one leader is better and worse than the runner-up, by the values that are known for both, or whose ranges
/// do not meet.
pub fn beside_runner_up(analysis: &Analysis) -> Option<String> {
    let bayesian = analysis
        .bayesian
        .as_ref()
        .filter(|_| analysis.open_direction.is_none())?;
    let (&[leader], Some(lead)) = (bayesian.leaders.as_slice(), bayesian.lead) else {
        return None;
    };
    let pair = [leader, lead.runner_up];
    let [own, other] = pair.map(|option| analysis.parts(option));
    let standing = |cue: usize| {
        let is_known = pair
            .iter()
            .all(|&option| analysis.table.rows()[option][cue].is_in_use());
        let [first, second] = pair.map(|option| {
            let entry = analysis.sheet.entry(option, cue);
            entry
                .range()
                .or(entry.value().map(|value| Interval::new(value, value)))
        });
        let are_apart = first
            .zip(second)
            .is_some_and(|(a, b)| a.high() < b.low() || b.high() < a.low());
        (is_known || are_apart && analysis.table.cues()[cue].ideal.is_none())
            .then(|| own[cue].total_cmp(&other[cue]))
    };
    let cues = |wanted: Option<Ordering>| {
        let cues: Vec<usize> = (0..analysis.cue_count())
            .filter(|&cue| analysis.table.cues()[cue].counts() && standing(cue) == wanted)
            .collect();
        (!cues.is_empty()).then(|| list(&analysis.cue_names(&cues), "and"))
    };
    let [leader, runner_up] = pair.map(|option| analysis.option_name(option));
    let differences = match (cues(Some(Ordering::Greater)), cues(Some(Ordering::Less))) {
        (Some(better), Some(worse)) => {
            format!("{leader} is better than {runner_up} on {better}. It is worse on {worse}.")
        }
        (Some(better), None) => format!("{leader} is better than {runner_up} on {better}."),
        (None, Some(worse)) => format!("{leader} is worse than {runner_up} on {worse}."),
        (None, None) => return None,
    };
    let open = cues(None).map(|open| format!("The two cannot yet be compared exactly on {open}."));
    Some(sentences![differences, open])
}

pub fn may_be_out(option: &str, chance: f64, with_scores: bool) -> String {
    let chance = crate::ui::format::percent_in_sentence(chance, false);
    let score = if with_scores {
        " Its score is what to expect if it does."
    } else {
        ""
    };
    format!("The chance that {option} meets every must is {chance}.{score}")
}

pub fn standing_help(analysis: &Analysis, with_scores: bool) -> String {
    let score = match analysis.is_scorecard() {
        _ if !with_scores => "",
        true => " The score adds up each criterion’s weight times its value.",
        false => {
            " The score adds up the criteria by their weights. A middling value adds 0, a better one adds more, and a worse one takes points off."
        }
    };
    format!("The chance takes the unknown values into account.{score}")
}

/// A cell in words that need no key.
pub fn value(analysis: &Analysis, option: usize, cue: usize) -> String {
    match *analysis.sheet.entry(option, cue) {
        Entry::Known(value) | Entry::SetAside(value) => analysis.value_with_unit(cue, value),
        Entry::Estimate(value) => format!("about {}", analysis.value_with_unit(cue, value)),
        Entry::Between { range, .. } => grid::interval(analysis, cue, range),
        Entry::Typo { ref text, .. } => format!("“{text}”, taken as unknown"),
        Entry::Unknown | Entry::Unobtainable => grid::UNKNOWN.to_owned(),
    }
}

pub fn out(analysis: &Analysis, option: usize) -> Option<String> {
    let (name, must) = grid::failed_must(analysis, option)?;
    let value = match analysis.out_by_total(option) {
        Some(total) => super::totals::sum(analysis, total, option, true),
        None => value(analysis, option, analysis.out_by(option)?),
    };
    Some(format!(
        "{}: {name} is {value}, but must be {must}.",
        analysis.option_name(option)
    ))
}

pub fn finding(analysis: &Analysis, finding: &Finding) -> String {
    let fact = |&(option, cue): &(usize, usize)| {
        format!(
            "{} is {}",
            cell(analysis, option, cue),
            value(analysis, option, cue)
        )
    };
    let facts = finding
        .cells
        .iter()
        .map(fact)
        .collect::<Vec<_>>()
        .join("; ");
    match analysis
        .sheet
        .look_up_of(finding)
        .filter(|_| finding.cells.len() > 1)
    {
        Some(look) => format!("{}: {facts}.", look.name),
        None => format!("{facts}."),
    }
}

/// Those that matter most come first.
pub fn unknowns(analysis: &Analysis) -> Vec<String> {
    let Some(bayesian) = analysis
        .bayesian
        .as_ref()
        .filter(|_| analysis.open_direction.is_none())
    else {
        return Vec::new();
    };
    let order = falling_order(
        &bayesian
            .cells
            .iter()
            .map(|gains| gains.probability_gain)
            .collect::<Vec<_>>(),
    );
    let line = |index: usize| {
        let gains = &bayesian.cells[index];
        let (checked, entry) = (
            &analysis.table.cues()[gains.cue],
            analysis.sheet.entry(gains.option, gains.cue),
        );
        let matters = match step::in_money(analysis, gains.worth_gain) {
            _ if analysis.out_by(gains.option).is_some() => {
                "It does not matter, since the option is out.".to_owned()
            }
            _ if !checked.counts() && checked.must.is_none() => "It does not count.".to_owned(),
            _ if entry.is_unobtainable() => {
                "It cannot be found out, and the chances allow for that.".to_owned()
            }
            _ if gains.probability_gain < DECISIVE && gains.information_gain < DECISIVE => {
                "It is very unlikely to change the choice.".to_owned()
            }
            _ if gains.probability_gain < DECISIVE => {
                "It is unlikely to change the choice by itself.".to_owned()
            }
            Some(money) => {
                format!(
                    "It could change the choice. On average, knowing it helps as much as {money} would."
                )
            }
            None => "It could change the choice.".to_owned(),
        };
        let roughly = entry
            .landmark()
            .map(|_| format!(" ({})", value(analysis, gains.option, gains.cue)));
        format!(
            "{}{}. {matters}",
            cell(analysis, gains.option, gains.cue),
            roughly.unwrap_or_default()
        )
    };
    order.into_iter().map(line).collect()
}

pub fn notes(analysis: &Analysis) -> Vec<String> {
    let sheet = &analysis.sheet;
    let options = sheet
        .options
        .iter()
        .filter(|option| !option.note.is_empty())
        .map(|option| format!("{}: {}", option.name, option.note));
    let cues = sheet
        .cues
        .iter()
        .filter_map(|cue| Some(format!("{}: {}", cue.name, cue.note.as_ref()?)));
    let cells = sheet.cells().filter_map(|(option, cue, noted)| {
        Some(format!(
            "{}: {}",
            cell(analysis, option, cue),
            noted.note.as_ref()?
        ))
    });
    options.chain(cues).chain(cells).collect()
}

pub fn criterion(name: &str, facts: &[String]) -> String {
    if facts.is_empty() {
        format!("{name}.")
    } else {
        format!("{name}: {}.", facts.join("; "))
    }
}

pub fn people(person: &str, agreement: &str) -> String {
    format!("This record uses the weights of {person}. {agreement}")
}

pub fn usual(cue: &str, prior: &str) -> String {
    format!("The values assumed for an unknown {cue}: {prior}.")
}

pub fn general_assumptions(analysis: &Analysis) -> Vec<String> {
    let noise = match analysis.table.noise() {
        0.0 => "Nothing outside these criteria is taken into account.".to_owned(),
        noise => format!(
            "Things that the criteria leave out also matter, and move a score by about {}.",
            analysis.numbers().rounded(noise)
        ),
    };
    let relations = match analysis.table.correlation() {
        Some(_) => {
            "The criteria are related, so an option’s known values say something about its unknown ones."
        }
        None => "An option’s known values are not used to guess its unknown ones.",
    };
    let trading =
        "A gain on one criterion can make up for a loss on another, unless that breaks a must.";
    vec![noise, relations.to_owned(), trading.to_owned()]
}
