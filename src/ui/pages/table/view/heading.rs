//! What stands in the grid for an option, a cue or a total: its name, and what the user should know of it.

use crate::model::numeric::highest;
use crate::model::table::Direction;
use crate::ui::controls::{Colour, coloured_bar, group, option_dot, tag};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{grid as words, totals};
use yew::prelude::*;

/// `with_reason` adds why it is out, where no result says so.
pub fn option(analysis: &Analysis, option: usize, with_reason: bool) -> Vec<Html> {
    let note =
        (!analysis.sheet.options[option].note.is_empty()).then(|| words::has_note().to_owned());
    let out = words::out(analysis, option).filter(|_| with_reason);
    vec![
        option_dot(option),
        name(analysis.option_name(option), None, None),
        facts("facts", out.into_iter().chain(note).collect()),
    ]
}

/// An arrow and a bar stand for its direction and weight, which are spoken in words.
pub fn cue(analysis: &Analysis, index: usize) -> Vec<Html> {
    let (sheet, checked) = (&analysis.sheet, &analysis.table.cues()[index]);
    let (cue, is_part) = (&sheet.cues[index], sheet.part_of(index).is_some());
    let is_evident = |unit: &str| {
        cue.name
            .trim_end_matches(')')
            .ends_with(&format!("({unit}"))
            || cue.spell(0.0).is_some()
    };
    let has_arrow = !is_part
        && cue.counts()
        && cue.ideal.is_none()
        && cue.holds_numbers()
        && (cue.direction.is_some() || !cue.is_direction_guessed);
    let words::CueFacts { usual, notable } = words::cue_facts(analysis, index);
    vec![
        name(
            &cue.name,
            analysis.unit(index).filter(|unit| !is_evident(unit)),
            has_arrow.then_some(checked.direction),
        ),
        facts("spoken", usual),
        facts("facts", notable),
        if is_part {
            Html::default()
        } else {
            weight_bar(analysis, index)
        },
    ]
}

pub fn total(analysis: &Analysis, index: usize) -> Vec<Html> {
    let (total, checked) = (
        &analysis.sheet.totals[index],
        &analysis.table.totals()[index],
    );
    let must = (total.must).map(|must| totals::limit(analysis, index, must));
    // The band above it has its name, unless its parts are in a group.
    let is_named = total
        .parts
        .iter()
        .all(|part| analysis.sheet.cues[part.cue].group.is_none());
    vec![
        name(
            if is_named {
                totals::new_name()
            } else {
                &total.name
            },
            total.unit.as_deref(),
            Some(checked.direction),
        ),
        facts("facts", Vec::from_iter(must)),
        weight_bar(analysis, total.parts[0].cue),
    ]
}

fn weight_bar(analysis: &Analysis, holder: usize) -> Html {
    let weights = analysis.table.held_weights();
    match weights[holder] {
        0.0 => Html::default(),
        weight => coloured_bar(Colour::Grey, weight / highest(&weights)),
    }
}

fn facts(class: &'static str, facts: Vec<String>) -> Html {
    group(
        "span",
        class,
        facts
            .iter()
            .map(|fact| tag("span", "", &format!(" {fact}")))
            .collect(),
    )
}

/// It may wrap after each underscore, as column names from data files need to.
fn name(name: &str, unit: Option<&str>, direction: Option<Direction>) -> Html {
    let mut parts: Vec<Html> = (name.split_inclusive('_'))
        .flat_map(|part| [part.into(), group("wbr", "", Vec::new())])
        .collect();
    parts.extend(unit.map(|unit| tag("span", "unit", &format!(" {unit}"))));
    let arrow = match direction {
        Some(Direction::Higher) => "up",
        Some(Direction::Lower) => "down",
        None => "",
    };
    group("bdi", arrow, parts)
}
