//! Worker jobs, asked for by drawing their results.
//!
//! A drawing asks for the result that it wants. Until that is here, the last drawing of it stays, dimmed.
//! So a view only ever meets the result of its present state.

use super::{JobRequest, JobSlot, JobState, PageContext};
use crate::api::Call;
use crate::ui::controls::{group, line, panel};
use crate::ui::refusals;
use serde::de::DeserializeOwned;
use std::panic::Location;
use std::rc::Rc;
use yew::prelude::*;

/// The line of code that asks for a result, and how often it has done so before in this drawing.
pub(super) type PlaceId = (&'static Location<'static>, usize);

/// One place on the page where a worker's result is drawn.
pub(super) struct Place {
    slot: JobSlot,
    is_drawn: bool,
    last_drawing: Html,
}

impl Place {
    /// Cancels the job, unless the drawing that has just ended asked for it.
    pub(super) fn end_drawing(&mut self) {
        if !std::mem::take(&mut self.is_drawn) {
            self.slot.release();
        }
    }
}

impl PageContext {
    /// Draws the result of a call, once a worker has it.
    #[track_caller]
    pub fn computed<C: Call<Response: DeserializeOwned>>(
        &self,
        request: JobRequest<C>,
        draw: impl FnOnce(&Rc<C::Response>) -> Vec<Html>,
    ) -> Html {
        let id = self.next_place(Location::caller());
        let (status, result) = self.awaited_at(id, request);
        result.map_or(status, |result| {
            self.show(id, Html::default(), panel("panel", draw(&result)), false)
        })
    }

    /// The result of a call, or else what to show in its place: its progress, or why it failed.
    #[track_caller]
    pub fn awaited<C: Call<Response: DeserializeOwned>>(
        &self,
        request: JobRequest<C>,
    ) -> (Html, Option<Rc<C::Response>>) {
        self.awaited_at(self.next_place(Location::caller()), request)
    }

    fn next_place(&self, caller: &'static Location<'static>) -> PlaceId {
        let is_free = |&id: &PlaceId| {
            self.with_place(id, |place| !std::mem::replace(&mut place.is_drawn, true))
        };
        let free = (0..).map(|count| (caller, count)).find(is_free);
        free.expect("a new place is free")
    }

    fn awaited_at<C: Call<Response: DeserializeOwned>>(
        &self,
        id: PlaceId,
        request: JobRequest<C>,
    ) -> (Html, Option<Rc<C::Response>>) {
        let slot = self.with_place(id, |place| place.slot.clone());
        let status = match slot.want(request) {
            JobState::Done(result) => return (Html::default(), Some(result)),
            JobState::Failed(failure) => {
                let reason = refusals::reading::failure(&failure);
                let alert = html! { <div role="alert">{ line("hint problem", &reason, vec![slot.retry()]) }</div> };
                self.show(id, alert, Html::default(), false)
            }
            JobState::Running(share) => {
                let (bar, cancel) = slot.progress(share);
                let drawing = self.with_place(id, |place| place.last_drawing.clone());
                self.show(
                    id,
                    group("div", "waiting", vec![bar, cancel]),
                    drawing,
                    true,
                )
            }
        };
        (status, None)
    }

    fn show(&self, id: PlaceId, status: Html, drawing: Html, is_busy: bool) -> Html {
        self.with_place(id, |place| place.last_drawing = drawing.clone());
        html! { <div class="computed" aria-busy={is_busy.then_some("true")}>{ status }{ drawing }</div> }
    }

    fn with_place<T>(&self, id: PlaceId, work: impl FnOnce(&mut Place) -> T) -> T {
        let mut places = self.memory.places.borrow_mut();
        work(places.entry(id).or_insert_with(|| Place {
            slot: JobSlot::new(&self.page.host, self.redraw.clone()),
            is_drawn: false,
            last_drawing: Html::default(),
        }))
    }
}
