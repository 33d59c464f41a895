//! Chooses the messages in and around the grid.

use super::amounts::{at_least, at_most, from_to};
use super::{settings, totals};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Direction, Forecast, Interval, PriorOrigin};
use crate::ui::format::whole_percent;
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::table_grid::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Measure;
use crate::ui::words::percent;

pub fn rule_tags() -> [&'static str; 4] {
    [
        rule_tags_oi(),
        rule_tags_cb(),
        rule_tags_oi_r(),
        rule_tags_cb_r(),
    ]
}

/// Each key of a range, and what is said for it.
pub fn range_keys() -> [(&'static str, &'static str); 3] {
    [
        ("–", range_key()),
        ("≤", at_most_key()),
        ("≥", at_least_key()),
    ]
}

pub const WORTH_MEASURES: Labels<Measure> = labels![Measure { Probability => worth_measures_probability(), Information => worth_measures_information(), Worth => worth_measures_worth() }];
pub const WORTH_HELP: Labels<Measure> = labels![Measure {
    Probability => worth_help_probability(),
    Information => worth_help_information(),
    Worth => worth_help_worth(),
}];

pub fn measure_columns() -> [&'static str; 3] {
    [
        measure_columns_measure(),
        measure_columns_of_all_cues(),
        measure_columns_of_cues_in(),
    ]
}

pub fn measure_names() -> [&'static str; 3] {
    [
        measure_names_total_information(),
        measure_names_option_imbalance(),
        measure_names_cue_balance(),
    ]
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Higher => more_is_better(),
        Direction::Lower => less_is_better(),
    }
}

/// "at most 50 €", "Yes" or "10 to 20 min".
pub fn interval(analysis: &Analysis, cue: usize, interval: Interval) -> String {
    let value = |value: f64| analysis.value_with_unit(cue, value);
    let top = analysis.sheet.cues[cue]
        .labels()
        .map(|words| words.len() as f64 - 1.0);
    match (interval.min, interval.max) {
        (Some(min), max) if max.or(top) == Some(min) => value(min),
        (None, Some(0.0)) if top.is_some() => value(0.0),
        (Some(min), Some(max)) => from_to(analysis.range_start(cue, min), value(max)),
        (Some(min), None) => at_least(value(min)),
        (None, _) => at_most(value(interval.high())),
    }
}

/// What a heading says of its cue.
pub struct CueFacts {
    /// Which way is better and how much it counts, which the grid shows by signs.
    pub usual: Vec<String>,
    pub notable: Vec<String>,
}

impl CueFacts {
    pub fn all(self) -> Vec<String> {
        [self.usual, self.notable].concat()
    }
}

pub fn cue_facts(analysis: &Analysis, index: usize) -> CueFacts {
    let (sheet, checked) = (&analysis.sheet, &analysis.table.cues()[index]);
    let (cue, part) = (&sheet.cues[index], sheet.part_of(index));
    let (mut usual, mut notable) = (Vec::new(), Vec::new());
    match (cue.labels(), checked.ideal) {
        _ if let Some((total, times)) = part => usual.push(totals::part(analysis, total, times)),
        _ if !cue.counts() => {
            notable.extend(cue.must.is_none().then(|| does_not_count().to_owned()))
        }
        _ if cue.is_unordered() => notable.push(needs_order().to_owned()),
        (_, Some(ideal)) => notable.push(sweet_spot(interval(analysis, index, ideal))),
        _ if cue.is_direction_guessed && cue.direction.is_none() => notable.extend(
            sheet
                .lacks_direction(index)
                .then(|| needs_direction().to_owned()),
        ),
        (Some([only]), None) => usual.push(best_word(only)),
        (Some(labels), None) => usual.push(best_word(settings::better_end(
            Some(labels),
            checked.direction,
        ))),
        (None, None) => usual.push(direction(checked.direction).to_owned()),
    }
    if cue.counts()
        && part.is_none()
        && !sheet.has_open_weights
        && sheet.weights().flatten().any(|weight| weight > 0.0)
    {
        let own = analysis.numbers().rounded(checked.weight);
        usual.push(
            match cue
                .per
                .filter(|_| cue.holds_numbers() && !analysis.is_scorecard())
            {
                Some(per) => weight_for(&own, analysis.amount_with_unit(index, per)),
                None => weight(&own),
            },
        );
    }
    notable.extend(
        checked
            .must
            .map(|limit| match interval(analysis, index, limit) {
                word if cue.labels().is_some() => must(&word),
                amount => amount,
            }),
    );
    if checked.origin == PriorOrigin::Derived && !checked.prior.is_normal() {
        notable.push(read_as_yes_no().to_owned());
    }
    CueFacts { usual, notable }
}

/// The name of the cue or total that puts an option out, and what that has to be.
pub fn failed_must(analysis: &Analysis, option: usize) -> Option<(&str, String)> {
    if let Some(index) = analysis.out_by_total(option) {
        let total = &analysis.sheet.totals[index];
        return Some((
            &total.name,
            super::totals::limit(analysis, index, total.must?),
        ));
    }
    let cue = analysis.out_by(option)?;
    Some((
        analysis.cue_name(cue),
        interval(analysis, cue, analysis.table.cues()[cue].must?),
    ))
}

/// Why an option is out, if it is.
pub fn out(analysis: &Analysis, option: usize) -> Option<String> {
    failed_must(analysis, option).map(|(name, allowed)| out_because(name, allowed))
}

pub fn block(rows: usize, columns: usize) -> String {
    selected_cells(rows * columns)
}

pub fn share(share: f64) -> String {
    percent(whole_percent(share).to_string())
}

/// What an unknown is expected to be: a number with its sd, or the nearest word.
pub fn forecast(analysis: &Analysis, cue: usize, Forecast { mean, sd }: Forecast) -> String {
    let round = |value: f64| {
        analysis
            .numbers()
            .shown(round_to_step(value, round_step(sd.max(1e-50)) / 10.0))
    };
    match analysis.table.cues()[cue].word_count {
        0 => format!("{} ±\u{a0}{}", round(mean), round(sd)),
        count => likely_word(analysis.value(cue, mean.round().clamp(0.0, count as f64 - 1.0))),
    }
}
