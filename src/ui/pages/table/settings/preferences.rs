//! "What matters to you": how the weights are set, what they come to, and the answers given.

use super::{people, totals};
use crate::document::Lock;
use crate::sheet::Answer;
use crate::ui::controls::{checkbox, group, labelled_button, line, tag};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{preferences as words, settings};
use yew::prelude::*;

pub fn view(view: &TableView) -> Vec<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    let at_means = analysis.table.clone();
    let is_open = view
        .actions
        .bind(sheet.has_open_weights, move |sheet, is_open| {
            let has_typed_weights = sheet
                .weights()
                .any(|weight| weight.is_some_and(|weight| weight > 0.0));
            if !is_open && !has_typed_weights {
                sheet.close_weights(&at_means);
            }
            sheet.has_open_weights = is_open;
        });
    let is_ranked = sheet.preferences.ranked == Some(true);
    let can_rank = sheet.has_open_weights
        && (is_ranked || sheet.weights().flatten().any(|weight| weight > 0.0));
    let rank = view
        .actions
        .edit(move |sheet| sheet.preferences.ranked = (!is_ranked).then_some(true));
    let source = vec![
        is_open.choice(words::SOURCE, &words::SOURCES),
        tag("p", "muted", words::SOURCE_HELP.of(sheet.has_open_weights)),
        if can_rank {
            checkbox(words::KEEP_RANKING, is_ranked, rank)
        } else {
            Html::default()
        },
    ];
    let trades = words::trades(analysis)
        .into_iter()
        .map(|trade| tag("li", "", &trade));
    let answer = |answer: Answer| {
        let text = words::answer(analysis, &answer);
        let withdraw = view.actions.edit(move |sheet| sheet.withdraw(&answer));
        let withdraw = labelled_button(
            "",
            words::WITHDRAW,
            &settings::about(words::WITHDRAW, &text),
            Some(withdraw),
        );
        group("li", "", vec![line("line", &text, vec![withdraw])])
    };
    let listed = |heading: &str, items: Vec<Html>| match items.is_empty() {
        true => Html::default(),
        false => group(
            "div",
            "stack",
            vec![
                tag("h3", "", heading),
                group("ul", "stack sentences", items),
            ],
        ),
    };
    vec![
        view.lockable(Lock::Assumptions, source),
        listed(words::TRADES, trades.collect()),
        listed(
            words::ANSWERS,
            sheet.answers().into_iter().map(answer).collect(),
        ),
        if view.locks(Lock::Assumptions) {
            Html::default()
        } else {
            Html::from_iter([totals::view(view), people::view(view)])
        },
    ]
}
