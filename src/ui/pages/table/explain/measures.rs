//! What the measures of the known cells are.

use crate::ui::controls::{data_table, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::sentences;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{grid as words, why};
use yew::prelude::*;

pub fn view(view: &TableView) -> Vec<Html> {
    let (fixed, relative) = (
        &view.analysis.heuristics.measures,
        &view.analysis.heuristics.measures.relative,
    );
    let shares = [
        (fixed.total_information, relative.total_information),
        (fixed.option_imbalance, relative.option_imbalance),
        (fixed.cue_balance, relative.cue_balance),
    ];
    let differs = shares.iter().any(|(fixed, relative)| fixed != relative);
    let columns = 2 + usize::from(differs);
    let row = |(&name, (fixed, relative)): (&&str, _)| {
        let cells = [
            name.into(),
            words::share(fixed).into(),
            words::share(relative).into(),
        ];
        cells.into_iter().take(columns).collect()
    };
    vec![
        prose("", &why::option_imbalance(view.analysis)),
        prose("", &why::cue_balance(view.analysis)),
        data_table(
            words::measures_help(),
            &words::measure_columns()[..columns],
            words::measure_names().iter().zip(shares).map(row).collect(),
        ),
        tag(
            "p",
            "muted",
            &sentences![
                words::measures_note(),
                differs.then_some(words::in_use_note())
            ],
        ),
    ]
}
