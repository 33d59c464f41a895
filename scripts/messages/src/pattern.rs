//! The part of Fluent that the app uses: text, arguments, and variants for a count.

use crate::Fault;
use fluent_syntax::ast::{
    self, Expression, Identifier, InlineExpression, PatternElement, VariantKey,
};
use std::collections::BTreeSet;

pub type Pattern = ast::Pattern<String>;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Stands on either side of the words that are to stand out.
pub const EMPHASIS: &str = "**";

pub struct Written {
    pub key: String,
    pub comment: Vec<String>,
    pub pattern: Pattern,
}

/// `place` names the text in a fault.
pub fn parse(place: &str, text: &str) -> Result<Vec<Written>, Fault> {
    let resource = fluent_syntax::parser::parse(text.to_owned()).map_err(|(_, errors)| {
        let before = &text.as_bytes()[..errors[0].pos.start];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        format!("{place}, line {line}: {}", errors[0])
    })?;
    let mut messages: Vec<Written> = Vec::new();
    for entry in resource.body {
        let message = match entry {
            ast::Entry::Message(message) => message,
            ast::Entry::Term(term) => {
                return Err(format!("{place}: -{} is a term", term.id.name));
            }
            _ => continue,
        };
        let key = message.id.name;
        if messages.iter().any(|earlier| earlier.key == key) {
            return Err(format!("{place}: {key} is there twice"));
        }
        let pattern = (message.value.filter(|_| message.attributes.is_empty()))
            .ok_or(format!("{place}: {key} needs a value, and no attributes"))?;
        let comment = message.comment.map(|comment| comment.content);
        messages.push(Written {
            key,
            comment: comment.unwrap_or_default(),
            pattern,
        });
    }
    Ok(messages)
}

/// One message in Fluent.
pub fn write(key: &str, pattern: &Pattern) -> String {
    let message = ast::Message {
        id: Identifier {
            name: key.to_owned(),
        },
        value: Some(pattern.clone()),
        attributes: Vec::new(),
        comment: None,
    };
    fluent_syntax::serializer::serialize(&ast::Resource {
        body: vec![ast::Entry::Message(message)],
    })
}

pub fn of_text(text: &str) -> Pattern {
    let value = text.to_owned();
    Pattern {
        elements: vec![PatternElement::TextElement { value }],
    }
}

pub enum Part<'a> {
    Text(&'a mut String),
    /// The name of an argument that is shown.
    Shown(&'a mut String),
    /// The name of an argument that chooses a variant.
    Choosing(&'a mut String),
}

pub fn visit(pattern: &mut Pattern, meet: &mut dyn FnMut(Part)) -> Result<(), Fault> {
    for element in &mut pattern.elements {
        let expression = match element {
            PatternElement::TextElement { value } => {
                meet(Part::Text(value));
                continue;
            }
            PatternElement::Placeable { expression } => expression,
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                meet(Part::Shown(&mut id.name));
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                meet(Part::Choosing(&mut id.name));
                for variant in variants {
                    if let VariantKey::Identifier { name } = &variant.key
                        && !PLURAL_FORMS.contains(&name.as_str())
                    {
                        return Err(format!("[{name}] is no plural form"));
                    }
                    visit(&mut variant.value, meet)?;
                }
            }
            _ => return Err("only an argument or a string may stand in braces".to_owned()),
        }
    }
    Ok(())
}

/// The names of the arguments that a message uses.
#[derive(Default)]
pub struct Uses {
    pub shown: BTreeSet<String>,
    pub choosing: BTreeSet<String>,
    pub has_emphasis: bool,
}

pub fn uses(pattern: &Pattern) -> Result<Uses, Fault> {
    let mut uses = Uses::default();
    visit(&mut pattern.clone(), &mut |part| match part {
        Part::Text(text) => uses.has_emphasis |= text.contains(EMPHASIS),
        Part::Shown(name) => drop(uses.shown.insert(name.clone())),
        Part::Choosing(name) => drop(uses.choosing.insert(name.clone())),
    })?;
    Ok(uses)
}
