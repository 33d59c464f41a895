//! Rapid planning: track the cues, recognise the situation, and weigh a local against a global goal.

mod actions;
mod editor;
mod goals;
mod map;
mod situation;
mod tables;
mod tracks;
mod words;

use crate::document::PageId;
use crate::json::{from_stored_json, to_json};
use crate::model::invalid::Invalid;
use crate::model::planning::BalanceSettings;
use crate::model::table::Scenario;
use crate::ui::kit::{Asks, Layout, Model, PageView, Reporter, bind, page, report};
use crate::ui::messages::document;
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub static PAGE: Page = page::<Planning>(examples![
    "convoy",
    "tanks-on-a-ridge",
    "compromise",
    "hysteresis"
]);
pub const REPORT: Reporter = report::<Planning>;

const MOST_CUES: usize = 12;
const MOST_SITUATIONS: usize = 30;
const MOST_READINGS: usize = 500;
const MOST_ACTIONS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Situation,
    Actions,
    Goals,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct TrackedCue {
    name: String,
    readings: Vec<Option<f64>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct StoredSituation {
    name: String,
    action: String,
    means: Vec<f64>,
    spreads: Vec<f64>,
    /// What its action does for the local and for the global goal, from 0 to 1.
    outcomes: [f64; 2],
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct CourseOfAction {
    name: String,
    outcomes: [f64; 2],
    /// Its outcomes are as unsure as the slider says.
    is_risky: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct World {
    cues: Vec<TrackedCue>,
    situations: Vec<StoredSituation>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Planning {
    part: Part,
    world: World,
    /// How many readings have come in. Without it, all have.
    step: Option<usize>,
    /// The sd of a reading, as a share of the range that the situations expect of its cue.
    reading_noise: f64,
    with_monitor: bool,
    by_forecast: bool,
    /// The weight of the local goal, in judging actions.
    priority: f64,
    doubt: f64,
    courses: Vec<CourseOfAction>,
    /// A cue table whose options are scored on two goals, and the cues of it that are global.
    table: Option<Rc<Scenario>>,
    global_cues: Vec<usize>,
    goals: BalanceSettings,
    /// The degree of force that is being held.
    decision: f64,
}

impl Default for Planning {
    fn default() -> Self {
        let (world, courses) = from_stored_json(document!("examples/data", "planning"))
            .expect("a test draws the examples");
        Self {
            part: Part::Situation,
            world,
            step: None,
            reading_noise: 0.05,
            with_monitor: true,
            by_forecast: false,
            priority: 0.5,
            doubt: 0.1,
            courses,
            table: None,
            global_cues: Vec::new(),
            goals: BalanceSettings::default(),
            decision: 0.5,
        }
    }
}

impl Planning {
    /// `None` if the table is too large.
    pub fn situations_of(table: &Scenario) -> Option<Self> {
        Some(Self {
            world: tables::world_of(table)?,
            ..Self::default()
        })
    }

    pub fn goals_of(table: &Scenario) -> Self {
        Self {
            part: Part::Actions,
            table: Some(Rc::new(table.clone())),
            global_cues: (1..table.cues.len()).step_by(2).collect(),
            ..Self::default()
        }
    }
}

impl Asks for Planning {}

impl Model for Planning {
    const ABOUT: About = About {
        id: PageId::Planning,
        title: words::page_title,
        question: words::page_question,
        group: Group::Decide,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn subject(&self) -> String {
        let situations = self.world.situations.iter().map(|stored| &stored.name);
        let names: Vec<&String> = situations
            .chain(self.courses.iter().map(|course| &course.name))
            .collect();
        to_json(&(&self.world.cues, names))
    }

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Situation => situation::draw,
            Part::Actions => actions::draw,
            Part::Goals => goals::draw,
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            source: words::source(),
            ..draw(view)
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        let World { cues, situations } = &self.world;
        Invalid::unless_count("cues", cues.len(), 1..=MOST_CUES, "")?;
        Invalid::each("cues", cues, |cue| {
            Invalid::unless_count("readings", cue.readings.len(), 0..=MOST_READINGS, "")
        })?;
        Invalid::unless_count("situations", situations.len(), 1..=MOST_SITUATIONS, "")?;
        Invalid::each("situations", situations, |stored| {
            Invalid::unless(
                stored.means.len() == cues.len() && stored.spreads.len() == cues.len(),
                "",
                "must have a mean and a spread for each cue",
            )
        })?;
        Invalid::unless_count("courses", self.courses.len(), 1..=MOST_ACTIONS, "")
    }
}
