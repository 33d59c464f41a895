//! One case, question by question.

use super::building::ShownTree;
use super::{Trees, phrases, picture, words};
use crate::api::{Classified, ClassifyRequest, classify};
use crate::model::cases::{Cases, Rows, Value};
use crate::model::invalid::Invalid;
use crate::model::tree::{Cutoff, Node, Side, Unknowns};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Layout, PageView, bind, refused};
use yew::prelude::*;

fn walked(
    view: &PageView<Trees>,
    shown: &ShownTree,
    unknown: Unknowns,
) -> Result<Classified, Invalid> {
    let mut columns: Vec<String> = shown
        .tree
        .iter()
        .map(|node| node.cue.trim().to_owned())
        .collect();
    columns.sort();
    columns.dedup();
    let row = columns
        .iter()
        .map(|cue| {
            shown
                .tree
                .iter()
                .find(|node| node.cue.trim() == cue)
                .and_then(|node| answer(view, node))
        })
        .collect();
    let fallback = shown
        .data
        .as_ref()
        .map(|data| Value::Number(f64::from(data.built.fallback as u8)));
    classify(
        &Cases::new(&Rows {
            columns,
            rows: vec![row],
        })?,
        &ClassifyRequest {
            tree: shown.tree.clone(),
            unknown: Some(unknown),
            fallback,
            levels: None,
        },
    )
}

/// An answer that was given before the node became of another kind does not count.
fn answer(view: &PageView<Trees>, node: &Node) -> Option<Value> {
    view.state
        .case
        .get(&node.cue)
        .filter(|value| {
            matches!(value, Value::Number(_)) == matches!(node.value, Cutoff::Number(_))
        })
        .cloned()
}

pub fn draw(view: &PageView<Trees>, shown: &ShownTree) -> Layout {
    let (mut example, mut result) = (Vec::new(), Vec::new());
    match walked(view, shown, Unknowns::Ask)
        .and_then(|asked| Ok((asked, walked(view, shown, Unknowns::Skip)?)))
    {
        Err(error) => result = refused(&error),
        Ok((asked, skipped)) => {
            let (visited, decision) = (asked.nodes_visited[0], asked.decisions[0]);
            let is_first = |(index, node): &(usize, &Node)| {
                shown.tree[..*index]
                    .iter()
                    .all(|earlier| earlier.cue != node.cue)
            };
            example.extend(
                shown.tree[..visited]
                    .iter()
                    .enumerate()
                    .filter(is_first)
                    .map(|(_, node)| question(view, shown, node)),
            );
            let case = bind!(view, case);
            example.push(button(
                "link",
                words::NEW_CASE,
                (!case.value.is_empty()).then(|| case.set_to(Default::default())),
            ));
            let name = |decision: Option<u8>| shown.name(Side::of(decision == Some(1)));
            result.push(view.finding(&match &asked.needs[0] {
                None => words::decided(name(decision), visited, shown.tree.len()),
                Some(cue) if skipped.guessed[0] => words::needs(cue.replace('_', " ")),
                Some(cue) => {
                    words::needs_or_skip(cue.replace('_', " "), name(skipped.decisions[0]))
                }
            }));
            result.push(picture::view(
                view,
                words::PATH,
                shown,
                None,
                Some((
                    visited - 1,
                    decision.map(|decision| Side::of(decision == 1)),
                )),
            ));
        }
    }
    Layout {
        question: words::WALK_QUESTION.to_owned(),
        example: vec![group("div", "fields at-foot", example)],
        result,
        working: vec![tag("p", "", words::WALK_WORKING)],
        ..Layout::default()
    }
}

fn question(view: &PageView<Trees>, shown: &ShownTree, node: &Node) -> Html {
    let (cue, label) = (node.cue.clone(), node.cue.replace('_', " "));
    let value = view.bind(answer(view, node), move |state, value| match value {
        Some(value) => drop(state.case.insert(cue.clone(), value)),
        None => drop(state.case.remove(&cue)),
    });
    let Cutoff::Set(members) = &node.value else {
        let number = if let Some(Value::Number(number)) = value.value {
            Some(number)
        } else {
            None
        };
        return value
            .part(number, |value, number| *value = number.map(Value::Number))
            .optional(&label, words::UNKNOWN, f64::MIN..=f64::MAX);
    };
    let words: Vec<String> = match shown.cues.iter().find(|column| column.name == node.cue) {
        Some(column) => column.words.clone(),
        None if phrases::wanted_answer(node).is_some() => words::ANSWERS
            .iter()
            .map(|(_, answer)| answer.to_owned())
            .collect(),
        None => members
            .iter()
            .map(phrases::value)
            .chain([words::OTHER.to_owned()])
            .collect(),
    };
    let known = words
        .iter()
        .map(|word| (Some(Value::Word(word.clone())), word.as_str()));
    value.select_listed(&label, [(None, words::UNKNOWN)].into_iter().chain(known))
}
