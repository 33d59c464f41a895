//! The calls on deciding over time. These models check their own settings, and take them as they are.

use crate::model::accumulation::{self, Diffusion, Passage};
use crate::model::invalid::Invalid;
use crate::model::planning;

pub use accumulation::{
    accumulate_cues, compare_protocols, hicks_law, interrogate as interrogate_accumulators,
    optimise_threshold, plan_fixed_sample, predict_sequence_effect, run_sequential_test,
    simulate_accumulators, simulate_diffusion, simulate_wald, spread as spread_evidence,
};
pub use planning::{balance_goals, match_situations, score_actions, sweep_goals, track_cue};

/// The exact error rate, mean time and densities of a diffusion between two bounds.
///
/// # Errors
/// Names the field at fault.
pub fn solve_diffusion(request: &Diffusion) -> Result<Passage, Invalid> {
    accumulation::solve(request, &request.times)
}
