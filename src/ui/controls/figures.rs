//! Small pictures and tables of results.

use super::{Colour, group, tag};
use yew::prelude::*;

/// An option's colour, to stand before its name.
pub fn option_dot(option: usize) -> Html {
    html! { <span class={format!("dot {}", Colour::of_series(option).class())} /> }
}

/// A share from 0 to 1 in an option's colour.
pub fn bar(option: usize, share: f64) -> Html {
    coloured_bar(Colour::of_series(option), share)
}

/// A share from 0 to 1. It is SVG because a strict host ignores `style` attributes.
pub fn coloured_bar(colour: Colour, share: f64) -> Html {
    html! {
        <svg class={format!("share {}", colour.class())} aria-hidden="true">
            <rect height="100%" rx="3" width={percent_of_width(share)} />
        </svg>
    }
}

/// A share from 0 to 1 as a length in an SVG.
pub fn percent_of_width(share: f64) -> String {
    let tenths = (share * 1000.0).round() as usize;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// Each row's first entry is its header. A wide table scrolls sideways, by keyboard too.
pub fn data_table(label: &str, columns: &[&str], rows: Vec<Vec<Html>>) -> Html {
    let head = group(
        "tr",
        "",
        columns.iter().map(|column| tag("th", "", column)).collect(),
    );
    let row = |cells: Vec<Html>| {
        group(
            "tr",
            "",
            cells
                .into_iter()
                .enumerate()
                .map(|(index, cell)| group(if index == 0 { "th" } else { "td" }, "", vec![cell]))
                .collect(),
        )
    };
    let table = group(
        "table",
        "data",
        vec![
            group("thead", "", vec![head]),
            group("tbody", "", rows.into_iter().map(row).collect()),
        ],
    );
    html! { <div class="scroller" role="group" aria-label={label.to_owned()} tabindex="0">{ table }</div> }
}
