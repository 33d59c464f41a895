//! Diffusion: evidence that drifts to one of two bounds.

mod deadline;
mod game;
mod paths;
mod reward;
mod sequence;
mod words;

use crate::document::PageId;
use crate::model::accumulation::{Diffusion, RewardTask, SequenceSettings};
use crate::model::invalid::Invalid;
use crate::ui::kit::{Asks, Layout, Model, PageView, Reporter, Span, bind, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};

pub static PAGE: Page = page::<DiffusionPage>(examples![
    "drift-diffusion",
    "leaky-diffusion",
    "a-deadline",
    "reward-game",
    "left-or-right"
]);
pub const REPORT: Reporter = report::<DiffusionPage>;

// What the sliders, the knobs and the check all allow. It is less than the model does, because paths are drawn on
// the main thread and so their number of steps must stay small.
const DRIFT: Span = Span(-4.0, 4.0, 0.05);
const NOISE: Span = Span(0.4, 2.0, 0.05);
const THRESHOLD: Span = Span(0.3, 2.0, 0.01);
const LEAK: Span = Span(-3.0, 3.0, 0.1);
const DEADLINE: Span = Span(0.1, paths::LONGEST, 0.1);

/// Holds a dragged value within its slider's span.
fn held_within(value: f64, Span(low, high, _): Span) -> f64 {
    value.clamp(low, high)
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Paths,
    Reward,
    Sequence,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct DiffusionPage {
    part: Part,
    process: Diffusion,
    /// In place of the bounds.
    has_deadline: bool,
    deadline: f64,
    seed: u32,
    task: RewardTask,
    plays: Vec<game::Play>,
    sequence: SequenceSettings,
    presses: Vec<sequence::Press>,
}

impl Default for DiffusionPage {
    fn default() -> Self {
        Self {
            part: Part::Paths,
            process: Diffusion::default(),
            has_deadline: false,
            deadline: 1.5,
            seed: 1,
            task: RewardTask {
                drift: 0.6,
                error_penalty: 8.0,
                ..RewardTask::default()
            },
            plays: Vec::new(),
            sequence: SequenceSettings::default(),
            presses: Vec::new(),
        }
    }
}

impl Asks for DiffusionPage {}

impl Model for DiffusionPage {
    const ABOUT: About = About {
        id: PageId::Diffusion,
        title: words::page_title,
        question: words::page_question,
        group: Group::WeighEvidence,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Paths => paths::draw,
            Part::Reward => reward::draw,
            Part::Sequence => sequence::draw,
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            source: words::source(),
            ..draw(view)
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        let Diffusion {
            drift,
            noise,
            threshold,
            leak,
            ..
        } = self.process;
        let ranges = [
            ("drift", drift, DRIFT),
            ("noise", noise, NOISE),
            ("threshold", threshold, THRESHOLD),
            ("leak", leak, LEAK),
            ("deadline", self.deadline, DEADLINE),
        ];
        ranges
            .into_iter()
            .try_for_each(|(path, value, Span(low, high, _))| {
                Invalid::unless_within(path, value, low..=high)
            })
    }

    fn for_class(self) -> Self {
        Self {
            plays: Vec::new(),
            presses: Vec::new(),
            ..self
        }
    }
}
