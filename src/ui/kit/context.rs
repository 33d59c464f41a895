//! What a panel of the full download draws with: worker jobs, state that is only on screen, and results
//! that offer themselves for export. A panel is then one function from its state to its picture.

mod cases;
mod jobs;
mod results;

use super::controls::{disclosure, group, panel};
use super::format::Numbers;
use super::state::{Export, PageProps};
use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use yew::prelude::*;

pub use cases::{CaseSource, Data};
pub use jobs::Order;
pub(crate) use results::row;

/// `name` tells its exports from those of the page's other desks.
pub fn desk(
    name: &'static str,
    page: &PageProps,
    numbers: Numbers,
    draw: Rc<dyn Fn(&Desk) -> Html>,
) -> Html {
    html! { <DeskView key={name} {name} page={page.clone()} {numbers} {draw} /> }
}

/// One drawing.
pub struct Desk {
    pub page: PageProps,
    pub numbers: Numbers,
    memory: Rc<Memory>,
    redraw: Callback<()>,
    exports: RefCell<Vec<Export>>,
}

/// What lasts from one drawing to the next.
#[derive(Default)]
struct Memory {
    locals: RefCell<BTreeMap<TypeId, Rc<dyn Any>>>,
    slots: RefCell<BTreeMap<&'static str, jobs::Slot>>,
    /// The selector of what takes the focus after the next drawing.
    focus: Cell<Option<&'static str>>,
}

impl Memory {
    fn local<T: Default + 'static>(&self) -> Rc<T> {
        let mut locals = self.locals.borrow_mut();
        let local = locals
            .entry(TypeId::of::<T>())
            .or_insert_with(|| Rc::new(T::default()));
        local
            .clone()
            .downcast()
            .expect("a local is kept under its own type")
    }
}

/// The titles of the open folds.
#[derive(Clone, Default)]
struct Folds(Vec<String>);

impl Desk {
    /// The desk's one value of this type, which is neither saved nor undone.
    pub fn local<T: Default + 'static>(&self) -> Rc<T> {
        self.memory.local()
    }

    pub fn update<T: Clone + Default + 'static, Event: 'static>(
        &self,
        change: impl Fn(&mut T, Event) + 'static,
    ) -> Callback<Event> {
        let memory = self.memory.clone();
        self.redraw.reform(move |event| {
            let mut local = (*memory.local::<T>()).clone();
            change(&mut local, event);
            memory
                .locals
                .borrow_mut()
                .insert(TypeId::of::<T>(), Rc::new(local));
        })
    }

    /// Does the work only if the key has changed. There is one such result of each type.
    pub fn remembered<T: 'static>(&self, key: String, work: impl FnOnce() -> T) -> Rc<T> {
        let last = self.local::<RefCell<Option<(String, Rc<T>)>>>();
        let (key, result) = last
            .take()
            .filter(|last| last.0 == key)
            .unwrap_or_else(|| (key, Rc::new(work())));
        last.replace(Some((key, result.clone())));
        result
    }

    /// The same callback, for a control that is about to vanish. The first of the selectors that has a match takes the focus.
    pub fn then_focus<Event: 'static>(
        &self,
        selector: &'static str,
        callback: Callback<Event>,
    ) -> Callback<Event> {
        let (memory, redraw) = (self.memory.clone(), self.redraw.clone());
        Callback::from(move |event| {
            callback.emit(event);
            memory.focus.set(Some(selector));
            redraw.emit(());
        })
    }

    /// A button that opens and closes something, and whether that is open.
    fn opener(&self, class: &'static str, text: &str, key: &str) -> (Html, bool) {
        let (key, folds) = (key.to_owned(), self.local::<Folds>());
        let is_open = folds.0.contains(&key);
        let toggle = self.update(move |folds: &mut Folds, _| match is_open {
            true => folds.0.retain(|other| *other != key),
            false => folds.0.push(key.clone()),
        });
        (disclosure(class, text, is_open, toggle), is_open)
    }

    /// A section that is drawn only while it is open.
    pub fn fold(&self, title: &str, content: impl FnOnce() -> Vec<Html>) -> Html {
        let (opener, is_open) = self.opener("fold-head", title, title);
        let content = if is_open {
            panel("panel", content())
        } else {
            Html::default()
        };
        group(
            "section",
            "fold",
            vec![group("h3", "", vec![opener]), content],
        )
    }
}

#[derive(Properties)]
struct Props {
    name: &'static str,
    page: PageProps,
    numbers: Numbers,
    draw: Rc<dyn Fn(&Desk) -> Html>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.draw, &other.draw)
    }
}

struct DeskView(Rc<Memory>);

impl Component for DeskView {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(Rc::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props {
            name,
            page,
            numbers,
            draw,
        } = context.props();
        self.0
            .slots
            .borrow_mut()
            .values_mut()
            .for_each(jobs::Slot::forget_order);
        let desk = Desk {
            page: page.clone(),
            numbers: *numbers,
            memory: self.0.clone(),
            redraw: context.link().callback(|()| ()),
            exports: RefCell::default(),
        };
        let picture = draw(&desk);
        let exports = desk.exports.into_inner();
        page.exports.offer(name, Box::new(move || exports.clone()));
        picture
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // Where several match, the first in the list is the last to take it.
        for selector in self
            .0
            .focus
            .take()
            .into_iter()
            .flat_map(|selectors| selectors.rsplit(','))
        {
            crate::web::dom::focus(&context.props().page.host, selector);
        }
        jobs::follow_orders(
            &self.0,
            &context.props().page.host,
            &context.link().callback(|()| ()),
        );
    }

    fn destroy(&mut self, context: &Context<Self>) {
        // The last drawings hold callbacks that hold the memory, so it would otherwise never be freed.
        drop((self.0.slots.take(), self.0.locals.take()));
        context
            .props()
            .page
            .exports
            .offer(context.props().name, Box::new(Vec::new));
    }
}
