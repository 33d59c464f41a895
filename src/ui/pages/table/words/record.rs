//! The words of the decision record. Its reader may never have seen the app, so a cue is called a criterion.

use super::exports::clauses;
use super::{cell, grid, step, totals};
use crate::sheet::{Entry, Finding, Rate};
use crate::ui::kit::sentences;
use crate::ui::language::{self, Joint};
pub use crate::ui::messages::table_record::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::words::{labelled, list};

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
        0 => title_of(work),
        _ => title_of_round(earlier_rounds + 1, work),
    }
}

pub fn made(date: &str) -> String {
    made_on(date, env!("CARGO_PKG_VERSION"))
}

pub fn choice(analysis: &Analysis, next: NextStep) -> String {
    let leaders = analysis
        .bayesian
        .as_ref()
        .map(|bayesian| analysis.option_names(&bayesian.leaders))
        .unwrap_or_default();
    let wanted = analysis.table.choose();
    let names = list(&leaders, Joint::And);
    match next {
        NextStep::Choose if leaders.len() <= wanted => choice_is(names),
        NextStep::Choose if wanted > 1 => step::in_full(analysis, next),
        NextStep::Choose => equally_good(names),
        NextStep::NoneQualifies => step::in_full(analysis, next),
        _ if leaders.len() == wanted && analysis.open_direction.is_none() => choice_so_far(names),
        _ => sentences![choice_is_open(), step::in_full(analysis, next)],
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
        let name = &analysis.sheet.totals[total].name;
        let amount = |option: usize| totals::sum(analysis, total, option, true);
        match (&bayesian.leaders[..], bayesian.lead) {
            (&[only], Some(lead)) => total_against(
                name,
                amount(only),
                amount(lead.runner_up),
                analysis.option_name(lead.runner_up),
            ),
            (&[only], None) => total_is(name, amount(only)),
            (several, _) => {
                let own =
                    |&option: &usize| amount_for(amount(option), analysis.option_name(option));
                total_is(
                    name,
                    list(&Vec::from_iter(several.iter().map(own)), Joint::And),
                )
            }
        }
    };
    let sums = (0..analysis.sheet.totals.len()).map(total);
    let standing = [
        step::why_it_leads(analysis, bayesian),
        step::chance_of_choice(analysis, bayesian),
    ];
    language::sentences(sums.chain(standing))
}

pub fn standing_help(analysis: &Analysis, with_worths: bool, more: usize) -> String {
    let dot = match analysis.money_cue() {
        _ if analysis.is_scorecard() => dot_is_score(),
        Some(_) => dot_is_money(),
        None => dot_is_points(),
    };
    sentences![
        with_worths.then_some(dot),
        with_worths.then_some(band_help()),
        (more > 0).then(|| self::more(more))
    ]
}

/// "99.9% against 99.5%".
pub fn against(analysis: &Analysis, cue: usize, pair: [usize; 2]) -> String {
    let [own, other] = pair.map(|option| match analysis.sheet.part_of(cue) {
        Some((total, _)) => totals::sum(analysis, total, option, true),
        None => value(analysis, option, cue),
    });
    value_against(own, other)
}

pub fn lead(analysis: &Analysis, worth: f64) -> String {
    let text = analysis.worth_text(worth);
    if worth > 0.0 && analysis.is_scorecard() {
        format!("+{text}")
    } else {
        text
    }
}

pub fn still_open(analysis: &Analysis) -> String {
    let open = analysis
        .open_values()
        .into_iter()
        .take(2)
        .map(|(option, cues)| {
            crate::ui::words::cell(
                list(&analysis.cue_names(&cues), Joint::And),
                analysis.option_name(option),
            )
        });
    let open = Vec::from_iter(open);
    let has_stopped = (analysis.bayesian.iter()).any(|found| found.stop.is_some());
    match open.len() {
        0 if analysis.question().is_some() => questions_are_open().to_owned(),
        0 => unlikely_to_change().to_owned(),
        _ if has_stopped => not_worth_finding_out(clauses(&open)),
        _ => worth_finding_out(clauses(&open)),
    }
}

pub fn may_be_out(analysis: &Analysis, option: usize) -> Option<String> {
    let chance = Some(analysis.bayesian.as_ref()?.qualifies.as_ref()?[option]);
    let chance = chance.filter(|&chance| chance < 0.995 && analysis.out_by(option).is_none())?;
    let chance = crate::ui::format::percent_in_sentence(chance, false);
    Some(chance_of_qualifying(analysis.option_name(option), chance))
}

pub fn said(person: &str, answer: &str) -> String {
    if person.is_empty() {
        answer.to_owned()
    } else {
        labelled(person, answer)
    }
}

pub fn rate(analysis: &Analysis, rate: &Rate) -> String {
    counts_as(
        &rate.from,
        analysis.numbers().precise(rate.factor),
        &rate.to,
    )
}

/// A cell in words that need no key.
pub fn value(analysis: &Analysis, option: usize, cue: usize) -> String {
    match *analysis.sheet.entry(option, cue) {
        Entry::Known(value) | Entry::SetAside(value) => analysis.value_with_unit(cue, value),
        Entry::Estimate(value) => about(analysis.value_with_unit(cue, value)),
        Entry::Between { range, .. } => grid::interval(analysis, cue, range),
        Entry::Typo { ref text, .. } => taken_as_unknown(text),
        Entry::Unknown | Entry::Unobtainable => grid::unknown().to_owned(),
    }
}

pub fn out(analysis: &Analysis, option: usize) -> Option<String> {
    let (name, must) = grid::failed_must(analysis, option)?;
    let value = match analysis.out_by_total(option) {
        Some(total) => super::totals::sum(analysis, total, option, true),
        None => value(analysis, option, analysis.out_by(option)?),
    };
    Some(breaks_a_must(
        analysis.option_name(option),
        name,
        value,
        must,
    ))
}

pub fn finding(analysis: &Analysis, finding: &Finding) -> String {
    let facts = language::sentences(
        (finding.cells.iter())
            .map(|&(option, cue)| fact(cell(analysis, option, cue), value(analysis, option, cue))),
    );
    match analysis.sheet.look_up_of(finding) {
        Some(look) if finding.cells.len() > 1 => labelled(&look.name, facts),
        _ => facts,
    }
}

pub fn notes(analysis: &Analysis) -> Vec<String> {
    let sheet = &analysis.sheet;
    let options = sheet
        .options
        .iter()
        .filter(|option| !option.note.is_empty())
        .map(|option| labelled(&option.name, &option.note));
    let cues = sheet
        .cues
        .iter()
        .filter_map(|cue| Some(labelled(&cue.name, cue.note.as_ref()?)));
    let cells = sheet.cells().filter_map(|(option, cue, noted)| {
        Some(labelled(cell(analysis, option, cue), noted.note.as_ref()?))
    });
    options.chain(cues).chain(cells).collect()
}

pub fn general_assumptions(analysis: &Analysis) -> Vec<String> {
    let noise = match analysis.table.noise() {
        0.0 => no_noise().to_owned(),
        noise => noise_moves_score(analysis.numbers().rounded(noise)),
    };
    let relations = match analysis.table.correlation() {
        Some(_) => criteria_are_related(),
        None => criteria_are_unrelated(),
    };

    vec![
        noise,
        relations.to_owned(),
        gains_offset_losses().to_owned(),
    ]
}
