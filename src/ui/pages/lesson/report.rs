//! What a class did in a lesson: each step's findings in turn, and last how hard each was.

use super::exercise::StepMarker;
use super::progress::Progress;
use super::words::{self, report as said};
use crate::classroom::{Question, QuestionKind, Reply};
use crate::model::numeric::{level_with_highest, mean};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Bar, Colour, Figure, bar_chart};
use crate::ui::classroom::steps::Steps;
use crate::ui::controls::{group, tag};
use crate::ui::kit::{
    ClassFile, PageContext, Report, Screen, blank_or, flag, in_order, quantile, row, sentences,
    spread,
};
use crate::ui::pages::reporter;
use crate::ui::state::{Class, Student, state_as};
use std::rc::Rc;
use yew::prelude::*;

const TEXTS_ON_A_SCREEN: usize = 6;
/// The files have all.
const MOST_TEXTS: usize = 60;

pub fn report(context: &PageContext, class: &Class) -> Report {
    let steps: Rc<Steps> = state_as(&class.lesson.state);
    let (mut whole, is_alone) = (Report::default(), steps.all().len() == 1);
    let mut all = Vec::new();
    whole
        .screens
        .extend((class.lesson.lesson.guess).then(|| Screen::of(context.guesses(class))));
    for (index, step) in steps.all().iter().enumerate() {
        let progress = Vec::from_iter(
            class
                .students
                .iter()
                .map(|student| Progress::new(&steps, index, &student.attempt)),
        );
        let mut own = of_task(context, class, index, &progress, is_alone);
        if step.seconds.is_some() {
            let late = class
                .counted()
                .filter(|&(place, _)| progress[place].is_late)
                .count();
            let screen = (late > 0).then(|| time_outs(context, late, class.counted().count()));
            own.screens.splice(..0, screen);
            own.add_column("timed_out", class, &|place, _| {
                flag(progress[place].is_late)
            });
        }
        if let Some(question) = &step.question {
            add_question(&mut own, context, class, question, &progress);
        }
        let heading = if is_alone {
            step.title.clone()
        } else {
            words::numbered(index, &step.title)
        };
        append(&mut whole, own, &heading, (!is_alone).then_some(index + 1));
        all.push(progress);
    }
    if !is_alone {
        whole.screens.extend(by_step(context, class, &steps, &all));
    }
    whole
}

fn time_outs(context: &PageContext, late: usize, all: usize) -> Screen {
    let counts = [
        (said::out_of_time().to_owned(), late),
        (said::the_others().to_owned(), all - late),
    ];
    Screen::of(vec![
        context.finding(&said::late(late, all)),
        context.coloured_tally(said::the_clock(), &counts, all, &|place| {
            [Colour::Pink, Colour::Grey][place]
        }),
    ])
}

fn of_task(
    context: &PageContext,
    class: &Class,
    index: usize,
    progress: &[Progress],
    is_alone: bool,
) -> Report {
    let Some(lesson) = progress.first().and_then(|first| first.task.clone()) else {
        return Report::default();
    };
    let student = |(student, progress): (&Student, &Progress)| Student {
        attempt: progress.attempt.clone(),
        ..student.clone()
    };
    let students = class.students.iter().zip(progress).map(student).collect();
    let own = Class {
        lesson,
        step: index,
        students,
        is_anonymous: class.is_anonymous,
    };
    let mut report = reporter(own.lesson.page.about.id)(context, &own);
    if own.lesson.lesson.guess && !is_alone {
        report.add_column("guess", &own, &|_, student| {
            blank_or(student.attempt.guess())
        });
    }
    report
}

/// With the `number` of one of several steps, its columns end in that, and its rows join those of other steps.
fn append(whole: &mut Report, own: Report, heading: &str, number: Option<usize>) {
    let headed = |screen: Screen| Screen {
        heading: heading.to_owned(),
        ..screen
    };
    whole.screens.extend(own.screens.into_iter().map(headed));
    whole.waiting = whole.waiting.take().or(own.waiting);
    let numbered = |(name, values)| {
        (
            number.map_or_else(|| String::clone(&name), |number| format!("{name}_{number}")),
            values,
        )
    };
    whole.columns.extend(own.columns.into_iter().map(numbered));
    for mut file in own.files {
        if let Some(number) = number {
            file.columns.push("step".to_owned());
            file.rows
                .iter_mut()
                .flatten()
                .for_each(|row| row.push(number.into()));
        }
        let is_alike =
            |other: &&mut ClassFile| (other.names, &other.columns) == (file.names, &file.columns);
        match whole.files.iter_mut().find(is_alike) {
            Some(other) => other
                .rows
                .iter_mut()
                .zip(file.rows)
                .for_each(|(rows, more)| rows.extend(more)),
            None => whole.files.push(file),
        }
    }
}

/// What the class said, and then the same with the key.
fn add_question(
    report: &mut Report,
    context: &PageContext,
    class: &Class,
    question: &Question,
    progress: &[Progress],
) {
    let replies = Vec::from_iter(
        class
            .counted()
            .filter_map(|(place, _)| progress[place].reply.as_ref()),
    );
    let mut add = |finding: &str, picture: Html| {
        let parts = vec![
            tag("p", "asked", &question.text),
            context.finding(finding),
            picture,
        ];
        report.screens.push(Screen::of(parts));
    };
    let right = replies
        .iter()
        .filter(|reply| question.is_right(Some(reply)) == Some(true))
        .count();
    let with_key =
        |picture: Html| Html::from_iter([picture, tag("p", "", &words::explanation(question))]);
    let key = sentences![
        words::key(question, context.numbers),
        said::were_right(right, replies.len())
    ];
    match question.kind {
        _ if replies.is_empty() => add(said::no_answers(), Html::default()),
        QuestionKind::Choice => {
            let count = |place: usize| {
                replies
                    .iter()
                    .filter(|&&reply| *reply == Reply::Choice(place))
                    .count()
            };
            let mut counts = Vec::from_iter(
                question
                    .answers
                    .iter()
                    .enumerate()
                    .map(|(place, answer)| (answer.text.clone(), count(place))),
            );
            add(
                &said::commonest(&counts, replies.len()),
                context.coloured_tally(said::answers(), &counts, replies.len(), &|_| Colour::Blue),
            );
            question
                .right
                .iter()
                .for_each(|&right| counts[right].0.insert_str(0, "✓ "));
            let colour = |place| {
                if question.right == Some(place) {
                    Colour::Green
                } else {
                    Colour::Grey
                }
            };
            add(
                &key,
                with_key(context.coloured_tally(
                    said::answers_marked(),
                    &counts,
                    replies.len(),
                    &colour,
                )),
            );
        }
        QuestionKind::Number => {
            let values = in_order(replies.iter().filter_map(|reply| {
                if let Reply::Number(value) = reply {
                    Some(*value)
                } else {
                    None
                }
            }));
            let picture = |title, key| {
                spread(
                    context,
                    [title, said::answer()],
                    Colour::Blue,
                    [&values, &values],
                    key,
                )
            };
            add(
                &said::median(context.numbers.shown(quantile(&values, 0.5)), values.len()),
                picture(said::answers(), None),
            );
            add(
                &key,
                with_key(picture(said::answers_marked(), question.number)),
            );
        }
        QuestionKind::Text => {
            let text = |reply: &&Reply| match reply {
                Reply::Text(text) if !text.is_empty() => {
                    Some(html! { <li dir="auto">{ text.clone() }</li> })
                }
                _ => None,
            };
            let texts = Vec::from_iter(replies.iter().filter_map(text).take(MOST_TEXTS));
            let finding = said::wrote(replies.len(), texts.len());
            texts
                .chunks(TEXTS_ON_A_SCREEN)
                .for_each(|some| add(&finding, group("ul", "free-answers", some.to_vec())));
            if texts.is_empty() {
                add(&finding, Html::default());
            }
        }
    }
    let reply = |place: usize| {
        progress[place].reply.as_ref().map(|reply| match reply {
            Reply::Choice(chosen) => Datum::from(question.answers[*chosen].text.as_str()),
            Reply::Number(value) => Datum::from(*value),
            Reply::Text(text) => Datum::from(text.as_str()),
        })
    };
    let is_right =
        |place: usize| blank_or(question.is_right(progress[place].reply.as_ref()).map(flag));
    report.add_column("reply", class, &|place, _| blank_or(reply(place)));
    if question.kind != QuestionKind::Text {
        report.add_column("right", class, &|place, _| is_right(place));
    }
    report.add_file(
        said::answer_file(),
        &["answer", "right"],
        class,
        &|place, _| Vec::from_iter(reply(place).map(|reply| vec![reply, is_right(place)])),
    );
}

/// The mean mark of each step, among those who have done it. `all` is by step, and then by hand-in.
fn by_step(
    context: &PageContext,
    class: &Class,
    steps: &Rc<Steps>,
    all: &[Vec<Progress>],
) -> Option<Screen> {
    let marks = |(index, marker): (usize, &StepMarker)| {
        let done = class
            .counted()
            .filter(|&(place, _)| !all[index][place].is_open());
        let marks = Vec::from_iter(done.flat_map(|(_, student)| marker.marks(&student.attempt)));
        (!marks.is_empty()).then(|| (words::numbered(index, &steps.all()[index].title), marks))
    };
    let (names, marks): (Vec<String>, Vec<Vec<f64>>) = StepMarker::of_each(steps)
        .iter()
        .enumerate()
        .filter_map(marks)
        .unzip();
    (!names.is_empty()).then_some(())?;
    let shares = Vec::from_iter(marks.iter().map(|marks| mean(marks)));
    let hardest = level_with_highest(
        &Vec::from_iter(shares.iter().map(|share| 1.0 - share)),
        1e-9,
    );
    let hardest = Vec::from_iter(
        hardest
            .into_iter()
            .map(|place| crate::ui::words::quoted(&names[place])),
    );
    let finding = sentences![
        said::overall(context.numbers.share(mean(&marks.concat()), 0)),
        (hardest.len() < names.len()).then(|| said::hardest(&hardest))
    ];
    let bar = |(name, &share): (&String, &f64)| Bar {
        name: name.clone(),
        length: share,
        figure: context.numbers.share(share, 0),
        colour: Colour::Blue,
    };
    let rows = names
        .iter()
        .zip(&shares)
        .map(|(name, &share)| row![name.as_str(), Datum::Share(share, 0)]);
    let figure = Figure {
        picture: bar_chart(
            said::by_step(),
            context.chart_width(),
            &Vec::from_iter(names.iter().zip(&shares).map(bar)),
        ),
        rows: [said::by_step_columns().map(Datum::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect(),
    };
    let has_time_outs =
        (class.counted()).any(|(place, _)| all.iter().any(|step| step[place].is_late));
    let parts = vec![
        context.finding(&finding),
        context.figure(said::by_step(), figure),
        tag(
            "p",
            "muted",
            if has_time_outs {
                said::time_outs_count()
            } else {
                ""
            },
        ),
    ];
    Some(Screen {
        heading: said::whole_lesson().to_owned(),
        ..Screen::of(parts)
    })
}
