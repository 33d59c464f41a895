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
use crate::ui::kit::{Layout, Model, PageView, bind, page};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};

pub static PAGE: Page = page::<Drifting>(examples![
    "drift-diffusion",
    "leaky-diffusion",
    "a-deadline",
    "reward-game",
    "left-or-right"
]);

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
struct Drifting {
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

impl Default for Drifting {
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

impl Model for Drifting {
    const ABOUT: About = About {
        id: PageId::Diffusion,
        title: words::PAGE_TITLE,
        question: words::PAGE_QUESTION,
        group: Group::WeighEvidence,
    };

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = [paths::draw, reward::draw, sequence::draw][view.state.part as usize];
        Layout {
            parts: bind!(view, part)
                .parts_among(&[Part::Paths, Part::Reward, Part::Sequence], &words::PARTS),
            source: words::SOURCE,
            ..draw(view)
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        // Paths are drawn on the main thread, so their number of steps must stay small.
        let Diffusion {
            drift,
            noise,
            threshold,
            leak,
            ..
        } = self.process;
        let ranges = [
            ("drift", drift, -4.0..=4.0),
            ("noise", noise, 0.4..=2.0),
            ("threshold", threshold, 0.3..=2.0),
            ("leak", leak, -3.0..=3.0),
            ("deadline", self.deadline, 0.1..=4.0),
        ];
        ranges
            .into_iter()
            .try_for_each(|(path, value, range)| Invalid::unless_within(path, value, range))
    }

    fn for_class(self) -> Self {
        Self {
            plays: Vec::new(),
            presses: Vec::new(),
            ..self
        }
    }
}
