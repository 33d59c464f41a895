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
/// Beside the first, this many columns fit across a sheet.
const PRINTED_COLUMNS: usize = 7;

pub fn view(share: &ShareView) -> Html {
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
    Html::from_iter(parts)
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

/// A wide table goes on in bands, each with the first column again.
fn printed_table(name: &str, rows: &[Vec<Datum>], decimal: Decimal) -> Html {
    let (body, width) = (&rows[1..rows.len().min(PRINTED_ROWS + 1)], rows[0].len());
    let band = |first: usize| {
        let texts = |row: &[Datum]| -> Vec<String> {
            let shown = row
                .iter()
                .take(1)
                .chain(row.iter().skip(first).take(PRINTED_COLUMNS));
            shown.map(|datum| Numbers(decimal).datum(datum)).collect()
        };
        let cells = body
            .iter()
            .map(|row| texts(row).into_iter().map(Html::from).collect());
        data_table(
            name,
            &texts(&rows[0])
                .iter()
                .map(String::as_str)
                .collect::<Vec<_>>(),
            cells.collect(),
        )
    };
    let left_out = rows.len() - 1 - body.len();
    let remark = (left_out > 0).then(|| tag("p", "", &words::more_rows(left_out)));
    (1..width.max(2))
        .step_by(PRINTED_COLUMNS)
        .map(band)
        .chain(remark)
        .collect()
}
