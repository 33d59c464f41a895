//! The answers to a page's first question: in an attempt, and spread over a class.

use super::class::{in_order, quantile, spread};
use super::{Asks, FirstAnswer, PageContext, Report, Screen, blank_or, words};
use crate::classroom::{Act, Attempt};
use crate::ui::charts::Colour;
use crate::ui::controls::group;
use crate::ui::state::{Class, Student};
use std::collections::BTreeSet;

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

/// A screen with the class's answers, and then one with the model's beside them.
pub fn report(page: &impl Asks, context: &PageContext, class: &Class) -> Report {
    let Some(question) = page.first_question() else {
        return Report::default();
    };
    let said =
        |student: &Student, index: usize| *student.attempt.answer(question.number)?.get(index)?;
    let half = |student: &Student| page.half(&class.lesson.lesson, &student.attempt);
    let halves: BTreeSet<Option<String>> =
        class.counted().map(|(_, student)| half(student)).collect();
    let (model, numbers) = (page.model_answers(), context.numbers);
    let mut report = Report::default();
    for (index, label) in question.labels.iter().enumerate() {
        let all = in_order(
            class
                .counted()
                .filter_map(|(_, student)| said(student, index)),
        );
        let of_half = |name: &Option<String>| {
            let own = class
                .counted()
                .filter(|(_, student)| half(student) == *name);
            let values = in_order(own.filter_map(|(_, student)| said(student, index)));
            (!values.is_empty()).then(|| (name.clone(), values))
        };
        let groups: Vec<(Option<String>, Vec<f64>)> = halves.iter().filter_map(of_half).collect();
        let pictures = |answer: Option<f64>| {
            let picture = |(place, (name, values)): (usize, &(Option<String>, Vec<f64>))| {
                let title = name.as_ref().unwrap_or(label);
                spread(
                    context,
                    [title, label],
                    Colour::of_series(place),
                    [values, &all],
                    answer,
                )
            };
            group(
                "div",
                "class-pictures",
                groups.iter().enumerate().map(picture).collect(),
            )
        };
        let medians = groups.iter().map(|(name, values)| {
            let about = name
                .as_ref()
                .or((question.labels.len() > 1).then_some(label));
            words::middle_answer(
                about.map(String::as_str),
                values.len(),
                &numbers.rounded(quantile(values, 0.5)),
            )
        });
        let finding = match groups.is_empty() {
            true => words::no_answers().to_owned(),
            false => crate::ui::language::sentences(medians),
        };
        report
            .screens
            .push(Screen::of(vec![context.finding(&finding), pictures(None)]));
        if let Some(answer) = model.get(index).copied().flatten() {
            let finding = context.finding(&words::model_answer(numbers.rounded(answer)));
            report
                .screens
                .push(Screen::of(vec![finding, pictures(Some(answer))]));
        }
    }
    report.add_column("half", class, &|_, student| {
        half(student).unwrap_or_default().into()
    });
    for index in 0..question.labels.len() {
        report.add_column(&format!("answer_{}", index + 1), class, &|_, student| {
            blank_or(said(student, index))
        });
    }
    report
}
