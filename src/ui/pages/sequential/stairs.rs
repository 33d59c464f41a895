//! A cue table, read cue by cue as a staircase of evidence.

use super::{Sequential, triangle, words};
use crate::json::to_json;
use crate::model::accumulation::{CueStairs, TestRule, accumulate_cues};
use crate::model::invalid::Invalid;
use crate::model::numeric::{falling_order, highest};
use crate::model::strategy::strategies;
use crate::model::table::{Scenario, Table};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{button, group, tag};
use crate::ui::format::percent_in_sentence;
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, SavedTable, Span, bind, refused, row};
use crate::ui::pages::words as shared;
use std::rc::Rc;
use yew::Html;

const OPTIONS_SHOWN: usize = 12;

/// A cue's own, or else from 50% to 85% with its weight.
fn validities(table: &Table) -> Vec<f64> {
    let heaviest = highest(
        &table
            .cues()
            .iter()
            .map(|cue| cue.weight)
            .collect::<Vec<_>>(),
    );
    table
        .cues()
        .iter()
        .map(|cue| {
            cue.validity
                .unwrap_or((50.0 + 35.0 * cue.weight / heaviest).round() / 100.0)
                .max(0.5)
        })
        .collect()
}

pub fn draw(view: &PageView<Sequential>) -> Layout {
    let scenario = view
        .state
        .table
        .clone()
        .unwrap_or_else(|| Rc::new(SavedTable::example().sheet.scenario()));
    let mut more_controls = vec![view.more_settings(vec![
        bind!(view, rule).choice(words::against(), &words::RIVALS),
    ])];
    let result = Table::new(&scenario).and_then(|table| {
        let slider = |(cue, validity): (usize, f64)| {
            let table = scenario.clone();
            let validity = view.bind(validity, move |state, validity| {
                Rc::make_mut(state.table.insert(table.clone())).cues[cue].validity = Some(validity)
            });
            validity.percent(
                &words::validity(&scenario.cues[cue].name),
                Span(50.0, 99.0, 1.0),
            )
        };
        more_controls.push(view.fold(words::validities(), || {
            validities(&table)
                .into_iter()
                .enumerate()
                .map(slider)
                .collect()
        }));
        results(view, &scenario, &table)
    });
    more_controls.push(view.fold(words::another_table(), || another_table(view)));
    Layout {
        question: words::stairs_question().to_owned(),
        situation: words::stairs_situation(shared::all_of(&scenario.options)),
        suggestion: words::stairs_suggestion(),
        result: result.unwrap_or_else(|error| refused(&error)),
        controls: vec![triangle::confidence(view)],
        more_controls,
        working: vec![prose("", words::stairs_working())],
        ..Layout::default()
    }
}

/// It opens as new work under the table's own title, and the validities that were set here stay saved.
fn another_table(view: &PageView<Sequential>) -> Vec<Html> {
    let (picker, saved) = view.table_picker();
    let state = Sequential {
        table: Some(Rc::new(saved.sheet.scenario_of_contenders())),
        ..(*view.state).clone()
    };
    let read = button("", words::read_table(), view.replace(&saved.title, state));
    vec![picker, group("div", "buttons", vec![read])]
}

fn results(
    view: &PageView<Sequential>,
    scenario: &Rc<Scenario>,
    table: &Table,
) -> Result<Vec<Html>, Invalid> {
    let (state, all) = (&view.state, validities(table));
    let (order, utilities) = (
        falling_order(&all),
        view.remembered(to_json(scenario), || {
            strategies(table, None).take_the_best.utilities
        }),
    );
    let cells: Vec<Vec<Option<u8>>> = table
        .rows()
        .iter()
        .zip(utilities.iter())
        .map(|(row, utilities)| {
            order
                .iter()
                .map(|&cue| row[cue].value().map(|_| utilities[cue] as u8))
                .collect()
        })
        .collect();
    let found = accumulate_cues(&CueStairs {
        cells: cells.clone(),
        validities: order.iter().map(|&cue| all[cue]).collect(),
        rule: Some(state.rule),
        threshold: Some(state.threshold()),
    })?;
    let mut shown = falling_order(&found.posterior);
    shown.truncate(OPTIONS_SHOWN);
    shown.sort_unstable();

    let mut plot = view.plot(
        words::stairs_title(),
        Axis::new(words::cues_read(), 0.0, order.len() as f64 + 0.5).whole(),
        Axis::new(words::chance(), 0.0, 1.0).shares(),
    );
    for &option in &shown {
        let stairs = found
            .posteriors
            .iter()
            .enumerate()
            .flat_map(|(read, chances)| {
                [0.0, if read == found.steps_used { 0.5 } else { 1.0 }]
                    .map(|edge| (read as f64 + edge, chances[option]))
            });
        plot.line(Pen::of_series(&scenario.options[option], option), stairs);
    }
    if state.rule == TestRule::Posterior {
        plot.line(
            Pen::new("", Colour::Grey)
                .with(Style::Thin)
                .with(Style::Dashed),
            [0.0, order.len() as f64 + 0.5].map(|read| (read, state.confidence)),
        )
        .label(
            Pen::new("", Colour::Grey),
            (0.0, state.confidence),
            words::stop(),
        );
    }
    let step = |(place, &cue): (usize, &usize)| {
        let cell = |&option: &usize| {
            Datum::from(if place < found.steps_used {
                cells[option][place].map_or("?", |good| words::IS_GOOD.of(good == 1))
            } else {
                words::not_read()
            })
        };
        [
            row![words::cue_in_order(
                place + 1,
                &scenario.cues[cue].name,
                view.numbers.share(all[cue], 0)
            )],
            shown.iter().map(cell).collect(),
        ]
        .concat()
    };
    let columns: Vec<&str> = [words::cue()]
        .into_iter()
        .chain(
            shown
                .iter()
                .map(|&option| scenario.options[option].as_str()),
        )
        .collect();
    let (leader, chance, own) = (
        &scenario.options[found.leader],
        percent_in_sentence(found.posterior[found.leader], false),
        scenario.clone(),
    );
    let finding = match found.decided {
        true => words::stairs_stop(found.steps_used, order.len(), leader, chance),
        false => words::stairs_open(chance),
    };
    let some_shown = (shown.len() < scenario.options.len()).then(|| {
        tag(
            "p",
            "muted",
            &words::some_shown(shown.len(), scenario.options.len()),
        )
    });
    let hand_over = (!found.decided).then(|| {
        button(
            "primary",
            words::ask_table(),
            view.table_opener(words::stairs_table(), "")
                .reform(move |_| (*own).clone()),
        )
    });
    Ok(vec![
        view.finding(&finding),
        group("div", "buttons", hand_over.into_iter().collect()),
        view.figure(words::staircase(), plot.finish()),
        view.more_results(vec![view.table(
            words::cues_read(),
            &columns,
            order.iter().enumerate().map(step).collect(),
        )]),
        some_shown.unwrap_or_default(),
    ])
}
