//! Where a run stands on screen, and how long its present task has been looked at.

use super::Setup;
use crate::document::Area;
use crate::json::{from_stored_json, to_json};
use crate::model::practice::{CUES, Task};
use crate::web::host::Host;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

type Estimates = [Option<u8>; 2 * CUES];

/// None of it is in the document, so after a reload the run waits to be continued.
#[derive(Clone, Default)]
pub struct Session {
    /// The settings and the number of answers that this belongs to. Undo, or other work, ends it.
    pub of: Option<(Setup, usize)>,
    pub tasks: Rc<Vec<Task>>,
    /// `None` in a pause.
    pub stage: Option<Stage>,
    /// The seconds for which the present task was on show before a pause.
    pub spent: f64,
    pub estimates: Estimates,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Asking { since: f64 },
    Feedback,
}

/// An unanswered task. The tab keeps it through a reload: in the document, each tick would be a step to undo.
#[derive(Serialize, Deserialize)]
pub struct Look {
    of: (Setup, usize),
    spent: f64,
    estimates: Estimates,
}

impl Look {
    fn key(host: &Host) -> String {
        format!("nextcue:task in {}", host.setting().location.widget)
    }

    pub fn note(look: Option<Self>, host: &Host) {
        host.write(Area::Tab, &Self::key(host), &to_json(&look));
    }

    pub fn recall(host: &Host) -> Option<Self> {
        from_stored_json(&host.read(Area::Tab, &Self::key(host))?).ok()?
    }
}

impl Session {
    pub fn pause(&mut self, now: f64) {
        if let Some(Stage::Asking { since }) = self.stage.take() {
            self.spent = now - since;
        }
    }

    pub fn look(&self, now: f64) -> Option<Look> {
        let Some(Stage::Asking { since }) = self.stage else {
            return None;
        };
        Some(Look {
            of: self.of.clone()?,
            spent: now - since,
            estimates: self.estimates,
        })
    }

    /// Shows the task after `done` answers. One that was paused, or that the `last` look was at, keeps its time and its estimates.
    pub fn show(&mut self, setup: &Setup, done: usize, now: f64, last: Option<Look>) {
        if self.of.as_ref().is_none_or(|of| of.0 != *setup) {
            self.tasks = Rc::new(setup.all_tasks());
        }
        let of = (setup.clone(), done);
        if self.of.as_ref() != Some(&of) {
            (self.spent, self.estimates) = last
                .filter(|look| look.of == of)
                .map_or_else(Default::default, |look| (look.spent, look.estimates));
            self.of = Some(of);
        }
        self.stage = Some(Stage::Asking {
            since: now - self.spent,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::FakeHost;

    fn seconds_at(session: &Session, now: f64) -> f64 {
        session.look(now).unwrap().spent
    }

    #[test]
    fn a_pause_stops_the_clock_and_does_not_reset_it() {
        let (mut session, setup) = (Session::default(), Setup::default());
        session.show(&setup, 0, 100.0, None);
        session.estimates[0] = Some(40);
        session.pause(115.0);
        session.show(&setup, 0, 500.0, None);
        assert_eq!(
            (seconds_at(&session, 500.0), session.estimates[0]),
            (15.0, Some(40))
        );
        session.show(&setup, 1, 600.0, None);
        assert_eq!(seconds_at(&session, 600.0), 0.0);
    }

    #[test]
    fn a_reload_keeps_the_time_of_the_same_task_only() {
        let (mut session, setup, host) = (Session::default(), Setup::default(), FakeHost::alone());
        session.show(&setup, 3, 100.0, None);
        Look::note(session.look(115.0), &host);
        for (done, seconds) in [(3, 16.0), (4, 1.0)] {
            let mut reloaded = Session::default();
            reloaded.show(&setup, done, 2.0, Look::recall(&host));
            assert_eq!(seconds_at(&reloaded, 3.0), seconds);
        }
    }
}
