//! The sheet that takes the page's place on paper while Share is open.

use super::words;
use crate::import::Decimal;
use crate::spreadsheet::Datum;
use crate::ui::controls::{data_table, group, tag};
use crate::ui::format::Numbers;
use crate::ui::state::{DialogProps, Export};
use crate::web::dom;
use gloo_events::EventListener;
use yew::prelude::*;

/// A table with more rows than this is cut short on paper.
const PRINTED_ROWS: usize = 200;
/// Beside the first, this many columns fit across a sheet.
const PRINTED_COLUMNS: usize = 7;

/// It is drawn only while the browser prints, since that of a large table has tens of thousands of cells.
#[derive(Default)]
pub struct PrintSheet {
    is_printing: bool,
    listeners: Vec<EventListener>,
}

impl Component for PrintSheet {
    type Message = bool;
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, is_printing: bool) -> bool {
        self.is_printing = is_printing;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match self.is_printing {
            true => sheet(context.props()),
            false => Html::default(),
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.listeners =
                dom::on_printing(context.link().callback(|is_printing| is_printing)).into();
        }
    }
}

fn sheet(DialogProps { work, page, .. }: &DialogProps) -> Html {
    let mut parts = vec![tag("h1", "", &work.title), tag("p", "note", &work.note)];
    for export in page.exports.list() {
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
    parts.push(tag(
        "p",
        "muted",
        &words::made_with(env!("CARGO_PKG_VERSION")),
    ));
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
