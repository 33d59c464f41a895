//! The published studies, run live.

mod artificial;
mod contest;
mod data;
mod one_cue;
mod reports;
mod settings;
mod spread;
mod task;
mod words;

use crate::api::StudyRequest;
use crate::document::PageId;
use crate::model::study::{ContestSettings, Measure};
use crate::ui::kit::{Asks, CaseChoice, Layout, Model, PageView, Reporter, bind, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};

pub static PAGE: Page = page::<Studies>(examples![
    "known-values",
    "study-1",
    "study-1-three-options",
    "one-cue",
    "study-penguins",
    "contest-towns"
]);
pub const REPORT: Reporter = report::<Studies>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    Spread,
    #[default]
    Artificial,
    OneCue,
    Data,
    Contest,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Studies {
    part: Part,
    study: StudyRequest,
    /// Each table that was published is scored as it was there, whatever `study` says.
    as_published: bool,
    validity: f64,
    estimate: f64,
    cases: CaseChoice,
    contest: ContestSettings,
    #[serde(skip_serializing_if = "spread::Pattern::is_default")]
    pattern: spread::Pattern,
}

impl Default for Studies {
    fn default() -> Self {
        Self {
            part: Part::default(),
            study: StudyRequest::default(),
            as_published: true,
            validity: 1.0,
            estimate: 0.5,
            cases: CaseChoice::built_in(&data::DATA_SETS[0]),
            contest: ContestSettings::default(),
            pattern: spread::Pattern::default(),
        }
    }
}

const MEASURES: [Measure; 2] = [Measure::OptionImbalance, Measure::CueBalance];

impl Asks for Studies {}

impl Model for Studies {
    const ABOUT: About = About {
        id: PageId::Studies,
        title: words::page_title,
        question: words::page_question,
        group: Group::TestStrategies,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn subject(&self) -> String {
        self.cases.subject()
    }

    fn unkept_file(&self) -> Option<&str> {
        self.cases.unkept_file()
    }

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Spread => spread::draw,
            Part::Artificial => artificial::draw,
            Part::OneCue => one_cue::draw,
            Part::Data => data::draw,
            Part::Contest => contest::draw,
        };
        let parts = bind!(view, part).parts(&words::PARTS);
        Layout {
            parts,
            ..draw(view)
        }
    }
}
