//! The work that one widget has open, its history, and all the rules of saving it.
//!
//! 1. A piece of work gets its identity and its origin when it is opened. Every step of the history names both, and
//!    each change is saved under that identity alone.
//! 2. An address opens what this tab last showed there, or else the newest work that began there.
//! 3. Work never overwrites a change that it has not seen. It moves to a new identity, and both versions stay.
//!    Only a page that can join two versions takes on the other tab's instead.
//! 4. A change to deleted work brings it back.
//! 5. A save that full storage refused is tried again whenever something is deleted.
//! 6. Opening what is saved already carries on with that, and makes no copy.

use super::history::History;
use super::store::{self, Origin};
use super::{Area, PageId, SaveStatus, Saved, Source, Storage, WorkId};
use crate::json::to_json;
use serde::{Deserialize, Serialize};

/// Which widget this is, among all that share the browser's storage.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Location {
    pub widget: String,
    /// Its name in the first release, which told fewer widgets apart.
    pub former_widget: String,
    /// Whether the widget is a whole tab, whose address can follow the work.
    pub has_address_bar: bool,
}

/// What a widget was asked to open.
#[derive(Clone, Serialize, Deserialize)]
pub struct Address {
    pub location: Location,
    pub page: PageId,
    pub source: Source,
}

impl Address {
    /// The work to carry on with. `former_source` is the name that the first release gave to the same source.
    pub fn find(&self, storage: &dyn Storage, former_source: &Source) -> Option<Saved> {
        self.of_this_tab(storage).or_else(|| {
            store::slots(storage, self.page)
                .into_iter()
                .find(|saved| {
                    saved
                        .origin
                        .as_ref()
                        .is_some_and(|Origin { widget, source }| {
                            [&self.location.widget, &self.location.former_widget].contains(&widget)
                                && [&self.source, former_source].contains(&source)
                        })
                })
                // From now on it has today's names, and so belongs to this widget alone.
                .map(|saved| Saved {
                    origin: Some(self.origin(&self.source)),
                    ..saved
                })
        })
    }

    /// What this tab last showed here.
    pub fn of_this_tab(&self, storage: &dyn Storage) -> Option<Saved> {
        store::read(
            storage,
            &WorkId(storage.read(Area::Tab, &self.tab_key(&self.source))?),
        )
    }

    /// The user's own work in this widget that is one of these documents.
    pub fn saved_as(&self, storage: &dyn Storage, documents: &[&str]) -> Option<Saved> {
        let own = Some(self.origin(&Source::Own));
        let mut saved = store::saved_work(storage, self.page).into_iter();
        saved.find(|saved| saved.origin == own && documents.contains(&saved.json.as_str()))
    }

    fn origin(&self, source: &Source) -> Origin {
        Origin {
            widget: self.location.widget.clone(),
            source: source.clone(),
        }
    }

    fn tab_key(&self, source: &Source) -> String {
        format!(
            "nextcue:{} {}",
            self.page.into_str(),
            to_json(&self.origin(source))
        )
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Identity {
    id: WorkId,
    origin: Option<Origin>,
    is_listed: bool,
    example: Option<String>,
    /// When its slot was written, as this widget last saw it.
    saved_at: Option<f64>,
    /// It shows at the address that was opened, and not at the page's plain one.
    is_at_address: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Workspace {
    /// `None` for work that is never saved.
    address: Option<Address>,
    history: History<Identity>,
    /// Deleted in this visit, and so still able to come back.
    deleted: Vec<Saved>,
    /// Of the last change.
    status: Option<SaveStatus>,
}

impl Workspace {
    /// Work that is never saved, such as a preview.
    pub fn scratch(json: String) -> Self {
        let identity = Identity {
            id: WorkId(String::new()),
            origin: None,
            is_listed: false,
            example: None,
            saved_at: None,
            is_at_address: true,
        };
        Self {
            address: None,
            history: History::new(json, identity),
            deleted: Vec::new(),
            status: None,
        }
    }

    /// New work at an address. It is saved from its first change, or at once if it `is_listed`.
    pub fn start(
        storage: &dyn Storage,
        address: Address,
        json: String,
        is_listed: bool,
        example: Option<&str>,
    ) -> Self {
        let origin = Some(address.origin(&address.source));
        let identity = Identity {
            id: WorkId::fresh(storage),
            origin,
            is_listed,
            example: example.map(str::to_owned),
            saved_at: None,
            is_at_address: true,
        };
        let mut workspace = Self {
            address: Some(address),
            history: History::new(json, identity),
            deleted: Vec::new(),
            status: None,
        };
        if is_listed {
            workspace.write(storage, storage.now());
        }
        workspace
    }

    /// Carries on with what [`Address::find`] gave.
    pub fn resume(storage: &dyn Storage, address: Address, saved: Saved) -> Self {
        let identity = Identity::of(&saved, true);
        let workspace = Self {
            address: Some(address),
            history: History::new(saved.json, identity),
            deleted: Vec::new(),
            status: None,
        };
        workspace.point_tab(storage);
        workspace
    }

    /// The document on show.
    pub fn json(&self) -> &str {
        self.history.text()
    }

    /// If not, the address bar should show the page's plain address.
    pub fn is_at_address(&self) -> bool {
        self.history.tag().is_at_address
    }

    pub fn shows(&self, id: &WorkId) -> bool {
        self.history.tag().id == *id
    }

    pub fn status(&self) -> Option<SaveStatus> {
        self.status
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// A change to the work on show. If it `joins_last`, the two are one step to undo.
    pub fn edit(&mut self, storage: &dyn Storage, json: String, joins_last: bool) {
        self.step(storage, |history| {
            let identity = Identity {
                is_listed: true,
                ..history.tag().clone()
            };
            if joins_last {
                history.undo();
            }
            history.push(json, identity);
        });
    }

    /// The work on show no longer stands for the example that it began as.
    pub fn leave_example(&mut self) {
        let id = self.history.tag().id.clone();
        self.update_steps(&id, |step| step.example = None);
    }

    /// Other work, which is the user's own. An `example`, named by its id, is not listed while they have only opened it.
    pub fn begin(&mut self, storage: &dyn Storage, json: String, example: Option<&str>) {
        // An embedded example is a place to start from, and nothing but it would open this work again.
        let source = match &self.address {
            Some(Address {
                source: example @ Source::Example(_),
                location,
                ..
            }) if !location.has_address_bar => example,
            _ => &Source::Own,
        };
        let identity = Identity {
            is_listed: example.is_none(),
            example: example.map(str::to_owned),
            ..self.fresh_identity(storage, source)
        };
        self.step(storage, |history| history.push(json, identity));
    }

    /// Begins again from what the address holds. The earlier attempt stays among the saved work.
    pub fn reset(&mut self, storage: &dyn Storage, original: String) {
        let source = self
            .address
            .as_ref()
            .map_or(Source::Own, |address| address.source.clone());
        let mut identity = self.fresh_identity(storage, &source);
        if let Source::Example(id) = source {
            identity.example = Some(id);
        }
        self.step(storage, |history| history.push(original, identity));
    }

    /// See [`Address::saved_as`].
    pub fn saved_as(&self, storage: &dyn Storage, documents: &[&str]) -> Option<Saved> {
        self.address.as_ref()?.saved_as(storage, documents)
    }

    /// The work on show, if another tab has saved it since.
    pub fn changed_elsewhere(&self, storage: &dyn Storage) -> Option<Saved> {
        let Identity { id, saved_at, .. } = self.history.tag();
        store::read(storage, id).filter(|stored| Some(stored.saved_at) != *saved_at)
    }

    /// Carries on from what [`Self::changed_elsewhere`] gave. The history ends here, since Undo would drop the other tab's change.
    pub fn take_on(&mut self, saved: Saved) {
        let identity = Identity::of(&saved, self.is_at_address());
        self.history = History::new(saved.json, identity);
    }

    pub fn open_saved(&mut self, storage: &dyn Storage, saved: Saved) {
        let Some(address) = &self.address else { return };
        let is_at_address =
            saved.origin == Some(address.origin(&address.source)) || self.keeps_address();
        let identity = Identity::of(&saved, is_at_address);
        self.notice_other_tabs(storage);
        // Earlier steps of the same work must not overwrite what another tab has since made of it.
        let parted = WorkId::fresh(storage);
        for step in self
            .history
            .tags_mut()
            .filter(|step| step.id == saved.id && step.saved_at != identity.saved_at)
        {
            (step.id, step.saved_at) = (parted.clone(), None);
        }
        self.step(storage, |history| history.push(saved.json, identity));
    }

    pub fn undo(&mut self, storage: &dyn Storage) {
        self.step(storage, History::undo);
    }

    pub fn redo(&mut self, storage: &dyn Storage) {
        self.step(storage, History::redo);
    }

    /// The page's saved work, the newest first, and whether each has been deleted in this visit.
    pub fn list(&self, storage: &dyn Storage) -> Vec<(Saved, bool)> {
        let saved = self
            .address
            .iter()
            .flat_map(|address| store::saved_work(storage, address.page));
        let mut list: Vec<(Saved, bool)> = saved.map(|saved| (saved, false)).collect();
        for deleted in &self.deleted {
            if list.iter().all(|(saved, _)| saved.id != deleted.id) {
                store::insert_by_age(&mut list, (deleted.clone(), true), |entry| entry.0.saved_at);
            }
        }
        list
    }

    pub fn find_saved(&self, storage: &dyn Storage, id: &WorkId) -> Option<Saved> {
        store::read(storage, id)
    }

    pub fn delete(&mut self, storage: &dyn Storage, id: &WorkId) {
        if let Some(saved) = store::read(storage, id) {
            self.deleted.retain(|other| other.id != *id);
            self.deleted.push(saved);
            storage.remove(&id.0);
            self.retry_refused_save(storage);
        }
    }

    /// Once there may be room. It is no change, so it neither makes the work newer nor brings it back.
    fn retry_refused_save(&mut self, storage: &dyn Storage) {
        let Identity { id, saved_at, .. } = self.history.tag();
        let is_deleted =
            self.deleted.iter().any(|saved| saved.id == *id) && store::read(storage, id).is_none();
        if let Some(time) =
            saved_at.filter(|_| self.status == Some(SaveStatus::Full) && !is_deleted)
        {
            self.status = Some(self.write(storage, time));
        }
    }

    /// After another tab has written or deleted something.
    pub fn refresh(&mut self, storage: &dyn Storage) {
        self.notice_other_tabs(storage);
        self.retry_refused_save(storage);
    }

    /// Does nothing if a change has brought the work back already.
    pub fn restore(&mut self, storage: &dyn Storage, id: &WorkId) {
        let deleted = self.deleted.iter().find(|saved| saved.id == *id);
        if let Some(saved) = deleted.filter(|_| store::read(storage, id).is_none()) {
            self.status = Some(store::write(
                storage,
                id,
                saved.origin.as_ref(),
                saved.saved_at,
                true,
                saved.example.clone(),
                &saved.json,
            ));
        }
    }

    /// If another tab has changed the work on show, this version moves to an identity of its own.
    fn notice_other_tabs(&mut self, storage: &dyn Storage) {
        let Identity { id, saved_at, .. } = self.history.tag().clone();
        let Some(stored) = self.changed_elsewhere(storage) else {
            return;
        };
        if stored.json == self.json() {
            return self.update_steps(&id, |step| step.saved_at = Some(stored.saved_at));
        }
        let parted = WorkId::fresh(storage);
        self.update_steps(&id, |step| step.id = parted.clone());
        // It keeps its age, so that a new tab opens the version that was changed last.
        self.status = Some(self.write(storage, saved_at.unwrap_or_default()));
    }

    fn keeps_address(&self) -> bool {
        self.address.as_ref().is_none_or(|address| {
            address.source == Source::Own || !address.location.has_address_bar
        })
    }

    fn fresh_identity(&self, storage: &dyn Storage, source: &Source) -> Identity {
        Identity {
            id: WorkId::fresh(storage),
            origin: self.address.as_ref().map(|address| address.origin(source)),
            is_listed: false,
            example: None,
            saved_at: None,
            is_at_address: self.keeps_address() || *source != Source::Own,
        }
    }

    /// Moves through the history, and saves where that leads.
    fn step(&mut self, storage: &dyn Storage, change: impl FnOnce(&mut History<Identity>)) {
        let Some(page) = self.address.as_ref().map(|address| address.page) else {
            return change(&mut self.history);
        };
        self.notice_other_tabs(storage);
        let before = self.history.tag().id.clone();
        change(&mut self.history);
        if self.history.tag().id != before {
            self.notice_other_tabs(storage);
        }
        let Identity {
            origin, saved_at, ..
        } = self.history.tag();
        if saved_at.is_none() {
            // Examples that were only looked at would otherwise pile up.
            let looked_at = store::slots(storage, page)
                .into_iter()
                .filter(|saved| !saved.is_listed && saved.origin == *origin);
            looked_at.for_each(|saved| storage.remove(&saved.id.0));
        }
        // Other tabs tell a change by its time, so two within a millisecond must still differ.
        let now = storage.now().max(saved_at.unwrap_or_default() + 1.0);
        self.status = Some(self.write(storage, now));
    }

    fn write(&mut self, storage: &dyn Storage, time: f64) -> SaveStatus {
        let Identity {
            id,
            origin,
            is_listed,
            example,
            ..
        } = self.history.tag().clone();
        self.update_steps(&id, |step| {
            (step.saved_at, step.is_listed) = (Some(time), is_listed)
        });
        self.point_tab(storage);
        store::write(
            storage,
            &id,
            origin.as_ref(),
            time,
            is_listed,
            example,
            self.json(),
        )
    }

    fn point_tab(&self, storage: &dyn Storage) {
        if let Some(address) = &self.address {
            let source = if self.is_at_address() {
                &address.source
            } else {
                &Source::Own
            };
            storage.write(
                Area::Tab,
                &address.tab_key(source),
                &self.history.tag().id.0,
            );
        }
    }

    fn update_steps(&mut self, id: &WorkId, update: impl FnMut(&mut Identity)) {
        self.history
            .tags_mut()
            .filter(|step| step.id == *id)
            .for_each(update);
    }
}

impl Identity {
    fn of(saved: &Saved, is_at_address: bool) -> Self {
        Self {
            id: saved.id.clone(),
            origin: saved.origin.clone(),
            is_listed: saved.is_listed,
            example: saved.example.clone(),
            saved_at: Some(saved.saved_at),
            is_at_address,
        }
    }
}
