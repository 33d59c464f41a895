//! A tree in words.

use super::words;
use crate::model::cases::Value;
use crate::model::tree::{Cutoff, Exit, Node, Op, Side};
use crate::ui::format::Numbers;
use crate::ui::kit::{Naming, sentences};
use crate::ui::language::{self, Joint};

/// Yes or no as data and stored work spell it, in every language.
pub fn stored_answer(is_yes: bool) -> &'static str {
    if is_yes { "Yes" } else { "No" }
}

/// A word of the data as it is shown. Only yes and no are translated.
pub fn word(stored: &str) -> &str {
    words::ANSWERS
        .iter()
        .find(|&(is_yes, _)| stored_answer(is_yes) == stored)
        .map_or(stored, |(_, shown)| shown)
}

/// A value as a word to store, which is the same in every language.
pub fn stored_word(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::YesNo(yes) => stored_answer(*yes).to_owned(),
        Value::Word(word) => word.clone(),
    }
}

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => Numbers::default().shown(*number),
        _ => word(&stored_word(value)).to_owned(),
    }
}

/// For a yes/no cue, the answer that makes the test true.
pub fn wanted_answer(node: &Node) -> Option<bool> {
    match &node.value {
        Cutoff::Set(members) if members.len() == 1 => [false, true]
            .into_iter()
            .find(|&is_yes| stored_answer(is_yes).eq_ignore_ascii_case(&stored_word(&members[0]))),
        _ => None,
    }
}

pub fn cue_name(node: &Node, naming: Naming) -> String {
    naming.of(&node.cue).replace('_', " ")
}

/// What is asked at a node.
pub fn question(node: &Node, naming: Naming) -> String {
    let cue = cue_name(node, naming);
    let cue = cue.trim_start_matches('¿').trim_end_matches(['?', '？']);
    let shown = |cutoff: &f64| Numbers::default().shown(*cutoff);
    match (&node.value, node.op) {
        _ if wanted_answer(node).is_some() => words::ask_whether(cue),
        (Cutoff::Set(members), _) => words::ask_among(
            cue,
            language::list(
                &Vec::from_iter(
                    members
                        .iter()
                        .map(|member| naming.of(&value(member)).to_owned()),
                ),
                Joint::Or,
            ),
        ),
        (Cutoff::Number(cutoff), Op::Above) => words::ask_above(cue, shown(cutoff)),
        (Cutoff::Number(cutoff), _) => words::ask_at_most(cue, shown(cutoff)),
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
pub fn sentences(tree: &[Node], names: &[String; 2], naming: Naming) -> Vec<String> {
    let sentence = |node: &Node| {
        let side = Side::of(node.exit != Exit::Noise);
        let rule = words::rule(is_yes(node, side), class_name(names, side));
        let otherwise =
            (node.exit == Exit::Both).then(|| words::otherwise(class_name(names, Side::Noise)));
        sentences![question(node, naming), rule, otherwise]
    };
    tree.iter().map(sentence).collect()
}
