//! The human study, for one student or a class.

mod contacts;
mod earlier_class;
mod exercise;
mod results;
mod session;
mod setup;
mod story;
mod task;
mod words;

use crate::api::{MAX_RUNS, TasksRequest};
use crate::document::PageId;
use crate::model::invalid::Invalid;
use crate::model::practice::{Answer, BLOCKS, PRICES, TASKS_PER_BLOCK, Task, TaskKind, tasks};
use crate::model::study::Rule;
use crate::ui::kit::{Layout, Model, PageView, Reporter, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use story::StoryChoice;

pub static PAGE: Page = page::<Practice>(examples![
    "practice-flats",
    "practice-naval",
    "practice-buying"
]);
pub const REPORT: Reporter = report::<Practice>;

/// What is done with the cells that a rule names.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Marking {
    #[default]
    None,
    Highlight(Rule),
    Hide(Rule),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Setup {
    tasks: TasksRequest,
    story: StoryChoice,
    /// Seconds for a task; 0 for no limit.
    time_limit: usize,
    feedback: bool,
    marking: Marking,
    asks_estimates: bool,
    /// Of a cell, in points, where cells can be bought.
    price: f64,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            tasks: TasksRequest::default(),
            story: StoryChoice::Flats,
            time_limit: 20,
            feedback: true,
            marking: Marking::None,
            asks_estimates: false,
            price: 1.0,
        }
    }
}

impl Setup {
    fn task_count(&self) -> usize {
        TASKS_PER_BLOCK * self.tasks.blocks
    }

    fn all_tasks(&self) -> Vec<Task> {
        tasks(self.tasks.kind, self.tasks.blocks, self.tasks.seed)
    }

    /// The known cells that are kept from the student, as bits.
    fn hidden(&self, task: &Task) -> u8 {
        match self.marking {
            Marking::Hide(rule) => task.known & !(task.after(rule).bits as u8),
            _ => 0,
        }
    }

    fn is_buying(&self) -> bool {
        self.tasks.kind == TaskKind::Buy
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Run {
    setup: Setup,
    answers: Vec<Answer>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Practice {
    run: Run,
    /// The cells that were bought in the present task. They stay bought through a reload.
    bought: u8,
    /// A class's hand-ins, as format version 1 stored them.
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<Vec<Rc<Run>>>,
}

impl Run {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_within("blocks", self.setup.tasks.blocks, BLOCKS)?;
        (self.setup.story.story().check()).map_err(|error| error.within("story"))?;
        Invalid::unless_within("price", self.setup.price, PRICES)?;
        Invalid::unless(
            self.answers.len() <= self.setup.task_count(),
            "answers",
            "must not outnumber the tasks",
        )?;
        Invalid::each("answers", &self.answers, Answer::check)
    }
}

impl Model for Practice {
    const ABOUT: About = About {
        id: PageId::Practice,
        title: words::page_title,
        question: words::page_question,
        group: Group::TestStrategies,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let (run, stage) = (&view.state.run, task::stage(view));
        let layout = match (&view.state.class, stage) {
            (Some(runs), _) => earlier_class::draw(view, runs),
            (None, Some(stage)) => task::draw(view, stage),
            (None, None) if run.answers.len() < run.setup.task_count() => setup::draw(view),
            (None, None) => results::draw(view),
        };
        Layout {
            source: if layout.working.is_empty() {
                ""
            } else {
                words::source()
            },
            ..layout
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        let class = self.class.as_deref().unwrap_or_default();
        Invalid::unless_count("class", class.len(), 0..=MAX_RUNS, "runs")?;
        Invalid::each("class", class, |run| run.check())?;
        self.run.check()
    }

    fn subject(&self) -> String {
        let Setup { tasks, story, .. } = &self.run.setup;
        crate::json::to_json(&(tasks.kind, tasks.blocks, story))
    }

    fn for_class(self) -> Self {
        Self {
            run: Run {
                answers: Vec::new(),
                ..self.run
            },
            bought: 0,
            ..self
        }
    }
}
