//! A lesson's way to a class and back, for every page. Each page has its own part, as an [`Exercise`](super::state::Exercise).

mod anonymous;
mod attempting;
mod claiming;
pub mod collector;
mod frame;
pub mod hand_in;
mod keeping;
pub mod lessons;
pub mod settings;
pub mod steps;
pub mod words;

use super::state::Classroom;

pub use keeping::is_under_way;

pub const CLASSROOM: Classroom = Classroom {
    follow: attempting::follow,
    take: attempting::take,
    edit: attempting::edit,
    view: frame::view,
};
