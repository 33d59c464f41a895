//! Each option's chance of being best, and each strategy's pick.

use super::TableView;
use super::grid::FEW_OPTIONS;
use crate::document::{Lock, Section};
use crate::model::numeric::falling_order;
use crate::model::strategy::Strategy;
use crate::ui::controls::{bar, group, option_dot, select, tag};
use crate::ui::format::whole_percent;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::{Overlay, Panel};
use crate::ui::pages::table::words::{advice as words, was};
use yew::prelude::*;

/// The most options that the list offers to choose.
const MOST_OFFERED: usize = 50;

pub fn view(view: &TableView) -> Html {
    if view.analysis.open_direction.is_some()
        && (view.shows(Section::Chances) || view.shows(Section::Strategies))
    {
        return group(
            "div",
            "results",
            vec![tag("p", "muted", words::AWAITS_DIRECTION)],
        );
    }
    let panels = [
        (Section::Chances, chances as fn(&TableView) -> Html),
        (Section::Strategies, strategies),
    ];
    group(
        "div",
        "results",
        panels
            .into_iter()
            .filter(|(section, _)| view.shows(*section))
            .map(|(_, draw)| draw(view))
            .collect(),
    )
}

/// The earlier text, where the last change altered it.
fn earlier(now: &str, before: Option<String>) -> Html {
    tag(
        "span",
        "was",
        &before
            .filter(|before| before != now)
            .map(|before| was(&before))
            .unwrap_or_default(),
    )
}

fn chances(view: &TableView) -> Html {
    let (analysis, count) = (view.analysis, view.analysis.option_count());
    let posterior = analysis
        .bayesian
        .as_ref()
        .map(|bayesian| &bayesian.posterior);
    // A few options keep the table's order, so that no bar jumps; many are ranked.
    let mut order: Vec<usize> = posterior
        .filter(|_| count > FEW_OPTIONS)
        .map_or_else(|| (0..count).collect(), |chances| falling_order(chances));
    if !view.screen.is_open(Panel::AllChances) {
        order.truncate(FEW_OPTIONS);
    }
    let rows = order.iter().map(|&option| {
        let figure = analysis.chance(option).unwrap_or_else(|| "…".to_owned());
        let before = view
            .screen
            .before
            .as_ref()
            .filter(|_| posterior.is_some())
            .and_then(|before| before.chances.get(option).cloned());
        let share = posterior.map_or(0.0, |chances| chances[option]);
        group(
            "li",
            "",
            vec![
                tag("bdi", "name", analysis.option_name(option)),
                tag("strong", "", &figure),
                earlier(&figure, before),
                bar(option, share),
            ],
        )
    });
    let none_qualifies = analysis
        .bayesian
        .as_ref()
        .and_then(|bayesian| bayesian.none_qualifies);
    let none_qualifies = none_qualifies.filter(|&chance| (1..100).contains(&whole_percent(chance)));
    let adds_up = none_qualifies.is_some()
        || count > FEW_OPTIONS
        || analysis.table.choose() > 1
        || posterior.is_none_or(|chances| {
            chances
                .iter()
                .map(|&chance| whole_percent(chance))
                .sum::<usize>()
                % 100
                == 0
        });
    let parts = vec![
        tag("h2", "", &words::chances(analysis)),
        group("ul", "chances", rows.collect()),
        if count > FEW_OPTIONS {
            view.disclosure("link", &words::show_all(count), Panel::AllChances)
        } else {
            Html::default()
        },
        none_qualifies
            .map(|chance| tag("p", "", &words::none_qualifies(chance)))
            .unwrap_or_default(),
        tag(
            "p",
            "muted",
            if adds_up {
                words::CHANCES_NOTE
            } else {
                words::ROUNDED_NOTE
            },
        ),
        how_many(view).unwrap_or_default(),
    ];
    group("section", "stack", parts)
}

fn how_many(view: &TableView) -> Option<Html> {
    let (count, present) = (view.analysis.option_count(), view.analysis.table.choose());
    let may_set = view.shows(Section::Assumptions) && !view.locks(Lock::Assumptions);
    (may_set && (count > 2 || present > 1)).then_some(())?;
    let choose = view.actions.bind(present - 1, |sheet, place: usize| {
        sheet.choose = (place > 0).then_some(place + 1)
    });
    let counts = Vec::from_iter(
        (1..=(count - 1).min(MOST_OFFERED).max(present)).map(|count| count.to_string()),
    );
    Some(group(
        "div",
        "how-many",
        vec![select(
            words::HOW_MANY,
            &counts,
            present - 1,
            choose.setter(),
        )],
    ))
}

fn strategies(view: &TableView) -> Html {
    let analysis = view.analysis;
    let rows = Strategy::ALL.into_iter().filter_map(|strategy| {
        let (verdict, name) = (analysis.verdict(strategy)?, words::strategy(strategy));
        let pick = words::pick(analysis, &verdict.chosen);
        let before = view.screen.before.as_ref().and_then(|before| Some(before.picks.iter().find(|earlier| earlier.0 == strategy)?.1.clone()));
        let dot = if let [only] = verdict.chosen[..] { option_dot(only) } else { Html::default() };
        let is_open = view.screen.why == Some(strategy);
        let why = html! {
            <button type="button" class="link" aria-label={words::why_label(name)} aria-expanded={is_open.to_string()} onclick={view.actions.on(Action::Why(strategy))}>
                { words::WHY }
            </button>
        };
        let outcome = group("span", "outcome", vec![group("strong", "pick", vec![dot, tag("bdi", "", &pick)]), earlier(&pick, before)]);
        let row = group("div", "strategy", vec![tag("span", "name", name), outcome, why]);
        let working = if is_open { view.lazy(|panels| (panels.working)(view, strategy, verdict)) } else { Html::default() };
        Some(group("li", "", vec![row, working]))
    });
    group(
        "section",
        "",
        vec![
            tag("h2", "", words::STRATEGIES),
            group("ul", "strategies", rows.collect()),
            view.button(
                "link",
                words::WATCH,
                Action::Show(Some(Overlay::Play(Strategy::TakeTheBest))),
            ),
        ],
    )
}
