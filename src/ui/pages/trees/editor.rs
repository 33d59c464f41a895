//! Changing a tree by hand.

use super::building::ShownTree;
use super::{Trees, phrases, words};
use crate::api::ColumnSummary;
use crate::model::cases::Value;
use crate::model::numeric::{round_step, round_to_step};
use crate::model::tree::{Cutoff, Exit, MAX_NODES, Node, Op, Side};
use crate::ui::controls::{button, group, labelled_button, panel, tag};
use crate::ui::kit::{Binding, Focus, PageView, Span, part};
use yew::prelude::*;

/// Which node's settings are open.
#[derive(Clone, Default)]
struct OpenNode(Option<usize>);

fn among(word: &str) -> Cutoff {
    Cutoff::Set(vec![Value::Word(word.to_owned())])
}

fn test_for(column: &ColumnSummary) -> (Op, Cutoff) {
    match (column.words.last(), column.span.unwrap_or_default()) {
        (None, (low, high)) if !column.is_text => (
            Op::Above,
            Cutoff::Number(round_to_step(0.5 * (low + high), step(low, high))),
        ),
        (word, _) => (Op::In, among(word.map_or("", String::as_str))),
    }
}

fn step(low: f64, high: f64) -> f64 {
    round_step((high - low).max(1e-40) / 30.0)
}

/// On the first cue that the tree does not ask yet.
pub fn new_node(tree: &[Node], cues: &[ColumnSummary]) -> Node {
    match cues
        .iter()
        .find(|column| tree.iter().all(|node| node.cue != column.name))
        .or(cues.first())
    {
        Some(column) => {
            let (op, value) = test_for(column);
            Node {
                cue: column.name.clone(),
                op,
                value,
                exit: Exit::Both,
            }
        }
        None => Node {
            cue: words::new_question(tree.len() + 1),
            op: Op::In,
            value: among(phrases::stored_answer(true)),
            exit: Exit::Both,
        },
    }
}

/// Only the last node has both exits.
pub fn with_fitting_exits(mut tree: Vec<Node>) -> Vec<Node> {
    let last = tree.len() - 1;
    for (index, node) in tree.iter_mut().enumerate() {
        node.exit = match node.exit {
            _ if index == last => Exit::Both,
            Exit::Both => Exit::Signal,
            exit => exit,
        };
    }
    tree
}

pub fn view(view: &PageView<Trees>, shown: &ShownTree) -> Html {
    let tree = shown.nodes(view);
    let (count, open) = (tree.value.len(), view.local::<OpenNode>().0);
    let changed = |opened: Option<usize>, change: &dyn Fn(&mut Vec<Node>)| {
        let (mut nodes, set, follow) = (
            tree.value.clone(),
            tree.setter(),
            view.update(move |open: &mut OpenNode, ()| open.0 = opened),
        );
        change(&mut nodes);
        view.then_focus(
            &[Focus::OpenTreeNode, Focus::TreeNode],
            Callback::from(move |_| {
                follow.emit(());
                set.emit(nodes.clone());
            }),
        )
    };
    let entry = |(index, node): (usize, Binding<Node>)| {
        let is_open = open == Some(index);
        let toggle =
            view.update(move |open: &mut OpenNode, _| open.0 = (!is_open).then_some(index));
        let mut parts = vec![crate::ui::controls::disclosure(
            "quiet",
            &words::numbered_node(index + 1, phrases::question(&node.value, shown.naming)),
            is_open,
            toggle,
        )];
        if is_open {
            let moved = |text: &str, other: Option<usize>| {
                button(
                    "",
                    text,
                    other.map(|other| changed(Some(other), &|nodes| nodes.swap(index, other))),
                )
            };
            let buttons = vec![
                moved(words::up(), index.checked_sub(1)),
                moved(
                    words::down(),
                    Some(index + 1).filter(|other| *other < count),
                ),
                labelled_button(
                    "",
                    words::remove(),
                    &words::remove_node(index + 1),
                    (count > 1).then(|| changed(None, &|nodes| drop(nodes.remove(index)))),
                ),
            ];
            parts.push(group(
                "div",
                "panel inset",
                [
                    test(&node, shown),
                    vec![exit(&node, shown), group("div", "buttons", buttons)],
                ]
                .concat(),
            ));
        }
        panel("node", parts)
    };
    let mut parts: Vec<Html> = tree.entries().map(entry).collect();
    let buttons = vec![button(
        "",
        words::add(),
        (count < MAX_NODES).then(|| {
            changed(Some(count), &|nodes| {
                nodes.push(new_node(nodes, &shown.cues))
            })
        }),
    )];
    parts.push(group("div", "buttons", buttons));
    if shown.data.is_none() {
        let names = view.bind(shown.names.clone(), |state, names| {
            state.names = Some(names)
        });
        parts.push(group(
            "div",
            "fields",
            vec![
                part!(names, [1]).text(words::signal_class()),
                part!(names, [0]).text(words::noise_class()),
            ],
        ));
    }
    view.eager_fold(words::edit(), vec![group("div", "stack", parts)])
}

fn exit(node: &Binding<Node>, shown: &ShownTree) -> Html {
    let text = |side| words::exit(phrases::is_yes(&node.value, side), shown.name(side));
    match node.value.exit {
        Exit::Both => Html::default(),
        _ => part!(node, exit).select_listed(
            words::node_exit(),
            [
                (Exit::Signal, text(Side::Signal)),
                (Exit::Noise, text(Side::Noise)),
            ],
        ),
    }
}

fn test(node: &Binding<Node>, shown: &ShownTree) -> Vec<Html> {
    let column = shown
        .cues
        .iter()
        .find(|column| column.name == node.value.cue);
    let mut parts = Vec::new();
    if shown.cues.is_empty() {
        let is_number = node.part(node.value.op != Op::In, |node, is_number| {
            (node.op, node.value) = if is_number {
                (Op::Above, Cutoff::Number(0.0))
            } else {
                (Op::In, among(phrases::stored_answer(true)))
            }
        });
        parts.extend([
            part!(node, cue).text(words::cue()),
            is_number.choice(words::holds(), &words::IS_NUMBER),
        ]);
    } else {
        let (columns, names): (_, Vec<String>) = (
            shown.cues.clone(),
            shown
                .cues
                .iter()
                .map(|column| column.name.clone())
                .collect(),
        );
        let cue = node.part(node.value.cue.clone(), move |node, cue| {
            (node.op, node.value) = columns
                .iter()
                .find(|column| column.name == cue)
                .map_or((node.op, node.value.clone()), test_for);
            node.cue = cue;
        });
        let texts = Vec::from_iter(names.iter().map(|name| shown.naming.of(name)));
        parts.push(cue.select_among(words::cue(), &names, &texts));
    }
    let points_to = words::points_to(shown.name(Side::Signal));
    match &node.value.value {
        Cutoff::Number(cutoff) => {
            let cutoff = node.part(*cutoff, |node, cutoff| node.value = Cutoff::Number(cutoff));
            parts.push(part!(node, op).choice_listed(&points_to, &words::ops()));
            parts.push(match column.and_then(|column| column.span) {
                Some((low, high)) => cutoff.slider(
                    words::cutoff(),
                    Span(
                        round_to_step(low, step(low, high)).min(low),
                        high,
                        step(low, high),
                    ),
                ),
                None => cutoff.field(words::cutoff(), "", Span(-1e15, 1e15, 1.0)),
            });
        }
        Cutoff::Set(_)
            if phrases::wanted_answer(&node.value).is_some()
                && column.is_none_or(|column| column.words.len() == 2) =>
        {
            let answer = node.part(
                phrases::wanted_answer(&node.value) == Some(true),
                |node, yes| node.value = among(phrases::stored_answer(yes)),
            );
            parts.push(answer.choice(&points_to, &words::ANSWERS));
        }
        Cutoff::Set(members) => {
            let tick = |word: &String| {
                let (members, member) = (members.clone(), Value::Word(word.clone()));
                let is_in = node.part(members.contains(&member), move |node, is_in| {
                    node.value = Cutoff::Set(
                        members
                            .iter()
                            .filter(|other| **other != member)
                            .chain(is_in.then_some(&member))
                            .cloned()
                            .collect(),
                    );
                });
                is_in.checkbox(shown.naming.of(phrases::word(word)))
            };
            let ticks = column
                .iter()
                .flat_map(|column| &column.words)
                .map(tick)
                .collect();
            parts.push(group(
                "fieldset",
                "",
                vec![
                    tag("legend", "label", &points_to),
                    group("div", "ticks", ticks),
                ],
            ));
        }
    }
    parts
}
