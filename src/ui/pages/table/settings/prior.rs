//! Editing the values that a cue takes in general.

use crate::model::numeric::{round_step, round_to_step, sort_by_first};
use crate::model::table::Prior;
use crate::ui::controls::{group, tag};
use crate::ui::kit::{Binding, Labels, NumberField, labels};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::settings as words;
use crate::ui::words::labelled;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Guessed,
    BellCurve,
    Range,
    List,
}

const SHAPES: Labels<Shape> = labels![Shape { Guessed => words::guessed(), BellCurve => words::bell_curve(), Range => words::range(), List => words::list_label() }];

pub fn view(view: &TableView, index: usize, prior: &Binding<Option<Prior>>) -> Html {
    let in_use = view.analysis.table.cues()[index].prior.clone();
    let described = || words::prior(view.analysis, index);
    if !view.analysis.sheet.cues[index].holds_numbers()
        && !matches!(
            prior.value,
            Some(Prior::Normal { .. } | Prior::Range { .. })
        )
    {
        let chances = chances_field(prior, prior.value.as_ref().unwrap_or(&in_use));
        return group(
            "div",
            "stack",
            vec![
                tag("p", "", &labelled(words::prior_label(), described())),
                chances,
            ],
        );
    }
    let number = |field: NumberField, value: f64, with: Box<dyn Fn(f64) -> Prior>| {
        prior
            .part(value, move |prior, value| *prior = Some(with(value)))
            .number(field)
    };
    let (shape, fields) = match prior.value {
        None => (Shape::Guessed, vec![tag("p", "muted", &described())]),
        Some(Prior::Normal { mean, sd }) => (
            Shape::BellCurve,
            vec![
                number(
                    NumberField::signed(words::mean()),
                    mean,
                    Box::new(move |mean| Prior::Normal { mean, sd }),
                ),
                number(
                    NumberField::amount(words::sd()),
                    sd,
                    Box::new(move |sd| Prior::Normal { mean, sd }),
                ),
            ],
        ),
        Some(Prior::Range { min, max }) => (
            Shape::Range,
            vec![
                number(
                    NumberField::signed(words::min()),
                    min,
                    Box::new(move |min| Prior::Range { min, max }),
                ),
                number(
                    NumberField::signed(words::max()),
                    max,
                    Box::new(move |max| Prior::Range { min, max }),
                ),
            ],
        ),
        Some(
            ref levels @ Prior::Levels {
                ref values,
                ref probabilities,
            },
        ) => (
            Shape::List,
            vec![
                levels_field(prior, values, probabilities),
                chances_field(prior, levels),
            ],
        ),
    };
    let known = view.analysis.table.known_values(index);
    let choose = prior.part(shape, move |prior, chosen| {
        if chosen != shape {
            *prior = starting_prior(chosen, &in_use, &known);
        }
    });
    group(
        "div",
        "stack",
        vec![
            choose.choice(words::prior_label(), &SHAPES),
            group("div", "fields", fields),
        ],
    )
}

/// A prior of the chosen shape, in round numbers, that is close to the one in use.
fn starting_prior(shape: Shape, in_use: &Prior, known: &[f64]) -> Option<Prior> {
    let (mean, sd) = (
        in_use.mean(),
        if in_use.sd() > 0.0 { in_use.sd() } else { 1.0 },
    );
    let round = |value: f64| round_to_step(value, round_step(sd) / 10.0);
    let mut levels: Vec<(f64, f64)> = known.iter().map(|&value| (value, 1.0)).collect();
    sort_by_first(&mut levels);
    levels.dedup();
    match shape {
        Shape::Guessed => None,
        Shape::BellCurve => Some(Prior::Normal {
            mean: round(mean),
            sd: round(sd),
        }),
        Shape::Range => Some(Prior::Range {
            min: round(mean - sd * 3f64.sqrt()),
            max: round(mean + sd * 3f64.sqrt()),
        }),
        Shape::List if levels.len() < 2 => Some(even(vec![round(mean - sd), round(mean + sd)])),
        Shape::List => Some(even(levels.iter().map(|level| level.0).collect())),
    }
}

fn even(values: Vec<f64>) -> Prior {
    Prior::Levels {
        probabilities: vec![1.0; values.len()],
        values,
    }
}

/// The chances stay if the number of levels does.
fn levels_field(prior: &Binding<Option<Prior>>, values: &[f64], probabilities: &[f64]) -> Html {
    let probabilities = probabilities.to_vec();
    prior.numbers(words::levels(), values, move |values| {
        Ok(Some(match values.len() == probabilities.len() {
            true => Prior::Levels {
                values,
                probabilities: probabilities.clone(),
            },
            false => even(values),
        }))
    })
}

fn chances_field(prior: &Binding<Option<Prior>>, levels: &Prior) -> Html {
    let Prior::Levels {
        values,
        probabilities,
    } = levels.clone()
    else {
        return Html::default();
    };
    let is_even = probabilities
        .iter()
        .all(|&chance| chance == probabilities[0]);
    let shown = if is_even { &[][..] } else { &probabilities };
    prior.numbers_or(
        words::level_chances(),
        shown,
        words::equally_likely(),
        move |probabilities| {
            let values = values.clone();
            Ok(Some(if probabilities.is_empty() {
                even(values)
            } else {
                Prior::Levels {
                    values,
                    probabilities,
                }
            }))
        },
    )
}
