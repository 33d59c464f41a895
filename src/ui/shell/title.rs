//! The dialog for the work's title and description.

use crate::ui::classroom::lessons;
use crate::ui::controls::{Click, button, dialog, group};
use crate::ui::format::Numbers;
use crate::ui::kit::{Binding, part};
use crate::ui::state::{Change, DialogProps};
use crate::ui::words;
use yew::prelude::*;

pub fn title_dialog(props: DialogProps) -> Html {
    let on_change = props.page.on_change.clone();
    let work = Binding::new(
        lessons::ready_to_rename(props.work),
        Numbers::default(),
        Callback::noop(),
        move |_, work| {
            on_change.emit(Change::Revise(work));
            Ok(())
        },
    );
    let fields = vec![
        part!(work, title).text(words::title()),
        part!(work, note).optional_text(words::note()),
        group(
            "div",
            "buttons",
            vec![button("primary closes", words::done(), Click::noop())],
        ),
    ];
    dialog(words::title_and_note(), props.on_close, fields)
}
