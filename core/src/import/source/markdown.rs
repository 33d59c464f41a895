//! Tables drawn with bars: Markdown, and the boxes that terminals print.

use super::{Row, Unreadable};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// What a chat or a code host shows in place of these names.
const SHORTCODES: [(&str, &str); 18] = [
    (":white_check_mark:", "✅"),
    (":heavy_check_mark:", "✔"),
    (":ballot_box_with_check:", "☑"),
    (":x:", "❌"),
    (":heavy_multiplication_x:", "✖"),
    (":negative_squared_cross_mark:", "❎"),
    (":no_entry:", "⛔"),
    (":no_entry_sign:", "🚫"),
    (":warning:", "⚠"),
    (":question:", "?"),
    (":grey_question:", "?"),
    (":star:", "⭐"),
    (":+1:", "👍"),
    (":-1:", "👎"),
    (":heavy_minus_sign:", "➖"),
    (":green_circle:", "🟢"),
    (":yellow_circle:", "🟡"),
    (":red_circle:", "🔴"),
];

fn is_rule(line: &str) -> bool {
    line.contains(['-', '=', '─', '━', '═'])
        && line
            .chars()
            .all(|letter| " |-=:+".contains(letter) || ('─'..='╿').contains(&letter))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    (text.trim_start_matches('\u{feff}').lines()).map(|line| line.trim().trim_start_matches("> "))
}

/// Whether the text has a rule beside a line with bars, or lines that start and end with one.
pub fn is_markdown(text: &str) -> bool {
    let start: Vec<&str> = lines(text).take(200).collect();
    let is_framed = |line: &str| line.starts_with(BARS) && line.ends_with(BARS);
    start.windows(2).any(|pair| {
        pair[0].contains(BARS) && (is_rule(pair[1]) || is_framed(pair[0]) && is_framed(pair[1]))
    })
}

pub fn rows(text: &str, max_rows: usize) -> Result<Vec<Row>, Unreadable> {
    // Each row has its number in the table, which skips one wherever other lines come between two.
    let (mut numbers, mut body, mut number, mut width) = (Vec::new(), String::new(), 0, 0);
    let mut is_parted = false;
    for line in lines(text).filter(|line| !is_rule(line)) {
        if !line.contains(BARS) {
            is_parted = number > 0;
        } else if numbers.len() < max_rows {
            number += 1 + usize::from(std::mem::take(&mut is_parted));
            numbers.push(number);
            width = width.max(line.matches(BARS).count() + 1);
            let line = line.replace(BARS, "|");
            body += &format!("|{}\n", line.strip_prefix('|').unwrap_or(&line));
        }
    }
    if width > max_rows.min(1100) {
        return Err(Unreadable::TooManyCues);
    }
    // The parser cuts each row to its header's width, so it gets a header of its own that is wide enough for all.
    let document = format!("{}|\n{}|\n{body}", "| ".repeat(width), "|-".repeat(width));
    let mut rows: Vec<Row> = numbers
        .iter()
        .zip(cells(&document).skip(1))
        .map(|(&number, texts)| Row::of_texts(number, &texts))
        .collect();
    rows.retain(|row| row.filled() > 0);
    Ok(rows)
}

/// The text of each cell, row by row, without its emphasis and the addresses of its links.
fn cells(document: &str) -> impl Iterator<Item = Vec<String>> {
    let (mut row, mut cell, mut hidden) = (Vec::new(), String::new(), 0_u32);
    Parser::new_ext(document, Options::ENABLE_TABLES).filter_map(move |event| {
        match event {
            Event::Text(text) | Event::Code(text) if hidden == 0 => cell += &text,
            Event::InlineHtml(tag) => match tag.to_lowercase().trim_matches(['<', '>', ' ']) {
                "sup" => hidden += 1,
                "/sup" => hidden = hidden.saturating_sub(1),
                name if name.starts_with("br") || name == "li" => cell.push('\n'),
                _ => {}
            },
            Event::Start(Tag::TableCell) => hidden = 0,
            Event::End(TagEnd::TableCell) => row.push(with_emoji(std::mem::take(&mut cell))),
            Event::End(TagEnd::TableRow | TagEnd::TableHead) => {
                return Some(std::mem::take(&mut row));
            }
            _ => {}
        }
        None
    })
}

fn with_emoji(text: String) -> String {
    match text.contains(':') {
        true => SHORTCODES
            .iter()
            .fold(text, |text, (name, emoji)| text.replace(name, emoji)),
        false => text,
    }
}
