//! What lasts from one drawing of a page or tool to the next: its jobs, and state that is only on screen.

use super::binding::ShownSettings;
use super::computed::{Place, PlaceId};
use super::{Binding, Focus};
use crate::ui::controls::{disclosure, fold, keyed, panel};
use crate::ui::format::Numbers;
use crate::ui::state::{Export, PageProps};
use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use yew::prelude::*;

/// Draws with a context of its own. `name` tells its exports from those of the page's other contexts.
pub fn with_context(
    name: &'static str,
    page: &PageProps,
    numbers: Numbers,
    draw: Rc<dyn Fn(&PageContext) -> Html>,
) -> Html {
    html! { <ContextView key={name} {name} page={page.clone()} {numbers} {draw} /> }
}

/// What one drawing can ask for and offer.
pub struct PageContext {
    pub page: PageProps,
    pub numbers: Numbers,
    pub(super) memory: Rc<Memory>,
    pub(super) redraw: Callback<()>,
    pub(super) exports: RefCell<Vec<Export>>,
    pub(super) settings: ShownSettings,
    /// Takes the files that are dropped anywhere on the page.
    pub(super) on_files: RefCell<Option<Callback<Vec<web_sys::File>>>>,
}

type Locals = BTreeMap<TypeId, Rc<dyn Any>>;

thread_local! {
    /// The lasting values of the contexts that have left the screen, by widget and by the context's name.
    static LEFT_BEHIND: RefCell<BTreeMap<(String, &'static str), Locals>> = RefCell::default();
}

#[derive(Default)]
pub(super) struct Memory {
    locals: RefCell<Locals>,
    lasting: RefCell<BTreeSet<TypeId>>,
    pub(super) places: RefCell<BTreeMap<PlaceId, Place>>,
    /// What takes the focus after the next drawing.
    focus: Cell<&'static [Focus]>,
}

impl Memory {
    fn set<T: 'static>(&self, local: T) {
        self.locals
            .borrow_mut()
            .insert(TypeId::of::<T>(), Rc::new(local));
    }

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
///
/// A title is a safe key in any language: a program never changes its language, and this is never saved or shared.
/// Two folds of one context that had the same title would only open together.
#[derive(Clone, Default)]
struct Folds(Vec<String>);

impl PageContext {
    /// The context's one value of this type, which is neither saved nor undone.
    pub fn local<T: Default + 'static>(&self) -> Rc<T> {
        self.memory.local()
    }

    /// As [`Self::local`], but it is still there after a visit to another page. It is for files that the user opened.
    pub fn lasting<T: Default + 'static>(&self) -> Rc<T> {
        self.memory.lasting.borrow_mut().insert(TypeId::of::<T>());
        self.local()
    }

    /// For a callback that needs the local value as it is by then, and not as it was drawn.
    pub fn reader<T: Default + 'static>(&self) -> impl Fn() -> Rc<T> + use<T> {
        let memory = self.memory.clone();
        move || memory.local()
    }

    pub fn update<T: Clone + Default + 'static, Event: 'static>(
        &self,
        change: impl Fn(&mut T, Event) + 'static,
    ) -> Callback<Event> {
        let memory = self.memory.clone();
        self.redraw.reform(move |event| {
            let mut local = (*memory.local::<T>()).clone();
            change(&mut local, event);
            memory.set(local);
        })
    }

    /// A part of the local value of this type, for a control to show and change.
    pub fn bind_local<T: Clone + Default + 'static, Part: Clone + 'static>(
        &self,
        value: Part,
        set: impl Fn(&mut T, Part) + 'static,
    ) -> Binding<Part> {
        let update = self.update(set);
        Binding::new(value, self.numbers, Callback::noop(), move |_, value| {
            update.emit(value);
            Ok(())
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

    /// The same callback, for a control that is about to vanish. The first of the places that is on screen takes the focus.
    pub fn then_focus<Event: 'static>(
        &self,
        places: &'static [Focus],
        callback: Callback<Event>,
    ) -> Callback<Event> {
        let (memory, redraw) = (self.memory.clone(), self.redraw.clone());
        Callback::from(move |event| {
            callback.emit(event);
            memory.focus.set(places);
            redraw.emit(());
        })
    }

    /// A button that opens and closes something, and whether that is open.
    pub fn opener(&self, class: &'static str, text: &str, key: &str) -> (Html, bool) {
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
        self.fold_held_open(title, false, content)
    }

    /// A section that is drawn even while it is closed, so that exports and the print sheet have what is in it.
    pub fn eager_fold(&self, title: &str, content: Vec<Html>) -> Html {
        self.eager_fold_held_open(title, false, content)
    }

    /// The same, but it cannot be closed while it `is_needed`.
    pub fn eager_fold_held_open(&self, title: &str, is_needed: bool, content: Vec<Html>) -> Html {
        let (opener, is_open) = self.fold_head(title, is_needed);
        fold(
            "h3",
            opener,
            html! { <div class="panel" hidden={!is_open}>{ for keyed(content) }</div> },
        )
    }

    fn fold_head(&self, title: &str, is_needed: bool) -> (Html, bool) {
        if is_needed {
            // It stays open afterwards, so that the control which was just used does not vanish.
            let mut folds = (*self.local::<Folds>()).clone();
            folds.0.retain(|other| other != title);
            folds.0.push(title.to_owned());
            self.memory.set(folds);
        }
        self.opener("fold-head", title, title)
    }

    /// As [`Self::fold`], but it cannot be closed while it `is_needed`.
    pub fn fold_held_open(
        &self,
        title: &str,
        is_needed: bool,
        content: impl FnOnce() -> Vec<Html>,
    ) -> Html {
        let (opener, is_open) = self.fold_head(title, is_needed);
        let content = if is_open {
            panel("panel", content())
        } else {
            Html::default()
        };
        fold("h3", opener, content)
    }
}

#[derive(Properties)]
struct Props {
    name: &'static str,
    page: PageProps,
    numbers: Numbers,
    draw: Rc<dyn Fn(&PageContext) -> Html>,
}

impl Props {
    fn key(&self) -> (String, &'static str) {
        (self.page.host.setting().location.widget.clone(), self.name)
    }
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.draw, &other.draw)
    }
}

struct ContextView(Rc<Memory>);

impl Component for ContextView {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let locals = LEFT_BEHIND
            .with_borrow_mut(|all| all.remove(&context.props().key()))
            .unwrap_or_default();
        Self(Rc::new(Memory {
            lasting: RefCell::new(locals.keys().copied().collect()),
            locals: RefCell::new(locals),
            ..Memory::default()
        }))
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props {
            name,
            page,
            numbers,
            draw,
        } = context.props();
        let drawing = PageContext {
            page: page.clone(),
            numbers: *numbers,
            memory: self.0.clone(),
            redraw: context.link().callback(|()| ()),
            exports: RefCell::default(),
            settings: Rc::default(),
            on_files: RefCell::default(),
        };
        let picture = draw(&drawing);
        self.0
            .places
            .borrow_mut()
            .values_mut()
            .for_each(Place::end_drawing);
        let exports = drawing.exports.into_inner();
        page.exports.offer(name, Box::new(move || exports.clone()));
        picture
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        // The last to take it keeps it.
        for place in self.0.focus.take().iter().rev() {
            place.take(&context.props().page.host);
        }
    }

    fn destroy(&mut self, context: &Context<Self>) {
        // The last drawings hold callbacks that hold the memory, so it would otherwise never be freed.
        drop(self.0.places.take());
        let (mut locals, lasting) = (self.0.locals.take(), self.0.lasting.take());
        locals.retain(|kind, _| lasting.contains(kind));
        if !locals.is_empty() {
            LEFT_BEHIND.with_borrow_mut(|all| all.insert(context.props().key(), locals));
        }
        context.props().page.exports.withdraw(context.props().name);
    }
}
