//! Naive Bayes, from a validity for each cue.

use super::ToolContext;
use crate::model::advice::naive_bayes;
use crate::model::numeric::falling_order;
use crate::spreadsheet::Datum;
use crate::ui::controls::{group, tag};
use crate::ui::kit::row;
use crate::ui::pages::table::settings::validity_field;
use crate::ui::pages::table::words::{self as page_words, advice, tools as words};
use yew::prelude::*;

const ROWS: usize = 10;

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (analysis, context) = (tool.analysis, tool.context);
    let field = |cue: usize| {
        validity_field(
            &tool.actions.bind_cue(cue),
            &words::cue_in_percent(analysis.cue_name(cue)),
            words::validity(),
        )
    };
    let mut parts = vec![
        tag("p", "", words::validity_help()),
        group(
            "div",
            "fields",
            (0..analysis.cue_count()).map(field).collect(),
        ),
    ];
    if let Ok(result) = naive_bayes(&analysis.table) {
        let options = falling_order(&result.posterior)
            .into_iter()
            .take(ROWS)
            .map(|option| {
                let by_weights = analysis.bayesian.as_ref().map_or("…".into(), |bayesian| {
                    Datum::Share(bayesian.posterior[option], 0)
                });
                row![
                    analysis.option_name(option),
                    Datum::Share(result.posterior[option], 0),
                    by_weights
                ]
            });
        let order = falling_order(
            &result
                .cells
                .iter()
                .map(|cell| cell.probability_gain + 1e-6 * cell.information_gain)
                .collect::<Vec<_>>(),
        );
        let cells = order
            .into_iter()
            .take(ROWS)
            .map(|index| result.cells[index])
            .map(|cell| {
                row![
                    page_words::cell(analysis, cell.option, cell.cue),
                    Datum::Fixed(cell.probability_gain * 100.0, 1),
                    Datum::Fixed(cell.information_gain, 3)
                ]
            });
        parts.extend([
            context.finding(&words::naive_finding(analysis, &result)),
            context.table(
                words::naive_chances(),
                &words::naive_columns(),
                options.collect(),
            ),
        ]);
        parts.extend((!result.cells.is_empty()).then(|| {
            context.table(
                words::naive_gains(),
                &advice::gain_columns()[..3],
                cells.collect(),
            )
        }));
    }
    parts.push(tag("p", "muted", words::naive_source()));
    parts
}
