//! Small numerical routines that the models share.

pub mod normal;
mod order;
mod quadrature;
pub mod random;
mod rounding;
mod summary;

pub use order::{falling_order, highest, level_with_highest, lowest, sort_by_first};
pub use quadrature::gauss_legendre;
pub use rounding::{round_step, round_to_step};
pub use summary::{Estimate, mean, sample_sd};
