//! Knowing how much you know.

mod exercise;
mod friends;
mod insight;
mod quiz;
mod words;

use crate::document::PageId;
use crate::model::bayes::Friends;
use crate::ui::kit::{Layout, Model, PageView, Reporter, bind, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};

pub static PAGE: Page = page::<CalibrationPage>(examples![
    "confidence-quiz",
    "a-confident-student",
    "two-friends",
    "dunning-kruger"
]);
pub const REPORT: Reporter = report::<CalibrationPage>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Quiz,
    Friends,
    Insight,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct CalibrationPage {
    part: Part,
    /// Each answer's confidence, and whether it was right.
    answers: Vec<(f64, bool)>,
    friends: Friends,
    sure_when_right: f64,
    sure_when_wrong: f64,
    /// The original account: the lower half has less insight.
    weak_are_blinder: bool,
}

impl Default for CalibrationPage {
    fn default() -> Self {
        Self {
            part: Part::Quiz,
            answers: Vec::new(),
            friends: Friends {
                d_primes: [2.0, 1.0],
                boldness: [1.0; 2],
            },
            sure_when_right: 0.85,
            sure_when_wrong: 0.45,
            weak_are_blinder: false,
        }
    }
}

impl Model for CalibrationPage {
    const ABOUT: About = About {
        id: PageId::Calibration,
        title: words::page_title,
        question: words::page_question,
        group: Group::JudgeYourself,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Quiz => quiz::draw,
            Part::Friends => friends::draw,
            Part::Insight => insight::draw,
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            ..draw(view)
        }
    }

    fn for_class(self) -> Self {
        Self {
            answers: Vec::new(),
            ..self
        }
    }
}
