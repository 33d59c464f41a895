//! A mark that can be dragged sideways. Its page also gives the value a slider, for the keyboard.

use super::canvas::{coordinate, mark};
use crate::web::dom;
use yew::prelude::*;

/// A strip from `top` to `bottom` with a knob at its top. `on_drag` is given the pointer's x in the chart's own units.
pub fn handle(
    class: &str,
    x: f64,
    (top, bottom): (f64, f64),
    chart_width: f64,
    on_drag: Callback<f64>,
) -> Html {
    let onpointermove = move |event: PointerEvent| {
        dom::dragged_to(&event)
            .into_iter()
            .for_each(|share| on_drag.emit(share * chart_width))
    };
    let knob = mark(
        "circle",
        &format!("knob {class}"),
        &[("cx", x), ("cy", top), ("r", 7.0)],
    );
    html! {
        <g>
            { Html::from(knob) }
            <rect
                class="grip"
                x={coordinate(x - 18.0)}
                y={coordinate(top - 18.0)}
                width="36"
                height={coordinate(bottom - top + 36.0)}
                onpointerdown={|event: PointerEvent| dom::start_drag(&event)}
                {onpointermove}
            />
        </g>
    }
}
