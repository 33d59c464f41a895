//! The snippets for a course page. They offer a bare widget first, and show what it will look like.

use super::ways::{Address, LONGEST_LINK, copyable};
use super::{Message, ShareView, words};
use crate::document::PageId;
use crate::ui::controls::{button, checkbox, group, line, tag};
use crate::ui::state::{WidgetPart, WidgetParts};
use crate::web::host::Download;
use yew::prelude::*;

/// In letters of its link. Larger work would hold up the dialog.
const LARGEST_PREVIEW: usize = 20_000;

pub fn view(share: &ShareView) -> Vec<Html> {
    let (address, page) = (Address::new(share), share.shared.page.about.id);
    // An exercise says for itself what shows, and its student needs Share to hand in.
    let can_be_bare = !share.shared.is_exercise() && page != PageId::Class;
    let usual = (WidgetParts::default().with(WidgetPart::Header, false))
        .with(WidgetPart::Strategies, false)
        .with(WidgetPart::Tools, false);
    let parts = share.embedded.unwrap_or(usual);
    let names = parts.names(page);
    let is_whole = !can_be_bare || names == WidgetParts::default().names(page);
    let [field, attribute] = match is_whole {
        true => Default::default(),
        false => [
            format!("&show={}", names.join("+")),
            format!(r#" show="{}""#, names.join(" ")),
        ],
    };
    let [link, site, fragment, title] = [
        &(address.link() + &field),
        &address.site,
        &address.fragment,
        &share.shared.title,
    ]
    .map(|text| escaped(text));
    let height = if is_whole { 720 } else { 520 };
    let iframe = format!(
        r#"<iframe src="{link}" title="{title}" width="100%" height="{height}" style="border: 0" allow="camera" data-external="1"></iframe>"#
    );
    let element = format!(
        "<script src=\"{site}embed.js\" async data-external=\"1\"></script>\n<next-cue{attribute} src=\"#{fragment}\"></next-cue>"
    );
    let preview = (can_be_bare && address.fragment.len() <= LARGEST_PREVIEW).then(|| {
        html! { <div class="embed-preview" inert=true><next-cue src={format!("#{}", address.fragment)} show={names.join(" ")} /></div> }
    });
    let (title, fragment) = (share.shared.title.clone(), address.fragment.clone());
    let html = share.download(".html", move |_| Download::Html {
        title: title.clone(),
        fragment: fragment.clone(),
    });
    let single_file = vec![
        tag("h3", "", words::single_file()),
        line(
            "line",
            words::single_file_help(),
            vec![button("", words::download_html(), html)],
        ),
    ];
    vec![
        if can_be_bare {
            picker(share, parts, page)
        } else {
            Html::default()
        },
        preview.unwrap_or_default(),
        match address.link().len() > LONGEST_LINK {
            true => tag("p", "hint", words::huge_frame()),
            false => copyable(share, words::iframe(), &iframe, ""),
        },
        copyable(share, words::element(), &element, ""),
        address.warnings(),
        group("div", "stack", single_file),
    ]
}

fn picker(share: &ShareView, parts: WidgetParts, page: PageId) -> Html {
    let own = WidgetPart::of_page(page);
    let tick = |&part: &WidgetPart| {
        let flipped = parts.with(part, !parts.has(part));
        // The last of the page's own parts stays.
        let next = if own.iter().any(|&part| flipped.has(part)) {
            flipped
        } else {
            parts
        };
        checkbox(
            words::PARTS.of(part),
            parts.has(part),
            share.send.reform(move |_| Message::Embed(next)),
        )
    };
    let ticks = own.iter().chain([&WidgetPart::Header]).map(tick).collect();
    let legend = group("legend", "", vec![tag("h3", "", words::what_shows())]);
    group("fieldset", "", vec![legend, group("div", "ticks", ticks)])
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
