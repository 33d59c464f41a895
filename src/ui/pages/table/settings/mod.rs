//! The parts of the cue table page that wait for the full download.

mod assumptions;
mod cue;
mod exports;
mod hidden;
mod own;
mod prior;

use super::lesson::{
    ADVICE, ASSUMPTIONS, CHANCES, MARKS, MEASURES, OWN, STRATEGIES, STRUCTURE, TOOLS, VALUES,
};
use super::view::LazyPanels;
use super::words::lesson::{LOCKS, PANELS};
use crate::ui::state::Sharing;

pub static SHARING: Sharing = Sharing {
    panels: &[
        (ADVICE, PANELS[0]),
        (CHANCES, PANELS[1]),
        (STRATEGIES, PANELS[2]),
        (MEASURES, PANELS[3]),
        (ASSUMPTIONS, PANELS[4]),
        (OWN, PANELS[5]),
        (TOOLS, PANELS[6]),
    ],
    locks: &[
        (VALUES, LOCKS[0]),
        (MARKS, LOCKS[1]),
        (STRUCTURE, LOCKS[2]),
        (ASSUMPTIONS, LOCKS[3]),
    ],
    can_guess: true,
    settings: hidden::settings,
    convert: hidden::convert,
};

pub static LAZY_PANELS: LazyPanels = LazyPanels {
    offer_exports: exports::offer,
    cue_dialog: cue::dialog,
    assumptions: assumptions::view,
    own_strategy: own::view,
    tool: super::tools::view,
};
