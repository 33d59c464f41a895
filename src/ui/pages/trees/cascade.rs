//! One worked cascade, round by round.

use super::{Trees, phrases, words};
use crate::api::{CascadeRequest, run_cascade};
use crate::json::from_stored_json;
use crate::model::cases::{Cases, Rows};
use crate::spreadsheet::Datum;
use crate::ui::controls::{button, group, tag};
use crate::ui::format::percent;
use crate::ui::kit::{Layout, Naming, PageView, bind, row};
use crate::ui::language::sentences;
use crate::ui::messages::document;
use crate::ui::words::labelled;

pub fn draw(view: &PageView<Trees>) -> Layout {
    let (rows, request): (Rows, CascadeRequest) =
        from_stored_json(document!("examples/data", "cascade")).expect("a test draws the example");
    let rounds = Cases::new(&rows)
        .and_then(|facts| run_cascade(&facts, &request))
        .expect("a test draws the example")
        .rounds;
    let index = view.state.round.min(rounds.len() - 1);
    let (round, options) = (&rounds[index], &request.options);
    let columns = |first: &'static str| -> Vec<&str> {
        [first]
            .into_iter()
            .chain(options.iter().map(String::as_str))
            .collect()
    };

    let fact = |option: usize, column: usize| {
        let asked_in = rounds.iter().position(|round| {
            round
                .next
                .as_ref()
                .is_some_and(|next| next.option == option && next.cue == rows.columns[column])
        });
        let text = rows.rows[option][column]
            .as_ref()
            .map(phrases::value)
            .unwrap_or_default();
        Datum::from(match asked_in {
            Some(asked) if asked + 1 == index => words::new_fact(text),
            Some(asked) if asked < index => text,
            _ if request.hidden.contains(&(option, column)) => "?".to_owned(),
            _ => text,
        })
    };
    let facts = rows.columns.iter().enumerate().map(|(column, name)| {
        [
            row![name.as_str()],
            (0..options.len())
                .map(|option| fact(option, column))
                .collect(),
        ]
        .concat()
    });
    let verdict = |value: Option<f64>| {
        Datum::from(value.map_or("?", |value| words::ANSWERS.of(value == 1.0)))
    };
    let verdicts = request.judgments.iter().enumerate().map(|(cue, judgment)| {
        [
            row![words::judgment(
                &judgment.name,
                view.numbers.shown(judgment.weight)
            )],
            round
                .scenario
                .values
                .iter()
                .map(|row| verdict(row[cue]))
                .collect(),
        ]
        .concat()
    });
    let chances = [
        row![words::chance()],
        round
            .posterior
            .iter()
            .map(|&chance| percent(chance, chance.min(1.0 - chance) < 1e-12).into())
            .collect(),
    ]
    .concat();
    let leader = &options[round.leaders[0]];
    let finding = match &round.next {
        Some(next) => words::cascade_next(
            index + 1,
            &options[next.option],
            &request.judgments[next.judgment].name,
            &next.cue,
        ),
        None => words::cascade_end(index + 1, leader, index, request.hidden.len()),
    };
    let (step, scenario) = (bind!(view, round), round.scenario.clone());
    let buttons = vec![
        button(
            "primary",
            words::find_out(),
            round.next.as_ref().map(|_| step.set_to(index + 1)),
        ),
        button(
            "",
            words::back(),
            index.checked_sub(1).map(|earlier| step.set_to(earlier)),
        ),
        button(
            "",
            words::open_table(),
            view.table_opener(words::cascade_title(), words::cascade_note())
                .reform(move |_| scenario.clone()),
        ),
    ];
    let trees = request.judgments.iter().map(|judgment| {
        let names = [false, true].map(|is_yes| labelled(&judgment.name, words::ANSWERS.of(is_yes)));
        tag(
            "p",
            "",
            &sentences(phrases::sentences(
                &judgment.tree,
                &names,
                Naming::AsWritten,
            )),
        )
    });
    Layout {
        question: words::cascade_question().to_owned(),
        situation: words::cascade_situation().to_owned(),
        result: vec![
            view.finding(&finding),
            group("div", "buttons", buttons),
            view.table(
                words::verdicts(),
                &columns(words::verdicts()),
                verdicts.chain([chances]).collect(),
            ),
            view.table(words::facts(), &columns(words::facts()), facts.collect()),
        ],
        working: trees.collect(),
        source: words::cascade_source(),
        ..Layout::default()
    }
}
