//! The words of the Share dialog.

use super::Tab;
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

pub fn download_scorm() -> &'static str {
    crate::ui::classroom::words::download_scorm()
}
pub fn scorm_help() -> &'static str {
    crate::ui::classroom::words::scorm_help()
}

pub fn made_with() -> String {
    format!("Made with nextcue {}", env!("CARGO_PKG_VERSION"))
}
