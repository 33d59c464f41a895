//! The proof, on one cue, that estimates matter.

use super::{Studies, words};
use crate::api::{OneCueRequest, one_cue};
use crate::spreadsheet::Datum;
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, refused, row};

pub fn draw(view: &PageView<Studies>) -> Layout {
    let Studies {
        validity, estimate, ..
    } = *view.state;
    let result = one_cue(&OneCueRequest {
        validity,
        estimates: vec![estimate, 0.0, 0.5],
    })
    .map(|found| {
        let shown = |value: Option<f64>| {
            value.map_or_else(
                || format!("? → {}", view.numbers.shown(estimate)),
                |value| view.numbers.shown(value),
            )
        };
        let masks = [
            (words::neither(), (None, None)),
            (words::a_only(), (Some(1.0), None)),
            (words::b_only(), (None, Some(0.0))),
            (words::both(), (Some(1.0), Some(0.0))),
        ];
        let rows = masks
            .into_iter()
            .zip(found.by_mask[0])
            .map(|((name, (a, b)), accuracy)| {
                let pick = if a.unwrap_or(estimate) > b.unwrap_or(estimate) {
                    words::spread_options_a()
                } else {
                    words::guess()
                };
                row![name, shown(a), shown(b), pick, Datum::Share(accuracy, 1)]
            });
        let share = |index: usize| view.numbers.share(found.accuracy[index], 1);
        vec![
            view.finding(&words::one_cue_finding(share(0), share(1), share(2))),
            view.table(
                words::one_cue(),
                &words::one_cue_columns(),
                rows.chain([row![
                    words::mean(),
                    "",
                    "",
                    "",
                    Datum::Share(found.accuracy[0], 1)
                ]])
                .collect(),
            ),
        ]
    });
    Layout {
        question: words::one_cue_question().to_owned(),
        situation: words::one_cue_situation().to_owned(),
        suggestion: words::one_cue_suggestion(),
        result: result.unwrap_or_else(|error| refused(&error)),
        controls: vec![
            bind!(view, estimate).slider(words::unknown_as(), Span(0.0, 1.0, 0.1)),
            bind!(view, validity).slider(words::validity(), Span(0.5, 1.0, 0.01)),
        ],
        working: vec![prose("", words::one_cue_working())],
        source: words::one_cue_source(),
        ..Layout::default()
    }
}
