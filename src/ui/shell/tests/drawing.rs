use super::{at, open, sample};
use crate::document::PageId;
use crate::ui::pages::CATALOG;
use crate::ui::shell::state::{Message, Overlay, Shell};
use crate::ui::shell::view::view;
use crate::ui::state::Work;
use crate::ui::testing::{FakeHost, draw, seeded};
use crate::web::host::Content;
use serde_json::{Value, json};
use strum::VariantArray;

fn sample_of(page: PageId) -> String {
    if page == PageId::Class {
        return sample("version-2.class.json");
    }
    if page == PageId::Lesson {
        return sample("version-7.lesson.json");
    }
    if page == PageId::Course {
        return sample("version-3.course.json");
    }
    sample(&format!(
        "version-1.{}.json",
        if page == PageId::Table {
            "nextcue"
        } else {
            page.into_str()
        }
    ))
}

fn drawn(shell: &Shell, name: &str) -> String {
    let html = draw(view(shell));
    let mut words = html.split(|letter: char| !letter.is_alphanumeric());
    assert_eq!(
        words.find(|word| ["NaN", "inf"].contains(word)),
        None,
        "{name}"
    );
    html
}

/// A drawing with each element on a line. A chart keeps its words, and its shapes give way to a checksum.
fn outline(html: &str) -> String {
    // A field's number depends on what other tests have drawn.
    let html = ["field-", "error-"]
        .iter()
        .fold(html.to_owned(), |html, id| {
            let parts = html
                .split(id)
                .map(|part| part.trim_start_matches(char::is_numeric));
            parts.collect::<Vec<_>>().join(id)
        });
    let mut parts = html.split("<svg");
    let start = parts.next().unwrap_or_default().to_owned();
    let short = parts.fold(start, |so_far, part| {
        let (chart, rest) = part.split_once("</svg>").unwrap();
        let words = chart.split(['<', '>']).skip(1).step_by(2);
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let sum = (chart.bytes()).fold(0_u32, |sum, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        });
        format!("{so_far}<svg {sum:08x}>{}</svg>{rest}", words.join(" | "))
    });
    short.replace("><", ">\n<").replace("\n</", "</")
}

#[test]
fn every_page_is_in_the_menu_once_and_every_example_file_is_on_a_page() {
    let pages: Vec<PageId> = CATALOG.pages().map(|page| page.about.id).collect();
    assert_eq!(pages, PageId::VARIANTS);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/examples")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut on_disk: Vec<String> = names
        .filter_map(|name| Some(name.strip_suffix(".json")?.to_owned()))
        .collect();
    let mut listed: Vec<&str> = CATALOG
        .pages()
        .flat_map(|page| page.examples)
        .map(|example| example.id)
        .collect();
    on_disk.sort();
    listed.sort();
    assert_eq!(listed, on_disk);
}

#[test]
fn every_example_is_drawn_with_its_results_and_no_refusal() {
    for (page, example) in CATALOG
        .pages()
        .flat_map(|page| page.examples.iter().map(move |example| (page, example)))
    {
        let mut document: Value = serde_json::from_str(example.json()).unwrap();
        let mut shell = open(
            FakeHost::alone(),
            &CATALOG,
            &at(Content::Example(example.id.to_owned())),
        );
        assert_eq!(
            (shell.work.page.about.id, &shell.problem),
            (page.about.id, &None),
            "{}",
            example.id
        );
        let mut html = drawn(&shell, example.id);
        let mut snapshot = outline(&html);
        if html.contains("class=\"guess") {
            document["state"]["first"] = json!({ "isRevealed": true });
            shell = open(
                FakeHost::alone(),
                &CATALOG,
                &at(Content::File(document.to_string())),
            );
            html = drawn(&shell, example.id);
            snapshot += &format!("\n\nOnce the answer shows:\n{}", outline(&html));
            assert!(
                html.contains("class=\"answer\""),
                "{} has no answer",
                example.id
            );
        }
        insta::assert_snapshot!(example.id, snapshot, example.id);
        let lead = match page.about.id {
            PageId::Table => "class=\"headline\"",
            PageId::Lesson => "class=\"editor\"",
            _ => "class=\"question\"",
        };
        assert!(
            html.contains(lead) && html.contains(document["title"].as_str().unwrap()),
            "{}",
            example.id
        );
        assert!(
            !html.contains("hint problem") && !html.contains("aria-busy"),
            "{}: {html}",
            example.id
        );
    }
}

#[test]
fn every_dialog_is_drawn_on_a_phone() {
    let mut shell = open(
        FakeHost::alone(),
        &CATALOG,
        &at(Content::Example("flats".to_owned())),
    );
    shell.update(Message::Narrow(true));
    for (overlay, text) in [
        (Overlay::Open, "Route choice"),
        (Overlay::Title, "Description"),
        (Overlay::Menu, "Signal detection"),
        (Overlay::Share, "QR code"),
        (Overlay::Help, "Option imbalance"),
    ] {
        shell.update(Message::Show(Some(overlay)));
        let html = drawn(&shell, text);
        assert!(
            html.split_once("<dialog")
                .is_some_and(|(_, dialog)| dialog.contains(text)),
            "{overlay:?}"
        );
    }
}

/// Whether all that `stored` says stands in `written` too. A page writes its defaults out as well.
fn is_kept(stored: &Value, written: &Value) -> bool {
    match (stored, written) {
        (Value::Object(stored), _) => stored
            .iter()
            .all(|(key, value)| key == "version" || is_kept(value, &written[key])),
        (Value::Array(stored), Value::Array(written)) => {
            stored.len() == written.len() && stored.iter().zip(written).all(|(a, b)| is_kept(a, b))
        }
        (Value::Number(stored), _) => stored.as_f64() == written.as_f64(),
        _ => stored == written,
    }
}

#[test]
fn each_other_pages_sample_opens_whole() {
    for &page in PageId::VARIANTS
        .iter()
        .filter(|page| **page != PageId::Table)
    {
        let written = Work::read(&CATALOG, &sample_of(page)).unwrap().to_json();
        assert!(
            is_kept(
                &serde_json::from_str(&sample_of(page)).unwrap(),
                &serde_json::from_str(&written).unwrap()
            ),
            "{page:?}"
        );
    }
}

fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| pointers(value, format!("{path}/{key}"), found)),
        Value::Array(entries) => entries
            .iter()
            .take(2)
            .enumerate()
            .for_each(|(index, value)| pointers(value, format!("{path}/{index}"), found)),
        _ => {}
    }
    found.push(path);
}

#[test]
fn a_sample_with_one_extreme_value_is_refused_or_drawn() {
    let (mut below, mut accepted) = (seeded(1), 0);
    for &page in PageId::VARIANTS {
        let (original, mut places): (Value, _) =
            (serde_json::from_str(&sample_of(page)).unwrap(), Vec::new());
        pointers(&original["state"], "/state".to_owned(), &mut places);
        for _ in 0..8 {
            let (mut document, place) = (original.clone(), &places[below(places.len())]);
            let value = document.pointer_mut(place).unwrap();
            *value = match value {
                Value::Array(entries) => json!(entries[..entries.len().min(below(2))]),
                Value::Number(_) => [
                    json!(0),
                    json!(1),
                    json!(-1),
                    json!(0.5),
                    json!(1e-300),
                    json!(1e300),
                ][below(6)]
                .clone(),
                Value::Bool(flag) => json!(!*flag),
                Value::String(_) => json!(""),
                _ => json!({}),
            };
            let shell = open(
                FakeHost::alone(),
                &CATALOG,
                &at(Content::File(document.to_string())),
            );
            match &shell.problem {
                Some(problem) => assert!(problem.contains("damaged"), "{problem}"),
                None => {
                    accepted += usize::from(
                        drawn(&shell, &format!("{page:?} {place}")).contains("class=\"page\""),
                    )
                }
            }
        }
    }
    assert!(accepted > 40, "only {accepted} reached a page");
}
