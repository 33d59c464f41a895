//! Eight numbers at a time, in vector instructions.
//!
//! Use only the operations that IEEE 754 rounds exactly, and not `mul_add` or `reduce_add`, so that every platform
//! gives the same bits.

pub type Lanes = wide::f64x8;

/// In single precision, which is twice as quick, for sums that cannot tie.
pub type QuickLanes = wide::f32x8;

pub const LANES: usize = 8;

/// The eight values from `start` on.
#[inline(always)]
pub fn lanes_at(values: &[f64], start: usize) -> Lanes {
    let eight = values[start..start + LANES].first_chunk();
    Lanes::from_array(*eight.expect("the slice has that length"))
}

#[inline(always)]
pub fn sum_of_lanes(lanes: Lanes) -> f64 {
    let [a, b, c, d, e, f, g, h] = lanes.to_array();
    ((a + c) + (e + g)) + ((b + d) + (f + h))
}
