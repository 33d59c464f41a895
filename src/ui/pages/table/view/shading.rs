//! How good each known value is among those of its cue.

use crate::model::numeric::mean;
use crate::model::table::CheckedCue;
use crate::ui::pages::table::analysis::Analysis;

/// From the worst. The style sheet gives the two ends a mark as well as a colour.
const SHADES: [&str; 5] = ["worst", "poor", "", "good", "best"];
/// The steps between them, in sds of the cue's usual values, so that 900 and 901 look alike.
const STEPS: [f64; 4] = [-0.75, -0.25, 0.25, 0.75];

/// For each cue that counts and has two values to compare, their mean merit.
pub struct Shading(Vec<Option<f64>>);

impl Shading {
    pub fn new(analysis: &Analysis) -> Self {
        let centre = |(index, cue): (usize, &CheckedCue)| {
            let values = analysis.table.known_values(index);
            let merits = Vec::from_iter(values.iter().map(|&value| cue.merit(value)));
            (merits.len() > 1 && cue.counts() && cue.sd > 0.0).then(|| mean(&merits))
        };
        Self(
            analysis
                .table
                .cues()
                .iter()
                .enumerate()
                .map(centre)
                .collect(),
        )
    }

    pub fn class(&self, analysis: &Analysis, cue: usize, value: f64) -> &'static str {
        let checked = &analysis.table.cues()[cue];
        let lead = self.0[cue].map_or(0.0, |centre| (checked.merit(value) - centre) / checked.sd);
        SHADES[STEPS.partition_point(|&step| step < lead)]
    }
}
