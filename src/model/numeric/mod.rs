//! Small numerical routines that the models share.

pub mod normal;
mod order;
mod quadrature;
mod rounding;

pub use order::{falling_order, highest, level_with_highest, lowest, sort_by_first};
pub use quadrature::gauss_legendre;
pub use rounding::{round_step, round_to_step};
