//! One task of Study 1, as a cue table in which the strategy chooses as it did in the study.

use crate::api::StudyRequest;
use crate::model::strategy::{CueReader, Utility};
use crate::model::study::{Judge, Measure, StrategyName};
use crate::sheet::{Entry, Sheet};

/// `cell` is its known cells and its level of the measure.
pub fn sheet(study: &StudyRequest, by: Measure, cell: (usize, usize), seed: u32) -> Option<Sheet> {
    let environment = study.environment().ok()?;
    let (cues, is_own) = (
        environment.table.cues(),
        study.strategy == StrategyName::Own,
    );
    let (model, judge) = if is_own {
        let own = study.own_strategy.clone()?;
        let judge = Judge::new(cues, &own);
        (own, judge)
    } else {
        (
            study.strategy.model(study.estimates),
            Judge::named(cues, study.strategy, study.estimates),
        )
    };
    let task = environment.task(&judge, study.scoring, by, cell, seed)?;
    let mut sheet = Sheet::try_from(task.clone()).ok()?;
    if study.estimates.is_some() && !is_own {
        for (option, row) in task.values.iter().enumerate() {
            for cue in (0..cues.len()).filter(|&cue| row[cue].is_none()) {
                if let Some(estimate) = CueReader::new(&cues[cue], &model, cue).estimate {
                    sheet.cell_mut(option, cue).entry = Entry::Estimate(estimate);
                }
            }
        }
    }
    // None of the table's standard strategies scores an unknown ½.
    sheet.own_strategy = (is_own || model.utility == Utility::ThreeState).then_some(model);
    Some(sheet)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::strategy::{Estimates, strategies};
    use crate::model::study::Scoring;

    #[test]
    fn a_task_keeps_its_estimates_and_is_no_tie_where_ties_are_left_out() {
        for (strategy, estimates, level) in [
            (StrategyName::TakeTwo, Estimates::Positive, 80.0),
            (StrategyName::TakeTheBest, Estimates::Negative, 20.0),
            (StrategyName::Tallying, Estimates::Average, 50.0),
        ] {
            let study = StudyRequest {
                strategy,
                estimates: Some(estimates),
                scoring: Scoring::Decided,
                ..StudyRequest::default()
            };
            for seed in 0..30 {
                let sheet = sheet(&study, Measure::CueBalance, (2, 1), seed).unwrap();
                let filled: Vec<_> = sheet
                    .scenario()
                    .marks
                    .iter()
                    .map(|mark| mark.estimate)
                    .collect();
                assert_eq!(filled, [Some(level); 6]);
                let all = strategies(&sheet.table().unwrap(), sheet.own_strategy.as_ref());
                let verdict = match strategy {
                    StrategyName::TakeTwo => all.take_two,
                    StrategyName::TakeTheBest => all.take_the_best,
                    _ => all.own.unwrap(),
                };
                assert_eq!(verdict.chosen.len(), 1, "{strategy:?}, seed {seed}");
            }
        }
    }
}
