//! A tree in words.

use super::words;
use crate::model::cases::Value;
use crate::model::tree::{Cutoff, Exit, Node, Op, Side};
use crate::ui::format::Numbers;
use crate::ui::kit::sentences;

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => Numbers::default().shown(*number),
        Value::YesNo(yes) => words::ANSWERS.of(*yes).to_owned(),
        Value::Word(word) => word.clone(),
    }
}

/// For a yes/no cue, the answer that makes the test true.
pub fn wanted_answer(node: &Node) -> Option<bool> {
    match &node.value {
        Cutoff::Set(members) if members.len() == 1 => words::ANSWERS
            .iter()
            .find(|(_, answer)| answer.eq_ignore_ascii_case(&value(&members[0])))
            .map(|(is_yes, _)| is_yes),
        _ => None,
    }
}

/// What is asked at a node, without its question mark.
pub fn question(node: &Node) -> String {
    let cue = node.cue.trim_end_matches('?').replace('_', " ");
    match (&node.value, node.op) {
        _ if wanted_answer(node).is_some() => cue,
        (Cutoff::Set(members), _) => words::among(
            cue,
            members
                .iter()
                .map(value)
                .collect::<Vec<_>>()
                .join(words::or()),
        ),
        (Cutoff::Number(cutoff), Op::Above) => words::above(cue, Numbers::default().shown(*cutoff)),
        (Cutoff::Number(cutoff), _) => words::at_most(cue, Numbers::default().shown(*cutoff)),
    }
}

/// Whether it is a yes to that question which leads towards this side.
pub fn is_yes(node: &Node, side: Side) -> bool {
    wanted_answer(node).unwrap_or(true) == (side == Side::Signal)
}

/// The answer that leads towards this side.
pub fn answer(node: &Node, side: Side) -> &'static str {
    words::ANSWERS.of(is_yes(node, side))
}

pub fn class_name([noise, signal]: &[String; 2], side: Side) -> &str {
    match side {
        Side::Noise => noise,
        Side::Signal => signal,
    }
}

/// A sentence for each node.
pub fn sentences(tree: &[Node], names: &[String; 2]) -> Vec<String> {
    let sentence = |node: &Node| {
        let side = Side::of(node.exit != Exit::Noise);
        let rule = words::rule(&question(node), is_yes(node, side), class_name(names, side));
        let otherwise =
            (node.exit == Exit::Both).then(|| words::otherwise(class_name(names, Side::Noise)));
        sentences![rule, otherwise]
    };
    tree.iter().map(sentence).collect()
}
