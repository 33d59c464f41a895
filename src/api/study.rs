//! `runStudy` and its siblings.

use super::Invalid;
use crate::model::cases::Cases;
use crate::model::learning::{Sample, SampleSettings};
use crate::model::numeric::mean;
use crate::model::strategy::{Estimates, LinearModel};
use crate::model::study::published::{LEVELS, WEIGHTS};
use crate::model::study::{
    self, AggregateEffect, Contest, ContestSettings, DataStudy, Environment, Judge, Level, Measure,
    Report, Rule, Scoring, StrategyName, StudyCell, Tally,
};
use crate::model::table::{Bound, Direction};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Whatever is left out is as in Study 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct StudyRequest {
    /// The 2 to 20 equally likely values of every cue.
    pub levels: Vec<f64>,
    /// The true weight of each of 1 to 8 cues.
    pub weights: Vec<f64>,
    /// 2 to 6.
    pub options: usize,
    pub strategy: StrategyName,
    /// In place of a standard strategy's own.
    pub estimates: Option<Estimates>,
    pub own_strategy: Option<LinearModel>,
    /// The measure whose table is returned as `cells`.
    pub by: Measure,
    pub scoring: Scoring,
    /// Used only where the tasks are sampled.
    pub seed: u32,
}

impl Default for StudyRequest {
    fn default() -> Self {
        Self {
            levels: LEVELS.to_vec(),
            weights: WEIGHTS.to_vec(),
            options: 2,
            strategy: StrategyName::Wadd,
            estimates: None,
            own_strategy: None,
            by: Measure::OptionImbalance,
            scoring: Scoring::All,
            seed: 1,
        }
    }
}

impl StudyRequest {
    /// # Errors
    /// Names the field at fault.
    pub fn environment(&self) -> Result<Environment, Invalid> {
        Environment::new(&self.levels, &self.weights, self.options)
    }

    fn judge(&self, environment: &Environment) -> Result<Judge, Invalid> {
        if self.strategy != StrategyName::Own {
            return Ok(Judge::named(
                environment.table.cues(),
                self.strategy,
                self.estimates,
            ));
        }
        let own = self.own_strategy.as_ref().ok_or_else(|| {
            Invalid::new("ownStrategy", "must be given when the strategy is \"own\"")
        })?;
        own.check(&environment.table)
            .map_err(|error| error.within("ownStrategy"))?;
        Ok(Judge::new(environment.table.cues(), own))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    /// The table that `by` names.
    pub cells: Vec<StudyCell>,
    pub report: Report,
}

/// Study 1: one strategy's accuracy by the number and spread of known cells.
///
/// # Errors
/// Names the field at fault.
pub fn run_study(request: &StudyRequest, progress: &mut dyn FnMut(f64)) -> Result<Study, Invalid> {
    let environment = request.environment()?;
    let report = study::run(
        &environment,
        &request.judge(&environment)?,
        request.scoring,
        request.seed,
        progress,
    );
    Ok(Study {
        cells: report.cells(request.by).to_vec(),
        report,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// Weighted additive, equal weights, tallying, take-two, take-the-best, and `ownStrategy` if it is given.
    pub reports: Vec<Report>,
}

/// Study 1 for every strategy.
///
/// # Errors
/// Names the field at fault.
pub fn compare_strategies(
    request: &StudyRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<Comparison, Invalid> {
    let names: Vec<StrategyName> = StrategyName::STANDARD
        .into_iter()
        .chain(request.own_strategy.as_ref().map(|_| StrategyName::Own))
        .collect();
    let report = |(index, &strategy): (usize, &StrategyName)| {
        Ok(run_study(
            &StudyRequest {
                strategy,
                ..request.clone()
            },
            &mut |share| progress((index as f64 + share) / names.len() as f64),
        )?
        .report)
    };
    Ok(Comparison {
        reports: names
            .iter()
            .enumerate()
            .map(report)
            .collect::<Result<_, _>>()?,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CountRequest {
    #[cfg_attr(feature = "schema", ts(optional, type = "Partial<StudyRequest>"))]
    pub study: Option<StudyRequest>,
    /// For each of two options, 1 for each known cue and 0 for each unknown one.
    pub known: [Vec<u8>; 2],
}

/// How all the tasks under one mask turn out.
///
/// # Errors
/// Names the field at fault, or says that there are too many tasks to count.
pub fn count_tasks(request: &CountRequest) -> Result<Tally, Invalid> {
    let study = request.study.clone().unwrap_or_default();
    let environment = study.environment().map_err(|error| error.within("study"))?;
    for (option, row) in request.known.iter().enumerate() {
        Invalid::unless(
            row.len() == study.weights.len() && row.iter().all(|flag| *flag <= 1),
            "",
            "must have a 0 or 1 for each cue",
        )
        .map_err(|error| error.at("known", option))?;
    }
    let bits = request
        .known
        .iter()
        .flatten()
        .rev()
        .fold(0, |bits, &flag| bits << 1 | usize::from(flag));
    let tallies = study::tally_masks(
        &environment,
        &study
            .judge(&environment)
            .map_err(|error| error.within("study"))?,
    );
    Ok(tallies.ok_or_else(|| {
        Invalid::new(
            "study",
            "must have two options, and few enough cues and levels to count",
        )
    })?[bits])
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct OneCueRequest {
    /// The chance that the option with the better value is the better.
    pub validity: f64,
    /// Each on the cue's scale, from 0 to 1.
    pub estimates: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OneCue {
    /// For each estimate, the mean over the four masks.
    pub accuracy: Vec<f64>,
    /// For each estimate: with neither, A, B and both known.
    pub by_mask: Vec<[f64; 4]>,
}

/// Why estimates matter, on a single cue.
///
/// # Errors
/// Names the field at fault.
pub fn one_cue(request: &OneCueRequest) -> Result<OneCue, Invalid> {
    Invalid::unless_within("validity", request.validity, 0.0..=1.0)?;
    Invalid::unless_each_within("estimates", &request.estimates, 0.0..=1.0)?;
    let by_mask: Vec<[f64; 4]> = request
        .estimates
        .iter()
        .map(|&estimate| study::one_cue(request.validity, estimate))
        .collect();
    Ok(OneCue {
        accuracy: by_mask.iter().map(|masks| mean(masks)).collect(),
        by_mask,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct LevelsRequest {
    pub options: usize,
    /// Options times cues is at most 20.
    pub cues: usize,
    /// The numbers of known cells.
    pub known: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Levels {
    pub levels: Vec<Level>,
}

/// Every way in which some numbers of known cells can be spread.
///
/// # Errors
/// Names the field at fault.
pub fn distribution_levels(request: &LevelsRequest) -> Result<Levels, Invalid> {
    Invalid::unless_within("options", request.options, 2..=20)?;
    Invalid::unless_within("cues", request.cues, 1..=20 / request.options)?;
    Invalid::unless(
        request.known.len() <= 21,
        "known",
        "must list at most 21 numbers",
    )?;
    Ok(Levels {
        levels: study::distribution_levels(request.options, request.cues, &request.known),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct PrintedCell {
    pub known: usize,
    pub level: usize,
    pub accuracy: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AggregateRequest {
    pub rule: Rule,
    /// Up to 1,000, from the table of the rule's own measure.
    pub cells: Vec<PrintedCell>,
}

/// A rule's effect between the neighbouring cells of any table, such as a printed one.
///
/// # Errors
/// Names the field at fault.
pub fn aggregate_rule_effect(request: &AggregateRequest) -> Result<AggregateEffect, Invalid> {
    Invalid::unless(
        request.cells.len() <= 1000,
        "cells",
        "must list at most 1,000",
    )?;
    let cell = |(index, cell): (usize, &PrintedCell)| {
        Ok((
            cell.known,
            cell.level,
            Bound::Any
                .check("accuracy", cell.accuracy)
                .map_err(|error| error.at("cells", index))?,
        ))
    };
    Ok(study::aggregate_effect(
        request.rule,
        &request
            .cells
            .iter()
            .enumerate()
            .map(cell)
            .collect::<Result<Vec<_>, Invalid>>()?,
    ))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AchievementRequest {
    pub accuracy: f64,
    pub full_information_accuracy: f64,
    pub options: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Achievement {
    /// `null` if full information does no better than chance.
    pub achievement: Option<f64>,
}

/// An accuracy placed between chance (0) and the accuracy with everything known (1).
///
/// # Errors
/// Names the field at fault.
pub fn achievement(request: &AchievementRequest) -> Result<Achievement, Invalid> {
    Invalid::unless_within("accuracy", request.accuracy, 0.0..=1.0)?;
    Invalid::unless_within(
        "fullInformationAccuracy",
        request.full_information_accuracy,
        0.0..=1.0,
    )?;
    Invalid::unless_within("options", request.options, 2..=1000)?;
    Ok(Achievement {
        achievement: study::achievement(
            request.accuracy,
            request.full_information_accuracy,
            request.options,
        ),
    })
}

/// Studies 2 and 3 on a data set.
///
/// # Errors
/// Names the field at fault.
pub fn study_data(
    cases: &Cases,
    request: &SampleSettings,
    progress: &mut dyn FnMut(f64),
) -> Result<DataStudy, Invalid> {
    study::study_data(&Sample::new(cases, request)?, progress)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ContestRequest {
    /// This and the next three are as for `learnModel`.
    pub criterion: String,
    pub direction: Option<Direction>,
    pub cues: Option<Vec<String>>,
    pub labels: Option<BTreeMap<String, Vec<String>>>,
    #[cfg_attr(feature = "schema", ts(optional, type = "Partial<ContestSettings>"))]
    pub contest: Option<ContestSettings>,
}

/// Take-the-best, tallying and regression on a data set, in fitting and in prediction.
///
/// # Errors
/// Names the field at fault.
pub fn run_contest(
    cases: &Cases,
    request: &ContestRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<Contest, Invalid> {
    let ContestRequest {
        criterion,
        direction,
        cues,
        labels,
        contest,
    } = request.clone();
    study::contest(
        &Sample::new(
            cases,
            &SampleSettings {
                criterion,
                direction,
                cues,
                labels,
            },
        )?,
        contest.unwrap_or_default(),
        progress,
    )
}
