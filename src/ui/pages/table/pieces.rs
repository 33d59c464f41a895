//! The parts of the cue table that are downloaded only once they are needed.

use super::parts::{Overlay, Tool};
use super::settings::{
    assumptions, cue, cue_panel, exports, limits, look_ups, notes, own, preferences,
};
use super::state::{READER, Reader};
use super::view::{Asking, Panels, Reviewing, TablePieces, TableView};
use super::{exercise, explain, play, record, review, tools};
use crate::web::piece::piece;
use yew::Html;

static PANELS: Panels = Panels {
    overlay: |view, overlay| match overlay {
        Overlay::Cue(index) => cue::dialog(view, index),
        Overlay::OptionNote(option) => notes::of_option(view, option),
        Overlay::CellNote(option, cue) => notes::of_cell(view, option, cue),
        Overlay::LookUp { index, finding } => look_ups::dialog(view, index, finding),
        Overlay::Errand {
            option,
            cues,
            finding,
        } => look_ups::errand(view, option, &cues, finding),
        Overlay::Limits => limits::dialog(view),
        // It comes with the reader.
        Overlay::Paste => Html::default(),
        Overlay::Copy => review::dialogs::copy(view),
        Overlay::Record => record::view(view),
        Overlay::Play(strategy) => play::in_dialog(view, strategy),
    },
    cue_panel: cue_panel::view,
    preferences: preferences::view,
    look_ups: look_ups::view,
    why_this: explain::advice::view,
    working: explain::working::view,
    measures: explain::measures::view,
    assumptions: assumptions::view,
    own_strategy: own::view,
};

static REVIEWING: Reviewing = Reviewing {
    review: review::view,
    paste_dialog: review::dialogs::paste,
};

static ASKING: Asking = Asking {
    above: exercise::asking::above,
    below: exercise::asking::below,
};

pub static PIECES: TablePieces = TablePieces {
    reader: piece!(reader, &'static Reader, &READER),
    reviewing: piece!(reader, &'static Reviewing, &REVIEWING),
    panels: piece!(panels, &'static Panels, &PANELS),
    tool: piece!(tools, fn(&TableView, Tool) -> Html, tools::view),
    asking: piece!(classroom, &'static Asking, &ASKING),
    offer_exports: piece!(share, fn(&TableView), exports::offer),
};
