//! `encodeLink`, `encodeFile` and `decodeLink`: a scenario or a file as the fragment of a link.

use super::FileOptions;
use super::files::answered_document;
use crate::document::Document;
use crate::model::invalid::{Invalid, Problem};
use crate::model::table::Scenario;
use crate::sheet::Sheet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct EncodeLinkRequest {
    pub scenario: Scenario,
    /// Shown above the table.
    pub title: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// What follows the `#` in the app's address.
    pub fragment: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct DecodedLink {
    pub scenario: Scenario,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct EncodedFile {
    /// What follows the `#` in the app's address.
    pub fragment: String,
    /// A saved file's own, or else the file's name without its ending.
    pub title: String,
    /// The page that it opens, such as `"table"`.
    pub page: String,
}

/// The file goes whole, with whatever is open or unreadable in it, for the page to ask about.
///
/// # Errors
/// If the file is neither a table nor a saved document.
pub fn encode_file(options: &FileOptions, bytes: &[u8]) -> Result<EncodedFile, Invalid> {
    let document = answered_document(options, bytes)?;
    Ok(EncodedFile {
        fragment: document.to_link(),
        page: document.page.into_str().to_owned(),
        title: document.title,
    })
}

/// # Errors
/// Names the field at fault.
pub fn encode_link(request: &EncodeLinkRequest) -> Result<Link, Invalid> {
    let sheet = Sheet::try_from(request.scenario.clone())?;
    let title = request.title.as_deref().unwrap_or("Cue table");
    Ok(Link {
        fragment: Document::of_sheet(title, &sheet).to_link(),
    })
}

/// # Errors
/// If the link is broken, newer than this version, or not of a cue table.
pub fn decode_link(link: &Link) -> Result<DecodedLink, Invalid> {
    let sheet = Document::from_link(&link.fragment).and_then(|document| document.sheet());
    Ok(DecodedLink {
        scenario: sheet
            .map_err(|problem| Invalid::new("fragment", Problem::Unreadable(problem.to_string())))?
            .scenario(),
    })
}
