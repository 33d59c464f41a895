//! A pinned version of the table beside the present one.

use super::ToolContext;
use super::changes::{changes, option_called};
use crate::model::advice::BayesianAdvice;
use crate::model::numeric::falling_order;
use crate::model::strategy::Strategy;
use crate::sheet::Sheet;
use crate::spreadsheet::Datum;
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::row;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::words::{advice, step, tools as words};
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
    let then = Analysis::without_bayesian(sheet.clone(), table);
    let comparison = context.computed(then.job(), |bayesian: &Rc<BayesianAdvice>| {
        let then = then.with_bayesian(bayesian.clone());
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
    });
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
    let mut rows = vec![both(advice::ADVICE, &|analysis, _| {
        Some(step::in_full(analysis, NextStep::of(analysis)?).into())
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
            let option = option_called(analysis, name)?;
            Some(Datum::Worded(
                bayesian.posterior[option],
                analysis.chance(option)?,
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
