//! A class's searches: where it looked first, what it chose, and how well that went.

use super::files;
use super::search::{Search, Turn};
use crate::api::{JudgedTable, call};
use crate::model::attempt::{Look, payne_index};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Bar, Colour, Figure, bar_chart};
use crate::ui::controls::{button, group, select, tag};
use crate::ui::format::Numbers;
use crate::ui::kit::{JobRequest, PageContext, row, sentences, with_context};
use crate::ui::pages::table::words::exercise::{self as words, Way};
use crate::ui::state::{Class, PageProps};
use std::collections::BTreeMap;
use std::rc::Rc;
use yew::prelude::*;

/// What the lecturer has picked to show.
#[derive(Clone, Default)]
struct Shown {
    turn: usize,
    student: usize,
    /// The steps of that student's search that have been replayed.
    steps: usize,
}

pub fn view(page: &PageProps, class: Rc<Class>) -> Html {
    let turns = Turn::all(&class.lesson);
    let searches = |turn: &Turn| {
        class
            .students
            .iter()
            .map(|student| turn.search(&student.attempt))
            .collect()
    };
    let (searches, numbers): (Vec<Vec<Search>>, _) = (
        turns.iter().map(searches).collect(),
        Numbers(turns[0].sheet.decimal),
    );
    with_context(
        "report",
        page,
        numbers,
        Rc::new(move |context| draw(context, &class, &turns, &searches)),
    )
}

fn draw(context: &PageContext, class: &Class, turns: &[Turn], searches: &[Vec<Search>]) -> Html {
    let turn = &turns[context.local::<Shown>().turn.min(turns.len() - 1)];
    let own = &searches[turn.number];
    let counted: Vec<&Search> = class.counted().map(|(place, _)| &own[place]).collect();
    let titles: Vec<String> = turns
        .iter()
        .map(|turn| words::further_table(turn.number + 1, &turn.title))
        .collect();
    let switch = (turns.len() > 1).then(|| {
        let turn_to =
            context.update(|shown: &mut Shown, turn| (shown.turn, shown.steps) = (turn, 0));
        group(
            "div",
            "fields",
            vec![select(words::TABLE, &titles, turn.number, turn_to)],
        )
    });
    let request: Vec<_> = turns
        .iter()
        .zip(searches)
        .map(|(turn, searches)| turn.request(searches.iter()))
        .collect();
    let (waiting, judged) = context.awaited(JobRequest::new(call::JudgeSearches, &request));
    let (has_covers, has_choice) = (
        turn.sheet.has_hidden_values(),
        class.lesson.lesson.asks_choice(),
    );
    let pictures = [
        has_covers.then(|| first_looks(context, turn, &counted)),
        class
            .lesson
            .lesson
            .guess
            .then(|| context.guesses(class, turn.number)),
        has_choice.then(|| choices(context, turn, &counted)),
    ];
    let how_well = || {
        judged.as_ref().map_or_else(Vec::new, |judged| {
            how_well(context, class, turn, own, &judged[turn.number])
        })
    };
    let parts = vec![
        switch.unwrap_or_default(),
        group(
            "div",
            "class-pictures",
            pictures
                .into_iter()
                .flatten()
                .map(|picture| group("div", "panel", picture))
                .collect(),
        ),
        if has_covers || has_choice {
            context.fold(words::HOW_WELL, how_well)
        } else {
            Html::default()
        },
        if has_covers && !class.is_anonymous {
            context.fold(words::REPLAY, || replay(context, class, turn, own))
        } else {
            Html::default()
        },
        judged.map_or(waiting, |judged| {
            files::view(context, class, turns, searches, &judged)
        }),
    ];
    group("div", "panel", parts)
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

fn first_looks(context: &PageContext, turn: &Turn, searches: &[&Search]) -> Vec<Html> {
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
        None if turn.sheet.cell(look.0, look.1).is_covered() => tag("span", "unseen", "0"),
        None => Html::default(),
    };
    let names: Vec<String> = cells.into_iter().map(|look| turn.cell_name(look)).collect();
    vec![
        context.finding(&words::first_look(&names, most, counts.values().sum())),
        turn.grid(words::FIRST_LOOKS, context.page.narrow, &cell),
        tag("p", "muted", words::FIRST_LOOKS_HELP),
    ]
}

fn choices(context: &PageContext, turn: &Turn, searches: &[&Search]) -> Vec<Html> {
    let counts = counts(searches.iter().filter_map(|search| search.choice));
    let ((options, most), all) = (commonest(&counts), counts.values().sum());
    let bar = |(option, name): (usize, &str)| {
        (name.to_owned(), counts.get(&option).copied().unwrap_or(0))
    };
    vec![
        context.finding(&words::commonest_choice(&turn.names(&options), most, all)),
        context.tally(
            words::CHOICES,
            &turn
                .sheet
                .option_names()
                .enumerate()
                .map(bar)
                .collect::<Vec<_>>(),
            all,
        ),
    ]
}

/// It gives the answer away, so it waits until the lecturer opens it.
fn how_well(
    context: &PageContext,
    class: &Class,
    turn: &Turn,
    searches: &[Search],
    judged: &JudgedTable,
) -> Vec<Html> {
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
    let (bars, rows): (Vec<Bar>, Vec<Vec<Datum>>) = groups
        .map(|(name, right, all)| {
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
        let rows = [words::WAY_COLUMNS.map(Datum::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect();
        context.figure(
            words::WAY_COLUMNS[0],
            Figure {
                picture: bar_chart(words::BY_WAY, context.chart_width(), &bars),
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
        words::THE_CLASS,
        words::mean_looks(&context.numbers.decimals(looks, 1)),
        words::class_choice(right(&choosers), choosers.len())
    ];
    let finding = sentences![
        words::best(&turn.names(&judged.best)),
        (!choosers.is_empty()).then(|| words::class_was_right(right(&choosers), choosers.len()))
    ];
    vec![
        context.finding(&finding),
        group(
            "div",
            "class-pictures",
            vec![
                turn.searched(words::TRUE_TABLE, context.page.narrow, &[], true),
                by_way.unwrap_or_default(),
            ],
        ),
        turn.rivals(context, judged, own),
    ]
}

fn replay(context: &PageContext, class: &Class, turn: &Turn, searches: &[Search]) -> Vec<Html> {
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
        None => words::REPLAY_START.to_owned(),
        Some(Some(&look)) => words::replayed_look(
            steps,
            &turn.cell_name(look),
            &context
                .numbers
                .decimals(files::seconds_at(attempt, turn.number, look), 0),
        ),
        Some(None) => words::replayed_choice(&turn.names(search.choice.as_slice())[0]),
    };
    let controls = vec![
        select(
            words::STUDENT,
            &names,
            place,
            context
                .update(|shown: &mut Shown, student| (shown.student, shown.steps) = (student, 0)),
        ),
        button("repeats", words::BACK, steps.checked_sub(1).map(step_to)),
        button(
            "repeats",
            words::NEXT_STEP,
            (steps < last).then(|| step_to(steps + 1)),
        ),
    ];
    vec![
        group("div", "fields at-foot", controls),
        html! { <p class="replayed" role="status">{ news }</p> },
        turn.searched(
            words::REPLAY,
            context.page.narrow,
            &search.looks[..steps.min(search.looks.len())],
            false,
        ),
    ]
}
