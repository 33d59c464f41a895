//! A module for each file in `locales/en`, with a typed function for each message. `build.rs` writes them.
//!
//! `document!("examples", "flats")` is the text of that file of `www`, in the page's language.

use super::language::{Language, speech};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
