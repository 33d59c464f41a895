//! `npm run translations`, which docs/languages.md describes, and the packing for the site's build.

use messages::{English, Entry, Fault, PSEUDO_LANGUAGE, Translation, languages, root};
use serde_json::{Map, Value, json};
use std::process::ExitCode;

const USAGE: &str = "Give nothing to check every language, or \"todo de\", or \"accept de\".";

fn report(code: &str, translation: &Translation) {
    let (lacking, unused) = (translation.lacking(), translation.unused());
    println!("{code}: {} messages show in English", lacking.len());
    for message in lacking {
        println!(
            "  {} is missing, or its English has changed",
            message.name()
        );
    }
    for name in unused {
        println!("  {name} is no longer used");
    }
}

fn print_lacking(translation: &Translation) {
    for file in (translation.lacking()).chunk_by(|one, other| one.file == other.file) {
        println!("\n### {}.ftl\n", file[0].file);
        for message in file {
            print!("{}", message.source());
        }
    }
}

fn pack(translation: &Translation) -> Value {
    let entries = translation.entries().into_iter().map(|entry| match entry {
        Entry::Own(text) => json!({ "own": text }),
        Entry::English(text) => json!({ "english": text }),
        Entry::Document(text) => json!({ "document": text }),
    });
    entries.collect()
}

fn run(arguments: &[&str]) -> Result<(), Fault> {
    let root = root();
    let (english, languages) = (English::read(&root)?, languages(&root)?);
    let translation = |code| Translation::read(&root, &english, code);
    let codes = languages.iter().map(|language| language.code.as_str());
    match *arguments {
        [] => {
            for code in codes.skip(1) {
                report(code, &translation(code)?);
            }
        }
        ["todo", code] => print_lacking(&translation(code)?),
        ["accept", code] => {
            let mut translation = translation(code)?;
            translation.accept(&root)?;
            report(code, &translation);
        }
        ["pack"] => {
            let mut packs = Map::new();
            for code in codes.chain([PSEUDO_LANGUAGE]) {
                packs.insert(code.to_owned(), pack(&translation(code)?));
            }
            let names = english.messages.iter().map(|message| message.name());
            println!(
                "{}",
                json!({ "names": Value::from_iter(names), "languages": packs })
            );
        }
        _ => return Err(USAGE.to_owned()),
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("{fault}");
            ExitCode::FAILURE
        }
    }
}
