//! The messages of the Share dialog, and the names of its tabs and parts.

use super::Tab;
pub use crate::ui::classroom::words::{download_scorm, scorm_help};
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::share::*;
use crate::ui::state::WidgetPart;

pub(super) const TABS: Labels<Tab> = labels![Tab { HandIn => tabs_hand_in(), Link => tabs_link(), Embed => tabs_embed(), Lesson => tabs_lesson(), Export => tabs_export() }];

pub const PARTS: Labels<WidgetPart> = labels![WidgetPart {
    Advice => parts_advice(),
    Table => parts_table(),
    Chances => parts_chances(),
    Strategies => parts_strategies(),
    Tools => parts_tools(),
    Text => parts_text(),
    Controls => parts_controls(),
    Picture => parts_picture(),
    Header => parts_header(),
}];
