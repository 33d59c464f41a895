//! Charts as SVG or PNG, results as CSV, and the print sheet.

use super::{ShareView, file_stem, words};
use crate::import::Decimal;
use crate::spreadsheet::{Datum, csv_text};
use crate::ui::controls::{Click, button, data_table, group, labelled_button, line, tag};
use crate::ui::format::Numbers;
use crate::ui::state::Export;
use crate::web::dom;
use crate::web::host::Download;
use std::rc::Rc;
use yew::prelude::*;

/// A table with more rows than this is cut short on paper.
const PRINTED_ROWS: usize = 200;

pub fn view(share: &ShareView) -> Vec<Html> {
    let mut parts = vec![match share.host.owns_page() {
        true => line(
            "line",
            words::PRINT_HELP,
            vec![button("", words::PRINT, Click::from(|_| dom::print()))],
        ),
        false => tag("p", "muted", words::PRINT_ELSEWHERE),
    }];
    for (index, export) in share.props.page.exports.list().into_iter().enumerate() {
        let offer = |text: &str, name: &str, onclick: Click| {
            labelled_button("", text, &words::action_on(text, name), Some(onclick))
        };
        match export {
            Export::Sentence(_) => {}
            Export::Table {
                name,
                rows,
                decimal,
                ..
            } => {
                let rows = Rc::new(rows);
                let text = move || csv_text(&rows, decimal);
                let download = share.download(&format!("-{}.csv", file_stem(&name)), {
                    let text = text.clone();
                    move |_| Download::Text(text())
                });
                let copy = share.copy(&name, move |_| {
                    text().trim_start_matches('\u{feff}').to_owned()
                });
                parts.push(line(
                    "line",
                    &name,
                    vec![
                        offer("CSV", &name, download),
                        offer(words::COPY, &name, copy),
                    ],
                ));
            }
            Export::Chart { name, picture, .. } => {
                let (stem, selector) = (file_stem(&name), move || {
                    format!("[data-export='{index}'] .chart")
                });
                let buttons = vec![
                    offer(
                        "SVG",
                        &name,
                        share.download(&format!("-{stem}.svg"), move |host| {
                            Download::Text(host.chart_text(&selector()))
                        }),
                    ),
                    offer(
                        "PNG",
                        &name,
                        share.download(&format!("-{stem}.png"), move |_| Download::Png(selector())),
                    ),
                    offer(
                        words::COPY,
                        &name,
                        share.copy(&name, move |host| host.chart_text(&selector())),
                    ),
                ];
                parts.push(html! { <div class="stack" data-export={index.to_string()}>{ line("line", &name, buttons) }{ picture }</div> });
            }
        }
    }
    parts
}

/// Hidden on screen. On paper it takes the place of the page.
pub fn print_sheet(share: &ShareView) -> Html {
    let work = &share.props.work;
    let mut parts = vec![tag("h1", "", &work.title), tag("p", "note", &work.note)];
    for export in share.props.page.exports.list() {
        match export {
            Export::Sentence(text) => parts.push(tag("p", "finding", &text)),
            Export::Table {
                name,
                rows,
                decimal,
                on_paper: true,
            } => parts.push(group(
                "section",
                "",
                vec![tag("h2", "", &name), printed_table(&name, &rows, decimal)],
            )),
            Export::Chart {
                picture,
                on_paper: true,
                ..
            } => parts.push(group("section", "", vec![picture])),
            _ => {}
        }
    }
    parts.push(tag("p", "muted", &words::made_with()));
    group("div", "print-sheet", parts)
}

fn printed_table(name: &str, rows: &[Vec<Datum>], decimal: Decimal) -> Html {
    let text = |datum: &Datum| Numbers(decimal).datum(datum);
    let columns: Vec<String> = rows[0].iter().map(text).collect();
    let mut body: Vec<Vec<Html>> = rows[1..]
        .iter()
        .take(PRINTED_ROWS)
        .map(|row| row.iter().map(|datum| text(datum).into()).collect())
        .collect();
    if rows.len() - 1 > PRINTED_ROWS {
        body.push(vec![words::more_rows(rows.len() - 1 - PRINTED_ROWS).into()]);
    }
    data_table(
        name,
        &columns.iter().map(String::as_str).collect::<Vec<_>>(),
        body,
    )
}
