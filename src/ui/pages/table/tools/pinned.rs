//! A pinned version of the table beside the present one.

use super::ToolContext;
use crate::api::call;
use crate::api::{Datum, Sheet};
use crate::model::advice::BayesianAdvice;
use crate::model::numeric::falling_order;
use crate::model::table::Cue;
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{JobRequest, row};
use crate::ui::pages::table::analysis::{Analysis, Strategy};
use crate::ui::pages::table::cursor::Spot;
use crate::ui::pages::table::edit::cells;
use crate::ui::pages::table::words::{self as page_words, advice, settings, tools as words};
use std::rc::Rc;
use yew::prelude::*;

const OPTIONS_SHOWN: usize = 10;
const CHANGES_SHOWN: usize = 30;

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (now, context) = (tool.analysis, tool.context);
    let pin = tool.actions.edit(|sheet| {
        sheet.pinned = Some(Rc::new(Sheet {
            pinned: None,
            ..sheet.clone()
        }))
    });
    let Some((sheet, table)) = now
        .sheet
        .pinned
        .clone()
        .and_then(|sheet| Some((sheet.clone(), sheet.table().ok()?)))
    else {
        return vec![
            tag("p", "", words::PIN_HELP),
            group("div", "buttons", vec![button("", words::PIN, pin)]),
        ];
    };
    let comparison = context.computed(
        "pinned",
        JobRequest::new(call::AdviseBayesian, &sheet.request()),
        |bayesian: &Rc<BayesianAdvice>| {
            let then = Analysis::with_known_bayesian(sheet.clone(), table, bayesian.clone());
            let Some(present) = &now.bayesian else {
                return vec![tag("p", "", crate::ui::words::WORKING)];
            };
            let changes = changes(&then, now);
            let shown = changes.iter().take(CHANGES_SHOWN).cloned().collect();
            vec![
                context.finding(&words::comparison(
                    &then.option_names(&bayesian.leaders),
                    &now.option_names(&present.leaders),
                    changes.len(),
                )),
                context.table(
                    words::RESULTS_COMPARED,
                    &words::COMPARE_COLUMNS,
                    results((&then, bayesian), (now, present)),
                ),
                if changes.is_empty() {
                    Html::default()
                } else {
                    context.table(words::CHANGES, &words::CHANGE_COLUMNS, shown)
                },
            ]
        },
    );
    let restore = tool.actions.edit(move |present| {
        *present = Sheet {
            pinned: Some(sheet.clone()),
            ..(*sheet).clone()
        }
    });
    let buttons = vec![
        button("", words::PIN_AGAIN, pin),
        button("", words::RESTORE, restore),
        button(
            "",
            words::UNPIN,
            tool.actions.edit(|sheet| sheet.pinned = None),
        ),
    ];
    vec![comparison, group("div", "buttons", buttons)]
}

fn results(
    then: (&Analysis, &BayesianAdvice),
    now: (&Analysis, &BayesianAdvice),
) -> Vec<Vec<Datum>> {
    let both = |name: &str, datum: &dyn Fn(&Analysis, &BayesianAdvice) -> Option<Datum>| {
        let [then, now] = [then, now].map(|(analysis, bayesian)| {
            datum(analysis, bayesian).unwrap_or_else(|| words::ABSENT.into())
        });
        row![name, then, now]
    };
    let mut rows = vec![both(advice::ADVICE, &|analysis, bayesian| {
        Some(advice::headline(analysis, bayesian).concat().into())
    })];
    let mut names: Vec<&str> = Vec::new();
    for (analysis, bayesian) in [now, then] {
        for name in falling_order(&bayesian.posterior)
            .into_iter()
            .take(OPTIONS_SHOWN)
            .map(|option| analysis.option_name(option))
        {
            names.extend((!names.contains(&name)).then_some(name));
        }
    }
    rows.extend(names.iter().map(|name| {
        both(&words::chance_of(name), &|analysis, bayesian| {
            Some(Datum::Share(
                bayesian.posterior[option_called(analysis, name)?],
                0,
            ))
        })
    }));
    let strategies = Strategy::ALL
        .into_iter()
        .filter(|&strategy| now.0.verdict(strategy).is_some());
    rows.extend(strategies.map(|strategy| {
        both(advice::strategy(strategy), &|analysis, _| {
            Some(advice::pick(analysis, &analysis.verdict(strategy)?.chosen).into())
        })
    }));
    rows
}

fn option_called(analysis: &Analysis, name: &str) -> Option<usize> {
    analysis
        .sheet
        .scenario
        .options
        .iter()
        .position(|other| other == name)
}

/// Options and cues are matched by name, so a reordering is no change.
fn changes(then: &Analysis, now: &Analysis) -> Vec<Vec<Datum>> {
    let mut rows = Vec::new();
    let mut compare = |name: &dyn Fn() -> String, before: String, after: String| {
        rows.extend((before != after).then(|| row![name(), before, after]))
    };
    let cue_called = |analysis: &Analysis, name: &str| {
        analysis
            .sheet
            .scenario
            .cues
            .iter()
            .position(|cue| cue.name == name)
    };
    for (analysis, other, texts) in [
        (then, now, [words::PRESENT, words::ABSENT]),
        (now, then, [words::ABSENT, words::PRESENT]),
    ] {
        let scenario = &analysis.sheet.scenario;
        let options = scenario
            .options
            .iter()
            .filter(|name| option_called(other, name).is_none());
        let cues = scenario
            .cues
            .iter()
            .map(|cue| &cue.name)
            .filter(|name| cue_called(other, name).is_none());
        options
            .chain(cues)
            .for_each(|name| compare(&|| name.clone(), texts[0].to_owned(), texts[1].to_owned()));
    }
    let old_options: Vec<Option<usize>> = now
        .sheet
        .scenario
        .options
        .iter()
        .map(|name| option_called(then, name))
        .collect();
    for (cue, old_cue) in
        (0..now.cue_count()).filter_map(|cue| Some((cue, cue_called(then, now.cue_name(cue))?)))
    {
        for (option, old_option) in old_options
            .iter()
            .enumerate()
            .filter_map(|(option, old)| Some((option, (*old)?)))
        {
            if then.table.rows()[old_option][old_cue] != now.table.rows()[option][cue] {
                let text = |analysis: &Analysis, option: usize, cue: usize| {
                    words::cell_text(
                        cells::text_at(&analysis.sheet, Spot::cell(option, cue)),
                        analysis.table.rows()[option][cue],
                    )
                };
                compare(
                    &|| page_words::cell(now, option, cue),
                    text(then, old_option, old_cue),
                    text(now, option, cue),
                );
            }
        }
        for ((name, before), (_, after)) in cue_settings(then, old_cue)
            .into_iter()
            .zip(cue_settings(now, cue))
        {
            compare(
                &|| format!("{name} {}", settings::of(now.cue_name(cue))),
                before,
                after,
            );
        }
    }
    let whole = |analysis: &Analysis| {
        let scenario = &analysis.sheet.scenario;
        [
            setting(analysis, scenario.noise),
            setting(analysis, scenario.stake),
            if scenario.correlation.is_some() {
                words::PRESENT
            } else {
                words::ABSENT
            }
            .to_owned(),
        ]
    };
    for ((name, before), after) in words::WHOLE_TABLE_SETTINGS
        .into_iter()
        .zip(whole(then))
        .zip(whole(now))
    {
        compare(&|| name.to_owned(), before, after);
    }
    rows
}

fn setting(analysis: &Analysis, value: Option<f64>) -> String {
    value.map_or_else(
        || words::DEFAULT.to_owned(),
        |value| analysis.numbers().precise(value),
    )
}

fn cue_settings(analysis: &Analysis, index: usize) -> [(&'static str, String); 6] {
    let (
        Cue {
            prior,
            cutoff,
            error,
            ..
        },
        checked,
    ) = (
        &analysis.sheet.scenario.cues[index],
        &analysis.table.cues()[index],
    );
    [
        (
            settings::BETTER,
            settings::DIRECTIONS[checked.direction as usize].to_owned(),
        ),
        (settings::WEIGHT, setting(analysis, Some(checked.weight))),
        (settings::COST, setting(analysis, Some(checked.cost))),
        (
            settings::PRIOR,
            prior.as_ref().map_or_else(
                || words::DEFAULT.to_owned(),
                |_| settings::prior(analysis, index),
            ),
        ),
        (settings::CUTOFF, setting(analysis, *cutoff)),
        (settings::ERROR, setting(analysis, *error)),
    ]
}
