//! A tree as callers write it: a list of nodes.

use crate::cases::Value;
use crate::invalid::{CasesFault, Invalid};
use serde::{Deserialize, Serialize};

pub const MAX_NODES: usize = 12;

/// # Errors
/// If the tree is empty, or has more than [`MAX_NODES`].
pub fn check_node_count(tree: &[Node]) -> Result<(), Invalid> {
    Invalid::unless(
        (1..=MAX_NODES).contains(&tree.len()),
        "tree",
        (
            CasesFault::NodeCount,
            format!("must have 1 to {MAX_NODES} nodes"),
        ),
    )
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Node {
    /// A column's name.
    pub cue: String,
    /// The test is true on the signal side.
    pub op: Op,
    pub value: Cutoff,
    pub exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Op {
    #[serde(rename = ">")]
    Above,
    #[serde(rename = "<=")]
    AtMost,
    In,
}

/// A number for `>` and `<=`, and a list for `in`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(untagged, expecting = "must be a number or a list")]
pub enum Cutoff {
    Number(f64),
    Set(Vec<Value>),
}

/// `signal`: a true test ends with signal. `noise`: a false test ends with noise. The last node has `both`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Exit {
    Signal,
    Noise,
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    #[default]
    Noise,
    Signal,
}

impl Side {
    pub fn of(is_signal: bool) -> Self {
        if is_signal { Self::Signal } else { Self::Noise }
    }

    pub fn exit(self) -> Exit {
        [Exit::Noise, Exit::Signal][self as usize]
    }
}

/// At an unknown value, `skip` goes on and `exit` takes the node's exit; at the last node both take the fallback.
/// `ask` stops, undecided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Unknowns {
    #[default]
    Skip,
    Exit,
    Ask,
}

/// The nodes, with the last one's exit made `both`.
pub(super) fn closed(mut nodes: Vec<Node>) -> Vec<Node> {
    nodes
        .last_mut()
        .into_iter()
        .for_each(|last| last.exit = Exit::Both);
    nodes
}
