//! The shell's state, and what changes it.

use super::start::Opened;
use crate::classroom::Attempt;
use crate::document::{Area, Document, Lesson, Lock, PageId, Theme, WorkId, Workspace};
use crate::ui::kit::Focus;
use crate::ui::state::{
    Attempting, Catalog, Change, Exports, PageProps, Pick, Pieces, State, WidgetParts, Work,
};
use crate::ui::words;
use crate::web::host::Host;
use std::rc::Rc;
use yew::Callback;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Open,
    Title,
    Menu,
    Help,
    Share,
}

pub enum Message {
    Page(Change),
    Redo,
    Reset,
    Theme(Theme),
    Pick(Pick),
    EndPreview,
    Show(Option<Overlay>),
    CloseProblem,
    Narrow(bool),
    /// The element's attributes or the browser's storage have changed, or the network is back.
    Refresh,
    /// A piece has been asked for, has arrived or has failed to.
    Pieces,
    /// The user types or presses Escape, and so no longer waits for a dialog or another page.
    WentOn,
}

pub struct Shell {
    pub host: Host,
    pub catalog: &'static Catalog,
    pub send: Callback<Message>,
    pub workspace: Workspace,
    /// The workspace's document, read.
    pub work: Work,
    /// The student's, if the work is an exercise.
    pub attempting: Option<Attempting>,
    /// The version that was opened, in JSON, if it came from someone else.
    pub original: Option<String>,
    /// The lecturer's own workspace, while they try a lesson out.
    pub behind_preview: Option<Workspace>,
    /// The dialog from which the preview was begun.
    before_preview: Option<Overlay>,
    pub problem: Option<String>,
    pub overlay: Option<Overlay>,
    pub pieces: Pieces,
    /// The page to show once it has arrived. Until then this one stays in use.
    pub going_to: Option<PageId>,
    pub narrow: bool,
    pub exports: Exports,
    /// The key of the last message, if that was an adjustment.
    adjusting: Option<String>,
}

impl Shell {
    pub fn new(
        host: Host,
        catalog: &'static Catalog,
        send: Callback<Message>,
        opened: Opened,
        narrow: bool,
    ) -> Self {
        let Opened {
            workspace,
            work,
            original,
            problem,
        } = opened;
        let mut shell = Self {
            pieces: Pieces::new(host.clone(), send.reform(|()| Message::Pieces)),
            host,
            catalog,
            send,
            workspace,
            work,
            original,
            attempting: None,
            behind_preview: None,
            before_preview: None,
            problem,
            overlay: None,
            going_to: None,
            narrow,
            exports: Exports::default(),
            adjusting: None,
        };
        shell.follow_attempt();
        shell.tell_host();
        shell
    }

    pub fn is_previewing(&self) -> bool {
        self.behind_preview.is_some()
    }

    /// Share would give away an attempt that may be someone else's.
    pub fn can_share(&self) -> bool {
        !self.is_previewing()
            && (self.attempting.as_ref()).map_or(!self.work.is_exercise(), |attempting| {
                !attempting.is_unclaimed
            })
    }

    /// Whether a dialog has been asked for whose pieces are not all here. It wants those.
    pub fn awaits_dialog(&self) -> bool {
        let lacks_sharing = || self.pieces.lack(self.catalog.missing_within(&self.work));
        let lacks_dialogs = || self.pieces.want(&self.catalog.dialogs).is_none();
        match self.overlay {
            None => false,
            Some(Overlay::Share) => {
                self.pieces.want(&self.catalog.share).is_none() | lacks_sharing()
            }
            // A draft is given its fingerprint before it is renamed.
            Some(Overlay::Title) if self.work.lesson.draft => lacks_dialogs() | lacks_sharing(),
            Some(_) => lacks_dialogs(),
        }
    }

    /// The work, with any attempt played out on it.
    pub fn shown(&self) -> &Work {
        self.attempting
            .as_ref()
            .map_or(&self.work, |attempting| &attempting.shown)
    }

    fn theme_key(&self) -> String {
        format!("nextcue:theme of {}", self.host.setting().location.widget)
    }

    /// A theme is for the room, so the tab keeps it for other pages and examples.
    fn keep_theme(&self, theme: Theme) {
        self.host
            .write(Area::Tab, &self.theme_key(), theme.into_str());
    }

    /// The work as it shows. Without a theme of its own, it has the one that was last on show.
    fn themed_work(&self) -> Work {
        let mut work = self.work.clone();
        if work.lesson.theme == Theme::Auto {
            let kept = self.host.read(Area::Tab, &self.theme_key());
            work.lesson.theme = kept
                .and_then(|name| name.parse::<Theme>().ok())
                .unwrap_or_default();
        }
        work
    }

    /// The short course has its latest answers only as it shows.
    pub fn work_for_dialogs(&self) -> Work {
        let mut work = self.themed_work();
        if work.has_steps() {
            work.state = self.shown().state.clone();
        }
        work
    }

    /// The work's lesson, with the element's `locked` and `theme` on top.
    pub fn lesson(&self) -> Lesson {
        let (mut lesson, attributes) = (self.shown().lesson.clone(), self.host.attributes());
        lesson.theme = self.themed_work().lesson.theme;
        if let Some(locked) = attributes.locked.filter(|locked| locked != "false") {
            if lesson.draft {
                lesson = Lesson {
                    theme: lesson.theme,
                    ..Lesson::default()
                };
            }
            match locked.as_str() {
                "" | "true" | "locked" => lesson.lock.push(Lock::All),
                names => lesson.lock.extend(
                    names
                        .split([' ', ','])
                        .filter_map(|name| name.parse::<Lock>().ok()),
                ),
            }
        }
        if let Some(name) = attributes.theme {
            lesson.theme = name.parse().unwrap_or_default();
        }
        lesson
    }

    pub fn parts(&self) -> WidgetParts {
        let names = self.host.attributes().show;
        WidgetParts::named(&names.unwrap_or_default(), self.work.page.about.id)
    }

    pub fn page_props(&self, lesson: Rc<Lesson>) -> PageProps {
        PageProps {
            state: self.shown().state.clone(),
            title: self.shown().title.clone().into(),
            note: self.shown().note.clone().into(),
            lesson,
            on_change: self.send.reform(Message::Page),
            host: self.host.clone(),
            narrow: self.narrow,
            parts: self.parts(),
            is_preview: self.is_previewing(),
            attempt: self
                .attempting
                .as_ref()
                .map(|attempting| attempting.attempt.clone()),
            exports: self.exports.clone(),
            pieces: self.pieces.clone(),
        }
    }

    pub fn update(&mut self, message: Message) {
        let (host, adjusting) = (self.host.clone(), self.adjusting.take());
        let storage = host.storage();
        if matches!(message, Message::WentOn | Message::Page(_)) {
            self.overlay = self.overlay.filter(|_| !self.awaits_dialog());
            self.going_to = None;
        }
        match self.join_other_tab(message) {
            Message::Pick(_)
            | Message::Page(Change::Open(_) | Change::Replace(..) | Change::Preview(_))
                if host.is_package() =>
            {
                self.problem = Some(words::one_lesson().to_owned())
            }
            Message::Page(change) => self.change(change, adjusting),
            Message::Redo => {
                self.workspace.redo(storage);
                self.read_workspace();
            }
            Message::Reset => {
                if let Some(original) = self.original.clone() {
                    self.workspace.reset(storage, original);
                    self.read_workspace();
                }
            }
            Message::Theme(theme) => {
                let mut work = self.work.clone();
                work.lesson.theme = theme;
                self.keep_theme(theme);
                self.edit(work, false);
            }
            Message::Pick(Pick::Example(json)) => self.open(json),
            Message::Pick(Pick::Saved(id)) => self.open_saved(&id),
            Message::Pick(Pick::Delete(id)) => self.workspace.delete(storage, &id),
            Message::Pick(Pick::Restore(id)) => self.workspace.restore(storage, &id),
            Message::EndPreview => {
                if let Some(workspace) = self.behind_preview.take() {
                    (self.workspace, self.overlay) = (workspace, self.before_preview);
                    self.read_workspace();
                }
            }
            Message::Show(Some(overlay)) => {
                (self.overlay, self.going_to) = (Some(overlay), None);
                self.pieces.try_again();
            }
            // The button that opened a dialog may be gone, and the browser then has nowhere to put the focus.
            Message::Show(None) => match self.overlay.take() {
                Some(Overlay::Share) => Focus::ShareButton.take(&host),
                Some(Overlay::Menu) => Focus::MenuButton.take(&host),
                Some(Overlay::Help) => Focus::HelpButton.take(&host),
                _ => {}
            },
            Message::WentOn => {}
            Message::CloseProblem => self.problem = None,
            Message::Narrow(narrow) => self.narrow = narrow,
            Message::Refresh => {
                self.behind_preview
                    .as_mut()
                    .unwrap_or(&mut self.workspace)
                    .refresh(storage);
                self.pieces.try_again();
                self.follow_attempt();
            }
            Message::Pieces => {
                (self.pieces.edition, self.adjusting) = (self.pieces.edition + 1, adjusting);
                if self.attempting.is_none() && self.work.is_exercise() {
                    self.show(self.work.clone());
                }
                self.go_if_here();
            }
        }
    }

    /// Two tabs that collect one class have one list. An edit that was made to the older version is made to the newer.
    fn join_other_tab(&mut self, message: Message) -> Message {
        let base = self.work.state.clone();
        let own = match &message {
            Message::Page(Change::Edit(state)) => state,
            Message::Refresh | Message::Show(_) => &base,
            _ => return message,
        };
        let joined = self
            .workspace
            .changed_elsewhere(self.host.storage())
            .and_then(|saved| {
                let theirs = Work::read(self.catalog, &saved.json).ok()?;
                Some((own.joined(&base, &theirs.state)?, saved, theirs))
            });
        let Some((state, saved, theirs)) = joined else {
            return message;
        };
        self.workspace.take_on(saved);
        self.show(theirs);
        match message {
            Message::Page(_) => Message::Page(Change::Edit(state)),
            other => other,
        }
    }

    fn change(&mut self, change: Change, adjusting: Option<String>) {
        let work = self.work.clone();
        match change {
            Change::Edit(state) => self.edit_state(state, false),
            Change::Adjust(key, state) => {
                self.edit_state(state, adjusting.as_ref() == Some(&key));
                self.adjusting = Some(key);
            }
            Change::Revise(revised) => self.edit(revised, false),
            Change::Attempt(step) => {
                if let Some((classroom, attempting)) =
                    self.catalog.classroom.get().zip(self.attempting.as_mut())
                {
                    let whose = |attempt: &Attempt| (attempt.student, attempt.number);
                    let before = whose(&attempting.attempt);
                    (classroom.take)(&self.host, &work, attempting, step);
                    // Another attempt is at the lesson's own question, whatever has been tried out since.
                    let resets = whose(&attempting.attempt) != before && !attempting.is_preview;
                    match resets
                        && self
                            .original
                            .as_deref()
                            .is_some_and(|original| original != self.workspace.json())
                    {
                        true => self.update(Message::Reset),
                        false => self.tell_host(),
                    }
                }
            }
            Change::Replace(title, state) => {
                let lesson = work.lesson.for_other_work();
                self.begin(
                    Work {
                        title,
                        note: String::new(),
                        state,
                        lesson,
                        ..work
                    },
                    None,
                );
            }
            Change::Open(json) => self.open(&json),
            Change::Go(page) => {
                self.going_to = Some(page);
                self.pieces.try_again();
                self.go_if_here();
            }
            Change::Refused(reason) => self.problem = Some(reason),
            Change::Preview(shared) => {
                let own =
                    std::mem::replace(&mut self.workspace, Workspace::scratch(shared.to_json()));
                (self.behind_preview, self.before_preview) = (
                    self.behind_preview.take().or(Some(own)),
                    self.overlay.take(),
                );
                self.work = shared;
                self.follow_attempt();
            }
            Change::Undo => {
                self.workspace.undo(self.host.storage());
                self.read_workspace();
            }
        }
    }

    fn go_if_here(&mut self) {
        let Some(page) = self.going_to else { return };
        if !self.pieces.lack(self.catalog.missing_for(page)) {
            self.going_to = None;
            self.host.go(page, None);
        }
    }

    fn edit_state(&mut self, state: State, joins_last: bool) {
        let edited = match self.catalog.classroom.get().zip(self.attempting.as_mut()) {
            Some((classroom, attempting)) => {
                (classroom.edit)(&self.host, &self.work, attempting, state)
            }
            None => Some(self.work.clone().with_state(state)),
        };
        match edited {
            Some(work) => self.edit(work, joins_last),
            None => self.tell_host(),
        }
    }

    fn edit(&mut self, mut work: Work, joins_last: bool) {
        if (&work.title, &work.note) != (&self.work.title, &self.work.note) {
            self.workspace.leave_example();
        }
        // A lesson that came without its fingerprint would get another with each change.
        if let Some(attempting) = &self.attempting {
            work.lesson.id = Some(attempting.attempt.lesson);
        }
        self.workspace
            .edit(self.host.storage(), work.to_json(), joins_last);
        self.show(work);
    }

    fn begin(&mut self, work: Work, example: Option<&str>) {
        self.workspace
            .begin(self.host.storage(), work.to_json(), example);
        self.problem = None;
        self.show(work);
    }

    fn open(&mut self, json: &str) {
        let opened = match Document::read(json) {
            Ok(document) if document.opens_on() != self.work.page.about.id => {
                return self.host.go(document.opens_on(), Some(json.to_owned()));
            }
            document => document.and_then(|document| Work::open(self.catalog, document)),
        };
        match opened {
            Ok(work) if let Some(id) = work.page.example_of(json) => self.begin(work, Some(id)),
            Ok(work) => match self
                .workspace
                .saved_as(self.host.storage(), &[json, &work.to_json()])
            {
                Some(saved) => self.open_saved(&saved.id),
                None => self.begin(work, None),
            },
            Err(refusal) => self.problem = Some(words::not_opened(&refusal)),
        }
    }

    fn open_saved(&mut self, id: &WorkId) {
        let Some(saved) = self.workspace.find_saved(self.host.storage(), id) else {
            return;
        };
        let page = Document::read(&saved.json).map(|document| document.opens_on());
        if let Some(page) = page.ok().filter(|&page| page != self.work.page.about.id) {
            return self.host.go(page, Some(saved.json));
        }
        match Work::read(self.catalog, &saved.json) {
            Ok(work) => {
                self.workspace.open_saved(self.host.storage(), saved);
                self.problem = None;
                self.show(work);
            }
            Err(refusal) => self.problem = Some(words::not_opened(&refusal)),
        }
    }

    /// After the workspace has moved to another step of its history.
    fn read_workspace(&mut self) {
        match Work::read(self.catalog, self.workspace.json()) {
            Ok(work) => {
                if work.lesson.theme != self.work.lesson.theme {
                    self.keep_theme(work.lesson.theme);
                }
                self.show(work);
            }
            Err(refusal) => self.problem = Some(words::not_opened(&refusal)),
        }
    }

    fn show(&mut self, work: Work) {
        self.work = work;
        self.follow_attempt();
        self.tell_host();
    }

    fn follow_attempt(&mut self) {
        let earlier = self.attempting.take();
        if self.work.is_exercise()
            && !self.pieces.lack(self.catalog.missing_within(&self.work))
            && let Some(classroom) = self.pieces.want(&self.catalog.classroom)
        {
            let is_preview = self.is_previewing();
            self.attempting = Some((classroom.follow)(
                &self.host, &self.work, earlier, is_preview,
            ));
        }
    }

    fn tell_host(&self) {
        if self.work.lesson.theme != Theme::Auto {
            self.keep_theme(self.work.lesson.theme);
        }
        if !self.is_previewing() {
            let played = self
                .attempting
                .as_ref()
                .map(|attempting| attempting.played.as_str());
            self.host.show(
                played.unwrap_or(self.workspace.json()),
                self.work.page.about.id,
                &self.work.title,
                self.workspace.is_at_address(),
            );
        }
    }
}
