//! The answers to a page's first question: in an attempt, and spread over a class.

use super::{Asks, FirstAnswer, PageContext, blank_or, sentences, words};
use crate::classroom::{Act, Attempt};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::controls::group;
use crate::ui::state::{Class, Student};
use std::collections::{BTreeMap, BTreeSet};
use yew::Html;

/// Answers this close together, as a share of the axis, are drawn in one pile.
const PILE: f64 = 1.0 / 50.0;

pub fn act(mut page: impl Asks) -> Option<Act> {
    let question = page.first_question()?;
    let first = page.first_answer().filter(|first| first.is_revealed)?;
    Some(Act::Answer {
        question: question.number,
        values: (0..question.labels.len())
            .map(|index| first.value(index))
            .collect(),
    })
}

pub fn replay<Page: Asks>(mut page: Page, attempt: &Attempt) -> Page {
    if let Some((question, first)) = page.first_question().zip(page.first_answer()) {
        match attempt.answer(question.number) {
            Some(values) => {
                *first = FirstAnswer {
                    values: values.to_vec(),
                    is_revealed: true,
                }
            }
            None if first.is_revealed => *first = FirstAnswer::default(),
            // These are being typed.
            None => {}
        }
    }
    page
}

/// Of values that are in order.
fn quantile(values: &[f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    values[place.floor() as usize]
        + place.fract() * (values[place.ceil() as usize] - values[place.floor() as usize])
}

fn in_order(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

pub fn report(page: &impl Asks, context: &PageContext, class: &Class) -> Vec<Html> {
    let Some(question) = page.first_question() else {
        return Vec::new();
    };
    let said =
        |student: &Student, index: usize| *student.attempt.answer(question.number)?.get(index)?;
    let half = |student: &Student| page.half(&class.lesson.lesson, &student.attempt);
    let halves: BTreeSet<Option<String>> =
        class.counted().map(|(_, student)| half(student)).collect();
    let (reveal, is_revealed) = context.opener("", words::SHOW_MODEL, words::SHOW_MODEL);
    let (model, numbers) = (page.model_answers(), context.numbers);
    let (mut findings, mut pictures) = (Vec::new(), Vec::new());
    for (index, label) in question.labels.iter().enumerate() {
        let all = in_order(
            class
                .counted()
                .filter_map(|(_, student)| said(student, index)),
        );
        let answer = model.get(index).copied().flatten().filter(|_| is_revealed);
        for (place, name) in halves.iter().enumerate() {
            let own = class
                .counted()
                .filter(|(_, student)| half(student) == *name);
            let values = in_order(own.filter_map(|(_, student)| said(student, index)));
            if values.is_empty() {
                continue;
            }
            let title = name.as_ref().unwrap_or(label);
            let about = (name.is_some() || question.labels.len() > 1).then_some(title.as_str());
            findings.push(words::middle_answer(
                about,
                values.len(),
                &numbers.rounded(quantile(&values, 0.5)),
            ));
            pictures.push(spread(
                context,
                [title, label],
                Colour::of_series(place),
                [&values, &all],
                answer,
            ));
        }
        findings.extend(answer.map(|answer| words::model_answer(&numbers.rounded(answer))));
    }
    let columns: Vec<String> = ["half".to_owned()]
        .into_iter()
        .chain((1..=question.labels.len()).map(|number| format!("answer_{number}")))
        .collect();
    let file = context.student_file(class, &columns, &|_, student| {
        let answers = (0..question.labels.len()).map(|index| blank_or(said(student, index)));
        [Datum::from(half(student).unwrap_or_default())]
            .into_iter()
            .chain(answers)
            .collect()
    });
    let finding = sentences![
        findings.join(" "),
        findings.is_empty().then_some(words::NO_ANSWERS)
    ];
    [
        vec![context.finding(finding.trim())],
        vec![group("div", "class-pictures", pictures)],
        vec![group("div", "buttons", vec![reveal, file])],
    ]
    .concat()
}

/// A dot for each answer. The axis suits `all` of the class, and a wild answer stands at its end.
fn spread(
    context: &PageContext,
    [title, label]: [&String; 2],
    colour: Colour,
    [values, all]: [&[f64]; 2],
    answer: Option<f64>,
) -> Html {
    let (lower, upper) = (quantile(all, 0.25), quantile(all, 0.75));
    let reach = 3.0 * (upper - lower).max(0.25 * upper.abs());
    let (low, high) = (
        all[0].max(lower - reach),
        all[all.len() - 1].min(upper + reach),
    );
    let axis = Axis::around(label, [low, high].into_iter().chain(answer));
    let mut piles: BTreeMap<usize, usize> = BTreeMap::new();
    let dot = |value: &f64| {
        let pile = (axis.place(*value) / PILE).round();
        let height = piles.entry(pile as usize).or_default();
        *height += 1;
        (axis.value_at(pile * PILE), *height as f64)
    };
    let dots: Vec<(f64, f64)> = values.iter().map(dot).collect();
    let tallest = piles.into_values().max().unwrap_or(0).max(3) + 1;
    let mut plot = context.plot(
        title,
        axis,
        Axis::new(words::STUDENTS, 0.0, tallest as f64).whole(),
    );
    plot.dots(Pen::new("", colour), dots);
    plot.vertical(words::MEDIAN, quantile(values, 0.5));
    if let Some(answer) = answer {
        plot.vertical(words::MODEL, answer);
    }
    let rows = values
        .iter()
        .map(|value| vec![Datum::Number(*value)])
        .collect();
    context.figure(title, plot.finish_with(&[label.as_str()], rows))
}
