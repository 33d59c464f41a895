//! How the known cells are spread, and the switch for the overlay of what each unknown is worth.

use super::TableView;
use crate::document::Section;
use crate::ui::controls::{checkbox, choice, data_table, group, tag};
use crate::ui::pages::table::action::{Action, Measure, Panel};
use crate::ui::pages::table::words::grid as words;
use yew::prelude::*;

pub fn view(view: &TableView) -> Html {
    let (analysis, worth) = (view.analysis, view.screen.worth);
    let mut parts = vec![checkbox(
        words::SHOW_WORTH,
        worth.is_some(),
        view.actions.on(Action::Worth(
            worth.is_none().then_some(Measure::Probability),
        )),
    )];
    if let Some(measure) = worth {
        let choose = |index: usize| {
            view.actions
                .on(Action::Worth(Some(words::WORTH_MEASURES.values[index])))
        };
        parts.push(group(
            "div",
            "stack",
            vec![
                choice(
                    words::WORTH_LEGEND,
                    "",
                    &words::WORTH_MEASURES.texts(),
                    measure as usize,
                    &choose,
                ),
                tag("p", "muted", words::WORTH_HELP.of(measure)),
            ],
        ));
    }
    let counts = words::measures(
        &analysis.heuristics.measures,
        analysis.option_count() * analysis.cue_count(),
    );
    let mut summary: Vec<Html> = counts.iter().map(|text| tag("span", "", text)).collect();
    summary.push(view.disclosure("link", words::MEASURES_HELP, Panel::Measures));
    let shown = |section: Section, parts: Vec<Html>| {
        if view.shows(section) {
            group("div", "", parts)
        } else {
            Html::default()
        }
    };
    group(
        "div",
        "",
        vec![
            shown(Section::Advice, parts),
            shown(
                Section::Measures,
                vec![
                    group("div", "measures", summary),
                    view.if_open(Panel::Measures, explanation),
                ],
            ),
        ],
    )
}

fn explanation(view: &TableView) -> Vec<Html> {
    let (fixed, relative) = (
        &view.analysis.heuristics.measures,
        &view.analysis.heuristics.measures.relative,
    );
    let shares = [
        (fixed.total_information, relative.total_information),
        (fixed.option_imbalance, relative.option_imbalance),
        (fixed.cue_balance, relative.cue_balance),
    ];
    let rows = words::MEASURE_NAMES
        .iter()
        .zip(shares)
        .map(|(&name, (fixed, relative))| {
            vec![
                name.into(),
                words::share(fixed).into(),
                words::share(relative).into(),
            ]
        });
    vec![
        data_table(
            words::MEASURES_HELP,
            &words::MEASURE_COLUMNS,
            rows.collect(),
        ),
        tag("p", "muted", words::MEASURES_NOTE),
    ]
}
