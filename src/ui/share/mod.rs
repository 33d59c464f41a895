//! The Share dialog, for every page: links and embeds, the lecturer's settings, and exports.

mod address;
mod embed;
mod exports;
mod following;
mod lesson;
mod print;
mod ways;
mod words;

use super::classroom::{hand_in, lessons};
use super::controls::{Click, button, checkbox, choice, dialog, group, line, tag};
use super::format::Numbers;
use super::kit::with_context;
use super::state::{Change, DialogProps, WidgetParts, Work};
use crate::document::PageId;
use crate::web::host::{Download, Host};
pub use address::link_warnings;
use following::following_exports;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(props: DialogProps) -> Html {
    html! { <Share ..props /> }
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    HandIn,
    Link,
    Embed,
    Lesson,
    Export,
}

impl Tab {
    fn is_offered(self, DialogProps { work, page, .. }: &DialogProps) -> bool {
        match self {
            Self::HandIn => page.attempt.is_some() && (work.lesson.hand_in || !work.has_steps()),
            // A link would open a twin of the lesson, which earns nothing and gives the answers.
            Self::Link | Self::Embed if page.host.is_package() => false,
            // A link or a file would hold the covered values and the keys.
            Self::Link | Self::Embed => page.attempt.is_none() || !work.state.is_for_a_class(),
            Self::Lesson => !lesson::is_in_force(work) && work.page.about.id != PageId::Class,
            Self::Export => true,
        }
    }
}

enum Message {
    Tab(Tab),
    Say(String),
    ToggleLargeCode,
    ToggleNames,
    Embed(WidgetParts),
}

#[derive(Default)]
struct Share {
    /// At first, the first that is offered.
    tab: Option<Tab>,
    /// What became of the last copy or download.
    status: String,
    large_code: bool,
    /// It is asked for anew each time that the dialog opens.
    with_names: bool,
    /// What the snippets show, once the user has picked that.
    embedded: Option<WidgetParts>,
}

/// What each tab draws from.
#[derive(Clone)]
struct ShareView {
    props: DialogProps,
    host: Host,
    /// The work as those who receive it will get it.
    shared: Work,
    large_code: bool,
    embedded: Option<WidgetParts>,
    send: Callback<Message>,
}

impl Component for Share {
    type Message = Message;
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Tab(tab) => (self.tab, self.status) = (Some(tab), String::new()),
            Message::Say(status) => self.status = status,
            Message::ToggleLargeCode => self.large_code = !self.large_code,
            Message::Embed(parts) => self.embedded = Some(parts),
            Message::ToggleNames => self.with_names = !self.with_names,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let whole = lessons::to_share(&props.work);
        let share = &ShareView {
            props: props.clone(),
            host: props.page.host.clone(),
            shared: if self.with_names {
                whole.clone()
            } else {
                lessons::anonymous(&whole)
            },
            large_code: self.large_code,
            embedded: self.embedded,
            send: context.link().callback(|message| message),
        };
        let shared = share.shared.clone();
        let preview = button(
            "",
            words::preview(),
            props
                .page
                .on_change
                .reform(move |_| Change::Preview(shared.clone())),
        );
        let (offered, names): (Vec<Tab>, Vec<&str>) = words::TABS
            .iter()
            .filter(|(tab, _)| tab.is_offered(props))
            .unzip();
        let wanted = (self.tab)
            .or((props.work.has_steps() && props.work.lesson.draft).then_some(Tab::Lesson));
        let place = offered
            .iter()
            .position(|tab| Some(*tab) == wanted)
            .unwrap_or(0);
        let tabs = choice(words::tabs_legend(), "", &names, place, &|index| {
            let tab = offered[index];
            share.send.reform(move |_| Message::Tab(tab))
        });
        let content = match offered[place] {
            Tab::Link | Tab::Embed if let Some(question) = lesson::open_question(props) => {
                vec![question]
            }
            Tab::HandIn => Vec::from_iter(props.page.attempt.clone().map(|attempt| {
                with_context(
                    "shared hand-in",
                    &props.page,
                    Numbers::default(),
                    Rc::new(move |context| hand_in::view(context, &attempt)),
                )
            })),
            Tab::Link => ways::link(share),
            Tab::Embed => embed::view(share),
            Tab::Lesson => lesson::view(share),
            Tab::Export => vec![following_exports(share)],
        };
        let unkept = share.shared.state.unkept_file();
        let left_behind = unkept
            .filter(|_| offered[place] != Tab::Export)
            .map(|file| tag("p", "hint", &words::left_behind(file)));
        let names = (whole.state.names_people()
            && !matches!(offered[place], Tab::Export | Tab::HandIn))
        .then(|| {
            let flip = share.send.reform(|_| Message::ToggleNames);
            let (class, text) = match self.with_names {
                true => ("hint problem", words::with_names()),
                false => ("muted", words::without_names()),
            };
            group(
                "div",
                "stack",
                vec![
                    checkbox(words::include_names(), self.with_names, flip),
                    tag("p", class, text),
                ],
            )
        });
        let parts = vec![
            group("div", "share-tabs", vec![tabs]),
            names.unwrap_or_default(),
            left_behind.unwrap_or_default(),
            group("div", "panel", content),
            if props.page.attempt.is_some() {
                Html::default()
            } else {
                line("line", words::preview_help(), vec![preview])
            },
            html! { <p class="share-status" role="status">{ self.status.clone() }</p> },
        ];
        Html::from_iter([
            dialog(crate::ui::words::share(), props.on_close.clone(), parts),
            html! { <print::PrintSheet ..props.clone() /> },
        ])
    }
}

impl ShareView {
    /// `text` is asked for only on a click.
    fn copy(&self, what: &str, text: impl Fn(&Host) -> String + 'static) -> Click {
        let (host, what) = (self.host.clone(), what.to_owned());
        self.send.reform(move |_| {
            Message::Say(if host.copy(&text(&host)) {
                words::copied(&what)
            } else {
                words::not_copied().to_owned()
            })
        })
    }

    /// `content` is asked for only on a click.
    fn download(&self, ending: &str, content: impl Fn(&Host) -> Download + 'static) -> Click {
        let (host, send) = (self.host.clone(), self.send.clone());
        let name = format!("{}{ending}", file_stem(&self.shared.title));
        self.send.reform(move |_| {
            let send = send.clone();
            let failed =
                move |reason: String| send.emit(Message::Say(words::not_downloaded(&reason)));
            host.download(&name, content(&host), Box::new(failed));
            Message::Say(words::downloading(&name))
        })
    }
}

/// Lower-case words between hyphens, which every file system takes.
pub fn file_stem(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        crate::ui::words::product().to_owned()
    } else {
        words.join("-").to_lowercase().chars().take(60).collect()
    }
}
