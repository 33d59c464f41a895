//! The dialog for the work's title and description.

use crate::ui::controls::{FieldKind, dialog, text_field};
use crate::ui::state::{Change, DialogProps, Work};
use crate::ui::words;
use std::rc::Rc;
use yew::prelude::*;

pub fn title_dialog(props: DialogProps) -> Html {
    let work = &props.work;
    let field = |label: &str, value: &str, set: fn(&mut Work, String)| {
        let (work, on_change) = (work.clone(), props.page.on_change.clone());
        let commit = move |text: &str| {
            let mut work = work.clone();
            set(&mut work, text.trim().to_owned());
            if work.title.is_empty() {
                return Err(words::NEEDS_A_NAME.to_owned());
            }
            on_change.emit(Change::Revise(work));
            Ok(())
        };
        text_field(
            FieldKind::Text,
            label,
            "",
            value.to_owned(),
            String::new(),
            Rc::new(commit),
        )
    };
    let fields = vec![
        field(words::TITLE, &work.title, |work, text| work.title = text),
        field(words::NOTE, &work.note, |work, text| work.note = text),
    ];
    dialog(words::TITLE_AND_NOTE, props.on_close.clone(), fields)
}
