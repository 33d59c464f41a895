//! What `show` draws.

use super::attempts::ready;
use super::open;
use crate::ui::pages::CATALOG;
use crate::ui::shell::view::view;
use crate::ui::testing::{Device, FakeHost, Texts, draw};
use crate::web::host::Host;
use std::rc::Rc;

/// The names of the parts that are drawn, by something that only each of them has.
fn drawn(example: &str, show: &str) -> String {
    let mut host = FakeHost::site(&Device::default(), &Texts::default());
    host.attributes.show = Some(show.to_owned());
    let html = draw(view(&open(Host(Rc::new(host)), &CATALOG, &ready(example))));
    let signs = [
        ("header", ">Share<"),
        ("advice", "class=\"headline\""),
        ("table", "role=\"grid\""),
        ("chances", "class=\"chance\""),
        ("strategies", "class=\"picks\""),
        ("tools", ">What if<"),
        ("text", "class=\"situation\""),
        ("controls", "type=\"range\""),
        ("picture", "class=\"chart"),
    ];
    let found = signs.into_iter().filter(|(_, sign)| html.contains(sign));
    Vec::from_iter(found.map(|(name, _)| name)).join(" ")
}

#[test]
fn every_choice_of_a_pages_parts_draws_just_those() {
    for (example, parts) in [
        (
            "flats",
            &[
                "header",
                "advice",
                "table",
                "chances",
                "strategies",
                "tools",
            ][..],
        ),
        (
            "drift-diffusion",
            &["header", "text", "controls", "picture"],
        ),
    ] {
        for bits in 2..1 << parts.len() {
            let chosen = (0..parts.len()).filter(|place| bits >> place & 1 == 1);
            let show = Vec::from_iter(chosen.map(|place| parts[place])).join(" ");
            assert_eq!(drawn(example, &show), show);
        }
    }
}

#[test]
fn names_may_be_written_loosely_and_a_page_with_none_of_them_keeps_its_own_parts() {
    assert_eq!(drawn("flats", " Table,ADVICE  tabel"), "advice table");
    assert_eq!(
        drawn("drift-diffusion", "advice table"),
        "text controls picture"
    );
    assert_eq!(drawn("drift-diffusion", ""), "header text controls picture");
}
