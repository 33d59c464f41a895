//! How a linear strategy turns one cue's values into utilities.

use super::{Cutoffs, Estimates, LinearModel, TOLERANCE, Utility};
use crate::table::{CheckedCue, Direction, Interval};

pub struct CueReader {
    /// What fills an unknown. Without it, an unknown has utility 0.
    pub estimate: Option<f64>,
    kind: Utility,
    sign: f64,
    mean: f64,
    per: f64,
    ideal: Option<Interval>,
    fixed_cutoff: f64,
    is_relative: bool,
    /// How far from the cutoff a value must be to be off it.
    gap: f64,
}

impl CueReader {
    pub fn new(cue: &CheckedCue, model: &LinearModel, index: usize) -> Self {
        let settings = model.settings(index);
        let direction = settings.direction.unwrap_or(cue.direction);
        let (low, high) = cue.usual_ends();
        let (worst, best) = match (cue.ideal, direction) {
            (Some(ideal), _) => (
                if ideal.distance(low) > ideal.distance(high) {
                    low
                } else {
                    high
                },
                ideal.nearest(cue.prior.median()).max(low).min(high),
            ),
            (None, Direction::Higher) => (low, high),
            (None, Direction::Lower) => (high, low),
        };
        let estimate = match model.estimates {
            Estimates::Average => Some(cue.prior.median()),
            Estimates::Positive => Some(best),
            Estimates::Negative => Some(worst),
            Estimates::None => None,
        };
        Self {
            estimate: settings.estimate.or(estimate),
            kind: model.utility,
            sign: direction.sign(),
            mean: cue.mean,
            per: cue.per,
            ideal: cue.ideal,
            fixed_cutoff: settings
                .cutoff
                .or(cue.cutoff)
                .unwrap_or_else(|| cue.prior.default_cutoff(direction)),
            is_relative: model.cutoffs == Cutoffs::Relative && settings.cutoff.is_none(),
            gap: settings.threshold.unwrap_or(0.0) + TOLERANCE * cue.sd,
        }
    }

    /// The cutoff for a column with these values.
    pub fn cutoff(&self, values: &[Option<f64>]) -> f64 {
        if !self.is_relative {
            return self.fixed_cutoff;
        }
        let (sum, count) = values
            .iter()
            .filter_map(|value| value.or(self.estimate))
            .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        if count > 0.0 {
            sum / count
        } else {
            self.fixed_cutoff
        }
    }

    pub fn utility(&self, value: Option<f64>, cutoff: f64) -> f64 {
        let Some(value) = value.or(self.estimate) else {
            return 0.0;
        };
        let (merit, is_good, is_near) = match self.ideal {
            Some(ideal) => {
                let distance = ideal.distance(value);
                (-distance, distance == 0.0, distance <= self.gap)
            }
            None => {
                let margin = self.sign * (value - cutoff);
                (
                    self.sign * (value - self.mean),
                    margin > self.gap,
                    margin >= -self.gap,
                )
            }
        };
        match self.kind {
            // Adding zero turns -0 into 0.
            Utility::Continuous if self.per > 0.0 => merit / self.per + 0.0,
            Utility::Continuous => 0.0,
            _ if is_good => 1.0,
            Utility::ThreeState if is_near => 0.5,
            _ => 0.0,
        }
    }
}
