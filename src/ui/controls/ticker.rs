//! A clock that runs for as long as it is drawn.

use gloo_timers::callback::Interval;
use yew::prelude::*;

pub fn ticker(milliseconds: u32, on_tick: Callback<()>) -> Html {
    html! { <Ticker {milliseconds} {on_tick} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    milliseconds: u32,
    on_tick: Callback<()>,
}

#[component]
fn Ticker(props: &Props) -> Html {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(props.on_tick.clone());
    use_effect_with(props.milliseconds, move |&milliseconds| {
        let interval = Interval::new(milliseconds, move || {
            // The tick may draw this anew, which replaces the callback.
            let on_tick = latest.borrow().clone();
            on_tick.emit(());
        });
        move || drop(interval)
    });
    Html::default()
}
