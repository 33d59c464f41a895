//! What stands in the grid for an option or a cue: its name, and what the user should know of it.

use crate::model::table::PriorOrigin;
use crate::ui::controls::{group, option_dot, tag};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{grid as words, settings, totals};
use yew::prelude::*;

pub fn option(analysis: &Analysis, option: usize) -> Vec<Html> {
    let has_note = !analysis.sheet.options[option].note.is_empty();
    let out = words::out(analysis, option);
    vec![
        option_dot(option),
        name_in_grid(analysis.option_name(option), None),
        facts(
            out.into_iter()
                .chain(has_note.then(|| words::HAS_NOTE.to_owned()))
                .collect(),
        ),
    ]
}

pub fn cue(analysis: &Analysis, cue: usize) -> Vec<Html> {
    let name = analysis.cue_name(cue);
    let is_evident = |unit: &str| {
        name.trim_end_matches(')').ends_with(&format!("({unit}"))
            || analysis.sheet.cues[cue].spell(0.0).is_some()
    };
    vec![
        name_in_grid(name, analysis.unit(cue).filter(|unit| !is_evident(unit))),
        facts(cue_facts(analysis, cue)),
    ]
}

pub fn total(analysis: &Analysis, index: usize) -> Vec<Html> {
    let total = &analysis.sheet.totals[index];
    let must = total
        .must
        .map(|must| words::must(&totals::limit(analysis, index, must)));
    vec![
        name_in_grid(&total.name, total.unit.as_deref()),
        facts(Vec::from_iter(must)),
    ]
}

fn facts(facts: Vec<String>) -> Html {
    group(
        "span",
        "facts",
        facts
            .iter()
            .map(|fact| tag("span", "", &format!(" {fact}")))
            .collect(),
    )
}

/// A name that may wrap after each underscore, as column names from data files need to.
fn name_in_grid(name: &str, unit: Option<&str>) -> Html {
    let mut parts: Vec<Html> = name
        .split_inclusive('_')
        .flat_map(|part| [part.into(), group("wbr", "", Vec::new())])
        .collect();
    parts.extend(unit.map(|unit| tag("span", "unit", &format!(" {unit}"))));
    group("bdi", "", parts)
}

/// Which way is better, how much it counts, and its must.
pub fn cue_facts(analysis: &Analysis, index: usize) -> Vec<String> {
    let (sheet, checked) = (&analysis.sheet, &analysis.table.cues()[index]);
    let cue = &sheet.cues[index];
    let part = sheet.part_of(index);
    let better = match (cue.labels(), checked.ideal) {
        _ if let Some((total, times)) = part => Some(totals::part(analysis, total, times)),
        _ if !cue.counts() => cue.must.is_none().then(|| words::DOES_NOT_COUNT.to_owned()),
        _ if cue.is_unordered() => Some(words::NEEDS_ORDER.to_owned()),
        (_, Some(ideal)) => Some(words::sweet_spot(&words::interval(analysis, index, ideal))),
        _ if cue.is_direction_guessed && cue.direction.is_none() => sheet
            .lacks_direction(index)
            .then(|| words::NEEDS_DIRECTION.to_owned()),
        (Some([only]), None) => Some(words::best_word(only)),
        (Some(labels), None) => Some(words::best_word(settings::better_end(
            Some(labels),
            checked.direction,
        ))),
        (None, None) => Some(words::direction(checked.direction).to_owned()),
    };
    let mut facts = Vec::from_iter(better);
    if cue.counts()
        && part.is_none()
        && !sheet.has_open_weights
        && sheet
            .weights()
            .any(|weight| weight.is_some_and(|weight| weight > 0.0))
    {
        let weight = analysis.numbers().rounded(checked.weight);
        facts.push(
            match cue
                .per
                .filter(|_| cue.holds_numbers() && !analysis.is_scorecard())
            {
                Some(per) => words::weight_for(&weight, &analysis.amount_with_unit(index, per)),
                None => words::weight(&weight),
            },
        );
    }
    facts.extend(
        checked
            .must
            .map(|must| words::must(&words::interval(analysis, index, must))),
    );
    if checked.origin == PriorOrigin::Derived && !checked.prior.is_normal() {
        facts.push(words::READ_AS_YES_NO.to_owned());
    }
    facts
}
