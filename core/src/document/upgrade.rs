//! Brings a stored document up to the present format version.
//!
//! To change the format, add a step to [`MIGRATIONS`], which raises the version, and put a sample of the new version in
//! `tests/samples`. A step works on the JSON alone, so that no later change to a type can alter what it does.

use super::Unopenable;
use crate::json::from_stored_json;
use crate::model::invalid::Invalid;
use serde::Deserialize;
use std::borrow::Cow;

/// Rewrites a whole document as the next version has it.
type Migration = fn(&str) -> Result<String, Invalid>;

/// The first takes version 1 to version 2.
const MIGRATIONS: &[Migration] = &[
    // Version 2 only adds optional fields. Its number lets an older release say why it cannot open them.
    |json| Ok(json.to_owned()),
    // So does version 3, with the course and the first part of Studies.
    |json| Ok(json.to_owned()),
    // And version 4, with typed texts, rates of exchange, each person's amounts, a tree's classes and anonymous results.
    |json| Ok(json.to_owned()),
    // And version 5, with totals, groups, a choice of several, and answers that may be off.
    |json| Ok(json.to_owned()),
    // And version 6, with what-ifs, rounds, formulas, a group's weights and the author's remarks.
    |json| Ok(json.to_owned()),
    // And version 7, with lessons in steps and a timed task's own story.
    |json| Ok(json.to_owned()),
];

pub const VERSION: u32 = MIGRATIONS.len() as u32 + 1;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn upgrade(json: &str) -> Result<Cow<'_, str>, Unopenable> {
    upgrade_by(MIGRATIONS, json)
}

fn upgrade_by<'a>(steps: &[Migration], json: &'a str) -> Result<Cow<'a, str>, Unopenable> {
    let version = from_stored_json::<Header>(json)?.version;
    let done = version
        .checked_sub(1)
        .ok_or_else(|| Invalid::new("version", "must be 1 or more"))?;
    let left = steps
        .get(done as usize..)
        .ok_or(Unopenable::Newer(version))?;
    left.iter()
        .try_fold(json.into(), |json: Cow<str>, step| Ok(step(&json)?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_takes_just_the_steps_after_its_version_in_order() {
        let steps: [Migration; 2] = [
            |json| Ok(format!("{json} two")),
            |json| Ok(format!("{json} three")),
        ];
        let upgraded = |json| upgrade_by(&steps, json).map(Cow::into_owned);
        assert_eq!(
            upgraded(r#"{"version":1}"#).unwrap(),
            r#"{"version":1} two three"#
        );
        assert_eq!(
            upgraded(r#"{"version":2}"#).unwrap(),
            r#"{"version":2} three"#
        );
        assert_eq!(upgraded(r#"{"version":3}"#).unwrap(), r#"{"version":3}"#);
        assert_eq!(upgraded(r#"{"version":4}"#), Err(Unopenable::Newer(4)));
    }
}
