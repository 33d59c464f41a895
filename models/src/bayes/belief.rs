//! Bayes' rule, for observations that are independent given the hypothesis.

use crate::invalid::{Invalid, ModelFault, Problem};
use crate::numeric::{falling_order, shares_from_logs};

/// Calls `visit` with the log weights before any observation, and after each.
fn walk(
    prior: &[f64],
    likelihoods: &[Vec<f64>],
    visit: &mut dyn FnMut(&[f64]),
) -> Result<Vec<f64>, Invalid> {
    let check = |list: &str, values: &[f64]| {
        Invalid::each(list, values, |&value| {
            Invalid::unless(value >= 0.0, "", Problem::Negative)
        })
    };
    check("prior", prior)?;
    Invalid::unless(
        prior.iter().any(|weight| *weight > 0.0),
        "prior",
        (ModelFault::NoPrior, "must have an entry above 0"),
    )?;
    let mut logs: Vec<f64> = prior.iter().map(|&weight| libm::log(weight)).collect();
    visit(&logs);
    for (index, row) in likelihoods.iter().enumerate() {
        Invalid::unless_length("", row.len(), prior.len(), "hypothesis")
            .and_then(|()| check("", row))
            .map_err(|error| error.at("likelihoods", index))?;
        logs.iter_mut()
            .zip(row)
            .for_each(|(log, &likelihood)| *log += libm::log(likelihood));
        Invalid::unless(
            logs.iter().any(|log| log.is_finite()),
            "",
            (
                ModelFault::ImpossibleEvidence,
                "is impossible: no hypothesis that is still in play allows it",
            ),
        )
        .map_err(|error| error.at("likelihoods", index))?;
        visit(&logs);
    }
    Ok(logs)
}

/// `prior` need not sum to 1. `likelihoods` has a row for each observation.
///
/// # Errors
/// Names a negative entry, or the observation that rules out the last hypothesis.
pub fn update(prior: &[f64], likelihoods: &[Vec<f64>]) -> Result<Vec<f64>, Invalid> {
    walk(prior, likelihoods, &mut |_| {}).map(|logs| shares_from_logs(&logs))
}

/// The belief before any observation, and after each.
///
/// # Errors
/// As [`update`].
pub fn belief_path(prior: &[f64], likelihoods: &[Vec<f64>]) -> Result<Vec<Vec<f64>>, Invalid> {
    let mut path = Vec::new();
    walk(prior, likelihoods, &mut |logs| {
        path.push(shares_from_logs(logs))
    })?;
    Ok(path)
}

/// Whole numbers that sum to `total`, in the proportions of shares that sum to 1.
pub fn largest_remainder(shares: &[f64], total: usize) -> Vec<usize> {
    let exact: Vec<f64> = shares.iter().map(|share| share * total as f64).collect();
    let mut counts: Vec<usize> = exact.iter().map(|count| *count as usize).collect();
    let left = total.saturating_sub(counts.iter().sum());
    falling_order(&exact.iter().map(|count| count.fract()).collect::<Vec<_>>())
        .into_iter()
        .take(left)
        .for_each(|index| counts[index] += 1);
    counts
}
