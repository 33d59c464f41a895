//! A cue's words: their names, and their order.

use crate::import::same_word;
use crate::ui::controls::{button, group, labelled_button, tag};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{grid, settings as words};
use yew::prelude::*;

pub fn view(view: &TableView, cue: usize) -> Html {
    let (sheet, actions) = (&view.analysis.sheet, &view.actions);
    let labels = sheet.cues[cue].labels().unwrap_or_default();
    // `place` is the word being renamed, or `None` for a new one.
    let field = |label: &str, context: &str, place: Option<usize>| {
        let shown = place.map(|place| labels[place].clone()).unwrap_or_default();
        let word = actions.bind(shown.clone(), move |sheet, word| match place {
            Some(place) => sheet.rename_word(cue, place, &word),
            None => sheet.add_word(cue, &word),
        });
        let sheet = sheet.clone();
        let unique = word.checked_part(shown, move |word, typed| {
            let mut others = sheet.cues[cue]
                .labels()
                .unwrap_or_default()
                .iter()
                .enumerate();
            if others.any(|(index, other)| Some(index) != place && same_word(other, &typed)) {
                return Err(words::word_is_taken().to_owned());
            }
            *word = typed;
            Ok(())
        });
        unique.text_about(label, context)
    };
    let rows = labels.iter().enumerate().map(|(place, word)| {
        let swap = |text: &str, label: &str, other: Option<usize>| {
            labelled_button(
                "",
                text,
                &words::about(label, word),
                other.map(|other| actions.edit(move |sheet| sheet.swap_words(cue, place, other))),
            )
        };
        let remove =
            (labels.len() > 1).then(|| actions.edit(move |sheet| sheet.remove_word(cue, place)));
        let parts = vec![
            field(words::word(), &(place + 1).to_string(), Some(place)),
            swap("↑", grid::move_up(), place.checked_sub(1)),
            swap(
                "↓",
                grid::move_down(),
                Some(place + 1).filter(|&next| next < labels.len()),
            ),
            labelled_button("", "×", &words::about(grid::remove(), word), remove),
        ];
        group("li", "", parts)
    });
    let confirmation = match labels.len() {
        _ if !sheet.cues[cue].is_unordered() => Html::default(),
        1 => tag("p", "", words::needs_two_words()),
        _ => group(
            "div",
            "buttons",
            vec![button(
                "primary",
                words::confirm_order(),
                actions.edit(move |sheet| sheet.cues[cue].confirm_order()),
            )],
        ),
    };
    group(
        "div",
        "stack",
        vec![
            tag("h3", "", words::words()),
            group("ol", "word-list", rows.collect()),
            field(words::new_word(), "", None),
            confirmation,
        ],
    )
}
