//! A class's results for the projector: one finding a screen, stepped with a clicker.

use super::{files, words};
use crate::ui::controls::{button, group, select, tag};
use crate::ui::format::Numbers;
use crate::ui::kit::{PageContext, with_context};
use crate::ui::pages::reporter;
use crate::ui::state::{Class, PageProps};
use crate::web::host::Host;
use crate::web::{dom, scroll};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

const STAGE: &str = ".stage";

#[derive(Clone, Default)]
struct Place(usize);

pub fn view(page: &PageProps, class: Rc<Class>) -> Html {
    let numbers = Numbers(class.lesson.state.decimal());
    let key = crate::ui::classroom::lessons::id(&class.lesson).0;
    let drawn = with_context(
        "report",
        page,
        numbers,
        Rc::new(move |context| draw(context, &class)),
    );
    // Another lesson begins at its first screen, which gives no answer away.
    Html::from_iter([html! { <div {key}>{ drawn }</div> }])
}

fn draw(context: &PageContext, class: &Class) -> Html {
    let (report, host) = (
        reporter(class.lesson.page.about.id)(context, class),
        &context.page.host,
    );
    let (files, count) = (files::view(context, class, &report), report.screens.len());
    let place = context.local::<Place>().0.min(count.saturating_sub(1));
    let Some(screen) = report.screens.get(place) else {
        return files;
    };
    let go = context.update(|shown: &mut Place, place| shown.0 = place);
    let [back, on] = [
        place.checked_sub(1),
        Some(place + 1).filter(|&next| next < count),
    ]
    .map(|place| place.map(|place| go.reform(move |()| place)));
    let names = Vec::from_iter(
        (report.screens.iter().enumerate())
            .map(|(place, screen)| words::screen(place + 1, count, &screen.heading)),
    );
    let filler = host.clone();
    let press = |step: &Option<Callback<()>>| step.as_ref().map(|step| step.reform(drop));
    let steps = (count > 1).then(|| {
        Html::from_iter([
            button("repeats", words::back(), press(&back)),
            button("repeats primary", words::next(), press(&on)),
        ])
    });
    let fill = Callback::from(move |_| dom::toggle_full_screen(&filler, STAGE));
    let fill = dom::can_fill_screen(host).then(|| button("quiet", words::full_screen(), fill));
    let controls = vec![fill.unwrap_or_default(), steps.unwrap_or_default()];
    let stage = vec![
        group(
            "div",
            "stage-bar",
            vec![
                if count > 1 {
                    select(words::screen_list(), &names, place, go.clone())
                } else {
                    tag("p", "muted", &screen.heading)
                },
                group("div", "buttons", controls),
            ],
        ),
        group("div", "panel screen", screen.parts.clone()),
        html! { <Clicker host={host.clone()} {back} {on} /> },
    ];
    group(
        "div",
        "panel",
        vec![group("div", "stage", stage), screen.below.clone(), files],
    )
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    host: Host,
    back: Option<Callback<()>>,
    on: Option<Callback<()>>,
}

/// A clicker sends Page Down and Page Up, or the arrow keys. A guest leaves the first two to its host's slides.
#[component]
fn Clicker(props: &Props) -> Html {
    use_effect_with(props.clone(), |props| {
        let Props { host, back, on } = props.clone();
        let hear = move |event: &Event| {
            let key: &KeyboardEvent = event.unchecked_ref();
            let has_arrows = !dom::focus_is_in(&host, "input, textarea, select, .scroller, .chart");
            let step = match key.key().as_str() {
                _ if dom::is_behind_dialog(&host)
                    || key.alt_key()
                    || key.ctrl_key()
                    || key.meta_key() =>
                {
                    return;
                }
                "PageDown" if host.owns_page() => &on,
                "PageUp" if host.owns_page() => &back,
                "ArrowRight" if has_arrows => &on,
                "ArrowLeft" if has_arrows => &back,
                _ => return,
            };
            if let Some(step) = step {
                event.prevent_default();
                step.emit(());
                scroll::into_sight(&host, STAGE);
            }
        };
        let listener = dom::listen(&props.host, "keydown", Box::new(hear));
        move || drop(listener)
    });
    Html::default()
}
