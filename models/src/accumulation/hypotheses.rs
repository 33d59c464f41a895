//! Sequential tests among any number of hypotheses. With two, both rules are Wald's.

use crate::invalid::{Bound, Invalid, ModelFault, Problem};
use crate::numeric::{highest, level_with_highest, log_sum, shares_from_logs};
use serde::{Deserialize, Serialize};

/// The log odds of 95%.
const USUAL_THRESHOLD: f64 = 2.944;

/// The leader's log odds against all the others (`posterior`, test a), or against the runner-up (`maxVsNext`, test b).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TestRule {
    #[default]
    Posterior,
    MaxVsNext,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SequentialTest {
    pub rule: Option<TestRule>,
    /// One for each of two or more hypotheses, on any scale.
    pub priors: Vec<f64>,
    /// 2.944 by default, the log odds of 95%.
    pub threshold: Option<f64>,
    /// A row for each sample. A `null` row adds nothing, but counts as a step.
    pub log_likelihoods: Vec<Option<Vec<f64>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SequentialResult {
    /// False if the samples ran out.
    pub decided: bool,
    /// The first, if several are level.
    pub leader: usize,
    pub steps_used: usize,
    pub statistic: f64,
    pub posterior: Vec<f64>,
    /// Before any sample, and after each that was used.
    pub posteriors: Vec<Vec<f64>>,
}

/// # Errors
/// Names the field at fault.
pub fn run_sequential_test(test: &SequentialTest) -> Result<SequentialResult, Invalid> {
    let threshold = Bound::Any.check("threshold", test.threshold.unwrap_or(USUAL_THRESHOLD))?;
    Invalid::unless(test.priors.len() >= 2, "priors", "must list two or more")?;
    Invalid::each("priors", &test.priors, |prior| {
        Invalid::unless(*prior > 0.0, "", Problem::NotPositive)
    })?;
    Invalid::unless(
        test.priors.len() as f64 * test.log_likelihoods.len() as f64 <= 1e7,
        "logLikelihoods",
        "must hold at most 10 million numbers",
    )?;
    Invalid::each("logLikelihoods", &test.log_likelihoods, |row| {
        let Some(row) = row else { return Ok(()) };
        Invalid::unless_length("", row.len(), test.priors.len(), "hypothesis")?;
        Invalid::each("", row, |log| {
            Invalid::unless(log.abs() <= 1e300, "", "must be at most 1e300 in size")
        })
    })?;
    let (mut logs, mut posteriors): (Vec<f64>, _) = (
        test.priors.iter().map(|&prior| libm::log(prior)).collect(),
        Vec::new(),
    );
    loop {
        let (leader, mut others) = (level_with_highest(&logs, 0.0)[0], logs.clone());
        let statistic = others.remove(leader)
            - if test.rule == Some(TestRule::MaxVsNext) {
                highest(&others)
            } else {
                log_sum(&others)
            };
        let (steps_used, decided) = (posteriors.len(), statistic >= threshold);
        posteriors.push(shares_from_logs(&logs));
        match test.log_likelihoods.get(steps_used).filter(|_| !decided) {
            None => {
                return Ok(SequentialResult {
                    decided,
                    leader,
                    steps_used,
                    statistic,
                    posterior: shares_from_logs(&logs),
                    posteriors,
                });
            }
            // Only differences matter, and a huge shared part would cost their digits.
            Some(Some(row)) => {
                let shared = highest(row);
                logs.iter_mut()
                    .zip(row)
                    .for_each(|(log, added)| *log += added - shared);
            }
            Some(None) => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CueStairs {
    /// For each option and cue: 1 if it is good, 0 if it is not, `null` if it is unknown.
    pub cells: Vec<Vec<Option<u8>>>,
    /// For each cue, in the order of reading: from 0.5 to below 1.
    pub validities: Vec<f64>,
    pub rule: Option<TestRule>,
    pub threshold: Option<f64>,
}

/// Reads a cue table as samples on which option is best, taking the cues as independent given that. This is ours.
///
/// # Errors
/// Names the field at fault.
pub fn accumulate_cues(stairs: &CueStairs) -> Result<SequentialResult, Invalid> {
    Invalid::unless_count("cells", stairs.cells.len(), 2..=1000, "options")?;
    Invalid::unless_count("validities", stairs.validities.len(), 0..=200, "")?;
    Invalid::each("validities", &stairs.validities, |validity| {
        Invalid::unless(
            (0.5..1.0).contains(validity),
            "",
            (
                ModelFault::ValidityOutOfRange,
                "must be from 0.5 to below 1",
            ),
        )
    })?;
    Invalid::each("cells", &stairs.cells, |row| {
        Invalid::unless_length("", row.len(), stairs.validities.len(), "validity")?;
        Invalid::each("", row, |cell| {
            Invalid::unless(*cell <= Some(1), "", "must be 1, 0 or null")
        })
    })?;
    let sample = |(cue, validity): (usize, &f64)| {
        let log_odds = libm::log(validity / (1.0 - validity));
        Some(
            stairs
                .cells
                .iter()
                .map(|row| row[cue].map_or(0.0, |good| (f64::from(good) - 0.5) * log_odds))
                .collect(),
        )
    };
    run_sequential_test(&SequentialTest {
        rule: stairs.rule,
        priors: vec![1.0; stairs.cells.len()],
        threshold: stairs.threshold,
        log_likelihoods: stairs.validities.iter().enumerate().map(sample).collect(),
    })
}
