//! The picture of the naval story: two contacts close on a ship as the time runs out. What is unknown is drawn as a gap.

use super::words;
use crate::model::practice::Task;
use crate::ui::charts::{Colour, coordinate};
use yew::prelude::*;

/// The cues, the heaviest first.
const SPEED: usize = 0;
const DISTANCE: usize = 1;
const ALTITUDE: usize = 2;
const SIZE: usize = 3;

// The picture is 400 wide, with the ship in the middle and the sea at a height of 0.
// Each pair is for the safest level and the most dangerous.
const AWAY: [f64; 2] = [146.0, 74.0];
const ABOVE: [f64; 2] = [-76.0, -20.0];
const TRAIL: [f64; 2] = [10.0, 36.0];
const SCALE: [f64; 2] = [0.7, 1.45];

/// Both have come this share of their way when the time is up. They keep their order, so that the picture never misleads.
const CLOSING: f64 = 0.4;

/// `spent` is the share of the time that has gone. The table below says the same in figures, so this is not read out.
pub fn view(task: &Task, seen: &dyn Fn(usize, usize) -> bool, spent: f64) -> Html {
    let contacts = [0, 1].map(|option| {
        contact(
            option,
            &|cue| seen(option, cue).then_some(task.values[option][cue]),
            spent,
        )
    });
    html! {
        <svg class="contacts" viewBox="-200 -100 400 122" aria-hidden="true">
            <rect class="sea" x="-200" width="400" height="22" />
            <path class="ship" d="M-25-7h54l-9 9h-42zM-13-7v-6h6v-5h5v-9h1.5v9h5l3 5h5v6zM15-7v-3h9v1h-5v2z" />
            { for contacts }
        </svg>
    }
}

fn contact(option: usize, level: &dyn Fn(usize) -> Option<u8>, spent: f64) -> Html {
    // An unknown is placed at its middle level, so that nothing of its true value shows.
    let along = |[safe, dangerous]: [f64; 2], cue: usize| {
        safe + (dangerous - safe) * (f64::from(level(cue).unwrap_or(50)) - 20.0) / 60.0
    };
    let (side, closing) = (if option == 0 { -1.0 } else { 1.0 }, 1.0 - CLOSING * spent);
    let (x, y, scale) = (
        closing * along(AWAY, DISTANCE),
        along(ABOVE, ALTITUDE),
        along(SCALE, SIZE),
    );
    let reach =
        |[one, other]: [f64; 2], factor: f64| coordinate(factor * (one - other).abs() / 2.0);
    let (across, down) = (reach(AWAY, closing), reach(ABOVE, 1.0));
    let gap = |cue: usize| level(cue).is_none().then_some("gap");
    let unknown = Vec::from_iter(
        [SPEED, DISTANCE, ALTITUDE, SIZE]
            .into_iter()
            .filter(|&cue| level(cue).is_none()),
    );
    let (tail, trail) = (
        coordinate(10.0 * scale + 3.0),
        coordinate(along(TRAIL, SPEED)),
    );
    html! {
        <g class={Colour::of_series(option).class()}>
            <g class="contact" transform={format!("translate({} {}) scale({side} 1)", coordinate(side * x), coordinate(y))}>
                if gap(DISTANCE).is_some() { <path class="span" d={format!("M-{across}-4v8m0-4H{across}m0-4v8")} /> }
                if gap(ALTITUDE).is_some() { <path class="span" d={format!("M-4-{down}h8m-4 0V{down}m-4 0h8")} /> }
                if gap(SPEED).is_none() { <path class="trail" d={format!("M{tail}-3h{trail}M{tail} 3h{trail}")} /> }
                <path class={classes!("craft", gap(SIZE))} transform={format!("scale({})", coordinate(scale))} d="M-11 0 10-7.5 6 0 10 7.5z" />
            </g>
            <text x={coordinate(side * 194.0)} y="-87" text-anchor={if option == 0 { "start" } else { "end" }} class="name">{ words::naval().options[option] }</text>
            <text x={coordinate(side * 194.0)} y="15" text-anchor={if option == 0 { "start" } else { "end" }}>{ words::unknown_of_contact(&unknown) }</text>
        </g>
    }
}
