//! The frame of a quiz or a game, and the table of two options that is judged in it.

use super::{group, keyed, tag};
use yew::prelude::*;

/// One question of several. `progress` says which, and `pause` stands beside that.
pub fn question_panel(progress: &str, pause: Option<Html>, parts: Vec<Html>) -> Html {
    let heading = tag("p", "muted", progress);
    let heading = match pause {
        Some(pause) => group("div", "line", vec![heading, pause]),
        None => heading,
    };
    task_panel(Some(progress), None, [vec![heading], parts].concat())
}

/// A game for two keys, each given by its name in a keyboard event. Holding one down counts once.
pub fn game_panel(keys: [(&'static str, Callback<()>); 2], parts: Vec<Html>) -> Html {
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        for (_, press) in keys.iter().filter(|key| key.0 == event.key()) {
            event.prevent_default();
            if !event.repeat() {
                press.emit(());
            }
        }
    });
    task_panel(None, Some(onkeydown), parts)
}

fn task_panel(
    label: Option<&str>,
    onkeydown: Option<Callback<KeyboardEvent>>,
    parts: Vec<Html>,
) -> Html {
    html! {
        <div class="task panel" role={label.map(|_| "group")} aria-label={label.map(str::to_owned)} tabindex="-1" {onkeydown}>
            { Html::from_iter(keyed(parts)) }
        </div>
    }
}

/// One cue of a [`pair_table`].
pub struct PairRow {
    pub cue: String,
    /// In small print under its name.
    pub facts: String,
    /// A `td` for each option.
    pub cells: [Html; 2],
}

/// Two options side by side, with a row for each cue.
pub fn pair_table(
    class: &'static str,
    columns: [&str; 3],
    rows: impl Iterator<Item = PairRow>,
) -> Html {
    let head = group("tr", "", columns.map(|name| tag("th", "", name)).to_vec());
    let row = |PairRow {
                   cue,
                   facts,
                   cells: [first, second],
               }| {
        let name = group("th", "", vec![cue.into(), tag("span", "facts", &facts)]);
        group("tr", "", vec![name, first, second])
    };
    group(
        "table",
        class,
        vec![
            group("thead", "", vec![head]),
            group("tbody", "", rows.map(row).collect()),
        ],
    )
}
