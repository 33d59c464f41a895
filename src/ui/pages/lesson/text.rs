//! A step's text. It is Markdown, but stays text: HTML shows as it was typed, and a picture as its description.

use crate::ui::controls::{group, tag};
use crate::ui::glossary::prose;
use crate::ui::state::PageProps;
use crate::web::piece::{Piece, piece};
use pulldown_cmark::{Event, Options, Parser, Tag};
use yew::prelude::*;

/// Deeper lists and quotations are drawn as their contents.
const DEEPEST: usize = 12;

static MARKDOWN: Piece<fn(&str) -> Vec<Html>> =
    piece!(markdown_text, fn(&str) -> Vec<Html>, markdown);

pub fn view(page: &PageProps, text: &str) -> Html {
    let text = text.trim();
    // Most steps have one plain paragraph, and a class on one line need not wait for the parser.
    let is_plain = !text.contains(['*', '_', '`', '[', '<', '&', '\\', '~', '\n'])
        && text.starts_with(char::is_alphabetic);
    let parts = match text {
        "" => return Html::default(),
        _ if is_plain => vec![prose("", text)],
        _ => page
            .pieces
            .want(&MARKDOWN)
            .map(|draw| draw(text))
            .unwrap_or_default(),
    };
    html! { <div class="lesson-text" dir="auto">{ for parts }</div> }
}

fn markdown(text: &str) -> Vec<Html> {
    let mut open: Vec<(Tag, Vec<Html>)> = Vec::new();
    let mut present = Vec::new();
    for event in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Start(tag) => open.push((tag, std::mem::take(&mut present))),
            Event::End(_) => {
                let (tag, before) = open.pop().expect("the parser ends only what it has begun");
                let inner = std::mem::replace(&mut present, before);
                let is_in_head = matches!(open.last(), Some((Tag::TableHead, _)));
                match open.len() < DEEPEST {
                    true => present.push(element(tag, inner, is_in_head)),
                    false => present.extend(inner),
                }
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                present.push(text.to_string().into())
            }
            Event::Code(text) => present.push(tag("code", "", &text)),
            // A lecturer who begins a new line expects to see one.
            Event::SoftBreak | Event::HardBreak => present.push(html! { <br /> }),
            Event::Rule => present.push(html! { <hr /> }),
            _ => {}
        }
    }
    present
}

fn element(tag: Tag, inner: Vec<Html>, is_in_head: bool) -> Html {
    let name = match tag {
        Tag::Link { dest_url, .. }
            if ["https://", "http://", "mailto:"]
                .iter()
                .any(|start| dest_url.starts_with(start)) =>
        {
            return html! { <a href={dest_url.to_string()} target="_blank" rel="noopener noreferrer">{ for inner }</a> };
        }
        Tag::List(Some(start)) => return html! { <ol start={start.to_string()}>{ for inner }</ol> },
        Tag::Table(_) => {
            return html! { <div class="scroller" tabindex="0">{ group("table", "data", inner) }</div> };
        }
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell if is_in_head => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Strikethrough => "del",
        _ => "span",
    };
    group(name, "", inner)
}
