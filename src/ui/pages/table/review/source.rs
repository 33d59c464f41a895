//! The source of a table as it was written, with a list at each row and column to change what that is for.

use crate::import::{Role, Way};
use crate::ui::controls::{button, group, select, tag};
use crate::ui::pages::table::action::{Action, Input};
use crate::ui::pages::table::paste::Review;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::review as words;
use crate::ui::refusals;
use yew::prelude::*;

/// The rows and the columns that are on show at once.
const WINDOW: (usize, usize) = (40, 14);

const LONGEST_TEXT: usize = 40;

const BESIDE_OPTIONS: [Role; 12] = [
    Role::Values,
    Role::Weight,
    Role::Note,
    Role::LeftOut,
    Role::Names,
    Role::Direction,
    Role::Must,
    Role::Unit,
    Role::Per,
    Role::Usual,
    Role::Group,
    Role::Total,
];
const BESIDE_CUES: [Role; 5] = [
    Role::Values,
    Role::Note,
    Role::LeftOut,
    Role::Names,
    Role::Total,
];

fn class(role: Role) -> &'static str {
    match role {
        Role::Values => "",
        Role::Names => "names",
        Role::Note => "aside",
        Role::Total | Role::LeftOut => "left-out",
        Role::Weight
        | Role::Per
        | Role::Direction
        | Role::Must
        | Role::Unit
        | Role::Usual
        | Role::Group => "setting",
    }
}

pub fn view(view: &TableView, review: &Review) -> Html {
    let (matrix, layout, (top, left)) = (&review.matrix, &review.layout, review.corner);
    let rows = top..matrix.count(Way::Rows).min(top + WINDOW.0);
    let columns = left..matrix.count(Way::Columns).min(left + WINDOW.1);
    let picker = |way: Way, index: usize| {
        let is_beside_options = way == layout.options_in;
        let roles: &'static [Role] = if is_beside_options {
            &BESIDE_OPTIONS
        } else {
            &BESIDE_CUES
        };
        let texts: Vec<&str> = roles
            .iter()
            .map(|&role| words::role(role, is_beside_options))
            .collect();
        let (line, role, options) = (
            matrix.line(way, index),
            layout.roles(way)[index],
            review.options.clone(),
        );
        let choose = view.actions.send.reform(move |chosen: usize| {
            let mut options = options.clone();
            options.roles.retain(|other| other.0 != line);
            options.roles.push((line, roles[chosen]));
            Action::Read(Input::Again(options))
        });
        let list = select(
            &refusals::reading::line(line),
            &texts,
            roles.iter().position(|own| *own == role).unwrap_or(0),
            choose,
        );
        html! { <th scope={if way == Way::Rows { "row" } else { "col" }} class={class(role)}>{ list }</th> }
    };
    let cell = |row: usize, column: usize| {
        let roles = [
            layout.roles(Way::Rows)[row],
            layout.roles(Way::Columns)[column],
        ];
        let class = ["left-out", "setting", "aside", "names"]
            .into_iter()
            .find(|wanted| roles.iter().any(|role| class(*role) == *wanted));
        let text = matrix.cell(Way::Rows, row, column);
        match text.char_indices().nth(LONGEST_TEXT) {
            Some((end, _)) => tag("td", class.unwrap_or(""), &format!("{}…", &text[..end])),
            None => tag("td", class.unwrap_or(""), text),
        }
    };
    let head = [tag("td", "", "")]
        .into_iter()
        .chain(columns.clone().map(|column| picker(Way::Columns, column)));
    let body = rows.clone().map(|row| {
        group(
            "tr",
            "",
            [picker(Way::Rows, row)]
                .into_iter()
                .chain(columns.clone().map(|column| cell(row, column)))
                .collect(),
        )
    });
    let table = group(
        "table",
        "source",
        vec![
            group("thead", "", vec![group("tr", "", head.collect())]),
            group("tbody", "", body.collect()),
        ],
    );

    let moves = [
        top.checked_sub(WINDOW.0).map(|top| (top, left)),
        (rows.end < matrix.count(Way::Rows)).then_some((rows.end, left)),
        left.checked_sub(WINDOW.1).map(|left| (top, left)),
        (columns.end < matrix.count(Way::Columns)).then_some((top, columns.end)),
    ];
    let needed = |place: usize| moves[place & !1].or(moves[place | 1]).is_some();
    let pager = (0..4).filter(|&place| needed(place)).map(|place| {
        button(
            "",
            words::moves()[place],
            moves[place].map(|(row, column)| view.actions.on(Action::SourceFrom(row, column))),
        )
    });
    let frame = html! { <div class="source-frame" role="group" aria-label={words::source_table()} tabindex="0">{ table }</div> };
    group(
        "div",
        "stack",
        vec![frame, group("div", "buttons", pager.collect())],
    )
}
