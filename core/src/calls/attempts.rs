//! `scoreAttempt`, and what the page of class results asks of a worker.

use super::FileOptions;
use crate::import;
use crate::model::attempt::{AttemptScore, Judge, Look, RivalSearch};
use crate::model::invalid::{Entries, Invalid};
use crate::model::table::{Scenario, Table};
use serde::{Deserialize, Serialize};

/// Each look takes a round of advice, so these bound the time.
pub const MAX_COVERED_CELLS: usize = 600;
const MAX_LOOKS: usize = MAX_COVERED_CELLS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct AttemptRequest {
    /// The table as the person first saw it, of at most 600 cells.
    pub scenario: Scenario,
    /// The full table, with a row for each option. A value that nobody knows is `null`.
    pub truth: Vec<Vec<Option<f64>>>,
    /// At most 600, in order, each as `[option, cue]`.
    pub looks: Vec<(usize, usize)>,
    pub choice: Option<usize>,
    /// The most that the looks could cost. A cell that could no longer be paid for was not open.
    pub budget: Option<f64>,
}

fn table_of(
    scenario: &Scenario,
    truth: &[Vec<Option<f64>>],
    budget: Option<f64>,
) -> Result<Table, Invalid> {
    let table = Table::new(scenario).map_err(|error| error.within("scenario"))?;
    Invalid::unless_within("budget", budget.unwrap_or(0.0), 0.0..=1e15)?;
    let full = Scenario {
        values: truth.to_vec(),
        marks: Vec::new(),
        ..scenario.clone()
    };
    Table::new(&full).map_err(|error| error.without_outermost().within("truth"))?;
    for (option, (known, row)) in scenario.values.iter().zip(truth).enumerate() {
        if let Some(cue) =
            (0..row.len()).find(|&cue| known[cue].is_some() && known[cue] != row[cue])
        {
            return Err(
                Invalid::new("", "must equal the value that the scenario has there")
                    .at("", cue)
                    .at("truth", option),
            );
        }
    }
    Ok(table)
}

fn check_search(
    truth: &[Vec<Option<f64>>],
    looks: &[Look],
    choice: Option<usize>,
) -> Result<(), Invalid> {
    Invalid::unless_within("choice", choice.unwrap_or(0), 0..=truth.len() - 1)?;
    Invalid::unless_count("looks", looks.len(), 0..=MAX_LOOKS, "")?;
    Invalid::each("looks", looks, |&(option, cue)| {
        let value = truth.get(option).and_then(|row| *row.get(cue)?);
        Invalid::unless(
            value.is_some(),
            "",
            "must be the option and the cue of a value in truth",
        )
    })
}

/// What a person's looks cost, how they searched, and whether they chose a best option.
///
/// # Errors
/// Names the field at fault.
pub fn score_attempt(request: &AttemptRequest) -> Result<AttemptScore, Invalid> {
    let AttemptRequest {
        scenario,
        truth,
        looks,
        choice,
        budget,
    } = request;
    Invalid::unless_count(
        "scenario",
        scenario.options.len() * scenario.cues.len(),
        0..=MAX_COVERED_CELLS,
        Entries::Cells,
    )?;
    let table = table_of(scenario, truth, *budget)?;
    check_search(truth, looks, *choice)?;
    Ok(Judge::new(&table, truth, *budget).score(looks, *choice))
}

/// One table, and any number of people's searches of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchedTable {
    pub scenario: Scenario,
    pub truth: Vec<Vec<Option<f64>>>,
    pub budget: Option<f64>,
    /// Each person's looks and choice.
    pub searches: Vec<(Vec<Look>, Option<usize>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedTable {
    pub best: Vec<usize>,
    pub rivals: Vec<RivalSearch>,
    pub scores: Vec<AttemptScore>,
}

/// # Errors
/// Names the field at fault.
pub fn judge_searches(
    tables: &[SearchedTable],
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<JudgedTable>, Invalid> {
    let (count, mut done) = (
        tables
            .iter()
            .map(|table| table.searches.len())
            .sum::<usize>() as f64,
        0.0,
    );
    let judge = |searched: &SearchedTable| {
        let table = table_of(&searched.scenario, &searched.truth, searched.budget)?;
        let (mut judge, mut scores) = (
            Judge::new(&table, &searched.truth, searched.budget),
            Vec::new(),
        );
        for (looks, choice) in &searched.searches {
            check_search(&searched.truth, looks, *choice)?;
            scores.push(judge.score(looks, *choice));
            done += 1.0;
            progress(done / count);
        }
        Ok(JudgedTable {
            rivals: judge.rivals(),
            best: judge.best,
            scores,
        })
    };
    tables.iter().map(judge).collect()
}

/// # Errors
/// If the file is neither text nor a workbook.
pub fn text_of_file(options: &FileOptions, bytes: &[u8]) -> Result<String, Invalid> {
    import::file_text(bytes, options.region.as_deref()).map_err(|problem| options.fault(problem))
}
