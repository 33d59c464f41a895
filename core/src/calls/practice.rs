//! `practiceTasks`, `scoreRuns` and `fitChoices`.

use crate::model::invalid::Invalid;
use crate::model::practice::{
    self, Answer, BLOCKS, Choice, ChoiceFit, PRICES, PracticeResults, TASKS_PER_BLOCK, Task,
    TaskKind,
};
use crate::model::study::Environment;
use crate::model::study::published::{LEVELS, WEIGHTS};
use serde::{Deserialize, Serialize};

pub const MAX_RUNS: usize = 1000;
const MAX_ANSWERS: usize = TASKS_PER_BLOCK * *BLOCKS.end();
const MAX_CHOICES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct TasksRequest {
    pub kind: TaskKind,
    /// Of 26 tasks each: 1 to 6.
    pub blocks: usize,
    pub seed: u32,
}

impl Default for TasksRequest {
    fn default() -> Self {
        Self {
            kind: TaskKind::Choose,
            blocks: 1,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tasks {
    pub tasks: Vec<Task>,
}

/// The tasks of the human study.
///
/// # Errors
/// Names the field at fault.
pub fn practice_tasks(request: &TasksRequest) -> Result<Tasks, Invalid> {
    Invalid::unless_within("blocks", request.blocks, BLOCKS)?;
    Ok(Tasks {
        tasks: practice::tasks(request.kind, request.blocks, request.seed),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct RunsRequest {
    /// Each person's answers.
    pub runs: Vec<Vec<Answer>>,
    /// Of one cell, in points of score, if cells could be bought.
    pub price: Option<f64>,
}

/// Accuracy and time beside the published ones, each person's fit, and how well they bought.
///
/// # Errors
/// Names the field at fault.
pub fn score_runs(
    request: &RunsRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<PracticeResults, Invalid> {
    Invalid::unless_count("runs", request.runs.len(), 1..=MAX_RUNS, "")?;
    Invalid::unless_within("price", request.price.unwrap_or(1.0), PRICES)?;
    for (index, run) in request.runs.iter().enumerate() {
        Invalid::unless(
            (1..=MAX_ANSWERS).contains(&run.len()),
            "",
            format!("must have 1 to {MAX_ANSWERS} answers"),
        )
        .map_err(|error| error.at("runs", index))?;
        Invalid::each("", run, Answer::check).map_err(|error| error.at("runs", index))?;
    }
    Ok(practice::score_runs(&request.runs, request.price, progress))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ChoicesRequest {
    /// This and `weights` are as for `runStudy`.
    pub levels: Option<Vec<f64>>,
    pub weights: Option<Vec<f64>>,
    /// Of each coefficient; 2.5 by default.
    pub prior_sd: Option<f64>,
    /// 1 to 10,000.
    pub trials: Vec<Choice>,
}

/// Which strategy, weights and estimates a person's choices point to.
///
/// # Errors
/// Names the field at fault.
pub fn fit_choices(request: &ChoicesRequest) -> Result<ChoiceFit, Invalid> {
    let levels = request.levels.as_deref().unwrap_or(&LEVELS);
    let (environment, prior_sd) = (
        Environment::new(levels, request.weights.as_deref().unwrap_or(&WEIGHTS), 2)?,
        request.prior_sd.unwrap_or(2.5),
    );
    Invalid::unless_within("priorSd", prior_sd, 0.01..=100.0)?;
    Invalid::unless_count("trials", request.trials.len(), 1..=MAX_CHOICES, "")?;
    let (low, high) = environment.table.cues()[0].prior.ends();
    Invalid::each("trials", &request.trials, |trial| {
        Invalid::unless_within("chosen", trial.chosen, 0..=1)?;
        Invalid::unless_length("values", trial.values.len(), 2, "option")?;
        Invalid::each("values", &trial.values, |row| {
            Invalid::unless_length("", row.len(), environment.cue_count(), "cue")?;
            Invalid::each("", row, |value| {
                Invalid::unless_within("", value.unwrap_or(low), low..=high)
            })
        })
    })?;
    Ok(practice::fit_choices(
        &environment,
        &request.trials,
        prior_sd,
    ))
}
