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
mod walk;
mod words;

use crate::api::TreeRequest;
use crate::document::PageId;
use crate::model::cases::Value;
use crate::model::invalid::Invalid;
use crate::model::tree::{Node, Unknowns, check_node_count};
use crate::ui::kit::{CaseChoice, Layout, Model, PageView, bind, page};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub static PAGE: Page = page::<Trees>(examples![
    "tree-penguins",
    "tree-contraceptive",
    "tree-checkpoint",
    "tree-cascade"
]);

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

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Trees {
    part: Part,
    building: Building,
    /// A tree that was picked or changed by hand. Without one, the page shows the tree that building chooses.
    tree: Option<Vec<Node>>,
    /// For noise and for signal, where the data's own will not do.
    names: Option<[String; 2]>,
    unknown: Unknowns,
    /// What is known of the case that is being walked through.
    case: BTreeMap<String, Value>,
    round: usize,
}

impl Model for Trees {
    const ABOUT: About = About {
        id: PageId::Trees,
        title: words::PAGE_TITLE,
        question: words::PAGE_QUESTION,
        group: Group::Decide,
    };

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
}
