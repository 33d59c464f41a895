//! A class's searches: where it looked first, what it chose, and how well that went.

use super::files;
use super::search::{Search, Task};
use crate::api::{JudgedTable, call};
use crate::model::attempt::{Look, payne_index};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Bar, Colour, Figure, bar_chart};
use crate::ui::controls::{button, group, select, tag};
use crate::ui::kit::{JobRequest, PageContext, Report, row, sentences};
use crate::ui::pages::table::words::exercise::{self as words, Way};
use crate::ui::state::{Class, state_as};
use std::collections::BTreeMap;
use yew::prelude::*;

/// The search that the lecturer has picked to replay.
#[derive(Clone, Default)]
struct Shown {
    student: usize,
    /// The steps of that student's search that have been replayed.
    steps: usize,
}

pub fn report(context: &PageContext, class: &Class) -> Report {
    let (task, lesson) = (
        &Task::new(&state_as(&class.lesson.state)),
        &class.lesson.lesson,
    );
    let searches = Vec::from_iter(
        class
            .students
            .iter()
            .map(|student| task.search(&student.attempt)),
    );
    let counted: Vec<&Search> = class.counted().map(|(place, _)| &searches[place]).collect();
    let request = vec![task.request(searches.iter())];
    let (waiting, judged) = context.awaited(JobRequest::new(call::JudgeSearches, &request));
    let (has_covers, has_choice) = (task.sheet.has_hidden_values(), lesson.asks_choice());
    let mut screens = Vec::new();
    screens.extend(lesson.guess.then(|| context.guesses(class)));
    screens.extend(has_covers.then(|| first_looks(context, task, &counted)));
    screens.extend(has_choice.then(|| choices(context, task, &counted)));
    if has_covers || has_choice {
        // There are as many while the worker is busy, so that no later screen changes its number.
        let choosers = counted.iter().filter(|search| search.choice.is_some());
        let ways = counts(choosers.map(|search| Way::of(payne_index(&search.looks))));
        let [answer, by_way, rivals] = match &judged {
            Some(judged) => how_well(context, class, task, &searches, &judged[0]),
            None => [(); 3].map(|()| vec![waiting.clone()]),
        };
        screens.push(answer);
        screens.extend((ways.len() > 1).then_some(by_way));
        screens.extend(has_covers.then_some(rivals));
    }
    let mut report = Report::of(screens);
    if has_covers && !class.is_anonymous {
        let replay = context.fold(words::replay(), || replay(context, class, task, &searches));
        (report.screens.iter_mut()).for_each(|screen| screen.below = replay.clone());
    }
    match judged {
        Some(judged) => files::add(&mut report, class, task, &searches, &judged[0]),
        None => report.waiting = Some(waiting),
    }
    report
}

/// The keys with the highest count, and that count.
fn commonest<Key: Copy>(counts: &BTreeMap<Key, usize>) -> (Vec<Key>, usize) {
    let most = counts.values().copied().max().unwrap_or(0);
    (
        counts
            .iter()
            .filter(|(_, count)| **count == most)
            .map(|(key, _)| *key)
            .collect(),
        most,
    )
}

fn counts<Key: Ord>(keys: impl Iterator<Item = Key>) -> BTreeMap<Key, usize> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

fn first_looks(context: &PageContext, task: &Task, searches: &[&Search]) -> Vec<Html> {
    let counts: BTreeMap<Look, usize> = counts(
        searches
            .iter()
            .filter_map(|search| search.looks.first().copied()),
    );
    let (cells, most) = commonest(&counts);
    let cell = |look: Look| match counts.get(&look) {
        Some(count) => tag(
            "span",
            ["warm-1", "warm-2", "warm-3"][(3 * count - 1) / most],
            &count.to_string(),
        ),
        None if task.sheet.cell(look.0, look.1).is_covered() => tag("span", "unseen", "0"),
        None => Html::default(),
    };
    let names: Vec<String> = cells.into_iter().map(|look| task.cell_name(look)).collect();
    vec![
        context.finding(&words::first_look(&names, most, counts.values().sum())),
        task.grid(words::first_looks(), context.page.narrow, &cell),
        tag("p", "muted", words::first_looks_help()),
    ]
}

fn choices(context: &PageContext, task: &Task, searches: &[&Search]) -> Vec<Html> {
    let counts = counts(searches.iter().filter_map(|search| search.choice));
    let ((options, most), all) = (commonest(&counts), counts.values().sum());
    let bar = |(option, name): (usize, &str)| {
        (name.to_owned(), counts.get(&option).copied().unwrap_or(0))
    };
    vec![
        context.finding(&words::commonest_choice(&task.names(&options), most, all)),
        context.tally(
            words::choices(),
            &task
                .sheet
                .option_names()
                .enumerate()
                .map(bar)
                .collect::<Vec<_>>(),
            all,
        ),
    ]
}

/// The answer, how each way of searching did, and the class beside the advice.
fn how_well(
    context: &PageContext,
    class: &Class,
    task: &Task,
    searches: &[Search],
    judged: &JudgedTable,
) -> [Vec<Html>; 3] {
    let places: Vec<usize> = class.counted().map(|(place, _)| place).collect();
    let choosers: Vec<usize> = places
        .iter()
        .copied()
        .filter(|&place| searches[place].choice.is_some())
        .collect();
    let right = |places: &[usize]| {
        places
            .iter()
            .filter(|&&place| judged.scores[place].best)
            .count()
    };
    let groups = words::WAYS.iter().filter_map(|(way, name)| {
        let own: Vec<usize> = choosers
            .iter()
            .copied()
            .filter(|&place| Way::of(payne_index(&searches[place].looks)) == way)
            .collect();
        (!own.is_empty()).then(|| (name, right(&own), own.len()))
    });
    let groups = Vec::from_iter(groups);
    let (bars, rows): (Vec<Bar>, Vec<Vec<Datum>>) = (groups.iter())
        .map(|&(name, right, all)| {
            let bar = Bar {
                name: name.to_owned(),
                length: right as f64 / all as f64,
                figure: words::out_of(right, all),
                colour: Colour::Green,
            };
            (bar, row![name, right, all])
        })
        .unzip();
    let by_way = (!bars.is_empty()).then(|| {
        let rows = [words::way_columns().map(Datum::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect();
        context.figure(
            words::way_columns()[0],
            Figure {
                picture: bar_chart(words::by_way_title(), context.chart_width(), &bars),
                rows,
            },
        )
    });
    let looks = places
        .iter()
        .map(|&place| searches[place].looks.len())
        .sum::<usize>() as f64
        / places.len().max(1) as f64;
    let own = row![
        words::the_class(),
        words::mean_looks(context.numbers.decimals(looks, 1)),
        words::class_choice(right(&choosers), choosers.len())
    ];
    let finding = sentences![
        words::best(&task.names(&judged.best)),
        (!choosers.is_empty()).then(|| words::class_was_right(right(&choosers), choosers.len()))
    ];
    [
        vec![
            context.finding(&finding),
            task.searched(words::true_table(), context.page.narrow, &[], true),
        ],
        vec![
            context.finding(&words::by_way(&groups)),
            by_way.unwrap_or_default(),
        ],
        vec![
            context.finding(words::class_beside_rivals()),
            task.rivals(context, judged, own),
        ],
    ]
}

fn replay(context: &PageContext, class: &Class, task: &Task, searches: &[Search]) -> Vec<Html> {
    let shown = context.local::<Shown>();
    let place = shown.student.min(searches.len() - 1);
    let (search, attempt) = (&searches[place], &class.students[place].attempt);
    let last = search.looks.len() + usize::from(search.choice.is_some());
    let steps = shown.steps.min(last);
    let names: Vec<String> = class
        .students
        .iter()
        .map(|student| words::attempt_of(&student.name, student.attempt.number))
        .collect();
    let step_to = |steps: usize| context.update(move |shown: &mut Shown, _| shown.steps = steps);
    let news = match steps.checked_sub(1).map(|made| search.looks.get(made)) {
        None => words::replay_start().to_owned(),
        Some(Some(&look)) => words::replayed_look(
            steps,
            task.cell_name(look),
            context
                .numbers
                .decimals(files::seconds_at(attempt, look), 0),
        ),
        Some(None) => words::replayed_choice(&task.names(search.choice.as_slice())[0]),
    };
    let controls = vec![
        select(
            words::student(),
            &names,
            place,
            context
                .update(|shown: &mut Shown, student| (shown.student, shown.steps) = (student, 0)),
        ),
        button("repeats", words::back(), steps.checked_sub(1).map(step_to)),
        button(
            "repeats",
            words::next_step(),
            (steps < last).then(|| step_to(steps + 1)),
        ),
    ];
    vec![
        group("div", "fields at-foot", controls),
        html! { <p class="replayed" role="status">{ news }</p> },
        task.searched(
            words::replay(),
            context.page.narrow,
            &search.looks[..steps.min(search.looks.len())],
            false,
        ),
    ]
}
