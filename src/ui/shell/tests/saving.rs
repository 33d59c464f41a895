use super::{at, home_of, open, rename, sample};
use crate::document::{Document, Location, PageId, saved_work};
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Shell};
use crate::ui::state::Change;
use crate::ui::state::Pick;
use crate::ui::testing::{Device, FakeHost, Texts, seeded};
use crate::web::host::{Content, Host, Start};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const STATE: &str =
    r#"{"scenario":{"options":["A","B"],"cues":[{"name":"x"}],"values":[[1.0],[null]]}}"#;

/// Each link's work can be told by its note, which no edit here changes.
fn link(number: usize) -> Start {
    let mut document = Document::new(PageId::Table, "Unedited", STATE.to_owned());
    document.note = format!("link {number}");
    at(Content::Link(document.to_link()))
}

struct Tab {
    host: Rc<FakeHost>,
    start: Start,
    shell: Shell,
    /// For each step that can be undone, and redone: whether it stays within one piece of work.
    past: Vec<bool>,
    future: Vec<bool>,
}

impl Tab {
    fn new(device: &Device, storage: &Texts, start: Start) -> Self {
        let host = Rc::new(FakeHost::site(device, storage));
        Self {
            shell: open(Host(host.clone()), &CATALOG, &start),
            host,
            start,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    fn go(&mut self, start: Start) {
        *self = Self::new(&self.host.device, &self.host.tab, start);
    }

    /// The address bar follows the work.
    fn reload(&mut self) {
        self.go(if self.host.is_at_address.get() {
            self.start.clone()
        } else {
            home_of(self.shell.work.page.about.id.into_str())
        });
    }

    fn title(&self) -> String {
        self.shell.work.title.clone()
    }

    fn took_step(&mut self, is_an_edit: bool) {
        self.past.push(is_an_edit);
        self.future.clear();
    }
}

/// What the user has a right to expect. It knows work only by its title, which each edit makes new.
#[derive(Default)]
struct Expected {
    kept: BTreeSet<String>,
    deleted: BTreeSet<String>,
    /// By a link's note, the title under which its work was last changed or opened.
    newest: BTreeMap<String, String>,
}

impl Expected {
    /// A tab has moved to what it now shows. `replaced` is the version of the same work that this takes the place of.
    fn saved(&mut self, tab: &Tab, replaced: Option<String>) {
        self.kept.retain(|title| Some(title) != replaced.as_ref());
        self.kept
            .extend(Some(tab.title()).filter(|title| title.starts_with("edit")));
        self.newest.insert(tab.shell.work.note.clone(), tab.title());
    }
}

/// A tab that is frozen in the background hears nothing of the others.
fn walk(seed: u32, are_tabs_awake: bool) {
    let (mut below, device, mut expected) = (seeded(seed), Device::default(), Expected::default());
    let mut tabs = vec![Tab::new(&device, &Texts::default(), home_of("table"))];
    for step in 0..60 {
        let (place, index) = (format!("seed {seed}, step {step}"), below(tabs.len()));
        let tab = &mut tabs[index];
        let (before, listed) = (tab.title(), tab.shell.workspace.list(&*tab.host));
        let picked = (!listed.is_empty()).then(|| listed[below(listed.len())].clone());
        match (below(15), picked) {
            (0..=3, _) => {
                rename(&mut tab.shell, &format!("edit {step}"));
                tab.took_step(true);
                expected.saved(tab, Some(before));
            }
            (4 | 5, _) if !tab.past.is_empty() => {
                tab.shell.update(Message::Page(Change::Undo));
                tab.future.extend(tab.past.pop());
                expected.saved(tab, tab.future.last().unwrap().then_some(before));
            }
            (6, _) if !tab.future.is_empty() => {
                tab.shell.update(Message::Redo);
                tab.past.extend(tab.future.pop());
                expected.saved(tab, tab.past.last().unwrap().then_some(before));
            }
            (7, _) => {
                let is_reset = below(2) == 0 && tab.shell.original.is_some();
                tab.shell.update(if is_reset {
                    Message::Reset
                } else {
                    Message::Pick(Pick::Example(tab.shell.work.page.examples[1].json()))
                });
                tab.took_step(false);
                expected.saved(tab, None);
            }
            (8, Some((saved, false))) => {
                tab.shell.update(Message::Pick(Pick::Saved(saved.id)));
                assert_eq!(tab.title(), saved.title, "{place}");
                tab.took_step(false);
                expected.saved(tab, None);
            }
            (9, Some((saved, false))) => {
                tab.shell.update(Message::Pick(Pick::Delete(saved.id)));
                expected.kept.remove(&saved.title);
                expected.deleted.insert(saved.title);
            }
            (8..=10, Some((saved, is_deleted))) => {
                tab.shell.update(Message::Pick(Pick::Restore(saved.id)));
                expected.kept.extend(
                    Some(saved.title).filter(|title| is_deleted && title.starts_with("edit")),
                );
            }
            (11, _) => {
                tab.reload();
                if are_tabs_awake
                    && before.starts_with("edit")
                    && !expected.deleted.contains(&before)
                {
                    assert_eq!(tab.title(), before, "{place}: a reload shows other work");
                }
            }
            (12, _) => tab.go([
                home_of("table"),
                home_of("bayes"),
                at(Content::Example("taxi-cab".to_owned())),
            ][below(3)]
            .clone()),
            (action @ (13 | 14), _) => {
                let (number, is_new_tab) = (below(2), action == 14);
                match is_new_tab {
                    true => tabs.push(Tab::new(&device, &Texts::default(), link(number))),
                    false => tab.go(link(number)),
                }
                let (tab, note) = (
                    &tabs[if is_new_tab { tabs.len() - 1 } else { index }],
                    format!("link {number}"),
                );
                assert_eq!(
                    tab.shell.work.note, note,
                    "{place}: a link opens other work"
                );
                if let Some(newest) = expected
                    .newest
                    .get(&note)
                    .filter(|_| is_new_tab && expected.deleted.is_empty())
                {
                    assert_eq!(tab.title(), *newest, "{place}: a link opens older work");
                }
                tabs.drain(..tabs.len().saturating_sub(3));
            }
            _ => {}
        }
        for tab in tabs.iter_mut().filter(|_| are_tabs_awake) {
            tab.shell.update(Message::Refresh);
        }
        let saved = [PageId::Table, PageId::Bayes]
            .into_iter()
            .flat_map(|page| saved_work(&*tabs[0].host, page));
        let titles: BTreeSet<String> = saved.map(|saved| saved.title).collect();
        assert_eq!(
            expected.kept.difference(&titles).next(),
            None,
            "{place}: work is lost"
        );
    }
}

#[test]
fn any_sequence_leaves_each_piece_of_work_as_last_edited_and_each_link_opening_its_own() {
    let seeds = std::env::var("STORE_SEEDS").map_or(60, |count| count.parse().unwrap());
    (0..seeds).for_each(|seed| walk(seed, seed % 3 > 0));
}

#[test]
fn an_edit_brings_deleted_work_back_and_restore_does_not_undo_it() {
    let mut tab = Tab::new(&Device::default(), &Texts::default(), home_of("table"));
    rename(&mut tab.shell, "First");
    let id = tab.shell.workspace.list(&*tab.host)[0].0.id.clone();
    tab.shell.update(Message::Pick(Pick::Delete(id.clone())));
    rename(&mut tab.shell, "Second");
    tab.shell.update(Message::Pick(Pick::Restore(id)));
    tab.reload();
    assert_eq!(tab.title(), "Second");
}

#[test]
fn a_link_that_was_only_opened_is_listed_and_examples_that_were_only_looked_at_are_not_kept() {
    let mut tab = Tab::new(&Device::default(), &Texts::default(), link(0));
    for example in tab.shell.work.page.examples {
        tab.shell
            .update(Message::Pick(Pick::Example(example.json())));
    }
    let titles: Vec<String> = saved_work(&*tab.host, PageId::Table)
        .into_iter()
        .map(|saved| saved.title)
        .collect();
    assert_eq!(
        (titles, tab.host.device.storage.borrow().len()),
        (vec!["Unedited".to_owned()], 2)
    );
}

fn widget(device: &Device, widget: &str, former_widget: &str) -> Host {
    let mut host = FakeHost::site(device, &Texts::default());
    host.setting.location = Location {
        widget: widget.to_owned(),
        former_widget: former_widget.to_owned(),
        has_address_bar: false,
    };
    Host(Rc::new(host))
}

#[test]
fn two_widgets_with_one_link_keep_their_work_apart() {
    let device = Device::default();
    rename(
        &mut open(widget(&device, "first", "app"), &CATALOG, &link(0)),
        "Mine",
    );
    assert_eq!(
        open(widget(&device, "second", "app"), &CATALOG, &link(0))
            .work
            .title,
        "Unedited"
    );
    assert_eq!(
        open(widget(&device, "first", "app"), &CATALOG, &link(0))
            .work
            .title,
        "Mine"
    );
}

/// The sample is the whole storage of the first release, after some work at each of these addresses.
#[test]
fn the_first_releases_storage_opens_at_every_address_that_it_did() {
    let device = Device::default();
    device
        .storage
        .replace(serde_json::from_str(&sample("version-1.storage.json")).unwrap());
    let before = device.storage.borrow().clone();
    let shown = |former_widget: &str, start: Start, pointer: &str| {
        let shell = open(widget(&device, "any", former_widget), &CATALOG, &start);
        serde_json::from_str::<Value>(&shell.work.to_json())
            .unwrap()
            .pointer(pointer)
            .cloned()
            .unwrap_or_default()
    };
    let example = |id: &str| at(Content::Example(id.to_owned()));
    assert_eq!(
        shown("app", home_of("table"), "/state/scenario/values/0/0"),
        700.0
    );
    assert_eq!(
        shown("app", example("task-a"), "/state/scenario/values/1/0"),
        33.0
    );
    assert_eq!(
        shown(
            "app",
            at(Content::Link(sample("version-1.lesson-link.txt"))),
            "/lesson/guessed"
        ),
        "Route B"
    );
    assert_eq!(shown("app", home_of("feedback"), "/state/rounds"), 7);
    assert_eq!(
        shown(
            "/course.html#week-1",
            example("flats"),
            "/state/scenario/values/0/0"
        ),
        640.0
    );
    // That release filed an answer to the taxi cab as the table's own work.
    let cabs = saved_work(widget(&device, "any", "app").storage(), PageId::Bayes);
    assert!(cabs.len() == 1 && cabs[0].json.contains(r#""values":[80]"#));
    assert_eq!(*device.storage.borrow(), before);
}

#[test]
fn an_embedded_example_resumes_a_table_pasted_over_it_but_an_embedded_link_opens_its_own() {
    for (start, title) in [
        (at(Content::Example("blank".to_owned())), "Pasted"),
        (link(0), "Unedited"),
    ] {
        let device = Device::default();
        let mut shell = open(widget(&device, "element", ""), &CATALOG, &start);
        shell.update(Message::Page(Change::Replace(
            "Pasted".to_owned(),
            shell.work.state.clone(),
        )));
        assert_eq!(
            open(widget(&device, "element", ""), &CATALOG, &start)
                .work
                .title,
            title
        );
    }
}

#[test]
fn new_work_leaves_the_guess_behind_and_is_marked_as_open_in_the_list() {
    let mut shell = open(FakeHost::alone(), &CATALOG, &link(0));
    shell.work.lesson.guessed = Some("A".to_owned());
    shell.update(Message::Page(Change::Replace(
        "Pasted".to_owned(),
        shell.work.state.clone(),
    )));
    assert_eq!(shell.work.lesson.guessed, None);
    let listed = shell.workspace.list(shell.host.storage());
    let open_now: Vec<(&str, bool)> = listed
        .iter()
        .map(|(saved, _)| (saved.title.as_str(), shell.workspace.shows(&saved.id)))
        .collect();
    assert_eq!(open_now, [("Pasted", true), ("Unedited", false)]);
}
