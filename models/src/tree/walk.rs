//! Taking cases down a tree.

use super::{Cutoff, Exit, Node, Op, Side, Unknowns, check_node_count};
use crate::cases::{Cases, Column, Value};
use crate::invalid::{Bound, CasesFault, Invalid};
use crate::letters::plain_letters;

/// A node's test, on the values of one column.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Test {
    Above(f64),
    AtMost(f64),
    Among(Vec<f64>),
}

impl Test {
    fn new(node: &Node, column: &Column) -> Result<Self, Invalid> {
        let is_numeric = column.words.is_empty() || column.is_yes_no();
        match (node.op, &node.value) {
            (Op::In, Cutoff::Set(members)) => {
                Invalid::unless_count("value", members.len(), 0..=1000, "")?;
                let place = |member: &Value| match member {
                    Value::Number(value) if is_numeric => Ok(Some(*value)),
                    Value::YesNo(yes) if is_numeric => Ok(Some(f64::from(*yes))),
                    Value::Word(word) if is_numeric && truth_of(word).is_some() => {
                        Ok(truth_of(word).map(f64::from))
                    }
                    Value::Word(word)
                        if !is_numeric || column.values.iter().all(Option::is_none) =>
                    {
                        Ok(column
                            .words
                            .iter()
                            .position(|own| plain_letters(own).eq(plain_letters(word.trim())))
                            .map(|place| place as f64))
                    }
                    _ => Err(Invalid::new(
                        "value",
                        (
                            match is_numeric {
                                true => CasesFault::HoldsNumbers(column.name.clone()),
                                false => CasesFault::HoldsWords(column.name.clone()),
                            },
                            format!(
                                "must list {}, as “{}” holds",
                                if is_numeric { "numbers" } else { "words" },
                                column.name
                            ),
                        ),
                    )),
                };
                Ok(Self::Among(
                    members
                        .iter()
                        .filter_map(|member| place(member).transpose())
                        .collect::<Result<_, _>>()?,
                ))
            }
            (Op::In, _) => Err(Invalid::new("value", "must be a list, for \"in\"")),
            (_, Cutoff::Set(_)) => Err(Invalid::new("value", "must be a number")),
            _ if !is_numeric => Err(Invalid::new(
                "op",
                (
                    CasesFault::HoldsWords(column.name.clone()),
                    format!("must be \"in\", since “{}” holds words", column.name),
                ),
            )),
            (Op::Above, Cutoff::Number(value)) => {
                Ok(Self::Above(Bound::Any.check("value", *value)?))
            }
            (Op::AtMost, Cutoff::Number(value)) => {
                Ok(Self::AtMost(Bound::Any.check("value", *value)?))
            }
        }
    }

    pub fn holds(&self, value: f64) -> bool {
        match self {
            Self::Above(cutoff) => value > *cutoff,
            Self::AtMost(cutoff) => value <= *cutoff,
            Self::Among(members) => members.contains(&value),
        }
    }

    pub fn node(&self, column: &Column, exit: Exit) -> Node {
        let (op, value) = match self {
            Self::Above(cutoff) => (Op::Above, Cutoff::Number(*cutoff)),
            Self::AtMost(cutoff) => (Op::AtMost, Cutoff::Number(*cutoff)),
            Self::Among(members) => (
                Op::In,
                Cutoff::Set(
                    members
                        .iter()
                        .map(|&place| Value::Word(column.words[place as usize].clone()))
                        .collect(),
                ),
            ),
        };
        Node {
            cue: column.name.clone(),
            op,
            value,
            exit,
        }
    }
}

/// What a word for yes or no means.
pub(super) fn truth_of(word: &str) -> Option<bool> {
    match plain_letters(word.trim()).collect::<String>().as_str() {
        "yes" | "y" | "true" => Some(true),
        "no" | "n" | "false" => Some(false),
        _ => None,
    }
}

/// Where one case ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// `None` is undecided.
    pub side: Option<Side>,
    /// The last of them is where it ended.
    pub nodes_visited: usize,
    /// It was given the fallback.
    pub is_guess: bool,
}

/// A checked tree, bound to some cases.
pub struct Walker<'a> {
    pub(super) nodes: Vec<(&'a Column, Test, Exit)>,
    pub(super) unknowns: Unknowns,
    pub(super) fallback: Side,
}

impl<'a> Walker<'a> {
    /// # Errors
    /// Under `tree`, for a node that is malformed or does not fit its column.
    pub fn new(
        tree: &[Node],
        cases: &'a Cases,
        unknowns: Unknowns,
        fallback: Side,
    ) -> Result<Self, Invalid> {
        check_node_count(tree)?;
        let bind = |(index, node): (usize, &Node)| {
            let checked = || {
                Invalid::unless(
                    (node.exit == Exit::Both) == (index + 1 == tree.len()),
                    "exit",
                    "must be \"both\" at the last node, and only there",
                )?;
                let column = cases.column("cue", &node.cue)?;
                Ok((column, Test::new(node, column)?, node.exit))
            };
            checked().map_err(|error: Invalid| error.at("tree", index))
        };
        Ok(Self {
            nodes: tree
                .iter()
                .enumerate()
                .map(bind)
                .collect::<Result<_, _>>()?,
            unknowns,
            fallback,
        })
    }

    /// The side on which a case leaves at a node, or `None` if it goes on. An unknown value has no `truth`.
    pub(super) fn step(&self, exit: Exit, truth: Option<bool>) -> Option<Option<Side>> {
        match (truth, exit, self.unknowns) {
            (None, _, Unknowns::Ask) => Some(None),
            (None, Exit::Both, _) => Some(Some(self.fallback)),
            (None, _, Unknowns::Skip)
            | (Some(false), Exit::Signal, _)
            | (Some(true), Exit::Noise, _) => None,
            (_, Exit::Signal, _) | (Some(true), ..) => Some(Some(Side::Signal)),
            _ => Some(Some(Side::Noise)),
        }
    }

    pub fn walk(&self, row: usize) -> Outcome {
        let end = |(index, (column, test, exit)): (usize, &(&Column, Test, Exit))| {
            let truth = column.values[row].map(|value| test.holds(value));
            let side = self.step(*exit, truth)?;
            Some(Outcome {
                side,
                nodes_visited: index + 1,
                is_guess: side.is_some() && truth.is_none() && *exit == Exit::Both,
            })
        };
        self.nodes
            .iter()
            .enumerate()
            .find_map(end)
            .expect("every case leaves at the last node")
    }
}
