//! A mark that can be dragged. Its page also gives the value a slider or a field, for the keyboard.

use super::canvas::{coordinate, mark};
use crate::web::dom;
use yew::prelude::*;

/// What can be grabbed, and which way it goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// The chart's whole height, sideways.
    Strip,
    /// A knob, sideways. A finger that moves up or down scrolls the page instead.
    Knob,
    /// A knob, any way.
    Free,
}

/// `on_drag` is given the pointer's place in the chart's own units.
pub fn handle(
    class: &str,
    grip: Grip,
    (x, y): (f64, f64),
    bottom: f64,
    chart_width: f64,
    on_drag: Callback<(f64, f64)>,
) -> Html {
    let onpointermove = move |event: PointerEvent| {
        dom::dragged_to(&event)
            .into_iter()
            .for_each(|(x, y)| on_drag.emit((x * chart_width, y * chart_width)))
    };
    let knob = mark(
        "circle",
        &format!("knob {class}"),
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
                class={if grip == Grip::Free { "grip free" } else { "grip" }}
                x={coordinate(x - reach)}
                y={coordinate(y - reach)}
                width={coordinate(2.0 * reach)}
                height={coordinate(reach + if grip == Grip::Strip { bottom - y } else { reach })}
                onpointerdown={|event: PointerEvent| dom::start_drag(&event)}
                {onpointermove}
            />
        </g>
    }
}
