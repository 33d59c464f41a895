//! The first two cues as a map, with each stored situation as a blob.

use super::tracks::Tracked;
use super::{Planning, words};
use crate::ui::charts::{Axis, Colour, Pen, Style, steps};
use crate::ui::format::round;
use crate::ui::kit::{PageView, bind, row};
use yew::Html;

fn ellipse((x, y): (f64, f64), (width, height): (f64, f64)) -> impl Iterator<Item = (f64, f64)> {
    steps(0.0, std::f64::consts::TAU, 36)
        .map(move |angle| (x + width * libm::cos(angle), y + height * libm::sin(angle)))
}

pub fn view(view: &PageView<Planning>, across: &Tracked, up: &Tracked) -> Html {
    let situations = &view.state.world.situations;
    let roomy = |axis: &Axis| {
        Axis::new(
            &axis.label,
            axis.low - 0.1 * (axis.high - axis.low),
            axis.high + 0.1 * (axis.high - axis.low),
        )
    };
    let mut plot = view.plot(words::map_title(), roomy(&across.axis), roomy(&up.axis));
    plot.tall();
    for (index, stored) in situations.iter().enumerate() {
        let (centre, size) = (
            (stored.means[0], stored.means[1]),
            (stored.spreads[0], stored.spreads[1]),
        );
        let above = (centre.0, centre.1 + 0.07 * (up.axis.high - up.axis.low));
        plot.patch(Pen::of_series("", index), ellipse(centre, size))
            .label(
                Pen::of_series("", index).with(Style::Strong),
                above,
                &stored.name,
            );
        if !view.is_locked() {
            let ([left, right], [bottom, top]) = (
                [across.axis.low, across.axis.high],
                [up.axis.low, up.axis.high],
            );
            let (means, spreads) = (
                bind!(view, world.situations[index].means),
                bind!(view, world.situations[index].spreads),
            );
            let moved = means.part(centre, move |means, (x, y): (f64, f64)| {
                (means[0], means[1]) = (x.clamp(left, right), y.clamp(bottom, top))
            });
            let resized = spreads.part(size, move |spreads, (x, y): (f64, f64)| {
                (spreads[0], spreads[1]) = (
                    round((1.414 * (x - centre.0)).max(0.03 * (right - left))),
                    round((1.414 * (centre.1 - y)).max(0.03 * (top - bottom))),
                )
            });
            plot.knob(
                Colour::of_series(index),
                (centre.0 + size.0 / 1.414, centre.1 - size.1 / 1.414),
                resized.adjuster(&format!("size {index}")),
            );
            plot.knob(
                Colour::of_series(index),
                centre,
                moved.adjuster(&format!("place {index}")),
            );
        }
    }
    if let (Some((x, y)), Some(ahead)) = (
        across.estimate(false).zip(up.estimate(false)),
        across.estimate(true).zip(up.estimate(true)),
    ) {
        let (now, ahead) = (
            (x.0, y.0),
            (
                ahead.0.0.clamp(across.axis.low, across.axis.high),
                ahead.1.0,
            ),
        );
        plot.line(
            Pen::new(words::trail(), Colour::Grey),
            across
                .track
                .levels
                .iter()
                .copied()
                .zip(up.track.levels.iter().copied()),
        );
        plot.line(
            Pen::new(words::forecast(), Colour::Grey).with(Style::Dotted),
            [now, ahead],
        )
        .dots(Pen::new("", Colour::Grey).with(Style::Ring), [ahead]);
        plot.patch(
            Pen::new("", Colour::Grey).with(Style::Strip),
            ellipse(now, (2.0 * x.1.sqrt(), 2.0 * y.1.sqrt())),
        )
        .dots(Pen::new("", Colour::Grey), [now]);
    }
    let rows = situations
        .iter()
        .map(|stored| row![stored.name.as_str(), stored.means[0], stored.means[1]]);
    view.figure(
        words::map(),
        plot.finish_with(
            &[
                words::situation_column(),
                &across.axis.label,
                &up.axis.label,
            ],
            rows.collect(),
        ),
    )
}
