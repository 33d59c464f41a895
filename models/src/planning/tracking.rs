//! A dynamic linear model with a level and a slope, discounting and a change monitor (West and Harrison 1997).

use crate::invalid::{Bound, Invalid, ModelFault, Problem};
use serde::{Deserialize, Serialize};

/// The defaults suit a cue from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Tracker {
    /// These four are the belief before the first step. A slope is the change in one step.
    pub level: f64,
    pub level_variance: f64,
    pub slope: f64,
    pub slope_variance: f64,
    pub reading_variance: f64,
    /// The share of information that is kept at each step.
    pub discount: f64,
    /// The rival forecast is this many times as wide.
    pub alarm_scale: f64,
    /// The Bayes factor against that rival at which an alarm is raised.
    pub alarm_level: f64,
    /// In place of `discount`, at an alarm.
    pub alarm_discount: f64,
    /// The steps to look ahead.
    pub horizon: f64,
    /// At equal steps of time. `null` is a gap.
    pub readings: Vec<Option<f64>>,
}

impl Default for Tracker {
    fn default() -> Self {
        Self {
            level: 0.3,
            level_variance: 0.04,
            slope: 0.0,
            slope_variance: 0.0004,
            reading_variance: 0.0025,
            discount: 0.9,
            alarm_scale: 3.0,
            alarm_level: 0.135,
            alarm_discount: 0.1,
            horizon: 3.0,
            readings: Vec::new(),
        }
    }
}

/// The lists have an entry for each step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Track {
    pub levels: Vec<f64>,
    pub slopes: Vec<f64>,
    pub level_variances: Vec<f64>,
    /// The steps at which a sudden change was seen.
    pub alarms: Vec<usize>,
    pub forecast_mean: f64,
    pub forecast_variance: f64,
}

impl Tracker {
    fn check(&self) -> Result<(), Invalid> {
        let fields = [
            ("level", Bound::Any, self.level),
            ("slope", Bound::Any, self.slope),
            ("levelVariance", Bound::ZeroOrMore, self.level_variance),
            ("slopeVariance", Bound::ZeroOrMore, self.slope_variance),
            ("readingVariance", Bound::AboveZero, self.reading_variance),
            ("alarmScale", Bound::AboveZero, self.alarm_scale),
            ("horizon", Bound::ZeroOrMore, self.horizon),
        ];
        fields
            .into_iter()
            .try_for_each(|(path, bound, value)| bound.check(path, value).map(drop))?;
        Invalid::unless_within("discount", self.discount, 1e-6..=1.0)?;
        Invalid::unless_within("alarmDiscount", self.alarm_discount, 1e-6..=1.0)?;
        Invalid::unless(
            self.alarm_scale > 1.0,
            "alarmScale",
            (ModelFault::AlarmScaleTooLow, "must be above 1"),
        )?;
        Invalid::unless(
            self.alarm_level > 0.0 && self.alarm_level < 1.0,
            "alarmLevel",
            Problem::NotStrictlyAChance,
        )?;
        Invalid::each("readings", &self.readings, |reading| {
            Bound::Any.check_optional("", *reading).map(drop)
        })
    }
}

/// # Errors
/// Names the field at fault.
pub fn track_cue(tracker: &Tracker) -> Result<Track, Invalid> {
    tracker.check()?;
    let Tracker {
        mut level,
        mut slope,
        reading_variance,
        alarm_scale,
        horizon,
        ..
    } = *tracker;
    // The level's variance, the cross term and the slope's variance.
    let (mut covariance, mut growth) = (
        [tracker.level_variance, 0.0, tracker.slope_variance],
        [0.0; 3],
    );
    let (mut monitor, mut follows_a_gap) = (0.0f64, false);
    let mut track = Track {
        levels: Vec::new(),
        slopes: Vec::new(),
        level_variances: Vec::new(),
        alarms: Vec::new(),
        forecast_mean: 0.0,
        forecast_variance: 0.0,
    };
    for (index, reading) in tracker.readings.iter().enumerate() {
        level += slope;
        let [a, b, c] = covariance;
        let advanced = [(a + 2.0 * b + c).max(0.0), b + c, c];
        // Through a gap the last growth is kept, or doubt would grow exponentially.
        if !std::mem::replace(&mut follows_a_gap, reading.is_none()) {
            growth = advanced.map(|entry| entry * (tracker.discount.recip() - 1.0));
        }
        covariance = [0, 1, 2].map(|entry| advanced[entry] + growth[entry]);
        if let Some(reading) = reading {
            let miss = reading - level;
            monitor = libm::log(alarm_scale)
                - miss * miss / (2.0 * (covariance[0] + reading_variance))
                    * (1.0 - alarm_scale.powi(-2))
                + monitor.min(0.0);
            if monitor < libm::log(tracker.alarm_level) {
                track.alarms.push(index);
                (monitor, covariance) = (0.0, advanced.map(|entry| entry / tracker.alarm_discount));
            }
            let [a, b, c] = covariance;
            let (level_gain, slope_gain) = (a / (a + reading_variance), b / (a + reading_variance));
            (level, slope) = (level + miss * level_gain, slope + miss * slope_gain);
            covariance = [
                level_gain * reading_variance,
                slope_gain * reading_variance,
                (c - b * slope_gain).max(0.0),
            ];
        }
        track.levels.push(level);
        track.slopes.push(slope);
        track.level_variances.push(covariance[0]);
    }
    let [a, b, c] = covariance;
    (track.forecast_mean, track.forecast_variance) = (
        level + horizon * slope,
        (a + horizon * (2.0 * b + horizon * c)).max(0.0),
    );
    Invalid::unless(
        (track.forecast_mean + track.forecast_variance).is_finite(),
        "discount",
        (
            ModelFault::DoubtOverflows,
            "must be higher: with these readings, the doubt grows past any number",
        ),
    )?;
    Ok(track)
}
