//! Reads one cell. Typing, pasting, files and past cases all come through here.
//!
//! A [`Token`] is what a text is by itself. A [`Format`] is what its column holds, and gives the text its value.

mod amount;
pub mod date;
mod format;
pub mod ladder;
mod number;
mod phrase;
mod remark;
mod token;
pub mod unit;
mod word_index;

pub use format::{Content, Dialect, Format, Lack, Numeric, Scale, THREE_STATES, signs};
pub use number::{Decimal, Number, without_dust};
pub use remark::{Part, leading_numbers, parts};
pub use token::{Token, key, same_word, tidied, trimmed};
pub use word_index::WordIndex;
