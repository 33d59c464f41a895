//! Sequential tests and competing accumulators.

mod hick;
mod race;
mod stairs;
mod triangle;
mod wald;
mod words;

use crate::document::PageId;
use crate::model::accumulation::{Accumulators, HickSettings, SampleTest, TestRule};
use crate::model::invalid::{Invalid, ModelFault};
use crate::model::table::Scenario;
use crate::ui::kit::{Asks, Layout, Model, PageView, Reporter, bind, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub static PAGE: Page = page::<Sequential>(examples![
    "wald-test",
    "three-hypotheses",
    "accumulator-race",
    "hicks-law",
    "cue-staircase"
]);
pub const REPORT: Reporter = report::<Sequential>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Wald,
    Triangle,
    Race,
    Hick,
    Stairs,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Sequential {
    part: Part,
    seed: u32,
    test: SampleTest,
    /// The chance at which a test among several hypotheses stops.
    confidence: f64,
    rule: TestRule,
    is_biased: bool,
    /// The samples that have been drawn in the triangle.
    drawn: usize,
    network: Accumulators,
    /// Of the accumulators, if they came from a table.
    names: Vec<String>,
    hick: HickSettings,
    /// The table that is read as a staircase. Without one, it is the example.
    table: Option<Rc<Scenario>>,
}

impl Default for Sequential {
    fn default() -> Self {
        Self {
            part: Part::Wald,
            seed: 1,
            test: SampleTest {
                separation: 1.0,
                false_alarm_rate: 0.05,
                miss_rate: 0.05,
            },
            confidence: 0.95,
            rule: TestRule::Posterior,
            is_biased: false,
            drawn: 1,
            network: Accumulators::default(),
            names: Vec::new(),
            hick: HickSettings::default(),
            table: None,
        }
    }
}

impl Sequential {
    pub fn staircase_of(table: &Scenario) -> Self {
        Self {
            part: Part::Stairs,
            confidence: 0.8,
            table: Some(Rc::new(table.clone())),
            ..Self::default()
        }
    }

    pub fn race_of(table: &Scenario) -> Self {
        let mut state = Self {
            part: Part::Race,
            ..Self::default()
        };
        race::enter(&mut state, table);
        state
    }

    fn threshold(&self) -> f64 {
        libm::log(self.confidence / (1.0 - self.confidence))
    }
}

impl Asks for Sequential {}

impl Model for Sequential {
    const ABOUT: About = About {
        id: PageId::Sequential,
        title: words::page_title,
        question: words::page_question,
        group: Group::WeighEvidence,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Wald => wald::draw,
            Part::Triangle => triangle::draw,
            Part::Race => race::draw,
            Part::Hick => hick::draw,
            Part::Stairs => stairs::draw,
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            source: words::source(),
            ..draw(view)
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_within("confidence", self.confidence, 0.5..=0.999)?;
        Invalid::unless_within("drawn", self.drawn, 0..=triangle::MOST_SAMPLES)?;
        // One trial is drawn on the main thread.
        Invalid::unless(
            self.network.max_time / self.network.time_step <= 10_000.0,
            "network.maxTime",
            (ModelFault::TooManySteps, "must be at most 10,000 steps"),
        )
    }
}
