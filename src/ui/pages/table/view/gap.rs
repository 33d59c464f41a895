//! The question for a rate of exchange, or for how much is enough. It comes before any other step.

use super::TableView;
use super::answer_form::{AnswerForm, submit_amount};
use crate::document::Lock;
use crate::import::Lack;
use crate::sheet::Gap;
use crate::ui::controls::{group, tag};
use crate::ui::kit::sentences;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::typing::typing;
use crate::ui::pages::table::words::step as words;
use std::rc::Rc;
use yew::prelude::*;

/// Those that a lesson lets the user answer.
pub fn all_open<'a>(view: &'a TableView) -> impl Iterator<Item = &'a Gap> {
    let is_locked = |gap: &Gap| {
        view.locks(Lock::Values) || gap.lack == Lack::Enough && view.locks(Lock::Assumptions)
    };
    view.analysis.gaps.iter().filter(move |gap| !is_locked(gap))
}

pub fn open(view: &TableView) -> Option<Gap> {
    all_open(view)
        .next()
        .filter(|&gap| *gap == view.analysis.gaps[0])
        .cloned()
}

/// With what is spoken of it.
pub fn question(view: &TableView) -> Option<(Vec<Html>, String)> {
    let gap = open(view)?;
    let words::GapWords {
        headline,
        reason,
        label,
    } = words::gap(view.analysis, &gap);
    let on_answer = view.actions.send.reform(move |amount: f64| {
        let gap = gap.clone();
        Action::Edit(Rc::new(move |sheet| (typing().fill)(sheet, &gap, amount)))
    });
    let text = vec![tag("p", "headline", &headline), tag("p", "reason", &reason)];
    let numbers = view.analysis.numbers();
    let form = html! { <AnswerForm label={label.clone()} placeholder={label} submit={submit_amount(numbers, false, on_answer)} /> };
    let parts = vec![
        group("div", "advice-text", text),
        group("div", "buttons", vec![form]),
    ];
    Some((parts, sentences![headline, reason]))
}
