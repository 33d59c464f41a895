//! Worker jobs, asked for by drawing their results.
//!
//! A drawing names the result that it wants. Until that is here, the last drawing of it stays, dimmed.
//! So a view only ever meets the result of its present state.

use super::{Data, Desk, Memory};
use crate::api::{from_stored_json, to_json};
use crate::ui::controls::{button, group, line, panel};
use crate::ui::words;
use crate::web::host::Host;
use crate::web::job::{Job, Report};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Order {
    call: &'static str,
    request: String,
    data: Option<Data>,
}

impl Order {
    pub fn new(call: &'static str, request: &impl Serialize) -> Self {
        Self {
            call,
            request: to_json(request),
            data: None,
        }
    }

    pub fn on(self, data: Data) -> Self {
        Self {
            data: Some(data),
            ..self
        }
    }
}

#[derive(Default)]
pub struct Slot {
    wanted: Option<Order>,
    running: Option<Running>,
    /// The result in JSON, or why there is none.
    ended: Option<(Order, Result<String, String>)>,
    parsed: Option<Rc<dyn Any>>,
    last_drawing: Html,
}

struct Running {
    order: Order,
    /// `None` until the job has lasted long enough to report.
    progress: Option<f64>,
    _job: Job,
}

impl Slot {
    pub fn forget_order(&mut self) {
        self.wanted = None;
    }

    fn is_waiting(&self) -> bool {
        self.wanted.is_some() && self.ended.as_ref().map(|ended| &ended.0) != self.wanted.as_ref()
    }

    fn end(&mut self, outcome: Result<String, String>) {
        if let Some(running) = self.running.take() {
            (self.ended, self.parsed) = (Some((running.order, outcome)), None);
        }
    }

    /// `None` while it is awaited.
    fn result<T: DeserializeOwned + 'static>(&mut self) -> Option<Result<Rc<T>, String>> {
        let (_, outcome) = self.ended.as_ref().filter(|_| !self.is_waiting())?;
        if let Some(parsed) = self
            .parsed
            .clone()
            .and_then(|parsed| parsed.downcast().ok())
        {
            return Some(Ok(parsed));
        }
        let read = |json: &String| {
            from_stored_json::<T>(json)
                .map(Rc::new)
                .map_err(|error| error.to_string())
        };
        let result = outcome.as_ref().map_err(String::clone).and_then(read);
        self.parsed = result.clone().ok().map(|parsed| parsed as Rc<dyn Any>);
        Some(result)
    }
}

/// Starts the jobs that the last drawing asked for, and ends those that it no longer wants.
pub(super) fn follow_orders(memory: &Rc<Memory>, host: &Host, redraw: &Callback<()>) {
    for (&name, slot) in memory.slots.borrow_mut().iter_mut() {
        // A brief job may finish, since ending it also ends its warm worker.
        if slot.running.as_ref().is_some_and(|running| {
            Some(&running.order) != slot.wanted.as_ref()
                && (running.progress.is_some() || !slot.is_waiting())
        }) {
            slot.running = None;
        }
        let Some(order) = slot
            .wanted
            .clone()
            .filter(|_| slot.is_waiting() && slot.running.is_none())
        else {
            continue;
        };
        let (memory, redraw) = (Rc::downgrade(memory), redraw.clone());
        let hear = move |report: Report| {
            if let Some(slot) = memory
                .upgrade()
                .as_ref()
                .map(|memory| memory.slots.borrow_mut())
                .as_mut()
                .and_then(|slots| slots.get_mut(name))
            {
                match report {
                    Report::Progress(share) => slot
                        .running
                        .iter_mut()
                        .for_each(|running| running.progress = Some(share)),
                    Report::Done(json) => slot.end(Ok(json)),
                    Report::Failed(reason) => slot.end(Err(words::refusal(&reason))),
                }
            }
            redraw.emit(());
        };
        let job = Job::start(
            host,
            order.call,
            &order.request,
            order.data.as_ref().map(Data::blob).as_ref(),
            Box::new(hear),
        );
        slot.running = Some(Running {
            order,
            progress: None,
            _job: job,
        });
    }
}

impl Desk {
    /// Draws the result of a call, once a worker has it. `name` is this place's own.
    pub fn computed<T: DeserializeOwned + 'static>(
        &self,
        name: &'static str,
        order: Order,
        draw: impl FnOnce(&Rc<T>) -> Vec<Html>,
    ) -> Html {
        let (status, result) = self.awaited(name, order);
        result.map_or(status, |result| {
            self.show(name, Html::default(), panel("panel", draw(&result)), false)
        })
    }

    /// The result of a call, or else what to show in its place: its progress, or why it failed.
    pub fn awaited<T: DeserializeOwned + 'static>(
        &self,
        name: &'static str,
        order: Order,
    ) -> (Html, Option<Rc<T>>) {
        let result = self.with_slot(name, |slot| {
            slot.wanted = Some(order);
            slot.result::<T>()
        });
        match result {
            Some(Ok(result)) => (Html::default(), Some(result)),
            Some(Err(reason)) => (self.status(name, Some(&reason)), None),
            None => (self.status(name, None), None),
        }
    }

    fn status(&self, name: &'static str, failure: Option<&str>) -> Html {
        let on = |change: fn(&mut Slot)| {
            let memory = self.memory.clone();
            self.redraw.reform(move |_| {
                memory
                    .slots
                    .borrow_mut()
                    .get_mut(name)
                    .into_iter()
                    .for_each(change)
            })
        };
        if let Some(reason) = failure {
            let retry = button("", words::TRY_AGAIN, on(|slot| slot.ended = None));
            return self.show(
                name,
                html! { <div role="alert">{ line("hint problem", reason, vec![retry]) }</div> },
                Html::default(),
                false,
            );
        }
        let (progress, drawing) = self.with_slot(name, |slot| {
            (
                slot.running.as_ref().and_then(|running| running.progress),
                slot.last_drawing.clone(),
            )
        });
        let cancel = button(
            "",
            words::CANCEL,
            on(|slot| slot.end(Err(words::STOPPED.to_owned()))),
        );
        let bar = html! { <progress aria-label={words::WORKING} max="100" value={progress.map(|share| ((share * 100.0) as usize).to_string())} /> };
        self.show(
            name,
            group("div", "waiting", vec![bar, cancel]),
            drawing,
            true,
        )
    }

    fn show(&self, name: &'static str, status: Html, drawing: Html, is_busy: bool) -> Html {
        self.with_slot(name, |slot| slot.last_drawing = drawing.clone());
        html! { <div class="computed" aria-busy={is_busy.then_some("true")}>{ status }{ drawing }</div> }
    }

    fn with_slot<T>(&self, name: &'static str, work: impl FnOnce(&mut Slot) -> T) -> T {
        work(self.memory.slots.borrow_mut().entry(name).or_default())
    }
}
