//! Small numerical routines that the models share.

mod dot;
mod lanes;
mod logs;
pub mod normal;
mod order;
mod quadrature;
pub mod random;
mod regression;
mod roots;
mod rounding;
mod summary;

pub use dot::dot;
pub use lanes::{LANES, Lanes, QuickLanes, lanes_at, sum_of_lanes};
pub use logs::{log_choose, log_sum, shares_from_logs};
pub use order::{
    falling_order, greater, highest, lesser, level_with_highest, level_with_nth, lowest,
    nth_highest, sort_by_first, sort_rising,
};
pub use quadrature::gauss_legendre;
pub use regression::{LogisticFit, centred, correlation, least_squares, logistic};
pub use roots::root;
pub use rounding::{power_of_ten, round_amount, round_step, round_to_step};
pub use summary::{Estimate, Moments, jackknife_error, mean, sample_sd, wilson_interval};
