//! The words of the decision record. Its reader may never have seen the app, so a cue is called a criterion.

use super::{cell, grid, step, totals};
use crate::sheet::{Entry, Finding, Rate};
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_record::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::words::{count, list};

pub fn weighing_columns() -> [&'static str; 4] {
    [
        criterion(),
        weighing_columns_how_it_counts(),
        weighing_columns_trade(),
        weighing_columns_assumed_where_unknown(),
    ]
}

pub fn title(work: &str, earlier_rounds: usize) -> String {
    match earlier_rounds {
        0 => format!("{}: {work}", title_label()),
        _ => format!("{}, round {}: {work}", title_label(), earlier_rounds + 1),
    }
}

pub fn made(date: &str) -> String {
    format!("Made on {date} with nextcue {}.", env!("CARGO_PKG_VERSION"))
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
            format!("The choice is {}.", list(&leaders, Joint::And))
        }
        NextStep::Choose if wanted > 1 => step::in_full(analysis, next),
        NextStep::Choose => format!("{} are equally good choices.", list(&leaders, Joint::And)),
        NextStep::NoneQualifies => step::in_full(analysis, next),
        _ if leaders.len() == wanted && analysis.open_direction.is_none() => {
            format!("The choice so far is {}.", list(&leaders, Joint::And))
        }
        _ => format!(
            "The choice is still open. {}",
            step::in_full(analysis, next)
        ),
    }
}

/// What the choice comes to in each total, and how sure it is.
pub fn grounds(analysis: &Analysis, next: NextStep) -> String {
    let is_clear = |found: &&std::rc::Rc<crate::model::advice::BayesianAdvice>| {
        found.leaders.len() == analysis.table.choose()
    };
    let Some(bayesian) = analysis
        .bayesian
        .as_ref()
        .filter(is_clear)
        .filter(|_| analysis.open_direction.is_none())
    else {
        return step::main_reason(analysis, next);
    };
    let total = |total: usize| {
        let in_words =
            |option: usize| totals::sum(analysis, total, option, true).replace('~', "about ");
        let own = |&option: &usize| match in_words(option) {
            amount if bayesian.leaders.len() == 1 => match bayesian.lead {
                Some(lead) => format!(
                    "{amount}, against {} for {}",
                    in_words(lead.runner_up),
                    analysis.option_name(lead.runner_up)
                ),
                None => amount,
            },
            amount => format!("{amount} for {}", analysis.option_name(option)),
        };
        format!(
            "{} is {}.",
            analysis.sheet.totals[total].name,
            list(
                &Vec::from_iter(bayesian.leaders.iter().map(own)),
                Joint::And
            )
        )
    };
    let sums = (0..analysis.sheet.totals.len()).map(total);
    let standing = [
        step::why_it_leads(analysis, bayesian),
        step::chance_of_choice(analysis, bayesian),
    ];
    Vec::from_iter(sums.chain(standing).filter(|sentence| !sentence.is_empty())).join(" ")
}

pub fn standing_help(analysis: &Analysis, with_worths: bool, more: usize) -> String {
    let dot = match analysis.money_cue() {
        _ if analysis.is_scorecard() => "A dot is an option’s expected score.",
        Some(_) => "A dot is an option’s overall worth in money, relative to the highest.",
        None => "A dot is an option’s overall worth in points, relative to the highest.",
    };
    sentences![
        with_worths.then_some(dot),
        with_worths.then_some("The true value is 80% likely to lie in its band."),
        (more > 0).then(|| self::more(more))
    ]
}

/// "99.9% against 99.5%".
pub fn against(analysis: &Analysis, cue: usize, pair: [usize; 2]) -> String {
    let [own, other] = pair.map(|option| match analysis.sheet.part_of(cue) {
        Some((total, _)) => totals::sum(analysis, total, option, true),
        None => value(analysis, option, cue),
    });
    format!("{own} against {other}")
}

pub fn lead(analysis: &Analysis, worth: f64) -> String {
    let text = analysis.worth_text(worth);
    if worth > 0.0 && analysis.is_scorecard() {
        format!("+{text}")
    } else {
        text
    }
}

pub fn other_criteria(number: usize) -> String {
    count(number, "other")
}

pub fn still_open(analysis: &Analysis) -> String {
    let open = analysis.open_values().into_iter().map(|(option, cues)| {
        format!(
            "{} for {}",
            list(&analysis.cue_names(&cues), Joint::And),
            analysis.option_name(option)
        )
    });
    let open = Vec::from_iter(open);
    let has_stopped = (analysis.bayesian.iter()).any(|found| found.stop.is_some());
    match open.len() {
        0 if analysis.question().is_some() => {
            "Some questions about what matters are still open.".to_owned()
        }
        0 => "Finding out more is unlikely to change it.".to_owned(),
        _ if has_stopped => format!(
            "Still unknown, though not worth finding out: {}.",
            open[..open.len().min(2)].join("; ")
        ),
        _ => format!(
            "Most worth finding out: {}.",
            open[..open.len().min(2)].join("; ")
        ),
    }
}

pub fn may_be_out(analysis: &Analysis, option: usize) -> Option<String> {
    let chance = Some(analysis.bayesian.as_ref()?.qualifies.as_ref()?[option]);
    let chance = chance.filter(|&chance| chance < 0.995 && analysis.out_by(option).is_none())?;
    let chance = crate::ui::format::percent_in_sentence(chance, false);
    Some(format!(
        "The chance that {} meets every must is {chance}.",
        analysis.option_name(option)
    ))
}

pub fn said(person: &str, answer: &str) -> String {
    if person.is_empty() {
        answer.to_owned()
    } else {
        format!("{person}: {answer}")
    }
}

pub fn rate(analysis: &Analysis, rate: &Rate) -> String {
    format!(
        "1 {} counts as {} {}.",
        rate.from,
        analysis.numbers().precise(rate.factor),
        rate.to
    )
}

/// A cell in words that need no key.
pub fn value(analysis: &Analysis, option: usize, cue: usize) -> String {
    match *analysis.sheet.entry(option, cue) {
        Entry::Known(value) | Entry::SetAside(value) => analysis.value_with_unit(cue, value),
        Entry::Estimate(value) => format!("about {}", analysis.value_with_unit(cue, value)),
        Entry::Between { range, .. } => grid::interval(analysis, cue, range),
        Entry::Typo { ref text, .. } => format!("“{text}”, taken as unknown"),
        Entry::Unknown | Entry::Unobtainable => grid::unknown().to_owned(),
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

pub fn general_assumptions(analysis: &Analysis) -> Vec<String> {
    let noise = match analysis.table.noise() {
        0.0 => "Only these criteria count.".to_owned(),
        noise => format!(
            "Things outside these criteria move a score by about {}.",
            analysis.numbers().rounded(noise)
        ),
    };
    let relations = match analysis.table.correlation() {
        Some(_) => {
            "The criteria are related, so an option’s known values help to guess its unknown ones."
        }
        None => "An option’s known values are not used to guess its unknown ones.",
    };
    let trading =
        "A gain on one criterion can make up for a loss on another, unless that breaks a must.";
    vec![noise, relations.to_owned(), trading.to_owned()]
}
