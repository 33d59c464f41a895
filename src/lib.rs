//! Given a partly known table of options and cues: what to find out next, and what to choose.
//!
//! Start at [`api::advise`]. With default features nothing here needs a browser.
//!
//! ```
//! use nextcue::api::{AdviseRequest, advise};
//! use nextcue::model::table::{Cue, Scenario};
//!
//! let scenario = Scenario {
//!     options: vec!["A".into(), "B".into()],
//!     cues: vec![Cue::named("Size"), Cue::named("Light")],
//!     values: vec![vec![Some(60.0), Some(7.0)], vec![Some(64.0), None]],
//!     ..Scenario::default()
//! };
//! let advice = advise(&AdviseRequest { scenario, own_strategy: None })?;
//! assert_eq!(advice.outlook.next.map(|next| (next.option, next.cue)), Some((1, 1)));
//! # Ok::<(), nextcue::api::Invalid>(())
//! ```

pub use nextcue_core::{
    calls as api, classroom, document, import, json, model, sheet, spelling, spreadsheet,
};
#[cfg(feature = "ui")]
pub mod ui;
#[cfg(feature = "js")]
pub mod web;
