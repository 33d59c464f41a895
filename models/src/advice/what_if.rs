//! How the choice depends on one value, on a whole cue, and on each weight.
//!
//! Every trial is really entered, so that derived priors and the default noise move as they would for the user.

use super::break_even::{BreakEven, FACTORS_APART, break_even_given};
use super::trials::{Trials, Varied};
use super::{Adviser, Effort, at_mean_weights, likeliest};
use crate::invalid::Invalid;
use crate::numeric::{round_step, round_to_step};
use crate::table::{Scenario, Table};
use serde::{Deserialize, Serialize};

const CURVE_POINTS: usize = 41;

/// A weight is tried up to this many times the sum of all weights.
const HEAVIEST: f64 = 10.0;

/// The weights tried each way before the search closes in, and the halvings with which it does.
const SCAN_STEPS: usize = 8;
const HALVINGS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Curve {
    /// The values or factors tried, rising. There are none for a cue that has neither a prior nor a known value.
    pub values: Vec<f64>,
    /// For each of those, every option's chance of being best.
    pub posteriors: Vec<Vec<f64>>,
    /// The options that lead in the table as it is.
    pub leaders: Vec<usize>,
    /// A round value that changes the choice, if the cue's usual values hold one.
    pub break_even: Option<BreakEven>,
}

/// Each option's chance against the value of one cell, or the factor for a whole cue.
pub fn curve(table: &Table, varied: Varied, progress: &mut dyn FnMut(f64)) -> Curve {
    let (mut ranks, mut values) = (Vec::new(), Vec::new());
    if let Some(trials) = Trials::new(table, varied) {
        let steps = trials.last.min(CURVE_POINTS - 1);
        match varied {
            Varied::Cell { .. } => {
                ranks.extend((0..=steps).map(|step| step * trials.last / steps.max(1)))
            }
            Varied::Cue(_) => {
                ranks.extend((0..trials.last).step_by(FACTORS_APART).chain([trials.last]))
            }
        }
        values.extend(ranks.iter().map(|&rank| trials.value(rank)));
    }
    let adviser = &Adviser::new(Effort::Full);
    let entered = |step: usize| varied.entered(table, values[step]);
    let posteriors = adviser.chances_in(values.len(), varied.cue(), &entered, progress);
    let leaders = posteriors
        .iter()
        .map(|chances| likeliest(chances, table.choose()));
    // Where options repeat, the chances alone do not say which lead.
    let known = ranks
        .into_iter()
        .zip(leaders)
        .filter(|_| !table.has_repeats())
        .collect();
    let leaders = adviser.leaders(table);
    Curve {
        break_even: break_even_given(adviser, table, varied, &leaders, known),
        values,
        posteriors,
        leaders,
    }
}

/// The weights nearest to a cue's own, each way, at which the choice is another. `null` where there is none.
/// The parts of a total each have the total's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct WeightRange {
    pub weight: f64,
    pub lower: Option<Turn>,
    pub higher: Option<Turn>,
}

/// At this weight, these options lead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Turn {
    pub weight: f64,
    pub leaders: Vec<usize>,
}

/// How far each weight can move, the others staying put. Open weights start from their means.
///
/// # Errors
/// If the scenario is invalid.
pub fn weight_ranges(
    scenario: &Scenario,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<WeightRange>, Invalid> {
    let mut table = Table::new(scenario)?;
    let mut scenario = scenario.clone();
    if scenario.preferences.take().is_some() {
        table = at_mean_weights(&table);
        scenario.noise = Some(table.noise());
        for (cue, checked) in scenario.cues.iter_mut().zip(table.cues()) {
            (cue.weight, cue.per) = (
                Some(checked.weight),
                Some(checked.per).filter(|&per| per > 0.0),
            );
        }
        for (total, checked) in scenario.totals.iter_mut().zip(table.totals()) {
            (total.weight, total.per) = (Some(checked.weight), Some(checked.per));
        }
    }
    let adviser = Adviser::new(Effort::Full);
    let present = adviser.leaders(&table);
    let total = table.total_weight();
    let (mut ranges, weights) = (vec![None; table.cues().len()], table.held_weights());
    for (index, cue) in
        (table.cues().iter().enumerate()).filter(|&(index, _)| table.holder(index) == index)
    {
        let mut trial = scenario.clone();
        let mut turn_at = |weight: f64| {
            progress(index as f64 / table.cues().len() as f64);
            *match cue.part_of {
                Some(part) => &mut trial.totals[part.total].weight,
                None => &mut trial.cues[index].weight,
            } = Some(weight);
            let leaders = adviser.leaders(&Table::new(&trial).ok()?);
            (leaders != present).then_some(Turn { weight, leaders })
        };
        ranges[index] = Some(WeightRange {
            weight: weights[index],
            lower: nearest_turn(weights[index], 0.0, &mut turn_at),
            higher: nearest_turn(weights[index], HEAVIEST * total, &mut turn_at),
        });
    }
    Ok((0..ranges.len())
        .filter_map(|cue| ranges[table.holder(cue)].clone())
        .collect())
}

fn nearest_turn(from: f64, to: f64, turn_at: &mut dyn FnMut(f64) -> Option<Turn>) -> Option<Turn> {
    // The scan's steps start short, since near weights matter most.
    let scanned = |step: usize| from + (to - from) * (step as f64 / SCAN_STEPS as f64).powi(3);
    let (step, mut turn) =
        (1..=SCAN_STEPS).find_map(|step| Some((step, turn_at(scanned(step))?)))?;
    let mut holds = scanned(step - 1);
    for _ in 0..HALVINGS {
        let middle = 0.5 * (holds + turn.weight);
        match turn_at(middle) {
            Some(nearer) => turn = nearer,
            None => holds = middle,
        }
    }
    // Three digits, rounded away from the present weight, and past any tie on the way.
    let unit = round_step(turn.weight.max(from).max(1e-3 * to)) / 100.0;
    let away = (to - from).signum();
    let first = (turn.weight / unit * away).ceil() * away;
    let rounded = (0..3).filter_map(|extra| {
        turn_at(round_to_step(
            (first + away * f64::from(extra)) * unit,
            unit,
        ))
    });
    rounded.min_by_key(|turn| turn.leaders.len()).or(Some(turn))
}
