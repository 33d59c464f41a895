//! Charts as SVG or PNG, and results as CSV.

use super::{ShareView, file_stem, words};
use crate::sheet::Written;
use crate::spreadsheet::csv_text;
use crate::ui::controls::{Click, button, labelled_button, line, tag};
use crate::ui::state::Export;
use crate::web::dom;
use crate::web::host::Download;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(share: &ShareView) -> Html {
    let mut parts = vec![match share.host.owns_page() {
        true => line(
            "line",
            words::PRINT_HELP,
            vec![button("", words::PRINT, Click::from(|_| dom::print()))],
        ),
        false => tag("p", "muted", words::PRINT_ELSEWHERE),
    }];
    if share.props.work.state.names_people() {
        parts.push(tag("p", "hint", words::TABLES_WITH_NAMES));
    }
    for (index, export) in share.props.page.exports.list().into_iter().enumerate() {
        let offer = |text: &str, name: &str, onclick: Click| {
            labelled_button("", text, &words::action_on(text, name), Some(onclick))
        };
        match export {
            Export::Sentence(_) => {}
            Export::Sheet(written) => {
                let copy = |text: &str, form: fn(&Written) -> String| {
                    let written = written.clone();
                    button(
                        "",
                        text,
                        share.copy(words::THE_TABLE, move |_| form(&written())),
                    )
                };
                let mut buttons = vec![
                    copy(words::AS_RANGE, Written::as_range),
                    copy(words::AS_MARKDOWN, Written::as_markdown),
                ];
                buttons.push(button(
                    "",
                    words::AS_CSV,
                    share.download(".csv", move |_| Download::Text(written().as_csv())),
                ));
                parts.insert(0, line("stack", words::SHEET_HELP, buttons));
            }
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
