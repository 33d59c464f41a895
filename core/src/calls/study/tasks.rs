//! `runStudy`, `compareStrategies`, `countTasks` and `scoreSpreads`: strategies on every possible task.

use crate::model::invalid::{Invalid, ModelFault};
use crate::model::strategy::{Estimates, LinearModel};
use crate::model::study::published::{LEVELS, WEIGHTS};
use crate::model::study::{
    self, Environment, Judge, Mask, Measure, Report, Scoring, SpreadScore, StrategyName, StudyCell,
    Tally,
};
use serde::{Deserialize, Serialize};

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

    /// An entry for each mask, by its bits.
    fn tallies(&self) -> Result<Vec<Tally>, Invalid> {
        let environment = self.environment()?;
        study::tally_masks(&environment, &self.judge(&environment)?).ok_or_else(|| {
            Invalid::new(
                "",
                (
                    ModelFault::TooManyTasksToCount,
                    "must have two options, and few enough cues and levels to count",
                ),
            )
        })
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
    let tallies = study.tallies().map_err(|error| error.within("study"))?;
    for (option, row) in request.known.iter().enumerate() {
        Invalid::unless(
            row.len() == study.weights.len() && row.iter().all(|flag| *flag <= 1),
            "",
            "must have a 0 or 1 for each cue",
        )
        .map_err(|error| error.at("known", option))?;
    }
    let known = request.known.iter().flatten().map(|&flag| flag == 1);
    Ok(tallies[Mask::of_known_pair(request.known[0].len(), known).bits as usize])
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Spreads {
    /// Sorted by known cells, option imbalance and cue balance.
    pub spreads: Vec<SpreadScore>,
}

/// A strategy's exact accuracy for each way in which the known cells of two options can be spread.
///
/// # Errors
/// Names the field at fault, or says that there are too many tasks to count.
pub fn score_spreads(request: &StudyRequest) -> Result<Spreads, Invalid> {
    let spreads = study::score_spreads(request.weights.len(), &request.tallies()?, request.scoring);
    Ok(Spreads { spreads })
}
