//! The strategies in one line, grouped by what they pick.

use super::TableView;
use crate::model::numeric::sort_rising;
use crate::model::strategy::Strategy;
use crate::ui::controls::{group, option_dot, tag};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Tab;
use crate::ui::pages::table::words::{advice as words, was};
use yew::prelude::*;

/// Each pick with its strategies, the commonest first.
fn camps(analysis: &Analysis) -> Vec<(&[usize], Vec<Strategy>)> {
    let mut camps: Vec<(&[usize], Vec<Strategy>)> = Vec::new();
    for strategy in Strategy::ALL {
        let Some(verdict) = analysis.verdict(strategy) else {
            continue;
        };
        match camps.iter_mut().find(|camp| camp.0 == verdict.chosen) {
            Some(camp) => camp.1.push(strategy),
            None => camps.push((&verdict.chosen, vec![strategy])),
        }
    }
    let mut order = Vec::from_iter(0..camps.len());
    sort_rising(&mut order, &|camp| -(camps[camp].1.len() as f64));
    order.into_iter().map(|camp| camps[camp].clone()).collect()
}

/// Each strategy is a button that shows its working.
pub fn line(view: &TableView) -> Html {
    let analysis = view.analysis.latest_whole();
    let camp = |(chosen, strategies): (&[usize], Vec<Strategy>)| {
        let pick = words::pick(analysis, chosen);
        let chip = |strategy: Strategy| {
            let picks = view.screen.before.iter().flat_map(|before| &before.picks);
            let earlier = picks
                .into_iter()
                .find(|earlier| earlier.0 == strategy && earlier.1 != pick);
            let name = words::strategy(strategy);
            html! {
                <button type="button" class={classes!("chip", earlier.map(|_| "moved"))} aria-label={words::why_strategy(name)}
                    title={earlier.map(|earlier| was(&earlier.1))} aria-pressed={(view.screen.why == Some(strategy)).to_string()}
                    onclick={view.actions.on(Action::Why(strategy))}>{ name }</button>
            }
        };
        let dot = if let &[only] = chosen {
            option_dot(only)
        } else {
            Html::default()
        };
        let pick = group("strong", "pick", vec![dot, tag("bdi", "", &pick)]);
        group(
            "li",
            "",
            [pick]
                .into_iter()
                .chain(strategies.into_iter().map(chip))
                .collect(),
        )
    };
    let camps = group("ul", "", camps(analysis).into_iter().map(camp).collect());
    group(
        "div",
        "picks",
        vec![tag("p", "muted", words::strategies_pick()), camps],
    )
}

/// For a phone, where the line is in the tab.
pub fn summary(view: &TableView) -> Html {
    let analysis = view.analysis.latest_whole();
    let camps = camps(analysis);
    let all = camps.iter().map(|camp| camp.1.len()).sum();
    let text = words::most_pick(analysis, camps[0].0, camps[0].1.len(), all);
    view.button(
        "quiet picks-summary",
        &text,
        Action::Reveal(Tab::Strategies),
    )
}
