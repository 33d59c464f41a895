//! Finding the tree to show, from the data and the settings or else from the user's own hand.

use super::{Classes, Trees, data, editor, phrases, words};
use crate::api::{BuiltTrees, ColumnSummary, MAX_TREE_LEVELS, TreeRequest, call};
use crate::import::same_word;
use crate::json::to_json;
use crate::model::table::Cue;
use crate::model::tree::{Node, OutcomeCosts, Side};
use crate::ui::controls::{button, group, line, tag};
use crate::ui::kit::{
    Binding, CaseChoice, CaseSource, Chosen, Focus, Layout, Naming, PageView, Span, bind, part,
};
use crate::ui::words::labelled;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// The tree on show, and what is known about it.
#[derive(Clone)]
pub struct ShownTree {
    pub tree: Vec<Node>,
    /// For noise and for signal.
    pub names: [String; 2],
    /// The guess for a case that is unknown at the last node. `None` if only a missing file could tell.
    pub fallback: Option<Side>,
    /// The columns that can be cues. Empty without data.
    pub cues: Vec<ColumnSummary>,
    pub naming: Naming,
    pub data: Option<TreeData>,
}

impl ShownTree {
    pub fn name(&self, side: Side) -> &str {
        phrases::class_name(&self.names, side)
    }

    /// The nodes, for a control that makes them the user's own.
    pub fn nodes(&self, view: &PageView<Trees>) -> Binding<Vec<Node>> {
        let classes = self
            .data
            .as_ref()
            .and(self.fallback)
            .map(|fallback| Classes {
                names: self.names.clone(),
                fallback,
            });
        view.bind(self.tree.clone(), move |state, tree| {
            state.keep_tree(editor::with_fitting_exits(tree), classes.clone())
        })
    }
}

#[derive(Clone)]
pub struct TreeData {
    pub source: CaseSource,
    pub request: TreeRequest,
    pub built: Rc<BuiltTrees>,
}

/// The last tree that was built. It stays in the editor while a worker builds the next, so that the controls hold still.
#[derive(Default)]
struct LastTree(RefCell<Option<ShownTree>>);

/// Other data or another signal have none yet, so that a tree is never edited into classes that it is not about.
fn last_tree(view: &PageView<Trees>) -> Rc<LastTree> {
    let building = &view.state.building;
    view.remembered(
        to_json(&(building.subject(), &building.settings.signal)),
        LastTree::default,
    )
}

/// A column that says which rows to learn from.
fn is_split(column: &ColumnSummary) -> bool {
    column
        .words
        .iter()
        .map(|word| word.to_lowercase())
        .eq(["test", "train"])
}

/// The two classes as the file spells them, the lower first.
fn classes(criterion: &ColumnSummary) -> Vec<String> {
    match criterion.span {
        Some((low, high)) if !criterion.is_text => vec![low.to_string(), high.to_string()],
        _ => criterion.words.clone(),
    }
}

pub fn with_tree(
    view: &PageView<Trees>,
    draw: fn(&PageView<Trees>, &ShownTree) -> Layout,
) -> Layout {
    let state = &view.state;
    let building = view.bind(state.building.clone(), Trees::build_with);
    let (mut shown, mut settings, mut status) = (None, Vec::new(), Html::default());
    let mut main = Vec::new();
    match &state.building.cases {
        None => {
            let names = state.names.clone().unwrap_or_else(|| {
                [words::noise_class(), words::signal_class()].map(str::to_owned)
            });
            shown = Some(ShownTree {
                tree: state
                    .tree
                    .clone()
                    .unwrap_or_else(|| vec![editor::new_node(&[], &[])]),
                names,
                fallback: Some(Side::Noise),
                cues: Vec::new(),
                naming: Naming::AsWritten,
                data: None,
            });
            settings.push(group(
                "div",
                "buttons",
                vec![button(
                    "",
                    words::use_data(),
                    view.replace(words::from_data(), Trees::default()),
                )],
            ));
        }
        Some(cases) => {
            let cases = building.part(cases.clone(), |building, cases: CaseChoice| {
                if building.subject() != Some(cases.subject()) {
                    (building.settings.signal, building.settings.cue_costs) = Default::default();
                }
                building.cases = Some(cases);
            });
            let mut how = Vec::new();
            let choosing;
            (choosing, status) = cases.cases(
                view,
                &data::DATA_SETS,
                [|column| !is_split(column), |column| !is_split(column)],
                |chosen| {
                    let request = part!(building, settings);
                    if lacks_signal(&request.value, chosen) {
                        return ask_for_signal(&request, chosen);
                    }
                    main.push(match state.tree {
                        Some(_) => way_to_built_tree(view),
                        None => most_questions(&request),
                    });
                    how = controls(view, &request, chosen);
                    build(view, chosen, &mut shown)
                },
            );
            let is_stuck = how.is_empty()
                && cases.value.built_in.is_empty()
                && (cases.value.needs_the_user(view) || last_tree(view).0.borrow().is_none());
            settings.push(view.fold_held_open(words::data(), is_stuck, || choosing));
            if cases.value.is_missing(view) {
                return without_file(view, draw, status, settings);
            }
            settings.extend(how);
        }
    }
    let last = last_tree(view);
    let layout = match &shown {
        Some(shown) => draw(view, shown),
        None => Layout {
            question: words::question().to_owned(),
            result: vec![status],
            ..Layout::default()
        },
    };
    let edited = shown.or_else(|| last.0.take());
    let editor = edited
        .as_ref()
        .map(|shown| editor::view(view, shown))
        .unwrap_or_default();
    last.0.replace(edited);
    Layout {
        controls: main,
        more_controls: layout
            .more_controls
            .iter()
            .cloned()
            .chain([editor])
            .chain(settings)
            .collect(),
        source: words::source(),
        ..layout
    }
}

/// A tree that was picked or changed by hand is stored, and so shows and can be used while its file is not open.
fn without_file(
    view: &PageView<Trees>,
    draw: fn(&PageView<Trees>, &ShownTree) -> Layout,
    request_for_file: Html,
    settings: Vec<Html>,
) -> Layout {
    let Trees {
        building,
        tree,
        classes,
        names,
        ..
    } = &*view.state;
    let outcome = building.cases.as_ref().map_or("", |cases| &cases.criterion);
    let usual_names = || match &building.settings.signal {
        Some(signal) => [words::other_than(signal), signal.clone()],
        None => [false, true].map(|answer| labelled(outcome, words::ANSWERS.of(answer))),
    };
    let mut layout = match tree {
        Some(tree) => draw(
            view,
            &ShownTree {
                tree: tree.clone(),
                names: names
                    .clone()
                    .or(classes.clone().map(|classes| classes.names))
                    .unwrap_or_else(usual_names),
                fallback: classes.as_ref().map(|classes| classes.fallback),
                cues: Vec::new(),
                naming: Naming::AsWritten,
                data: None,
            },
        ),
        None => Layout {
            question: words::question().to_owned(),
            ..Layout::default()
        },
    };
    layout.result.insert(0, request_for_file);
    layout.more_controls.extend(settings);
    Layout {
        source: words::source(),
        ..layout
    }
}

fn build(view: &PageView<Trees>, chosen: &Chosen, shown: &mut Option<ShownTree>) -> Html {
    let (state, classes) = (&view.state, classes(chosen.criterion));
    let mut request = TreeRequest {
        criterion: chosen.criterion.name.clone(),
        cues: Some(chosen.cues.clone()),
        split_column: chosen
            .summary
            .columns
            .iter()
            .find(|column| is_split(column))
            .map(|column| column.name.clone()),
        trees: Vec::new(),
        ..state.building.settings.clone()
    };
    request
        .cue_costs
        .retain(|name, _| chosen.cues.contains(name));
    let (status, built) = view.awaited(chosen.source.job(call::BuildTrees, &request));
    let Some(built) = built else {
        return status;
    };
    let is_flipped = request.signal.as_ref() == classes.first();
    let name = |class: usize| match classes.get(class ^ usize::from(is_flipped)) {
        Some(word) if chosen.criterion.is_text && request.signal.is_some() => {
            chosen.naming.of(word).to_owned()
        }
        word => labelled(
            chosen.naming.of(&request.criterion),
            word.map_or("", |word| chosen.naming.of(phrases::word(word))),
        ),
    };
    let tree = state
        .tree
        .as_ref()
        .unwrap_or(&built.trees[built.chosen].tree);
    let Classes { names, fallback } = state.classes.clone().unwrap_or_else(|| Classes {
        names: [0, 1].map(name),
        fallback: built.fallback,
    });
    let is_cue = |column: &&ColumnSummary| {
        chosen.cues.contains(&column.name) || tree.iter().any(|node| node.cue == column.name)
    };
    *shown = Some(ShownTree {
        tree: tree.clone(),
        names: state.names.clone().unwrap_or(names),
        fallback: Some(fallback),
        cues: chosen
            .summary
            .columns
            .iter()
            .filter(is_cue)
            .cloned()
            .collect(),
        naming: chosen.naming,
        data: Some(TreeData {
            source: chosen.source.clone(),
            request,
            built,
        }),
    });
    status
}

/// Unless the classes are 0 and 1 or no and yes, only the user knows which is the signal.
fn is_signal_open(chosen: &Chosen) -> bool {
    let classes = classes(chosen.criterion);
    chosen.criterion.distinct == 2 && classes != Cue::yes_no_labels() && classes != ["0", "1"]
}

fn lacks_signal(settings: &TreeRequest, chosen: &Chosen) -> bool {
    let is_signal = |class: &String| {
        settings
            .signal
            .as_ref()
            .is_some_and(|signal| same_word(signal, class))
    };
    is_signal_open(chosen) && !classes(chosen.criterion).iter().any(is_signal)
}

fn ask_for_signal(settings: &Binding<TreeRequest>, chosen: &Chosen) -> Html {
    group("div", "fields", vec![signal_choice(settings, chosen)])
}

fn signal_choice(settings: &Binding<TreeRequest>, chosen: &Chosen) -> Html {
    let classes = classes(chosen.criterion);
    let list = classes
        .iter()
        .map(|class| (Some(class.clone()), chosen.naming.of(class)));
    part!(settings, signal).select_listed(
        words::signal(),
        [(None, words::choose())].into_iter().chain(list),
    )
}

/// It stands in place of the slider, which could only replace the user's tree.
fn way_to_built_tree(view: &PageView<Trees>) -> Html {
    let rebuild = view.bind((), |state, ()| state.drop_tree()).set_to(());
    let rebuild = view.then_focus(&[Focus::Question], rebuild);
    line(
        "line",
        words::set_by_hand(),
        vec![button("", words::rebuild(), rebuild)],
    )
}

fn most_questions(settings: &Binding<TreeRequest>) -> Html {
    settings
        .part(
            settings.value.max_levels.unwrap_or(4),
            |settings, levels| settings.max_levels = Some(levels),
        )
        .slider(words::most_nodes(), 1, MAX_TREE_LEVELS)
}

fn controls(view: &PageView<Trees>, settings: &Binding<TreeRequest>, chosen: &Chosen) -> Vec<Html> {
    let how = || {
        let split = chosen
            .summary
            .columns
            .iter()
            .find(|column| is_split(column));
        vec![
            part!(settings, algorithm).select(words::method(), &words::METHODS),
            if is_signal_open(chosen) {
                signal_choice(settings, chosen)
            } else {
                Html::default()
            },
            match split {
                Some(column) => tag("p", "muted", &words::split_column(&column.name)),
                None => group(
                    "div",
                    "panel",
                    vec![
                        part!(settings, test_share)
                            .percent(words::held_out(), Span(0.0, 90.0, 5.0)),
                        part!(settings, seed).seed(),
                    ],
                ),
            },
            bind!(view, unknown).select(words::at_unknown(), &words::UNKNOWNS),
        ]
    };
    vec![
        view.fold(words::building(), how),
        view.fold(words::costs(), || costs(settings, chosen)),
    ]
}

fn costs(settings: &Binding<TreeRequest>, chosen: &Chosen) -> Vec<Html> {
    const ANY: Span = Span(0.0, 1e12, 1.0);
    const SOME: Span = Span(1e-6, 1e12, 1.0);
    let outcomes = part!(settings, outcome_costs);
    let is_on = outcomes.part(outcomes.value.is_some(), |costs, is_on| {
        *costs = is_on.then_some(OutcomeCosts {
            miss: 100.0,
            false_alarm: 100.0,
        })
    });
    let mut parts = vec![is_on.checkbox(words::by_cost())];
    if let Some(costs) = outcomes.value {
        let costs = outcomes.part(costs, |outcomes, costs| *outcomes = Some(costs));
        let cue_cost = |name: &String| {
            let cue = name.clone();
            let cost = settings.part(
                *settings.value.cue_costs.get(name).unwrap_or(&0.0),
                move |settings, cost| settings.cue_costs.extend([(cue.clone(), cost)]),
            );
            cost.field(chosen.naming.of(name), words::cost(), ANY)
        };
        parts.extend([
            group(
                "div",
                "fields",
                vec![
                    part!(costs, miss).field(words::miss(), words::cost(), SOME),
                    part!(costs, false_alarm).field(words::false_alarm(), words::cost(), SOME),
                ],
            ),
            tag("p", "muted", words::cue_costs()),
            group("div", "fields", chosen.cues.iter().map(cue_cost).collect()),
        ]);
    }
    parts
}
