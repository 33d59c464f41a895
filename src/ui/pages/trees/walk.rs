//! One case, question by question.

use super::building::ShownTree;
use super::{Trees, phrases, picture, words};
use crate::api::{Classified, ClassifyRequest, classify};
use crate::model::cases::{Cases, Rows, Value};
use crate::model::invalid::Invalid;
use crate::model::tree::{Cutoff, Node, Side};
use crate::ui::controls::{button, group, panel};
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageView, bind, refused};
use yew::prelude::*;

/// Stands in a case for a value that cannot be found out, as against one that has not been asked for yet.
const PASSED_OVER: &str = "?";

/// Stands in a case for a word that no node names. It is stored, and so is the same in every language.
const OTHER: &str = "Something else";

fn is_passed_over(view: &PageView<Trees>, node: &Node) -> bool {
    matches!(view.state.case.get(&node.cue), Some(Value::Word(word)) if word == PASSED_OVER)
}

/// Where the case ends if nothing more is found out.
fn walked(view: &PageView<Trees>, shown: &ShownTree) -> Result<Classified, Invalid> {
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
        .fallback
        .map(|side| Value::Number(f64::from(side as u8)));
    classify(
        &Cases::new(&Rows {
            columns,
            rows: vec![row],
        })?,
        &ClassifyRequest {
            tree: shown.tree.clone(),
            unknown: Some(view.state.unknown),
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
        .filter(|_| !is_passed_over(view, node))
        .filter(|value| {
            matches!(value, Value::Number(_)) == matches!(node.value, Cutoff::Number(_))
        })
        .cloned()
}

pub fn draw(view: &PageView<Trees>, shown: &ShownTree) -> Layout {
    let (mut example, mut result) = (Vec::new(), Vec::new());
    match walked(view, shown) {
        Err(error) => result = refused(&error),
        Ok(end) => {
            let path = &shown.tree[..end.nodes_visited[0]];
            let is_open = |node: &Node| answer(view, node).is_none() && !is_passed_over(view, node);
            let needed = path.iter().position(is_open);
            let visited = needed.map_or(path.len(), |index| index + 1);
            let lacks_guess = end.guessed[0] && shown.fallback.is_none();
            let side = end.decisions[0]
                .filter(|_| !lacks_guess)
                .map(|decision| Side::of(decision == 1));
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
                words::new_case(),
                (!case.value.is_empty()).then(|| case.set_to(Default::default())),
            ));
            let last = &path[visited - 1];
            let cue = phrases::cue_name(last, shown.naming);
            let is_last_need = !path
                .iter()
                .any(|node| is_open(node) && node.cue != last.cue);
            result.push(
                view.finding(&match (needed, side.map(|side| shown.name(side))) {
                    (Some(_), Some(name)) if is_last_need && !end.guessed[0] => {
                        words::needs_or_skip(cue, name)
                    }
                    (Some(_), _) => words::needs(cue),
                    (None, None) if lacks_guess => words::guess_needs_file(cue),
                    (None, None) => words::stopped(cue),
                    (None, Some(name)) if end.guessed[0] => words::guessed(cue, name),
                    (None, Some(name)) => words::decided(name, visited, shown.tree.len()),
                }),
            );
            let pass_over = needed.map(|_| {
                let mut passed = case.value.clone();
                passed.insert(last.cue.clone(), Value::Word(PASSED_OVER.to_owned()));
                button(
                    "",
                    words::pass_over(),
                    view.then_focus(&[Focus::Answer], case.set_to(passed)),
                )
            });
            result.push(panel("buttons", pass_over.into_iter().collect()));
            result.push(picture::view(
                view,
                words::path(),
                shown,
                None,
                Some((visited - 1, side.filter(|_| needed.is_none()))),
            ));
        }
    }
    Layout {
        question: words::walk_question().to_owned(),
        situation: words::walk_situation().to_owned(),
        suggestion: words::walk_suggestion(),
        example: vec![group("div", "fields at-foot", example)],
        result,
        // With data, this is among the settings of how the tree is built.
        more_controls: Vec::from_iter(shown.data.is_none().then(|| {
            view.more_settings(vec![
                bind!(view, unknown).select(words::at_unknown(), &words::UNKNOWNS),
            ])
        })),
        working: vec![prose("", words::walk_working())],
        ..Layout::default()
    }
}

fn question(view: &PageView<Trees>, shown: &ShownTree, node: &Node) -> Html {
    let (cue, label) = (node.cue.clone(), phrases::cue_name(node, shown.naming));
    let value = view.bind(answer(view, node), move |state, value| match value {
        Some(value) => drop(state.case.insert(cue.clone(), value)),
        None => drop(state.case.remove(&cue)),
    });
    let blank = if is_passed_over(view, node) {
        words::passed_over()
    } else {
        words::unknown()
    };
    let Cutoff::Set(_) = &node.value else {
        let number = if let Some(Value::Number(number)) = value.value {
            Some(number)
        } else {
            None
        };
        return value
            .part(number, |value, number| *value = number.map(Value::Number))
            .optional(&label, blank, f64::MIN..=f64::MAX);
    };
    let words: Vec<String> = match shown.cues.iter().find(|column| column.name == node.cue) {
        Some(column) => column.words.clone(),
        None if phrases::wanted_answer(node).is_some() => [false, true]
            .map(|is_yes| phrases::stored_answer(is_yes).to_owned())
            .to_vec(),
        None => named_words(&shown.tree, &node.cue, value.value.as_ref()),
    };
    let known = words.iter().map(|word| {
        let text = match word.as_str() {
            OTHER => words::something_else(),
            word => shown.naming.of(phrases::word(word)),
        };
        (Some(Value::Word(word.clone())), text)
    });
    value.select_listed(&label, [(None, blank)].into_iter().chain(known))
}

/// Without data, a cue's answers are the words that any of its nodes names, the one that was given, and any other.
fn named_words(tree: &[Node], cue: &str, given: Option<&Value>) -> Vec<String> {
    let members = tree.iter().flat_map(|node| match &node.value {
        Cutoff::Set(members) if node.cue == cue => members.as_slice(),
        _ => &[],
    });
    let mut named: Vec<String> = members.chain(given).map(phrases::stored_word).collect();
    named.retain(|word| word != OTHER);
    named.sort();
    named.dedup();
    named.push(OTHER.to_owned());
    named
}
