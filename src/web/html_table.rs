//! A table in HTML, as a web page or a word processor copies it, as tab-separated text.

use wasm_bindgen::JsCast;
use web_sys::{
    DomParser, Element, HtmlTableCellElement, HtmlTableElement, HtmlTableRowElement, SupportedType,
};

/// A cell may span this many rows or columns.
const WIDEST_SPAN: u32 = 250;

fn all(within: &Element, selector: &str) -> Vec<Element> {
    let list = within.query_selector_all(selector).ok();
    list.iter()
        .flat_map(|list| (0..list.length()).filter_map(|index| list.item(index)?.dyn_into().ok()))
        .collect()
}

/// Of the table with most cells. The document that the browser parses is inert: it runs no script and fetches nothing.
pub fn as_range(html: &str) -> Option<String> {
    // A selection within a table may come without the table's own tag.
    let html = if html.contains("<table") {
        html.to_owned()
    } else {
        format!("<table>{html}</table>")
    };
    let body = DomParser::new()
        .ok()?
        .parse_from_string(&html, SupportedType::TextHtml)
        .ok()?
        .document_element()?;
    all(&body, "style, script, sup a, [hidden]")
        .iter()
        .for_each(Element::remove);
    for picture in all(&body, "img, svg, [role=img]") {
        let name = ["alt", "aria-label", "title"]
            .iter()
            .find_map(|name| picture.get_attribute(name));
        let _ = picture.replace_with_with_str_1(&format!(
            " {} ",
            name.or_else(|| picture.text_content()).unwrap_or_default()
        ));
    }
    for block in all(&body, "br, td p, td div, td li, th p, th div") {
        let _ = block.after_with_str_1("\u{2028}");
    }
    let is_innermost = |table: &Element| all(table, "table").is_empty();
    let table: HtmlTableElement = all(&body, "table")
        .into_iter()
        .filter(is_innermost)
        .max_by_key(|table| all(table, "td, th").len())?
        .dyn_into()
        .ok()?;

    // For each column, a text from above and the rows that it still covers.
    let (mut range, mut from_above): (String, Vec<(String, u32)>) = Default::default();
    for row in (0..table.rows().length()).filter_map(|index| {
        table
            .rows()
            .item(index)?
            .dyn_into::<HtmlTableRowElement>()
            .ok()
    }) {
        let (cells, mut column) = (row.cells(), 0);
        for cell in (0..cells.length())
            .filter_map(|index| cells.item(index)?.dyn_into::<HtmlTableCellElement>().ok())
        {
            // A title or a section's heading stands once.
            let span = if cells.length() == 1 {
                1
            } else {
                cell.col_span().min(WIDEST_SPAN)
            };
            for _ in 0..span {
                column += from_above
                    .iter()
                    .skip(column)
                    .take_while(|above| above.1 > 0)
                    .count();
                from_above.resize(from_above.len().max(column + 1), Default::default());
                from_above[column] = (text_of(&cell), cell.row_span().clamp(1, WIDEST_SPAN));
            }
        }
        let quoted = |(text, rows): &mut (String, u32)| match std::mem::replace(
            rows,
            rows.saturating_sub(1),
        ) {
            0 => String::new(),
            _ => format!("\"{}\"", text.replace('"', "\"\"")),
        };
        range += &(from_above
            .iter_mut()
            .map(quoted)
            .collect::<Vec<_>>()
            .join("\t")
            + "\n");
        if range.len() > crate::import::MAX_BYTES {
            return None;
        }
    }
    Some(range)
}

fn text_of(cell: &Element) -> String {
    let text = cell.text_content().unwrap_or_default();
    let lines = text
        .split('\u{2028}')
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}
