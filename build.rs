//! Writes a typed function for each English message. `src/ui/messages.rs` includes them.

use messages::{English, Fault, languages, rust_source};
use std::path::Path;

fn write() -> Result<(), Fault> {
    let root = Path::new(".");
    let source = rust_source(&English::read(root)?, &languages(root)?);
    let folder = std::env::var("OUT_DIR").map_err(|error| error.to_string())?;
    std::fs::write(Path::new(&folder).join("messages.rs"), source)
        .map_err(|error| error.to_string())
}

fn main() {
    for path in [
        "locales/en",
        "locales/languages.json",
        "www/course.json",
        "www/examples",
        "www/exercises",
    ] {
        println!("cargo::rerun-if-changed={path}");
    }
    if let Err(fault) = write() {
        println!("cargo::error={fault}");
    }
}
