//! The ways to hand work over: a link, a QR code and a file.

use super::{Message, ShareView, link_warnings, words};
use crate::ui::controls::{button, group, labelled_button, line, qr_code, tag, toggle};
use crate::web::host::{Download, Host};
use yew::prelude::*;

/// Firefox opens no address over 1,048,576 bytes, and a link must open in every browser.
pub const LONGEST_LINK: usize = 1_000_000;

pub struct Address {
    pub site: String,
    pub fragment: String,
}

impl Address {
    pub fn new(share: &ShareView) -> Self {
        Self {
            site: share.host.setting().site.clone(),
            fragment: share.shared.document().to_link(),
        }
    }

    pub fn link(&self) -> String {
        format!("{}#{}", self.site, self.fragment)
    }

    pub fn warnings(&self) -> Html {
        link_warnings(&self.link())
    }
}

pub fn link(share: &ShareView) -> Vec<Html> {
    let address = Address::new(share);
    let shared = share.shared.clone();
    let json = move |_: &Host| shared.to_json() + "\n";
    let copy = labelled_button(
        "",
        words::copy(),
        &crate::ui::words::labelled(words::copy(), words::saved_file()),
        Some(share.copy(words::saved_file(), json.clone())),
    );
    let file = line(
        "line",
        words::saved_file_help(),
        vec![
            button(
                "",
                words::save_file(),
                share.download(".nextcue.json", move |host| Download::Text(json(host))),
            ),
            copy,
        ],
    );
    let link = address.link();
    if link.len() > LONGEST_LINK {
        return vec![tag("p", "hint", words::huge_link()), file];
    }
    vec![
        copyable(share, words::link(), &link, "primary"),
        tag("p", "muted", words::link_help()),
        address.warnings(),
        scannable(share, &link),
        file,
    ]
}

/// The link alone, where a lesson is made.
pub fn short(share: &ShareView) -> Html {
    match Address::new(share).link() {
        link if link.len() > LONGEST_LINK => Html::default(),
        link => Html::from_iter([
            copyable(share, words::class_link(), &link, "primary"),
            link_warnings(&link),
        ]),
    }
}

pub fn scorm(share: &ShareView) -> Html {
    let (title, fragment) = (share.shared.title.clone(), Address::new(share).fragment);
    let package = move |_: &_| Download::Scorm {
        title: title.clone(),
        fragment: fragment.clone(),
    };
    line(
        "line",
        words::scorm_help(),
        vec![button(
            "",
            words::download_scorm(),
            share.download("-scorm.zip", package),
        )],
    )
}

fn fixed<T>(text: &str) -> impl Fn(&T) -> String + use<T> {
    let text = text.to_owned();
    move |_| text.clone()
}

/// The text is always in sight, since a frame may be refused the clipboard.
pub fn copyable(share: &ShareView, label: &'static str, text: &str, class: &'static str) -> Html {
    let copy = labelled_button(
        class,
        words::copy(),
        &crate::ui::words::labelled(words::copy(), label),
        Some(share.copy(label, fixed(text))),
    );
    let field = html! { <textarea class="copyable" readonly=true rows="2" aria-label={label} value={text.to_owned()} /> };
    group(
        "div",
        "stack",
        vec![
            tag("h3", "", label),
            group("div", "entry", vec![field, copy]),
        ],
    )
}

fn scannable(share: &ShareView, link: &str) -> Html {
    let Some(picture) = qr_code(link, words::qr_code()) else {
        return tag("p", "muted", words::no_qr_code());
    };
    let buttons = vec![
        toggle(
            words::enlarge(),
            share.large_code,
            share.send.reform(|_| Message::ToggleLargeCode),
        ),
        button(
            "",
            words::qr_file(),
            share.download("-qr.png", |_| Download::Png(".qr".to_owned())),
        ),
    ];
    group(
        "div",
        if share.large_code {
            "qr-code large"
        } else {
            "qr-code"
        },
        vec![picture, group("div", "buttons", buttons)],
    )
}
