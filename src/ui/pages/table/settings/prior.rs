//! Editing the values that a cue takes in general.

use crate::api::Sheet;
use crate::model::numeric::{round_step, round_to_step, sort_by_first};
use crate::model::table::Prior;
use crate::ui::controls::{FieldKind, choice, group, tag, text_field};
use crate::ui::format::Numbers;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::settings as words;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(view: &TableView, index: usize) -> Html {
    let cue = &view.analysis.sheet.scenario.cues[index];
    let in_use = &view.analysis.table.cues()[index].prior;
    if cue.labels.is_some()
        && !matches!(cue.prior, Some(Prior::Normal { .. } | Prior::Range { .. }))
    {
        let prior = cue.prior.as_ref().unwrap_or(in_use);
        return group(
            "div",
            "stack",
            vec![
                tag(
                    "p",
                    "",
                    &format!("{}: {}", words::PRIOR, words::prior(view.analysis, index)),
                ),
                chances_field(view, index, prior),
            ],
        );
    }
    let (chosen, fields) = match &cue.prior {
        None => (
            0,
            vec![tag("p", "muted", &words::prior(view.analysis, index))],
        ),
        Some(Prior::Normal { mean, sd }) => (
            1,
            vec![
                parameter(view, index, words::MEAN, *mean, false),
                parameter(view, index, words::SD, *sd, true),
            ],
        ),
        Some(Prior::Range { min, max }) => (
            2,
            vec![
                parameter(view, index, words::MIN, *min, false),
                parameter(view, index, words::MAX, *max, true),
            ],
        ),
        Some(prior @ Prior::Levels { values, .. }) => (
            3,
            vec![
                levels_field(view, index, values),
                chances_field(view, index, prior),
            ],
        ),
    };
    let choose = |kind: usize| {
        let prior = if kind == chosen {
            cue.prior.clone()
        } else {
            starting_prior(kind, in_use, view.analysis.table.known_values(index))
        };
        view.actions
            .edit(move |sheet| sheet.scenario.cues[index].prior.clone_from(&prior))
    };
    group(
        "div",
        "stack",
        vec![
            choice(words::PRIOR, "", &words::PRIOR_KINDS, chosen, &choose),
            group("div", "fields", fields),
        ],
    )
}

/// A prior of the chosen kind, in round numbers, that is close to the one in use.
fn starting_prior(kind: usize, in_use: &Prior, known: Vec<f64>) -> Option<Prior> {
    let (mean, sd) = (
        in_use.mean(),
        if in_use.sd() > 0.0 { in_use.sd() } else { 1.0 },
    );
    let round = |value: f64| round_to_step(value, round_step(sd) / 10.0);
    let mut levels: Vec<(f64, f64)> = known.iter().map(|&value| (value, 1.0)).collect();
    sort_by_first(&mut levels);
    levels.dedup();
    match kind {
        0 => None,
        1 => Some(Prior::Normal {
            mean: round(mean),
            sd: round(sd),
        }),
        2 => Some(Prior::Range {
            min: round(mean - sd * 3f64.sqrt()),
            max: round(mean + sd * 3f64.sqrt()),
        }),
        _ if levels.len() < 2 => Some(even(vec![round(mean - sd), round(mean + sd)])),
        _ => Some(even(levels.iter().map(|level| level.0).collect())),
    }
}

fn even(values: Vec<f64>) -> Prior {
    Prior::Levels {
        probabilities: vec![1.0; values.len()],
        values,
    }
}

/// The first or second number of a bell curve or a range.
fn parameter(view: &TableView, index: usize, label: &str, value: f64, is_second: bool) -> Html {
    let numbers = view.analysis.numbers();
    let set = move |sheet: &mut Sheet, text: &str| {
        let value = numbers.read(text)?.ok_or(words::NEEDS_A_NUMBER)?;
        if let Some(
            Prior::Normal {
                mean: first,
                sd: second,
            }
            | Prior::Range {
                min: first,
                max: second,
            },
        ) = &mut sheet.scenario.cues[index].prior
        {
            *if is_second { second } else { first } = value;
        }
        Ok(())
    };
    let kind = if label == words::SD {
        FieldKind::Amount
    } else {
        FieldKind::Signed
    };
    text_field(
        kind,
        label,
        "",
        numbers.exact(value),
        String::new(),
        view.actions.commit(Rc::new(set)),
    )
}

fn levels_field(view: &TableView, index: usize, values: &[f64]) -> Html {
    let numbers = view.analysis.numbers();
    let set = move |sheet: &mut Sheet, text: &str| {
        let new = read_list(numbers, text)?;
        match &mut sheet.scenario.cues[index].prior {
            Some(Prior::Levels { values, .. }) if values.len() == new.len() => *values = new,
            prior => *prior = Some(even(new)),
        }
        Ok(())
    };
    text_field(
        FieldKind::Text,
        words::LEVELS,
        "",
        write_list(numbers, values),
        String::new(),
        view.actions.commit(Rc::new(set)),
    )
}

fn chances_field(view: &TableView, index: usize, prior: &Prior) -> Html {
    let (
        numbers,
        Prior::Levels {
            values,
            probabilities,
        },
    ) = (view.analysis.numbers(), prior.clone())
    else {
        return Html::default();
    };
    let is_even = probabilities
        .iter()
        .all(|&chance| chance == probabilities[0]);
    let text = if is_even {
        String::new()
    } else {
        write_list(numbers, &probabilities)
    };
    let set = move |sheet: &mut Sheet, text: &str| {
        let (values, probabilities) =
            (values.clone(), read_list(numbers, &text.replace('%', " "))?);
        sheet.scenario.cues[index].prior = Some(if probabilities.is_empty() {
            even(values)
        } else {
            Prior::Levels {
                values,
                probabilities,
            }
        });
        Ok(())
    };
    text_field(
        FieldKind::Text,
        words::LEVEL_CHANCES,
        "",
        text,
        words::EQUALLY_LIKELY.to_owned(),
        view.actions.commit(Rc::new(set)),
    )
}

fn write_list(numbers: Numbers, values: &[f64]) -> String {
    values
        .iter()
        .map(|&value| numbers.exact(value))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Numbers between spaces or semicolons. A comma before a space only separates.
fn read_list(numbers: Numbers, text: &str) -> Result<Vec<f64>, String> {
    text.split([' ', ';'])
        .filter_map(|part| numbers.read(part.trim_end_matches(',')).transpose())
        .collect()
}
