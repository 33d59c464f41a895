//! The user's work, and what the shell and a page know of each other.

mod attempt;
mod catalog;
mod exercise;
mod export;
mod page;
mod pieces;
mod props;
mod widget_parts;
mod work;

pub use attempt::{Arrival, AttemptStep, Attempting, Classroom};
pub use catalog::{Catalog, Dialogs, OpenDocument};
pub use exercise::{Class, Exercise, Marker, Student};
pub use export::{Export, Exports};
pub use page::{About, Example, Group, Page, PageState, Sharing, State, state_as};
pub use pieces::Pieces;
pub use props::{Change, DialogProps, PageProps, Pick};
pub use widget_parts::{WidgetPart, WidgetParts};
pub use work::Work;
