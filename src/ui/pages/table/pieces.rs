//! The parts of the cue table that are downloaded only once they are needed.

use super::parts::Overlay;
use super::settings::{cue, exports, look_ups, notes, people};
use super::state::{READER, Reader};
use super::view::{Asking, Panels, Reviewing, TablePieces, TableView, Tools};
use super::{exercise, explain, play, review, tabs, tools};
use crate::web::piece::piece;
use yew::Html;

static PANELS: Panels = Panels {
    overlay: |view, overlay| match *overlay {
        Overlay::Cue(index) => cue::dialog(view, index),
        Overlay::OptionNote(option) => notes::of_option(view, option),
        Overlay::CellNote(option, cue) => notes::of_cell(view, option, cue),
        Overlay::Values {
            ref title,
            ref cells,
            finding,
        } => look_ups::values(view, title, cells, finding),
        // These come with other pieces.
        Overlay::Paste | Overlay::Merge(..) => Html::default(),
        Overlay::Play(strategy) => play::in_dialog(view, strategy),
    },
    tab: tabs::view,
    people: people::line,
    why_this: explain::advice::view,
};

static REVIEWING: Reviewing = Reviewing {
    review: review::view,
    paste_dialog: review::paste_dialog::view,
};

static TOOLS: Tools = Tools {
    tool: tools::view,
    merge: tools::merge::dialog,
};

static ASKING: Asking = Asking {
    above: exercise::asking::above,
    below: exercise::asking::below,
};

pub static PIECES: TablePieces = TablePieces {
    reader: piece!(reader, &'static Reader, &READER),
    reviewing: piece!(reader, &'static Reviewing, &REVIEWING),
    panels: piece!(panels, &'static Panels, &PANELS),
    tools: piece!(tools, &'static Tools, &TOOLS),
    asking: piece!(classroom, &'static Asking, &ASKING),
    offer_exports: piece!(share, fn(&TableView), exports::offer),
};
