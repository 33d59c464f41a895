//! The button that pays for a covered value.

use super::TableView;
use crate::ui::controls::button;
use crate::ui::pages::table::words::lesson as words;
use yew::prelude::*;

/// Disabled once the budget cannot pay.
pub fn uncover_button(view: &TableView, class: &'static str, option: usize, cue: usize) -> Html {
    let onclick = view.analysis.sheet.can_pay()(option, cue)
        .then(|| view.actions.edit(move |sheet| sheet.uncover(option, cue)));
    button(class, &words::uncover(view.analysis, option, cue), onclick)
}
