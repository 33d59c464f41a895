//! The two bell curves with their criteria, and the ROC.

use super::words;
use crate::model::detection::{Observer, RatingTable};
use crate::model::numeric::normal::{density, quantile};
use crate::ui::charts::{Axis, Colour, Pen, Plot, Style, steps};
use crate::ui::kit::PageContext;
use yew::Html;

const MOST_DOTS: f64 = 300.0;
const DOT_COLUMNS: f64 = 48.0;

/// Wide enough for most observers, so that it holds still during a drag.
pub fn evidence_axis(observer: &Observer) -> Axis {
    let (mean, reach) = (observer.d_prime, 2.0 * observer.signal_sd);
    Axis::new(
        words::evidence(),
        (mean - reach).floor().min(-3.0),
        (mean + reach).ceil().max(6.0),
    )
}

fn height((mean, sd): (f64, f64), x: f64) -> f64 {
    density((x - mean) / sd) / sd
}

pub fn peak(observer: &Observer) -> f64 {
    density(0.0) / observer.signal_sd
}

/// With `trials`, one dot for each trial stands in for the curves, up to 300 of a kind.
pub fn plot(
    context: &PageContext,
    title: &str,
    observer: &Observer,
    truths: &[String; 2],
    trials: Option<[f64; 2]>,
) -> Plot {
    let x = evidence_axis(observer);
    let (low, high) = (x.low, x.high);
    let mut plot = context.plot(
        title,
        x,
        Axis::new(
            words::how_often(),
            0.0,
            1.3 * peak(observer).max(density(0.0)),
        )
        .bare(),
    );
    for (truth, curve) in observer.curves().into_iter().enumerate() {
        let pen = Pen::of_series(&truths[truth], truth);
        let Some(count) = trials.map(|trials| trials[truth].round().clamp(1.0, MOST_DOTS)) else {
            plot.area(pen, steps(low, high, 120).map(|x| (x, height(curve, x))));
            continue;
        };
        // Evenly spaced quantiles, stacked in columns. The two kinds take turns, so that neither hides the other.
        let (width, mut last) = ((high - low) / DOT_COLUMNS, (f64::NAN, 0.0));
        let dot = |index: usize| {
            let column =
                ((curve.0 + curve.1 * quantile((index as f64 + 0.5) / count)) / width).round();
            last = (column, if last.0 == column { last.1 + 1.0 } else { 0.5 });
            (
                (column + 0.5 * truth as f64 - 0.25) * width,
                last.1 / (count * width),
            )
        };
        plot.specks(pen, (0..count as usize).map(dot));
    }
    plot
}

pub fn roc(context: &PageContext, observer: &Observer, table: &RatingTable) -> Html {
    let title = words::roc_title(context.numbers.share(observer.auc(), 1));
    let mut plot = context.small_plot(
        &title,
        Axis::new(words::false_alarms(), 0.0, 1.0).shares(),
        Axis::new(words::hits(), 0.0, 1.0).shares(),
    );
    let curve = steps(8.0, -8.0, 160).map(|criterion| observer.roc_point(criterion));
    plot.tall()
        .line(Pen::decoration(), [(0.0, 0.0), (1.0, 1.0)])
        .line(
            Pen::new("", Colour::Purple),
            [(0.0, 0.0)].into_iter().chain(curve).chain([(1.0, 1.0)]),
        );
    plot.dots(
        Pen::new(words::observed(), Colour::Grey).with(Style::Ring),
        table.roc_points(),
    );
    plot.dots(
        Pen::new(words::criteria(), Colour::Purple),
        observer
            .criteria
            .iter()
            .map(|&criterion| observer.roc_point(criterion)),
    );
    context.figure(words::roc(), plot.finish())
}
