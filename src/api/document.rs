//! One page's work, as examples are written.

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub title: String,
    /// What the table is about, and where its data come from.
    #[serde(default)]
    pub note: String,
    /// The page reads this itself.
    pub state: Box<RawValue>,
}
