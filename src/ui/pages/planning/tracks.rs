//! Each cue's readings, with the band that is tracked through them.

use super::{Planning, words};
use crate::model::invalid::{Bound, Invalid};
use crate::model::numeric::{highest, lowest};
use crate::model::planning::{Track, Tracker, track_cue};
use crate::ui::charts::{Axis, Colour, Pen};
use crate::ui::kit::{PageView, bind};
use yew::Html;

pub const HORIZON: usize = 3;

/// More knobs than this would hide each other.
const MOST_KNOBS: usize = 16;

/// A cue whose situations cover less of 0 to 1 than this would be a speck on that axis.
const LEAST_OF_UNIT_AXIS: f64 = 0.25;

/// The middle and the width of what the stored situations expect of a cue, each give or take its spread.
///
/// The tracker takes its scale from this alone, so that it is the same in any unit and knows nothing of later readings.
fn expected_range(state: &Planning, cue: usize) -> Result<(f64, f64), Invalid> {
    let mut ends = Vec::new();
    for stored in &state.world.situations {
        let spread = Bound::AboveZero.check("spread", stored.spreads[cue])?;
        ends.extend([stored.means[cue] - spread, stored.means[cue] + spread]);
    }
    let (low, high) = (lowest(&ends), highest(&ends));
    Ok((0.5 * (low + high), high - low))
}

pub struct Tracked {
    /// For drawing only. From 0 to 1 if that suits the values, and otherwise around them.
    pub axis: Axis,
    pub tracker: Tracker,
    pub track: Track,
}

impl Tracked {
    pub fn new(state: &Planning, cue: usize, step: usize) -> Result<Self, Invalid> {
        let (own, usual) = (&state.world.cues[cue], Tracker::default());
        let values = own.readings.iter().flatten().copied().chain(
            state
                .world
                .situations
                .iter()
                .map(|stored| stored.means[cue]),
        );
        let (middle, span) = expected_range(state, cue)?;
        let axis = if span >= LEAST_OF_UNIT_AXIS
            && values.clone().all(|value| (0.0..=1.0).contains(&value))
        {
            Axis::new(&own.name, 0.0, 1.0)
        } else {
            Axis::around(&own.name, values)
        };
        let tracker = Tracker {
            level: middle,
            level_variance: usual.level_variance * span * span,
            slope_variance: usual.slope_variance * span * span,
            reading_variance: (state.reading_noise * span).powi(2),
            // No Bayes factor falls this low.
            alarm_level: if state.with_monitor {
                usual.alarm_level
            } else {
                f64::MIN_POSITIVE
            },
            alarm_discount: if state.with_monitor {
                usual.alarm_discount
            } else {
                usual.discount
            },
            horizon: HORIZON as f64,
            readings: (0..step)
                .map(|index| own.readings.get(index).copied().flatten())
                .collect(),
            ..usual
        };
        Ok(Self {
            axis,
            track: track_cue(&tracker)?,
            tracker,
        })
    }

    /// The mean and variance now, or at the horizon. `None` for a cue that was never read.
    pub fn estimate(&self, is_ahead: bool) -> Option<(f64, f64)> {
        self.tracker.readings.iter().flatten().next()?;
        Some(if is_ahead {
            (self.track.forecast_mean, self.track.forecast_variance)
        } else {
            (
                *self.track.levels.last()?,
                *self.track.level_variances.last()?,
            )
        })
    }
}

pub fn view(view: &PageView<Planning>, cue: usize, tracked: &Tracked, length: usize) -> Html {
    let (
        Tracked {
            axis,
            tracker,
            track,
        },
        step,
    ) = (tracked, tracked.tracker.readings.len());
    let title = words::track_title(&axis.label);
    let margin = 0.2 * (axis.high - axis.low);
    let mut plot = view.small_plot(
        &title,
        Axis::new(words::reading(), 0.5, (length + HORIZON) as f64).whole(),
        Axis::new("", axis.low - margin, axis.high + margin),
    );
    let estimates = track
        .levels
        .iter()
        .zip(&track.level_variances)
        .enumerate()
        .map(|(index, (&level, &variance))| ((index + 1) as f64, level, variance));
    let ahead = (
        (step + HORIZON) as f64,
        track.forecast_mean,
        track.forecast_variance,
    );
    let band: Vec<(f64, f64, f64)> = estimates.chain([ahead]).collect();
    let edge = |side: f64| {
        band.iter()
            .map(move |&(at, level, variance)| (at, level + side * 2.0 * variance.sqrt()))
    };
    plot.height(150.0)
        .patch(
            Pen::new("", Colour::Blue),
            edge(1.0).chain(edge(-1.0).rev()),
        )
        .line(Pen::new("", Colour::Blue), edge(0.0));
    let readings = tracker
        .readings
        .iter()
        .enumerate()
        .filter_map(|(index, reading)| Some(((index + 1) as f64, (*reading)?)));
    plot.specks(Pen::new("", Colour::Grey), readings.clone());
    for &alarm in track.alarms.iter().filter(|_| view.state.with_monitor) {
        plot.vertical(words::alarm(), (alarm + 1) as f64);
    }
    for point in readings.filter(|_| length <= MOST_KNOBS && !view.is_locked()) {
        let (index, low, high) = (point.0 as usize - 1, axis.low, axis.high);
        plot.knob(
            Colour::Grey,
            point,
            bind!(view, world.cues[cue].readings[index])
                .adjuster(&format!("reading {cue} {index}"))
                .reform(move |point: (f64, f64)| Some(point.1.clamp(low, high))),
        );
    }
    let rows = band
        .iter()
        .enumerate()
        .map(|(index, &(at, level, variance))| {
            crate::ui::kit::row![
                at,
                tracker
                    .readings
                    .get(index)
                    .copied()
                    .flatten()
                    .map_or("".into(), crate::spreadsheet::Datum::Number),
                level,
                variance.sqrt()
            ]
        });
    view.figure(
        &axis.label,
        plot.finish_with(&words::track_columns(), rows.collect()),
    )
}
