//! The settings and exports of the cue table, which wait for the full download.

mod assumptions;
mod cue;
mod exports;
mod hidden;
mod own;
mod prior;
mod word_list;

use super::view::LazyPanels;
use super::words::lesson::{LOCKS, SECTIONS};
use crate::json::from_stored_json;
use crate::sheet::Sheet;
use crate::ui::state::Sharing;
use std::rc::Rc;

pub use cue::validity_field;

pub static SHARING: Sharing = Sharing {
    sections: &SECTIONS,
    locks: &LOCKS,
    settings: hidden::settings,
    for_class: |page| Rc::new(page.state::<Sheet>().for_class()),
    for_lecturer: |page| Rc::new(page.state::<Sheet>().for_lecturer()),
};

pub static LAZY_PANELS: LazyPanels = LazyPanels {
    read_handover: |json| from_stored_json(json).ok(),
    offer_exports: exports::offer,
    cue_dialog: cue::dialog,
    assumptions: assumptions::view,
    own_strategy: own::view,
    tool: super::tools::view,
};
