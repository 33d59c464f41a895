//! The past cases that a model is learned from: an outcome and its cues, checked.

use crate::cases::{Cases, Column};
use crate::invalid::{CasesFault, Invalid};
use crate::numeric::{highest, lowest};
use crate::table::{Direction, MAX_LEVELS};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SampleSettings {
    /// The name of the outcome's column.
    pub criterion: String,
    /// Which outcomes are better; `"higher"` by default.
    pub direction: Option<Direction>,
    /// The columns to learn from. By default, all the others.
    pub cues: Option<Vec<String>>,
    /// For a column of more than two words: its words in rising order.
    pub labels: Option<BTreeMap<String, Vec<String>>>,
}

/// Three rows or more, each with an outcome.
pub struct Sample {
    /// Higher is better.
    pub outcomes: Vec<f64>,
    pub cues: Vec<Column>,
}

impl Sample {
    /// Rows without an outcome are left out.
    ///
    /// # Errors
    /// If a column is missing or holds words in no order, or there is nothing to learn from.
    pub fn new(cases: &Cases, settings: &SampleSettings) -> Result<Self, Invalid> {
        let labels = settings.labels.clone().unwrap_or_default();
        for (name, words) in &labels {
            Invalid::unless(
                !cases.column("labels", name)?.words.is_empty(),
                "labels",
                (
                    CasesFault::HoldsNumbers(name.clone()),
                    format!("must name columns of words, but “{name}” holds numbers"),
                ),
            )?;
            let is_distinct = (0..words.len()).all(|index| !words[..index].contains(&words[index]));
            Invalid::unless(
                words.len() <= MAX_LEVELS && is_distinct,
                "labels",
                (
                    CasesFault::BadOrder(name.clone()),
                    format!("must list up to 1,000 different words for “{name}”"),
                ),
            )?;
        }
        let ordered = |path: &str, column: &Column| match labels.get(&column.name) {
            Some(labels) => column.relabelled(labels).map_err(|word| {
                Invalid::new(
                    "labels",
                    (
                        CasesFault::WordNotInOrder {
                            column: column.name.clone(),
                            word: word.to_string(),
                        },
                        format!("must list “{word}” for “{}”", column.name),
                    ),
                )
            }),
            None if column.words.len() > 2 => Err(Invalid::new(
                path,
                (
                    CasesFault::Unordered(column.name.clone()),
                    format!(
                        "“{}” holds words in no order. Give their order in labels, or leave the column out of cues",
                        column.name
                    ),
                ),
            )),
            None => Ok(column.clone()),
        };
        let criterion = ordered("criterion", cases.column("criterion", &settings.criterion)?)?;
        let rows: Vec<usize> = (0..cases.len())
            .filter(|&row| criterion.values[row].is_some())
            .collect();
        Invalid::unless(
            rows.len() >= 3,
            "rows",
            (
                CasesFault::TooFewOutcomes(criterion.name.clone()),
                format!("must have 3 or more with a value for “{}”", criterion.name),
            ),
        )?;
        let sign = settings.direction.unwrap_or_default().sign();
        let outcomes: Vec<f64> = criterion.known().iter().map(|value| sign * value).collect();
        let varies = |values: &[f64]| highest(values) > lowest(values);
        Invalid::unless(
            varies(&outcomes),
            "criterion",
            (
                CasesFault::ConstantOutcome(criterion.name.clone()),
                format!(
                    "must vary, but “{}” is the same in every row",
                    criterion.name
                ),
            ),
        )?;
        let cues = cases
            .cues(settings.cues.as_deref(), &criterion)?
            .into_iter()
            .map(|cue| ordered("cues", &cue.on_rows(&rows)));
        let cues: Vec<Column> = cues.collect::<Result<_, _>>()?;
        Invalid::unless(
            cues.iter().any(|cue| varies(&cue.known())),
            "cues",
            (
                CasesFault::NoCueVaries,
                "must have one that varies from row to row",
            ),
        )?;
        Ok(Self { outcomes, cues })
    }

    #[expect(clippy::len_without_is_empty, reason = "a sample is never empty")]
    pub fn len(&self) -> usize {
        self.outcomes.len()
    }
}
