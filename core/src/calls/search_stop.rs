//! `searchOrders`, `fitSearchStop` and their siblings.

use crate::model::invalid::{Invalid, ModelFault};
use crate::model::search_stop::{
    self, Questions, SearchCues, SearchFit, SearchModel, SearchOrders, Searcher, VALIDITY_WEIGHTS,
};
use serde::{Deserialize, Serialize};

pub const MAX_SEARCHERS: usize = 500;

/// Every order in which cues are searched, from by discrimination alone to by validity alone.
///
/// # Errors
/// Names the field at fault.
pub fn search_orders(cues: &SearchCues) -> Result<SearchOrders, Invalid> {
    cues.check()?;
    Ok(cues.orders())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SearchRequest {
    /// For each of up to 300 questions and each cue, the first option's value less the second's: −1, 0 or 1.
    pub differences: Vec<Vec<i8>>,
    pub validities: Vec<f64>,
    pub discrimination_rates: Vec<f64>,
    /// For each of up to 500 people and each question: 1 for the first option, 0 for the second, `null` for no answer.
    pub choices: Vec<Vec<Option<u8>>>,
    /// `"searchStop"` by default.
    pub model: Option<SearchModel>,
}

fn questions(
    differences: &[Vec<i8>],
    validities: &[f64],
    rates: &[f64],
) -> Result<Questions, Invalid> {
    Questions::new(
        SearchCues {
            validities: validities.to_vec(),
            discrimination_rates: rates.to_vec(),
        },
        differences.to_vec(),
    )
}

impl SearchRequest {
    /// The questions, and each person's choices as 1 or −1, or 0 for no answer.
    fn checked(&self) -> Result<(Questions, Vec<Vec<i8>>), Invalid> {
        let questions = questions(
            &self.differences,
            &self.validities,
            &self.discrimination_rates,
        )?;
        Invalid::unless_count("choices", self.choices.len(), 0..=MAX_SEARCHERS, "people")?;
        Invalid::each("choices", &self.choices, |row| {
            Invalid::unless_length("", row.len(), questions.differences.len(), "question")?;
            Invalid::each("", row, |choice| {
                Invalid::unless(*choice <= Some(1), "", "must be 1, 0 or null")
            })
        })?;
        Invalid::unless(
            self.choices.iter().flatten().any(Option::is_some),
            "choices",
            (ModelFault::NoAnswer, "must hold an answer"),
        )?;
        let people: Vec<Vec<i8>> = self
            .choices
            .iter()
            .map(|row| {
                row.iter()
                    .map(|choice| choice.map_or(0, |choice| 2 * choice as i8 - 1))
                    .collect()
            })
            .collect();
        Ok((questions, people))
    }
}

/// One model's posterior, from people's choices.
///
/// # Errors
/// Names the field at fault.
pub fn fit_search_stop(
    request: &SearchRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<SearchFit, Invalid> {
    let (questions, people) = request.checked()?;
    Ok(search_stop::fit(
        &questions,
        &people,
        request.model.unwrap_or(SearchModel::SearchStop),
        progress,
    ))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SearchFits {
    /// `searchStop`, `stop`, `ttbWeighted`, `ttbValidity`, `ttbDiscrimination` and `wadd`.
    pub fits: Vec<SearchFit>,
}

/// All six models, whatever `model` says.
///
/// # Errors
/// Names the field at fault.
pub fn compare_search_stop(
    request: &SearchRequest,
    progress: &mut dyn FnMut(f64),
) -> Result<SearchFits, Invalid> {
    // The two with an order for each person take nearly all the time.
    let spans = [
        (0.0, 0.55),
        (0.55, 0.0),
        (0.55, 0.45),
        (1.0, 0.0),
        (1.0, 0.0),
        (1.0, 0.0),
    ];
    let (questions, people) = request.checked()?;
    let fit = |(model, (from, length)): (SearchModel, (f64, f64))| {
        search_stop::fit(&questions, &people, model, &mut |share| {
            progress(from + length * share)
        })
    };
    Ok(SearchFits {
        fits: SearchModel::ALL.into_iter().zip(spans).map(fit).collect(),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SearchersRequest {
    /// These three are as for `fitSearchStop`.
    pub differences: Vec<Vec<i8>>,
    pub validities: Vec<f64>,
    pub discrimination_rates: Vec<f64>,
    pub people: Vec<Searcher>,
    /// The chance of following the rule, from 0.5 to 1.
    pub gamma: f64,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SimulatedChoices {
    pub choices: Vec<Vec<u8>>,
}

/// The choices of people with known settings.
///
/// # Errors
/// Names the field at fault.
pub fn simulate_search_stop(request: &SearchersRequest) -> Result<SimulatedChoices, Invalid> {
    let questions = questions(
        &request.differences,
        &request.validities,
        &request.discrimination_rates,
    )?;
    Invalid::unless_count("people", request.people.len(), 0..=MAX_SEARCHERS, "")?;
    Invalid::each("people", &request.people, |person| {
        Invalid::unless_within("validityWeight", person.validity_weight, VALIDITY_WEIGHTS)?;
        Invalid::unless_within("stopEarly", person.stop_early, 0.0..=1.0)
    })?;
    Invalid::unless_within("gamma", request.gamma, 0.5..=1.0)?;
    Ok(SimulatedChoices {
        choices: search_stop::simulate(&questions, &request.people, request.gamma, request.seed),
    })
}
