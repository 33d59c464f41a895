//! A tree in words.

use super::words;
use crate::model::cases::Value;
use crate::model::tree::{Cutoff, Exit, Node, Op};
use crate::ui::format::Numbers;

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => Numbers::default().shown(*number),
        Value::YesNo(yes) => words::ANSWERS[usize::from(*yes)].to_owned(),
        Value::Word(word) => word.clone(),
    }
}

/// For a yes/no cue, the answer that makes the test true.
pub fn wanted_answer(node: &Node) -> Option<bool> {
    match &node.value {
        Cutoff::Set(members) if members.len() == 1 => words::ANSWERS
            .iter()
            .position(|answer| answer.eq_ignore_ascii_case(&value(&members[0])))
            .map(|answer| answer == 1),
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
                .join(words::OR),
        ),
        (Cutoff::Number(cutoff), Op::Above) => words::above(cue, Numbers::default().shown(*cutoff)),
        (Cutoff::Number(cutoff), _) => words::at_most(cue, Numbers::default().shown(*cutoff)),
    }
}

/// The answer to that question which leads towards signal, or towards noise.
pub fn answer(node: &Node, is_signal: bool) -> &'static str {
    words::ANSWERS[usize::from(wanted_answer(node).unwrap_or(true) == is_signal)]
}

/// A sentence for each node.
pub fn sentences(tree: &[Node], names: &[String; 2]) -> Vec<String> {
    let sentence = |node: &Node| {
        let is_signal = node.exit != Exit::Noise;
        let rule = words::rule(
            question(node),
            answer(node, is_signal).to_lowercase(),
            &names[usize::from(is_signal)],
        );
        if node.exit == Exit::Both {
            words::last_rule(rule, &names[0])
        } else {
            rule
        }
    };
    tree.iter().map(sentence).collect()
}
