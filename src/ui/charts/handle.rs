//! A mark that can be dragged. Its page also gives the value a slider or a field, for the keyboard.

use super::canvas::{coordinate, mark};
use crate::web::dom;
use yew::prelude::*;

/// In pixels. A finger that moves less than this is only tapping.
const TAP: f64 = 8.0;

/// In pixels. A browser that was going to scroll has taken the finger over by then.
const PAST_SCROLLING: f64 = 30.0;

/// What can be grabbed, and which way it goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// The chart's whole height, sideways.
    Strip,
    /// A knob, sideways. A finger that moves up or down scrolls the page instead.
    Knob,
    /// A knob, any way. A finger that lands on it never scrolls the page.
    Free,
}

impl Grip {
    /// Whether a finger that has moved so far is dragging, and is neither tapping nor about to scroll.
    fn is_dragged_by(self, across: f64, down: f64) -> bool {
        match self {
            Self::Free => across.hypot(down) >= TAP,
            Self::Strip | Self::Knob => {
                across.abs() >= (2.0 * down.abs()).clamp(TAP, PAST_SCROLLING)
            }
        }
    }
}

/// `on_drag` is given the pointer's place in the chart's own units.
pub fn handle(
    class: &str,
    grip: Grip,
    place: (f64, f64),
    bottom: f64,
    on_drag: Callback<(f64, f64)>,
) -> Html {
    html! { <Handle class={class.to_owned()} {grip} {place} {bottom} {on_drag} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    class: String,
    grip: Grip,
    place: (f64, f64),
    bottom: f64,
    on_drag: Callback<(f64, f64)>,
}

#[component]
fn Handle(props: &Props) -> Html {
    let (grip, (x, y), area) = (props.grip, props.place, use_node_ref());
    use_effect_with((area.clone(), grip), |(area, grip)| {
        let free = area.get().filter(|_| *grip == Grip::Free);
        let listener = free.map(|area| dom::keep_touches_from_scrolling(&area));
        move || drop(listener)
    });
    // Where a finger landed, for as long as it is not known to be dragging.
    let landing = use_mut_ref(|| None);
    let on_screen =
        |event: &PointerEvent| (f64::from(event.screen_x()), f64::from(event.screen_y()));
    let onpointerdown = {
        let landing = landing.clone();
        move |event: PointerEvent| {
            landing.replace((event.pointer_type() != "mouse").then(|| on_screen(&event)));
            dom::start_drag(&event);
        }
    };
    let on_drag = props.on_drag.clone();
    let onpointermove = move |event: PointerEvent| {
        let now = on_screen(&event);
        let is_undecided = |from: &(f64, f64)| !grip.is_dragged_by(now.0 - from.0, now.1 - from.1);
        let undecided = landing.take().filter(is_undecided);
        landing.replace(undecided);
        if let Some(place) = dom::dragged_to(&event).filter(|_| undecided.is_none()) {
            on_drag.emit(place);
        }
    };
    let knob = mark(
        "circle",
        &format!("knob {}", props.class),
        &[
            ("cx", x),
            ("cy", y),
            ("r", if grip == Grip::Free { 5.5 } else { 7.0 }),
        ],
    );
    let reach = if grip == Grip::Free { 14.0 } else { 18.0 };
    html! {
        <g>
            { Html::from(knob) }
            <rect
                ref={area}
                class={if grip == Grip::Free { "grip free" } else { "grip" }}
                x={coordinate(x - reach)}
                y={coordinate(y - reach)}
                width={coordinate(2.0 * reach)}
                height={coordinate(reach + if grip == Grip::Strip { props.bottom - y } else { reach })}
                {onpointerdown}
                {onpointermove}
            />
        </g>
    }
}
