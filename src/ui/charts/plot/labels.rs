//! Keeps the labels within a plot clear of each other.

use crate::ui::charts::canvas::text_width;

/// From one label's baseline to that of the next, where they are stacked.
pub const HEIGHT: f64 = 14.0;

/// Labels are often figures in bold, which are wider than a typical letter.
const WIDENING: f64 = 1.25;

/// The places that labels have taken, each by its middle, its width and its baseline.
pub struct LabelRoom {
    top: f64,
    bottom: f64,
    taken: Vec<(f64, f64, f64)>,
}

impl LabelRoom {
    pub fn between(top: f64, bottom: f64) -> Self {
        Self {
            top,
            bottom,
            taken: Vec::new(),
        }
    }

    /// The free baseline that is nearest to the `wanted` one, or that one itself if the whole height is taken.
    pub fn take(&mut self, text: &str, middle: f64, wanted: f64) -> f64 {
        let width = WIDENING * text_width(text);
        let in_the_way: Vec<f64> = self
            .taken
            .iter()
            .filter(|other| (other.0 - middle).abs() < 0.5 * (other.1 + width) + 2.0)
            .map(|other| other.2)
            .collect();
        let beside_others = in_the_way
            .iter()
            .flat_map(|other| [other - HEIGHT, other + HEIGHT])
            .filter(|baseline| (self.top..=self.bottom).contains(baseline));
        let baseline = [wanted]
            .into_iter()
            .chain(beside_others)
            .filter(|own| {
                in_the_way
                    .iter()
                    .all(|other| (own - other).abs() > HEIGHT - 0.5)
            })
            .min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()))
            .unwrap_or(wanted);
        self.taken
            .extend((width > 0.0).then_some((middle, width, baseline)));
        baseline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_at_one_place_are_stacked_within_the_plot_and_others_stay() {
        let mut room = LabelRoom::between(0.0, 100.0);
        let baselines = [50.0, 55.0, 50.0, 200.0].map(|middle| room.take("1909", middle, 95.0));
        assert_eq!(baselines, [95.0, 81.0, 67.0, 95.0]);
    }
}
