//! The calls on fast-and-frugal trees.

mod apply;
mod build;
mod compare;

pub use apply::*;
pub use build::*;
pub use compare::*;
