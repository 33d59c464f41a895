//! `classify` and `runCascade`: trees on cases whose class is not known.

use crate::model::cases::{Cases, Value};
use crate::model::invalid::Invalid;
use crate::model::letters::plain_letters;
use crate::model::tree::{self, CascadeRound, Judgment, Node, Side, Unknowns, Walker};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ClassifyRequest {
    pub tree: Vec<Node>,
    /// `"skip"` by default.
    pub unknown: Option<Unknowns>,
    /// `"noise"` or 0, which is the default, or `"signal"` or 1.
    #[cfg_attr(feature = "schema", ts(optional, type = "Side | 0 | 1"))]
    pub fallback: Option<Value>,
    /// From `buildTrees`. With these, a word that the tree has never met gets a note.
    pub levels: Option<BTreeMap<String, Vec<String>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Classified {
    /// 1 is signal, 0 is noise, and `null` is undecided.
    pub decisions: Vec<Option<u8>>,
    pub nodes_visited: Vec<usize>,
    /// Whether each is only the fallback.
    pub guessed: Vec<bool>,
    /// For each undecided row, the cue to find out.
    pub needs: Vec<Option<String>>,
    pub notes: Vec<String>,
}

/// Takes each row down a tree.
///
/// # Errors
/// Names the field at fault.
pub fn classify(cases: &Cases, request: &ClassifyRequest) -> Result<Classified, Invalid> {
    let fallback = match &request.fallback {
        None | Some(Value::Number(0.0)) => Side::Noise,
        Some(Value::Number(1.0)) => Side::Signal,
        Some(Value::Word(word)) if word == "noise" || word == "signal" => {
            Side::of(word == "signal")
        }
        _ => {
            return Err(Invalid::new(
                "fallback",
                "must be \"noise\", \"signal\", 0 or 1",
            ));
        }
    };
    let walker = Walker::new(
        &request.tree,
        cases,
        request.unknown.unwrap_or_default(),
        fallback,
    )?;
    let outcomes: Vec<_> = (0..cases.len()).map(|row| walker.walk(row)).collect();
    let mut notes = Vec::new();
    for (cue, seen) in request.levels.iter().flatten().filter(|(cue, _)| {
        request
            .tree
            .iter()
            .any(|node| node.cue.trim() == cue.trim())
    }) {
        let column = cases.column("levels", cue)?;
        let new = column.words.iter().filter(|word| {
            !column.is_yes_no()
                && !seen
                    .iter()
                    .any(|own| plain_letters(own).eq(plain_letters(word)))
        });
        notes.extend(
            new.take(10)
                .map(|word| format!("“{word}” in {cue} is new: the tree was built without it.")),
        );
    }
    Ok(Classified {
        decisions: outcomes
            .iter()
            .map(|outcome| outcome.side.map(|side| side as u8))
            .collect(),
        nodes_visited: outcomes
            .iter()
            .map(|outcome| outcome.nodes_visited)
            .collect(),
        guessed: outcomes.iter().map(|outcome| outcome.is_guess).collect(),
        needs: outcomes
            .iter()
            .map(|outcome| {
                outcome
                    .side
                    .is_none()
                    .then(|| request.tree[outcome.nodes_visited - 1].cue.clone())
            })
            .collect(),
        notes,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CascadeRequest {
    /// A name for each row.
    pub options: Vec<String>,
    pub judgments: Vec<Judgment>,
    /// The `[row, column]` cells that are unknown at first.
    pub hidden: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Cascade {
    pub rounds: Vec<CascadeRound>,
}

/// Trees judge each option, a cue table weighs their verdicts, and its advice finds out one fact a round.
///
/// # Errors
/// Names the field at fault.
pub fn run_cascade(facts: &Cases, request: &CascadeRequest) -> Result<Cascade, Invalid> {
    Ok(Cascade {
        rounds: tree::cascade(&request.options, &request.judgments, facts, &request.hidden)?,
    })
}
