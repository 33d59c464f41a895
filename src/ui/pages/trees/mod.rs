//! Fast-and-frugal trees: build one, change it by hand, and take a case through it.

mod building;
mod candidates;
mod cascade;
mod data;
mod editor;
mod linear;
mod phrases;
mod picture;
mod results;
#[cfg(test)]
mod tests;
mod walk;
mod words;

use crate::api::TreeRequest;
use crate::document::PageId;
use crate::json::to_json;
use crate::model::cases::Value;
use crate::model::invalid::Invalid;
use crate::model::tree::{Node, Side, Unknowns, check_node_count};
use crate::ui::kit::{Asks, CaseChoice, Layout, Model, PageView, Reporter, bind, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub static PAGE: Page = page::<Trees>(examples![
    "tree-penguins",
    "tree-contraceptive",
    "tree-checkpoint",
    "tree-cascade"
]);
pub const REPORT: Reporter = report::<Trees>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Tree,
    Walk,
    Linear,
    Cascade,
}

/// All that a built tree depends on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Building {
    /// `None` for a tree with no data behind it.
    cases: Option<CaseChoice>,
    /// Its criterion and cues are those of `cases`.
    settings: TreeRequest,
}

impl Default for Building {
    fn default() -> Self {
        Self {
            cases: Some(CaseChoice::built_in(&data::DATA_SETS[0])),
            settings: TreeRequest {
                test_share: 0.5,
                seed: 1,
                ..TreeRequest::default()
            },
        }
    }
}

/// What a tree takes from its data, beside its nodes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Classes {
    /// For noise and for signal.
    names: [String; 2],
    /// The guess for a case that is unknown at the last node.
    fallback: Side,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Trees {
    part: Part,
    building: Building,
    /// A tree that was picked or changed by hand. Without one, the page shows the tree that building chooses.
    tree: Option<Vec<Node>>,
    /// Stored with `tree`, so that it decides alike with and without its file. Earlier versions lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    classes: Option<Classes>,
    /// For noise and for signal, where the data's own will not do.
    names: Option<[String; 2]>,
    unknown: Unknowns,
    /// What is known of the case that is being walked through.
    case: BTreeMap<String, Value>,
    round: usize,
}

impl Building {
    fn subject(&self) -> Option<String> {
        self.cases.as_ref().map(CaseChoice::subject)
    }
}

impl Trees {
    fn keep_tree(&mut self, tree: Vec<Node>, classes: Option<Classes>) {
        (self.tree, self.classes) = (Some(tree), classes);
    }

    fn drop_tree(&mut self) {
        (self.tree, self.classes) = (None, None);
    }

    /// A tree that was made by hand stays for as long as it is about the same classes of the same cases.
    fn build_with(&mut self, building: Building) {
        let is_same_data = building.subject() == self.building.subject();
        if !is_same_data || building.settings.signal != self.building.settings.signal {
            self.drop_tree();
            self.names = None;
        }
        self.building = building;
    }
}

impl Asks for Trees {}

impl Model for Trees {
    const ABOUT: About = About {
        id: PageId::Trees,
        title: words::page_title,
        question: words::page_question,
        group: Group::Decide,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let parts = bind!(view, part).parts(&words::PARTS);
        let layout = match view.state.part {
            Part::Tree => building::with_tree(view, results::draw),
            Part::Walk => building::with_tree(view, walk::draw),
            Part::Linear => building::with_tree(view, linear::draw),
            Part::Cascade => cascade::draw(view),
        };
        Layout { parts, ..layout }
    }

    fn check(&self) -> Result<(), Invalid> {
        self.tree.as_deref().map_or(Ok(()), check_node_count)
    }

    fn subject(&self) -> String {
        self.building.subject().unwrap_or_else(|| {
            let nodes = self.tree.iter().flatten();
            let mut cues: Vec<&String> = nodes.map(|node| &node.cue).collect();
            cues.sort();
            to_json(&cues)
        })
    }

    fn unkept_file(&self) -> Option<&str> {
        self.building.cases.as_ref()?.unkept_file()
    }
}
