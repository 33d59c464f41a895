//! How far a student has got with one step.

use crate::classroom::{Act, Attempt, Reply};
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::Steps;
use crate::ui::pages::CATALOG;
use crate::ui::state::Work;

pub struct Progress {
    /// The step's page, if that has a task.
    pub task: Option<Work>,
    /// What was done in this step. It is finished once the task is over.
    pub attempt: Attempt,
    pub reply: Option<Reply>,
    /// The time ran out before the task was done, or the question answered.
    pub is_late: bool,
    pub awaits_task: bool,
    pub awaits_reply: bool,
    pub clock: Clock,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    /// There is none, or it is no longer needed.
    Off,
    Unstarted,
    /// In milliseconds since 1970.
    RunsUntil(f64),
}

impl Progress {
    pub fn new(steps: &Steps, index: usize, whole: &Attempt) -> Self {
        let (step, reply) = (&steps.all()[index], steps.reply(whole, index));
        let task = step.has_task().then(|| step.work(&CATALOG)?.ok()).flatten();
        let mut attempt = whole.of_step(index);
        let is_unanswered = step.question.is_some() && reply.is_none();
        let is_undone = match &task {
            Some(task) => {
                lessons::finish_if_done(task, &mut attempt);
                !attempt.is_finished()
            }
            // A task that cannot be read is never done, and so earns no mark for finishing.
            None => step.has_task() || is_unanswered,
        };
        let is_late = is_undone && attempt.is_time_up();
        if is_late {
            attempt.record(Act::Finish, 0);
        }
        let clock = match (
            step.seconds.filter(|_| is_undone && !is_late),
            attempt.started_at(),
        ) {
            (None, _) => Clock::Off,
            (Some(_), None) => Clock::Unstarted,
            (Some(seconds), Some(start)) => Clock::RunsUntil(start + 1000.0 * seconds as f64),
        };
        Self {
            awaits_task: step.has_task() && is_undone && !is_late,
            awaits_reply: is_unanswered && (task.is_some() || !is_late),
            task,
            attempt,
            reply,
            is_late,
            clock,
        }
    }

    pub fn of_each(steps: &Steps, whole: &Attempt) -> Vec<Self> {
        (0..steps.all().len())
            .map(|index| Self::new(steps, index, whole))
            .collect()
    }

    pub fn is_open(&self) -> bool {
        self.awaits_task || self.awaits_reply
    }
}
