//! A made-up person who follows the advice to its end, and answers truly.

use nextcue_core::model::advice::{BayesianAdvice, Effort, Reply, advice};
use nextcue_core::model::table::{Scenario, Table};

pub fn advised(scenario: &Scenario) -> BayesianAdvice {
    advice(
        &Table::new(scenario).unwrap(),
        Effort::Full,
        &mut crate::quiet,
    )
}

/// One unit of each cue is worth its `rate`, and `truth` gives the value of an option's cue. Gives the last advice.
pub fn follow(
    mut scenario: Scenario,
    rates: &[f64],
    truth: impl Fn(usize, usize) -> f64,
) -> BayesianAdvice {
    for _ in 0..80 {
        let advice = advised(&scenario);
        if let Some(question) = &advice.question {
            let (first, ruler) = (question.first, question.second.cue);
            let amount = first.by * (rates[first.cue] / rates[ruler]).abs();
            let reply = Reply::Bracket(question.amounts.partition_point(|&by| by < amount));
            let preferences = scenario.preferences.as_mut().unwrap();
            preferences.answers.extend(question.answers(reply));
        } else if let Some(next) = advice.next {
            scenario.values[next.option][next.cue] = Some(truth(next.option, next.cue));
        } else {
            return advice;
        }
    }
    panic!("the advice does not end on {scenario:?}");
}
