use super::{at, home_of, open, rename};
use crate::ui::pages::CATALOG;
use crate::ui::shell::start;
use crate::ui::shell::state::{Message, Overlay};
use crate::ui::shell::view::view;
use crate::ui::state::{Change, Work};
use crate::ui::testing::{Device, FakeHost, Texts, draw};
use crate::web::host::{Content, Host, Start};
use crate::web::piece::ABSENT;
use std::rc::Rc;

fn site() -> Rc<FakeHost> {
    Rc::new(FakeHost::site(&Device::default(), &Texts::default()))
}

#[test]
fn a_dialog_whose_piece_fails_says_so_and_opens_at_the_next_try() {
    ABSENT.set(vec!["share"]);
    let host = site();
    let mut shell = open(Host(host.clone()), &CATALOG, &home_of("table"));
    rename(&mut shell, "Mine");
    shell.update(Message::Show(Some(Overlay::Share)));
    for _ in 0..2 {
        let html = draw(view(&shell));
        assert!(html.contains("Loading…") && !html.contains("<dialog"));
    }

    host.end_fetch("share", Some("no network"));
    let html = draw(view(&shell));
    assert!(html.contains("(no network)") && html.contains("Try again"));
    assert!(host.fetches.borrow().is_empty());

    shell.pieces.try_again();
    assert!(!draw(view(&shell)).contains("no network"));
    host.end_fetch("share", None);
    let html = draw(view(&shell));
    assert!(html.contains("QR code") && html.contains("Mine") && !html.contains("Loading…"));
}

#[test]
fn a_start_names_the_pieces_that_it_lacks_and_stores_nothing() {
    let exercise = Work::read(&CATALOG, CATALOG.exercises()[0].json()).unwrap();
    let cab = CATALOG.pages().flat_map(|page| page.examples);
    let cab = cab.into_iter().find(|example| example.id == "taxi-cab");
    let cab = cab.unwrap().read().to_link();
    ABSENT.set(vec!["bayes", "trees", "classroom"]);
    let host = site();
    let missing = |start: Start| start::open(&Host(host.clone()), &CATALOG, &start).err();
    let link = |link: String| at(Content::Link(link));
    assert_eq!(missing(home_of("bayes")), Some(vec!["bayes"]));
    assert_eq!(missing(link(cab)), Some(vec!["bayes"]));
    assert_eq!(
        missing(link(exercise.document().to_link())),
        Some(vec!["classroom"])
    );
    assert_eq!(
        missing(home_of("class")),
        Some(vec!["trees", "bayes", "classroom"])
    );
    assert!(host.device.storage.borrow().is_empty() && host.tab.borrow().is_empty());
    assert_eq!(missing(home_of("table")), None);
    assert_eq!(missing(home_of("course")), Some(vec!["classroom"]));
    // The course fetches the page of each step only on getting there.
    ABSENT.set(vec!["bayes", "trees"]);
    assert_eq!(missing(home_of("course")), None);
}

#[test]
fn an_exercise_that_is_opened_shows_nothing_of_itself_until_the_classroom_is_here() {
    let Some(Content::File(exercise)) = super::attempts::one_page("two-phone-calls").content else {
        unreachable!()
    };
    ABSENT.set(vec!["classroom"]);
    let host = site();
    let mut shell = open(Host(host.clone()), &CATALOG, &home_of("table"));
    shell.update(Message::Page(Change::Open(exercise)));
    assert!(!draw(view(&shell)).contains("class=\"page\"") && !shell.can_share());
    host.end_fetch("classroom", None);
    shell.update(Message::Pieces);
    assert!(draw(view(&shell)).contains("class=\"page\"") && shell.attempting.is_some());
}

#[test]
fn renaming_a_draft_waits_for_the_classroom_but_not_once_the_user_has_gone_on() {
    let mut shell = open(Host(site()), &CATALOG, &home_of("table"));
    shell.work.lesson.draft = true;
    ABSENT.set(vec!["classroom"]);
    shell.update(Message::Show(Some(Overlay::Title)));
    assert!(!draw(view(&shell)).contains("<dialog"));
    shell.update(Message::WentOn);
    assert_eq!(shell.overlay, None);
}
