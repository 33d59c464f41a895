//! The studies, against their published figures and against visiting every task.

use crate::{quiet, request};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::{self as api, StudyRequest, run_study};
use nextcue_core::model::cases::Cases;
use nextcue_core::model::numeric::random::{below, stream};
use nextcue_core::model::strategy::{Strategies, Verdict, strategies};
use nextcue_core::model::study::{
    Mask, Measure, Rule, StrategyName, Tally, achievement, published,
};
use nextcue_core::model::table::{Scenario, Table, measures, rules};
use serde_json::json;

fn verdict(all: Strategies, name: StrategyName) -> Verdict {
    [
        Some(all.wadd),
        Some(all.equal_weights),
        Some(all.tallying),
        Some(all.take_two),
        Some(all.take_the_best),
        all.own,
    ][name as usize]
        .clone()
        .unwrap()
}

fn table_of(study: &StudyRequest, values: &[f64], mask: Mask) -> Table {
    let row = |option: usize| {
        (0..mask.cues)
            .map(|cue| {
                mask.has(option, cue)
                    .then(|| values[option * mask.cues + cue])
            })
            .collect()
    };
    Table::new(&Scenario {
        values: (0..mask.options).map(row).collect(),
        ..study.environment().unwrap().scenario
    })
    .unwrap()
}

/// Asks the cue table's own strategies about every task under a mask.
fn visit_all(study: &StudyRequest, mask: Mask) -> Tally {
    let (cells, count, mut tally) = (
        (mask.options * mask.cues) as u32,
        study.levels.len(),
        Tally::default(),
    );
    for code in 0..count.pow(cells) {
        let values: Vec<f64> = (0..cells)
            .map(|cell| study.levels[code / count.pow(cell) % count])
            .collect();
        let truths: Vec<f64> = values
            .chunks(mask.cues)
            .map(|row| {
                row.iter()
                    .zip(&study.weights)
                    .map(|(value, weight)| value * weight)
                    .sum()
            })
            .collect();
        let best = (0..mask.options)
            .filter(|&option| truths.iter().all(|other| *other <= truths[option]))
            .map(|option| 1 << option)
            .sum();
        let chosen = verdict(
            strategies(&table_of(study, &values, mask), study.own_strategy.as_ref()),
            study.strategy,
        )
        .chosen;
        tally.add(
            &Tally::of_task(
                mask.options,
                best,
                chosen.iter().map(|option| 1 << option).sum(),
            ),
            1.0,
        );
    }
    tally
}

#[test]
fn all_56_published_cells_are_reproduced() {
    for table in &published::STUDY_1 {
        let study = run_study(
            &StudyRequest {
                strategy: table.strategy,
                by: table.by,
                scoring: table.scoring,
                ..StudyRequest::default()
            },
            &mut quiet,
        )
        .unwrap();
        let percents: Vec<u8> = study
            .cells
            .iter()
            .map(|cell| (100.0 * cell.accuracy.unwrap()).round() as u8)
            .collect();
        assert_eq!(
            (percents.as_slice(), study.report.tasks),
            (table.percents.as_slice(), 16_777_216.0)
        );
    }
}

#[test]
fn counting_agrees_with_visiting_every_task() {
    let generator = &mut stream(5, 0);
    let own = json!({ "weights": "ranked", "utility": "threeState", "cutoffs": "relative", "estimates": "positive" });
    for (levels, weights) in [
        (json!([0, 1]), json!([1, 3, 2, 5, 1])),
        (json!([1, 2, 7]), json!([1, 2.5, 1])),
    ] {
        for strategy in StrategyName::STANDARD
            .into_iter()
            .chain([StrategyName::Own])
        {
            let study: StudyRequest = request(
                json!({ "levels": levels, "weights": weights, "strategy": strategy, "ownStrategy": own }),
            );
            let cues = study.weights.len();
            for bits in [
                below(generator, 1 << (2 * cues)),
                below(generator, 1 << (2 * cues)),
                (1 << (2 * cues)) - 1,
            ] {
                let mask = Mask::of_pair(cues, bits);
                let known = [0, 1]
                    .map(|option| (0..cues).map(|cue| mask.has(option, cue).into()).collect());
                assert_eq!(
                    api::count_tasks(&api::CountRequest {
                        study: Some(study.clone()),
                        known
                    })
                    .unwrap(),
                    visit_all(&study, mask),
                    "{strategy:?} {mask:?}"
                );
            }
        }
    }
}

#[test]
fn sampling_three_options_stays_within_its_stated_error() {
    for strategy in [StrategyName::Wadd, StrategyName::TakeTwo] {
        let study: StudyRequest = request(
            json!({ "levels": [0, 1], "weights": [3, 2], "options": 3, "strategy": strategy }),
        );
        let masks: Vec<Mask> = (0..64)
            .map(|bits| Mask {
                options: 3,
                cues: 2,
                bits,
            })
            .collect();
        let scores: Vec<f64> = masks
            .iter()
            .map(|&mask| visit_all(&study, mask).score())
            .collect();
        let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
        let found = run_study(&study, &mut quiet).unwrap();
        assert!(!found.report.exact && found.cells.len() == 9);
        for cell in &found.cells {
            let inside = masks.iter().filter(|mask| {
                (mask.known(), mask.level(Measure::OptionImbalance)) == (cell.known, cell.level)
            });
            assert_abs_diff_eq!(
                cell.accuracy.unwrap(),
                mean(inside.map(|mask| scores[mask.bits as usize]).collect()),
                epsilon = 4.5 * cell.standard_error + 1e-12
            );
            assert!(cell.standard_error < 0.01);
        }
        for rule in Rule::ALL {
            let changes = masks.iter().flat_map(|mask| {
                mask.moves(rule).map(|(option, cue)| {
                    scores[mask.flipped(option, cue).bits as usize] - scores[mask.bits as usize]
                })
            });
            let effect = found.report.task_effects.of(rule);
            assert_abs_diff_eq!(
                effect.mean,
                mean(changes.collect()),
                epsilon = 4.5 * effect.standard_error
            );
        }
    }
}

#[test]
fn masks_have_the_measures_and_moves_of_their_tables() {
    let generator = &mut stream(6, 0);
    for _ in 0..200 {
        let study = StudyRequest {
            options: 2 + below(generator, 3),
            ..StudyRequest::default()
        };
        let known = below(generator, 4 * study.options + 1);
        let mask = Mask::random(generator, study.options, 4, known);
        let table = table_of(&study, &[20.0; 16], mask);
        let (counts, rules) = (measures(&table).counts, rules(&table));
        assert_eq!(
            mask.spread(),
            (known, counts.option_imbalance, counts.cue_balance)
        );
        assert_eq!(
            Rule::ALL.map(|rule| mask.moves(rule).collect::<Vec<_>>()),
            [
                rules.oi_acquire,
                rules.cb_acquire,
                rules.oi_restrict,
                rules.cb_restrict
            ]
        );
    }
}

#[test]
fn the_small_published_results_hold() {
    assert_eq!(
        api::one_cue(&request(json!({ "validity": 1, "estimates": [0, 0.5, 1] })))
            .unwrap()
            .accuracy,
        [0.75, 0.875, 0.75]
    );
    assert_abs_diff_eq!(
        achievement(0.65, 0.71, 2).unwrap(),
        5.0 / 7.0,
        epsilon = 1e-12
    );
    assert_eq!(achievement(0.6, 0.5, 2), None);
    assert_eq!(
        api::distribution_levels(&request(
            json!({ "options": 2, "cues": 4, "known": [2, 4, 6, 8] })
        ))
        .unwrap()
        .levels
        .len(),
        13
    );
}

/// Four rows whose outcome is 2a + b, and one that lacks a cue.
fn corners() -> Cases {
    Cases::new(&request(json!({ "columns": ["y", "a", "b"], "rows": [[3, 1, 1], [2, 1, 0], [1, 0, 1], [0, 0, 0], [1.5, null, 0]] }))).unwrap()
}

#[test]
fn a_data_study_gives_what_is_worked_by_hand() {
    let study = api::study_data(
        &corners(),
        &request(json!({ "criterion": "y" })),
        &mut quiet,
    )
    .unwrap();
    assert_eq!((study.rows, study.pairs, study.variants.len()), (4, 6, 18));
    let ecology = study.environment;
    // The standardised weights are 2/√5 and 1/√5.
    assert_abs_diff_eq!(
        [
            ecology.predictability,
            ecology.redundancy,
            ecology.variability
        ]
        .as_slice(),
        [1.0, 0.0, 0.2f64.sqrt()].as_slice(),
        epsilon = 1e-9
    );
    // Equal weights and tallying tie on one pair of the six.
    let accuracies: Vec<f64> = study
        .strategies
        .iter()
        .map(|report| report.full_information_accuracy.unwrap())
        .collect();
    assert_eq!(accuracies, [1.0, 5.5 / 6.0, 5.5 / 6.0, 1.0, 1.0]);
}

#[test]
fn the_contest_gives_what_is_worked_by_hand() {
    let contest = api::run_contest(
        &corners(),
        &request(json!({ "criterion": "y" })),
        &mut quiet,
    )
    .unwrap();
    assert_eq!(contest.validities, [1.0, 0.75]);
    assert_abs_diff_eq!(
        contest
            .results
            .iter()
            .map(|result| result.fitted)
            .collect::<Vec<_>>()
            .as_slice(),
        [1.0, 5.5 / 6.0, 1.0, 1.0].as_slice(),
        epsilon = 1e-12
    );
}

#[test]
fn cues_of_pure_noise_are_fitted_but_predict_nothing() {
    let generator = &mut stream(7, 0);
    let rows: Vec<Vec<usize>> = (0..600)
        .map(|_| (0..5).map(|_| below(generator, 1000)).collect())
        .collect();
    let cases = Cases::new(&request(
        json!({ "columns": ["y", "a", "b", "c", "d"], "rows": rows }),
    ))
    .unwrap();
    for result in api::run_contest(
        &cases,
        &request(json!({ "criterion": "y", "contest": { "splits": 20 } })),
        &mut quiet,
    )
    .unwrap()
    .results
    {
        assert!(result.learning[1].fitted.mean > 0.65);
        assert_abs_diff_eq!(result.learning[1].predicted.mean, 0.5, epsilon = 0.02);
    }
}

#[test]
fn spreads_match_a_count_of_every_task_in_numpy() {
    let percent = |strategy: &str, spread: (usize, usize, usize)| {
        let found = nextcue_core::calls::score_spreads(&request(json!({ "strategy": strategy })))
            .unwrap()
            .spreads;
        assert_eq!(found.len(), 22);
        let own = found
            .iter()
            .find(|own| (own.known, own.option_imbalance, own.cue_balance) == spread);
        100.0 * own.unwrap().accuracy.unwrap()
    };
    // Canellas 2017 prints the second and the last row, as 77 and 55, and as 100 and 86.
    for (spread, wadd, take_the_best) in [
        ((0, 0, 0), 52.225, 52.225),
        ((4, 4, 0), 77.127, 54.904),
        ((4, 0, 0), 77.127, 70.784),
        ((4, 0, 2), 77.049, 72.705),
        ((5, 3, 1), 81.010, 64.273),
        ((3, 1, 1), 73.015, 67.094),
        ((8, 0, 4), 100.0, 86.172),
    ] {
        assert_abs_diff_eq!(percent("wadd", spread), wadd, epsilon = 1e-3);
        assert_abs_diff_eq!(
            percent("takeTheBest", spread),
            take_the_best,
            epsilon = 1e-3
        );
    }
}
