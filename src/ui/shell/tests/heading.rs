//! What the shell keeps around a page as the work changes: its title and description, and the theme.

use super::{at, home_of, open, rename};
use crate::document::Theme;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Shell};
use crate::ui::state::Change;
use crate::ui::testing::{Device, FakeHost, Texts};
use crate::web::host::{Content, Host};
use serde_json::{Value, json};
use std::rc::Rc;

fn example(id: &str) -> Shell {
    open(
        FakeHost::alone(),
        &CATALOG,
        &at(Content::Example(id.to_owned())),
    )
}

fn edit(shell: &mut Shell, pointer: &str, value: Value) {
    let mut state: Value = serde_json::from_str(&shell.work.state.to_json()).unwrap();
    *state.pointer_mut(pointer).expect(pointer) = value;
    let state = (shell.work.page.load)(&state.to_string()).unwrap();
    shell.update(Message::Page(Change::Edit(state)));
}

#[test]
fn an_examples_heading_stays_over_its_settings_and_leaves_with_its_data() {
    for (id, setting, data) in [
        (
            "study-penguins",
            ("/cases/leftOut", json!(["year"])),
            ("/cases/builtIn", json!("")),
        ),
        (
            "tree-penguins",
            ("/building/settings/seed", json!(2)),
            ("/building/cases/criterion", json!("island")),
        ),
        (
            "fbi-noblis",
            ("/variance", json!("unequal")),
            ("/table/noise/0", json!(7)),
        ),
        (
            "own-totals",
            ("/observed", json!(3)),
            ("/prior/values", json!([8, 9])),
        ),
        (
            "three-coins",
            ("/accuracy", json!(0.7)),
            ("/evidence/hypotheses/0/name", json!("Flu")),
        ),
        (
            "practice-naval",
            ("/run/setup/feedback", json!(false)),
            ("/run/setup/tasks/blocks", json!(1)),
        ),
        (
            "convoy",
            ("/priority", json!(0.2)),
            ("/world/cues/0/readings", json!([3])),
        ),
    ] {
        let mut shell = example(id);
        let heading = |shell: &Shell| (shell.work.title.clone(), shell.work.note.clone());
        let original = heading(&shell);
        edit(&mut shell, setting.0, setting.1);
        assert_eq!(heading(&shell), original);
        edit(&mut shell, data.0, data.1);
        assert_eq!(
            heading(&shell),
            ((shell.work.page.about.title)().to_owned(), String::new())
        );
        shell.update(Message::Page(Change::Undo));
        assert_eq!(heading(&shell), original);
    }
}

#[test]
fn a_title_of_ones_own_stays_over_other_data() {
    let mut shell = example("own-totals");
    rename(&mut shell, "Buses");
    edit(&mut shell, "/prior/values", json!([8, 9]));
    assert_eq!(
        (shell.work.title.as_str(), shell.work.note.as_str()),
        ("Buses", "")
    );
}

#[test]
fn a_theme_lasts_through_the_tabs_pages_until_it_is_undone_or_changed() {
    let (device, tab) = (Device::default(), Texts::default());
    let page = |name: &str| {
        let host = Host(Rc::new(FakeHost::site(&device, &tab)));
        open(host, &CATALOG, &home_of(name))
    };
    let mut table = page("table");
    table.update(Message::Theme(Theme::Dark));
    table.update(Message::Page(Change::Undo));
    assert_eq!(table.lesson().theme, Theme::Auto);
    table.update(Message::Theme(Theme::Projector));
    let mut bayes = page("bayes");
    assert_eq!(bayes.work_for_dialogs().lesson.theme, Theme::Projector);
    bayes.update(Message::Theme(Theme::Auto));
    assert_eq!(
        [bayes, page("trees")].map(|shell| shell.lesson().theme),
        [Theme::Auto; 2]
    );
}
