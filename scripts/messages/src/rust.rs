//! A module for each English file, with a typed function for each message.

use crate::Language;
use crate::english::{Argument, EXAMPLES, English, Message};

/// The element says these itself, when the program cannot start.
const ELEMENT: &str = "element";

/// `scripts/lib/messages.js` looks for these in each piece of the program, to learn which messages it needs.
fn mark(number: usize) -> String {
    format!("\"¶{number};\"")
}

fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}

fn function(number: usize, message: &Message) -> String {
    let (name, mark) = (identifier(&message.key), mark(number));
    if message.arguments.is_empty() && !message.uses.has_emphasis {
        return format!("pub fn {name}() -> &'static str {{ speech::text({mark}) }}\n");
    }
    let each = |write: fn(&Argument, String) -> String| {
        let all = message.arguments.iter();
        all.map(|argument| write(argument, identifier(&argument.name)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let parameters = each(|argument, name| match argument.is_count {
        true => format!("{name}: usize"),
        false => format!("{name}: impl AsRef<str>"),
    });
    let values = each(|argument, name| match argument.is_count {
        true => format!("speech::Argument::Count({name})"),
        false => format!("speech::Argument::Text({name}.as_ref())"),
    });
    let (kind, call) = match message.uses.has_emphasis {
        true => ("speech::Emphasised", "emphasised"),
        false => ("String", "format"),
    };
    format!("pub fn {name}({parameters}) -> {kind} {{ speech::{call}({mark}, &[{values}]) }}\n")
}

pub fn rust_source(english: &English, languages: &[Language]) -> String {
    let numbered: Vec<_> = english.messages.iter().enumerate().collect();
    let mut source = String::new();
    for file in numbered.chunk_by(|one, other| one.1.file == other.1.file) {
        let name = file[0].1.file.as_str();
        if ![EXAMPLES, ELEMENT].contains(&name) {
            source += &format!("pub mod {} {{\nuse super::speech;\n", identifier(name));
            source.extend(
                file.iter()
                    .map(|(number, message)| function(*number, message)),
            );
            source += "}\n";
        }
    }
    source += "macro_rules! document {\n";
    for (index, document) in english.documents.iter().enumerate() {
        let (folder, file) = document
            .path
            .rsplit_once('/')
            .unwrap_or(("", &document.path));
        source += &format!(
            "({folder:?}, {:?}) => {{ $crate::ui::language::speech::text({}) }};\n",
            file.split('.').next().unwrap_or(file),
            mark(numbered.len() + index)
        );
    }
    source += "}\npub(crate) use document;\npub const LANGUAGES: &[Language] = &[\n";
    source.extend(languages.iter().map(|language| {
        let Language { code, name, has_decimal_comma } = language;
        format!("Language {{ code: {code:?}, name: {name:?}, has_decimal_comma: {has_decimal_comma} }},\n")
    }));
    source + "];\n"
}
