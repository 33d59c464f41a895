use super::{at, home_of, open, rename};
use crate::ui::pages::{EVERYTHING, FIRST_DOWNLOAD};
use crate::ui::shell::start;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::Change;
use crate::ui::testing::{Device, FakeHost, Texts, draw};
use crate::web::host::{Content, Host};
use std::rc::Rc;
use yew::Callback;

#[test]
fn the_screen_the_history_and_the_saved_work_are_the_same_after_the_swap() {
    let fake = Rc::new(FakeHost::site(&Device::default(), &Texts::default()));
    let mut first = open(
        Host(fake.clone()),
        &FIRST_DOWNLOAD,
        &at(Content::Example("task-a".to_owned())),
    );
    for title in ["One", "Two", "Three"] {
        rename(&mut first, title);
    }
    first.update(Message::Page(Change::Undo));
    first.update(Message::Show(Some(Overlay::Share)));
    first.update(Message::Show(Some(Overlay::Share)));
    assert_eq!((first.overlay, fake.loads_asked_for.get()), (None, 1));

    let mut full = Shell::take_over(
        Host(fake.clone()),
        &EVERYTHING,
        Callback::noop(),
        &first.hand_over(),
        false,
    )
    .unwrap();
    assert_eq!(draw(view(&full)), draw(view(&first)));
    full.update(Message::Loaded);
    assert_eq!(full.overlay, Some(Overlay::Share));
    full.update(Message::Redo);
    assert_eq!(full.work.title, "Three");
    (0..3).for_each(|_| full.update(Message::Page(Change::Undo)));
    assert_eq!(
        (full.work.title.as_str(), fake.device.storage.borrow().len()),
        ("Task A", 1)
    );
}

#[test]
fn the_first_download_leaves_another_pages_example_and_the_storage_alone() {
    let (device, tab) = (Device::default(), Texts::default());
    let host = || Host(Rc::new(FakeHost::site(&device, &tab)));
    rename(
        &mut open(host(), &FIRST_DOWNLOAD, &home_of("table")),
        "My table",
    );
    let cab = at(Content::Example("taxi-cab".to_owned()));
    assert!(start::open(&host(), &FIRST_DOWNLOAD, &cab).is_none());
    rename(&mut open(host(), &EVERYTHING, &cab), "My cab");
    assert_eq!(
        open(host(), &FIRST_DOWNLOAD, &home_of("table")).work.title,
        "My table"
    );
    assert_eq!(open(host(), &EVERYTHING, &cab).work.title, "My cab");
}
