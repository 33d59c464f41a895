//! `encodeLink` and `decodeLink`: a scenario as the fragment of a link.

use super::{Document, Sheet, TABLE_PAGE, Unopenable, from_json, to_json};
use crate::model::invalid::{Invalid, Problem};
use crate::model::table::{Scenario, Table};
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

/// # Errors
/// Names the field at fault.
pub fn encode_link(request: &EncodeLinkRequest) -> Result<Link, Invalid> {
    Table::new(&request.scenario).map_err(|error| error.within("scenario"))?;
    let state = to_json(&Sheet::from(request.scenario.clone()));
    Ok(Link {
        fragment: Document::new(
            TABLE_PAGE,
            request.title.as_deref().unwrap_or("Cue table"),
            state,
        )
        .to_link(),
    })
}

/// # Errors
/// If the link is broken, newer than this version, or not of a cue table.
pub fn decode_link(link: &Link) -> Result<DecodedLink, Invalid> {
    let sheet = Document::from_link(&link.fragment).and_then(|document| sheet_of(&document));
    Ok(DecodedLink {
        scenario: sheet
            .map_err(|problem| Invalid::new("fragment", Problem::Unreadable(problem.to_string())))?
            .scenario,
    })
}

pub(super) fn sheet_of(document: &Document) -> Result<Sheet, Unopenable> {
    if document.page != TABLE_PAGE {
        return Err(
            Invalid::new("page", format!("is “{}”, not the cue table", document.page)).into(),
        );
    }
    let sheet: Sheet = from_json(document.state.get())?;
    sheet.table()?;
    Ok(sheet)
}
