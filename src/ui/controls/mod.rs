//! Controls that every page shares. All are native elements underneath.
//!
//! Most are plain functions: each Yew component adds about a kilobyte to the download.

mod colour;
mod copy_button;
mod dialog;
mod field;
mod figures;
mod parts;
mod qr_code;
mod select;
mod task;
mod ticker;

pub use colour::Colour;
pub use copy_button::CopyButton;
pub use dialog::dialog;
pub use field::{FieldKind, flip_sign, text_field};
pub use figures::{bar, coloured_bar, data_table, option_dot, percent_of_width};
pub use parts::{
    Click, button, checkbox, choice, disclosure, file_input, fold, group, keyed, labelled_button,
    line, panel, tag, toggle,
};
pub use qr_code::qr_code;
pub use select::select;
pub use task::{PairRow, game_panel, pair_table, question_panel};
pub use ticker::ticker;
