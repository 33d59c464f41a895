//! A small project of its own, with one English file and its German.

use messages::{English, Entry, Translation, rust_source};
use std::path::{Path, PathBuf};
use std::process::Command;

const ENGLISH: &str = "
undo = Undo
# (cue, left: count)
known =
    { $left ->
        [one] { $cue } lacks { $left } value.
       *[other] { $cue } lacks { $left } values.
    }
";

fn write(root: &Path, path: &str, text: &str) {
    std::fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    std::fs::write(root.join(path), text).unwrap();
}

fn project(name: &str, german: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&root).ok();
    write(&root, "locales/en/page.ftl", ENGLISH);
    write(&root, "locales/de/page.ftl", german);
    write(
        &root,
        "www/course.json",
        r#"{"Rent": 1.50, "name": "Rent", "kind": "range", "labels": ["No", "Yes"]}"#,
    );
    write(&root, "www/examples/past-flats.csv", "Rent\n900\n");
    root
}

fn accept(root: &Path) -> Result<(), String> {
    Translation::read(root, &English::read(root)?, "de")?.accept(root)
}

fn lacking(root: &Path) -> Vec<String> {
    let english = English::read(root).unwrap();
    let german = Translation::read(root, &english, "de").unwrap();
    let own = german
        .lacking()
        .into_iter()
        .filter(|message| message.file == "page");
    own.map(|message| message.key.clone()).collect()
}

fn entries(root: &Path) -> Vec<Entry> {
    let english = English::read(root).unwrap();
    Translation::read(root, &english, "de").unwrap().entries()
}

#[test]
fn a_translation_whose_arguments_differ_is_refused() {
    for (german, fault) in [
        ("Bei { $cue } fehlt etwas.", "$left is left out"),
        ("Es fehlen { $left }.", "$cue is left out"),
        (
            "{ $cue }: { $left } { $werte }",
            "$werte is not declared as an argument",
        ),
        (
            "{ $cue ->\n *[other] { $cue } { $left }\n }",
            "$cue chooses a variant, but is no count",
        ),
        (
            "{ $left ->\n *[andere] { $cue } { $left }\n }",
            "[andere] is no plural form",
        ),
        (
            "**{ $cue }**: { $left }",
            "its ** are not as in the English",
        ),
    ] {
        let root = project("arguments", &format!("known = {german}\n"));
        assert_eq!(
            accept(&root),
            Err(format!("locales/de/page.ftl: known: {fault}"))
        );
    }
}

#[test]
fn a_message_that_is_missing_or_outdated_shows_in_english_and_is_listed() {
    let root = project("outdated", "undo = Rückgängig\n");
    accept(&root).unwrap();
    assert_eq!(lacking(&root), ["known"]);
    assert_eq!(
        entries(&root)[0],
        Entry::Own("m0 = Rückgängig\n".to_owned())
    );
    assert!(matches!(entries(&root)[1], Entry::English(_)));

    write(
        &root,
        "locales/en/page.ftl",
        &ENGLISH.replace("undo =", "# A button.\nundo ="),
    );
    assert_eq!(lacking(&root), ["known"]);
    write(
        &root,
        "locales/en/page.ftl",
        &ENGLISH.replace("Undo", "Undo all"),
    );
    assert_eq!(lacking(&root), ["undo", "known"]);
    assert_eq!(
        entries(&root)[0],
        Entry::English("m0 = Undo all\n".to_owned())
    );
}

#[test]
fn only_the_texts_of_an_example_are_translated() {
    let root = project("examples", "");
    let key = English::read(&root).unwrap().messages.pop().unwrap().key;
    write(
        &root,
        "locales/de/examples.ftl",
        &format!("{key} = \"Miete\"\n"),
    );
    accept(&root).unwrap();
    let course = r#"{"Rent": 1.50, "name": "\"Miete\"", "kind": "range", "labels": ["No", "Yes"]}"#;
    assert_eq!(entries(&root)[3], Entry::Document(course.to_owned()));
}

#[test]
fn a_wrong_key_or_argument_does_not_compile() {
    let root = project("compiling", "");
    let functions = rust_source(&English::read(&root).unwrap(), &[]);
    let around = "pub struct Language;
        pub mod speech {
            pub enum Argument<'a> { Text(&'a str), Count(usize) }
            pub fn text(mark: &'static str) -> &'static str { mark }
            pub fn format(mark: &str, _: &[Argument]) -> String { mark.to_owned() }
        }";
    let compiles = |call: &str| {
        write(
            &root,
            "use.rs",
            &format!("{around} {functions} pub fn used() {{ page::{call}; }}"),
        );
        let options = [
            "--edition=2024",
            "--crate-type=lib",
            "--emit=metadata",
            "use.rs",
        ];
        let rustc = Command::new("rustc")
            .args(options)
            .current_dir(&root)
            .output();
        rustc.unwrap().status.success()
    };
    assert!(compiles(r#"known("Rent", 2)"#));
    for wrong in [
        r#"knwon("Rent", 2)"#,
        r#"known("Rent")"#,
        r#"known("Rent", "2")"#,
        "known(1.5, 2)",
    ] {
        assert!(!compiles(wrong), "{wrong}");
    }
}
