//! Naive Bayes, from a validity for each cue.

use super::ToolContext;
use crate::api::Datum;
use crate::model::advice::naive_bayes;
use crate::model::numeric::{falling_order, round_to_step};
use crate::ui::controls::{FieldKind, group, tag, text_field};
use crate::ui::kit::row;
use crate::ui::pages::table::words::{self as page_words, advice, tools as words};
use std::rc::Rc;
use yew::prelude::*;

const ROWS: usize = 10;

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (analysis, context, numbers) = (tool.analysis, tool.context, tool.context.numbers);
    let field = |cue: usize| {
        let commit = tool.actions.commit(Rc::new(move |sheet, text| {
            let percent = numbers.read(text.trim().trim_end_matches('%'))?;
            // 0.8 is surely meant as 80%, and would otherwise turn the cue round.
            if percent.is_some_and(|percent| percent > 0.0 && percent <= 1.0) {
                return Err(words::NEEDS_PERCENT.to_owned());
            }
            sheet.scenario.cues[cue].validity = percent.map(|percent| percent / 100.0);
            Ok(())
        }));
        let value = analysis.table.cues()[cue]
            .validity
            .map(|validity| numbers.exact(round_to_step(validity * 100.0, 1e-6)));
        text_field(
            FieldKind::Amount,
            &format!("{}, %", analysis.cue_name(cue)),
            words::VALIDITY,
            value.unwrap_or_default(),
            String::new(),
            commit,
        )
    };
    let mut parts = vec![
        tag("p", "", words::VALIDITY_HELP),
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
                words::NAIVE_CHANCES,
                &words::NAIVE_COLUMNS,
                options.collect(),
            ),
        ]);
        parts.extend((!result.cells.is_empty()).then(|| {
            context.table(
                words::NAIVE_GAINS,
                &advice::GAIN_COLUMNS[..3],
                cells.collect(),
            )
        }));
    }
    parts.push(tag("p", "muted", words::NAIVE_SOURCE));
    parts
}
