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
            words::print_help(),
            vec![button("", words::print(), Click::from(|_| dom::print()))],
        ),
        false => tag("p", "muted", words::print_elsewhere()),
    }];
    if share.props.work.state.names_people() {
        parts.push(tag("p", "hint", words::tables_with_names()));
    }
    for (index, export) in share.props.page.exports.list().into_iter().enumerate() {
        let offer = |text: &str, name: &str, onclick: Click| {
            labelled_button(
                "",
                text,
                &crate::ui::words::labelled(text, name),
                Some(onclick),
            )
        };
        match export {
            Export::Sentence(_) => {}
            Export::Sheet(written) => {
                let copy = |text: &str, form: fn(&Written) -> String| {
                    let written = written.clone();
                    button(
                        "",
                        text,
                        share.copy(words::the_table(), move |_| form(&written())),
                    )
                };
                let mut buttons = vec![
                    copy(words::as_range(), Written::as_range),
                    copy(words::as_markdown(), Written::as_markdown),
                ];
                buttons.push(button(
                    "",
                    words::as_csv(),
                    share.download(".csv", move |_| Download::Text(written().as_csv())),
                ));
                parts.insert(0, line("stack", words::sheet_help(), buttons));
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
                        offer(words::copy(), &name, copy),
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
                        words::copy(),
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
