//! Bayes' rule: the taxi cab, and then the user's own hypotheses.

mod cab;
mod chances;
mod evidence;
mod icons;
mod own;
mod words;

use crate::document::PageId;
use crate::json::to_json;
use crate::model::invalid::Invalid;
use crate::ui::kit::{
    Asks, FirstAnswer, FirstQuestion, Layout, Model, PageView, Reporter, bind, page, report,
};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};

pub use evidence::{Evidence, Hypothesis, Observation};

pub static PAGE: Page = page::<Bayes>(examples!["taxi-cab", "three-coins"]);
pub const REPORT: Reporter = report::<Bayes>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Cab,
    Own,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Bayes {
    part: Part,
    first: FirstAnswer,
    base_rate: f64,
    accuracy: f64,
    /// Whether each says blue.
    witnesses: Vec<bool>,
    evidence: Evidence,
}

impl Default for Bayes {
    fn default() -> Self {
        Self {
            part: Part::Cab,
            first: FirstAnswer::default(),
            base_rate: 0.15,
            accuracy: 0.8,
            witnesses: vec![true],
            evidence: Evidence::default(),
        }
    }
}

impl Bayes {
    pub fn of(evidence: Evidence) -> Self {
        Self {
            part: Part::Own,
            evidence,
            ..Self::default()
        }
    }
}

impl Asks for Bayes {
    fn first_question(&self) -> Option<FirstQuestion> {
        (self.part == Part::Cab).then(|| FirstQuestion {
            number: 0,
            labels: vec![words::your_chance().to_owned()],
        })
    }

    fn first_answer(&mut self) -> Option<&mut FirstAnswer> {
        Some(&mut self.first)
    }

    fn model_answers(&self) -> Vec<Option<f64>> {
        vec![
            cab::posterior(self)
                .ok()
                .map(|posterior| 100.0 * posterior[0]),
        ]
    }
}

impl Model for Bayes {
    const ABOUT: About = About {
        id: PageId::Bayes,
        title: words::page_title,
        question: words::page_question,
        group: Group::WeighEvidence,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn subject(&self) -> String {
        let hypotheses = self.evidence.hypotheses.iter();
        to_json(&hypotheses.map(|own| &own.name).collect::<Vec<_>>())
    }

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Cab => cab::draw,
            Part::Own => own::draw,
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            ..draw(view)
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_count(
            "witnesses",
            self.witnesses.len(),
            1..=cab::MOST_WITNESSES,
            "",
        )?;
        Invalid::unless_within("baseRate", self.base_rate, 0.0..=1.0)?;
        Invalid::unless_within("accuracy", self.accuracy, 0.0..=1.0)?;
        self.evidence.check()
    }

    fn for_class(self) -> Self {
        Self {
            first: FirstAnswer::default(),
            ..self
        }
    }
}
