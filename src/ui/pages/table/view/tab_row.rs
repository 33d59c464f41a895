//! The row of tabs under the grid, and the one that is open.

use super::TableView;
use crate::document::Section;
use crate::ui::controls::{disclosure, group};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::Tab;
use crate::ui::pages::table::words;
use crate::ui::state::WidgetPart;
use yew::prelude::*;

impl TableView<'_> {
    /// Whether a lesson leaves anything in it.
    pub fn offers(&self, tab: Tab) -> bool {
        let any_of = |sections: &[Section]| sections.iter().any(|&section| self.shows(section));
        match tab {
            Tab::WhatMatters => self.shows(Section::Assumptions),
            Tab::FindOut => any_of(&[Section::Advice, Section::Assumptions, Section::Tools]),
            Tab::WhatIf | Tab::PastCases => self.shows(Section::Tools),
            Tab::Strategies => any_of(&[
                Section::Strategies,
                Section::Measures,
                Section::OwnStrategy,
                Section::Tools,
            ]),
            Tab::Record => self.shows(Section::Advice) && self.shows(Section::Chances),
        }
    }
}

pub fn view(view: &TableView) -> Html {
    let open = view.screen.tab.filter(|&tab| view.offers(tab));
    let head = |(tab, name)| {
        disclosure(
            "tab",
            name,
            open == Some(tab),
            view.actions.on(Action::Tab(tab)),
        )
    };
    let heads = Vec::from_iter(
        words::TABS
            .iter()
            .filter(|tab| view.offers(tab.0))
            // Another part may lead to a tab, which then needs its head to be closed again.
            .filter(|tab| view.draws(WidgetPart::Tools) || open == Some(tab.0))
            .map(head),
    );
    if heads.is_empty() {
        return Html::default();
    }
    let content = open.map(|tab| {
        let content = view.lazy(|panels| group("div", "panel", (panels.tab)(view, tab)));
        html! { <div key={tab as usize} class="tab-body"><h2 class="spoken">{ words::TABS.of(tab) }</h2>{ content }</div> }
    });
    group(
        "div",
        "card tabs",
        vec![group("div", "tab-row", heads), content.unwrap_or_default()],
    )
}
