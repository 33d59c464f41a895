//! With a deadline in place of bounds, the evidence spreads out as a bell.

use super::paths::{self, LONGEST, PATHS, REACH};
use super::{DEADLINE, DiffusionPage, held_within, words};
use crate::model::accumulation::{Diffusion, Spreading, spread};
use crate::model::invalid::Invalid;
use crate::model::numeric::highest;
use crate::model::numeric::random::{normal, stream};
use crate::ui::charts::{Colour, Pen, Style, steps};
use crate::ui::kit::{Binding, PageView, bind, row};
use yew::Html;

const STEP: f64 = 0.04;

pub fn results(
    view: &PageView<DiffusionPage>,
    process: &Binding<Diffusion>,
) -> Result<Vec<Html>, Invalid> {
    let (
        Diffusion {
            drift,
            noise,
            start,
            leak,
            ..
        },
        deadline,
    ) = (process.value.clone(), view.state.deadline);
    let at = |start: f64, time: f64, positions: Vec<f64>| {
        spread(&Spreading {
            drift,
            noise,
            start,
            leak,
            time,
            positions,
        })
    };
    let (played, play) = view.playback(deadline.max(1.5));
    let (now, positions): (f64, Vec<f64>) = (
        (played * deadline).max(STEP),
        steps(-REACH, REACH, 128).collect(),
    );
    let (bell, last) = (
        at(start, now, positions.clone())?,
        at(start, deadline, Vec::new())?,
    );

    let mut plot = paths::plot(view, words::deadline_title());
    let (from_zero, from_one) = (at(0.0, STEP, Vec::new())?, at(1.0, STEP, Vec::new())?);
    for path in 0..PATHS {
        let (generator, mut x) = (&mut stream(view.state.seed, path), start);
        let walk = (1..=(now / STEP) as usize).map(|step| {
            x = from_zero.mean
                + x * (from_one.mean - from_zero.mean)
                + from_zero.standard_deviation * normal(generator);
            (step as f64 * STEP, x)
        });
        plot.line(
            Pen::new("", Colour::Grey).with(Style::Faint),
            [(0.0, start)]
                .into_iter()
                .chain(walk)
                .take_while(|point| point.1.abs() < REACH),
        );
    }
    // The bell leans back in time where there is no room ahead.
    let width =
        if deadline > 0.75 * LONGEST { -0.9 } else { 0.9 } / highest(&bell.density).max(0.3);
    let outline = positions
        .iter()
        .zip(&bell.density)
        .map(|(&position, density)| (now + width * density, position));
    plot.patch(
        Pen::new("", Colour::Pink).with(Style::Strip),
        outline
            .clone()
            .filter(|point| point.1 <= 0.0)
            .chain([(now, 0.0), (now, -REACH)]),
    );
    plot.line(Pen::new("", Colour::Blue).with(Style::Heavy), outline)
        .line(Pen::new("", Colour::Grey), [(0.0, 0.0), (LONGEST, 0.0)])
        .vertical("", deadline);
    if !view.is_locked() {
        plot.handle(
            Colour::Grey,
            deadline,
            None,
            bind!(view, deadline)
                .adjuster("deadline")
                .reform(|time: f64| held_within(time, DEADLINE)),
        );
    }
    paths::start_and_drift(view, &mut plot, process);
    let figure = plot.finish_with(
        &words::spread_columns(),
        positions
            .iter()
            .zip(&bell.density)
            .map(|(&position, &density)| row![position, density])
            .collect(),
    );
    let finding = words::deadline_finding(
        view.numbers.rounded(last.mean),
        view.numbers.rounded(last.standard_deviation),
        view.numbers.share(last.error_rate, 1),
    );
    Ok(vec![
        view.finding(&finding),
        view.figure(words::spread(), figure),
        play,
    ])
}
