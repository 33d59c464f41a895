//! The quiz as an exercise for a class.

use super::quiz::{PAIRS, scored};
use super::{CalibrationPage, Part, words};
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use crate::ui::kit::{Asks, PageContext, Report, flag, row};
use crate::ui::state::{Class, Marker};

/// Each answer's confidence, and whether it was right.
fn answers(attempt: &Attempt) -> Vec<(f64, bool)> {
    let answer = |question: usize| match attempt.answer(question)? {
        &[Some(sure), Some(right)] if (0.0..=1.0).contains(&sure) => Some((sure, right == 1.0)),
        _ => None,
    };
    (0..PAIRS.len()).map_while(answer).collect()
}

impl Asks for CalibrationPage {
    fn question_count(&self) -> usize {
        if self.part == Part::Quiz {
            PAIRS.len()
        } else {
            0
        }
    }

    fn acts(&self) -> Vec<Act> {
        let act = |(question, &(sure, is_right)): (usize, &(f64, bool))| Act::Answer {
            question,
            values: vec![Some(sure), Some(f64::from(is_right))],
        };
        self.answers.iter().enumerate().map(act).collect()
    }

    fn replay(self, _: &Lesson, attempt: &Attempt) -> Self {
        Self {
            answers: answers(attempt),
            ..self
        }
    }

    fn marker(&self) -> Option<Marker> {
        let mark = |attempt: &Attempt| {
            answers(attempt).iter().filter(|answer| answer.1).count() as f64 / PAIRS.len() as f64
        };
        (self.part == Part::Quiz).then(|| Box::new(mark) as Marker)
    }

    fn report(&self, context: &PageContext, class: &Class) -> Report {
        let pooled: Vec<(f64, bool)> = class
            .counted()
            .flat_map(|(_, student)| answers(&student.attempt))
            .collect();
        let mut report = Report::of((!pooled.is_empty()).then(|| scored(context, &pooled, true)));
        let columns = [
            words::csv_question(),
            words::csv_larger_city(),
            words::csv_confidence(),
            words::csv_right(),
        ];
        report.add_file(words::answer_file(), &columns, class, &|_, student| {
            let answers = answers(&student.attempt).into_iter().enumerate();
            answers
                .map(|(index, (sure, is_right))| {
                    row![index + 1, PAIRS[index][0](), sure, flag(is_right)]
                })
                .collect()
        });
        report
    }
}
