//! The quiz as an exercise for a class.

use super::{Part, SearchStopPage, words};
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use crate::import::Experiment;
use crate::ui::controls::{button, group};
use crate::ui::kit::{Asks, PageContext, Report, row};
use crate::ui::state::Class;
use std::rc::Rc;

fn answers(attempt: &Attempt, count: usize) -> Vec<u8> {
    (0..count)
        .map_while(|question| Some(u8::from(attempt.answer(question)? == [Some(1.0)])))
        .collect()
}

impl Asks for SearchStopPage {
    fn question_count(&self) -> usize {
        if self.part == Part::Quiz {
            self.experiment().pairs.len()
        } else {
            0
        }
    }

    fn acts(&self) -> Vec<Act> {
        let act = |(question, &choice): (usize, &u8)| Act::Answer {
            question,
            values: vec![Some(choice.into())],
        };
        self.answers.iter().enumerate().map(act).collect()
    }

    fn replay(self, _: &Lesson, attempt: &Attempt) -> Self {
        Self {
            answers: answers(attempt, self.experiment().pairs.len()),
            ..self
        }
    }

    /// The fit has a page of its own, which takes the class as its data.
    fn report(&self, context: &PageContext, class: &Class) -> Report {
        let count = self.question_count();
        let answered = class
            .counted()
            .map(|(_, student)| (student.name.clone(), answers(&student.attempt, count)));
        let (people, choices): (Vec<String>, Vec<Vec<Option<u8>>>) = answered
            .filter(|(_, answers)| !answers.is_empty())
            .map(|(name, answers)| {
                (
                    name,
                    (0..count)
                        .map(|question| answers.get(question).copied())
                        .collect(),
                )
            })
            .unzip();
        let finding = context.finding(&words::class_answered(people.len(), count));
        let has_data = !people.is_empty();
        let fitted = Self {
            part: Part::Results,
            uploaded: Some(Rc::new(Experiment {
                people,
                choices,
                ..Experiment::clone(&self.experiment())
            })),
            ..Self::default()
        };
        let fit = context
            .opener_of(words::class_title(), "")
            .reform(move |_| fitted.clone());
        let fit = button("primary", words::fit_class(), has_data.then_some(fit));
        let mut report = Report::of([vec![finding, group("div", "buttons", vec![fit])]]);
        report.add_file(
            words::answer_file(),
            &[words::csv_question(), words::csv_chose_first()],
            class,
            &|_, student| {
                let answers = answers(&student.attempt, count).into_iter().enumerate();
                answers
                    .map(|(index, choice)| row![index + 1, usize::from(choice)])
                    .collect()
            },
        );
        report
    }
}
