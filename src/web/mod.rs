//! Everything that touches JavaScript or the browser.

#[cfg(feature = "ui")]
pub mod browser;
#[cfg(feature = "ui")]
pub mod dom;
#[cfg(feature = "ui")]
pub mod host;
#[cfg(feature = "ui")]
pub mod html_table;
#[cfg(feature = "ui")]
pub mod job;
#[cfg(feature = "ui")]
pub mod piece;
#[cfg(feature = "ui")]
pub mod random;
#[cfg(feature = "ui")]
pub mod scroll;
pub mod speaker;
pub mod values;
#[cfg(feature = "ui")]
pub mod worker;
