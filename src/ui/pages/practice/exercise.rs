//! A run as an exercise for a class.

use super::{Practice, Run, Setup, results, words};
use crate::api::MAX_RUNS;
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use crate::json::to_json;
use crate::model::practice::{Answer, CUES, Task};
use crate::ui::kit::{Asks, PageContext, Report, blank_or, flag, row};
use crate::ui::state::{Class, Marker, Student};

/// An attempt holds only what the student did. The tasks follow from the settings.
fn answers(setup: &Setup, tasks: &[Task], attempt: &Attempt) -> Vec<Answer> {
    let trials = attempt
        .acts()
        .filter(|act| matches!(act, Act::Trial { .. }));
    let answer = |(number, (act, task)): (usize, (&Act, &Task))| match act {
        Act::Trial {
            task: own,
            chosen,
            hundredths,
            bought,
            estimates,
        } if *own == number => Some(Answer {
            task: *task,
            chosen: *chosen,
            seconds: f64::from(*hundredths) / 100.0,
            bought: *bought,
            hidden: setup.hidden(task),
            estimates: estimates.clone(),
        }),
        _ => None,
    };
    trials
        .zip(tasks)
        .enumerate()
        .map_while(answer)
        .take_while(|answer| answer.check().is_ok())
        .collect()
}

impl Asks for Practice {
    fn question_count(&self) -> usize {
        self.run.setup.task_count()
    }

    fn acts(&self) -> Vec<Act> {
        let trial = |(task, answer): (usize, &Answer)| Act::Trial {
            task,
            chosen: answer.chosen,
            hundredths: (100.0 * answer.seconds).round() as u32,
            bought: answer.bought,
            estimates: answer.estimates.clone(),
        };
        let places = (0..2 * CUES).filter(|place| self.bought >> place & 1 == 1);
        let purchases = places.map(|place| Act::Buy {
            task: self.run.answers.len(),
            place,
        });
        self.run
            .answers
            .iter()
            .enumerate()
            .map(trial)
            .chain(purchases)
            .collect()
    }

    fn replay(mut self, _: &Lesson, attempt: &Attempt) -> Self {
        self.run.answers = answers(&self.run.setup, &self.run.setup.all_tasks(), attempt);
        self.bought = attempt.acts().fold(0, |bits, act| match *act {
            Act::Buy { task, place } if task == self.run.answers.len() && place < 2 * CUES => {
                bits | 1 << place
            }
            _ => bits,
        });
        self
    }

    fn marker(&self) -> Option<Marker> {
        let (setup, tasks) = (self.run.setup.clone(), self.run.setup.all_tasks());
        Some(Box::new(move |attempt| {
            answers(&setup, &tasks, attempt)
                .iter()
                .filter(|answer| answer.is_right())
                .count() as f64
                / tasks.len() as f64
        }))
    }

    fn conditions(&self) -> String {
        to_json(&self.run.setup)
    }

    fn report(&self, context: &PageContext, class: &Class) -> Report {
        let (setup, tasks) = (&self.run.setup, self.run.setup.all_tasks());
        let run = |student: &Student| Run {
            setup: setup.clone(),
            answers: answers(setup, &tasks, &student.attempt),
        };
        let runs: Vec<Run> = class.students.iter().map(run).collect();
        let counted: Vec<&Run> = class
            .counted()
            .map(|(place, _)| &runs[place])
            .filter(|run| !run.answers.is_empty())
            .take(MAX_RUNS)
            .collect();
        let columns = [
            words::heading_task(),
            words::heading_known_cells(),
            words::heading_cells_bought(),
            words::heading_chosen(),
            words::heading_right(),
            words::heading_seconds(),
        ];
        let story = setup.story.story();
        let trial = |(number, answer): (usize, &Answer)| {
            let known = (answer.task.known & !answer.hidden).count_ones() as usize;
            let chosen = blank_or(answer.chosen.map(|option| story.options[option].as_str()));
            row![
                number + 1,
                known,
                answer.bought.count_ones() as usize,
                chosen,
                flag(answer.is_right()),
                answer.seconds
            ]
        };
        let screens = (!counted.is_empty()).then(|| results::screens(context, &counted));
        let mut report = Report::of(screens.unwrap_or_default());
        report.add_column(words::heading_tasks(), class, &|place, _| {
            runs[place].answers.len().into()
        });
        report.add_file(words::trial_file(), &columns, class, &|place, _| {
            runs[place].answers.iter().enumerate().map(trial).collect()
        });
        report
    }
}
