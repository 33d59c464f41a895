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
use crate::json::to_json;
use crate::model::cases::Value;
use crate::model::invalid::Invalid;
use crate::model::tree::{Node, Unknowns, check_node_count};
use crate::ui::kit::{Asks, CaseChoice, Layout, Model, PageView, bind, page};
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

impl Building {
    fn subject(&self) -> Option<String> {
        self.cases.as_ref().map(CaseChoice::subject)
    }
}

impl Trees {
    /// A tree that was made by hand stays while it can be scored. Another method is a request for another tree.
    fn build_with(&mut self, building: Building) {
        let is_same_data = building.subject() == self.building.subject();
        let recipe = |Building { settings, .. }: &Building| {
            (
                settings.signal.clone(),
                settings.algorithm,
                settings.max_levels,
            )
        };
        let is_left_out = |node: &Node| {
            let cases = building.cases.as_ref();
            cases.is_some_and(|cases| cases.left_out.contains(&node.cue))
        };
        let stays = |tree: &Vec<Node>| {
            is_same_data
                && recipe(&building) == recipe(&self.building)
                && !tree.iter().any(is_left_out)
        };
        self.tree = self.tree.take().filter(stays);
        self.names = self.names.take().filter(|_| is_same_data);
        self.building = building;
    }
}

impl Asks for Trees {}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::from_stored_json;
    use crate::model::tree::Algorithm;

    #[test]
    fn a_tree_made_by_hand_makes_way_only_for_other_data_or_another_method() {
        let stays = |change: fn(&mut CaseChoice, &mut TreeRequest)| {
            let mut state: Trees = from_stored_json(
                r#"{"building":{"cases":{"file":"clinic.csv","criterion":"admitted"}},
                    "tree":[{"cue":"age","op":">","value":60,"exit":"both"}]}"#,
            )
            .unwrap();
            let mut building = state.building.clone();
            change(building.cases.as_mut().unwrap(), &mut building.settings);
            state.build_with(building);
            state.tree.is_some()
        };
        // Opening the same file again changes nothing that is stored.
        assert!(stays(|_, _| {}));
        assert!(stays(|cases, _| cases.kept = Some("age,admitted".into())));
        assert!(stays(|cases, _| cases.left_out.push("pain".to_owned())));
        assert!(stays(|_, settings| settings.test_share = 0.2));
        assert!(!stays(|cases, _| cases.left_out.push("age".to_owned())));
        assert!(!stays(|cases, _| cases.criterion = "smoker".to_owned()));
        assert!(!stays(
            |cases, _| cases.reading.sheet = Some("2025".to_owned())
        ));
        assert!(!stays(|_, settings| settings.algorithm = Algorithm::Exact));
    }
}
