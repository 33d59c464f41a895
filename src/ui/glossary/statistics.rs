//! The terms of statistics and simulation.

use super::Term;
use crate::ui::messages::glossary::*;

pub static TERMS: &[Term] = &[
    Term::new(median_name, median_forms, median_meaning, median_why),
    Term::new(
        standard_deviation_name,
        standard_deviation_forms,
        standard_deviation_meaning,
        standard_deviation_why,
    ),
    Term::new(
        standard_error_name,
        standard_error_forms,
        standard_error_meaning,
        standard_error_why,
    ),
    Term::new(
        bell_curve_name,
        bell_curve_forms,
        bell_curve_meaning,
        bell_curve_why,
    ),
    Term::new(
        power_law_name,
        power_law_forms,
        power_law_meaning,
        power_law_why,
    ),
    Term::new(
        erlang_distribution_name,
        erlang_distribution_forms,
        erlang_distribution_meaning,
        erlang_distribution_why,
    ),
    Term::new(density_name, density_forms, density_meaning, density_why),
    Term::new(decile_name, decile_forms, decile_meaning, decile_why),
    Term::new(
        correlation_name,
        correlation_forms,
        correlation_meaning,
        correlation_why,
    ),
    Term::new(
        regression_name,
        regression_forms,
        regression_meaning,
        regression_why,
    ),
    Term::new(
        r_squared_name,
        r_squared_forms,
        r_squared_meaning,
        r_squared_why,
    ),
    Term::new(
        held_out_name,
        held_out_forms,
        held_out_meaning,
        held_out_why,
    ),
    Term::new(
        achievement_name,
        achievement_forms,
        achievement_meaning,
        achievement_why,
    ),
    Term::new(
        interval_95_name,
        interval_95_forms,
        interval_95_meaning,
        interval_95_why,
    ),
    Term::new(p_value_name, p_value_forms, p_value_meaning, p_value_why),
    Term::new(
        log_evidence_name,
        log_evidence_forms,
        log_evidence_meaning,
        log_evidence_why,
    ),
    Term::everyday(trial_name, trial_forms, trial_meaning, trial_why),
    Term::new(seed_name, seed_forms, seed_meaning, seed_why),
];
