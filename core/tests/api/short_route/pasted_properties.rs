//! What must hold of every pasted table, on seeded shortlists of made-up hotels.

use super::buyer::{advised, follow};
use super::pasted;
use crate::{quiet, request};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::estimate_unknowns;
use nextcue_core::model::advice::curve;
use nextcue_core::model::numeric::random;
use nextcue_core::model::numeric::{highest, lowest};
use nextcue_core::model::table::{Interval, Scenario, Table};
use rand::RngExt;
use serde_json::json;

const HEADINGS: [&str; 5] = [
    "Price (€)",
    "Walk (min)",
    "Rating",
    "Bedrooms",
    "Happy guests (%)",
];
const SIGNS: [f64; 5] = [-1.0, -1.0, 1.0, 1.0, 1.0];
const TOPS: [f64; 5] = [f64::INFINITY, f64::INFINITY, 5.0, f64::INFINITY, 100.0];
const BEDROOMS: usize = 3;

type Row = Vec<Option<f64>>;

/// The first hotel is fully known.
fn hotels(seed: u32, known: f64) -> Vec<Row> {
    let generator = &mut random::stream(seed, 24);
    let count = generator.random_range(3..=6);
    let mut hotel = |option: usize| {
        let values = [
            (40, 300, 1),
            (1, 40, 1),
            (31, 50, 10),
            (1, 4, 1),
            (70, 100, 1),
        ]
        .map(|(low, high, per)| f64::from(generator.random_range(low..=high)) / f64::from(per));
        Vec::from(
            values.map(|value| (option == 0 || generator.random_bool(known)).then_some(value)),
        )
    };
    (0..count).map(&mut hotel).collect()
}

fn read(headings: &[&str], rows: &[Row]) -> Scenario {
    let line = |(option, row): (usize, &Row)| {
        let cell = |value: &Option<f64>| value.map_or("?".to_owned(), |value| value.to_string());
        format!(
            "\nHotel {option},{}",
            Vec::from_iter(row.iter().map(cell)).join(",")
        )
    };
    let lines: String = rows.iter().enumerate().map(line).collect();
    pasted(&format!("Hotel,{}{lines}", headings.join(","))).scenario()
}

#[test]
fn someone_who_answers_truly_loses_no_more_than_the_stop_allows() {
    // The stop bounds the expected loss, at 1% of the summed weights. So one person may lose more, but few do.
    let loss = |seed: u32| {
        let (rows, generator) = (hotels(seed, 1.0), &mut random::stream(seed, 1));
        let scenario = read(&HEADINGS, &rows);
        let table = Table::new(&scenario).unwrap();
        let weights = SIGNS.map(|_| random::exponential(generator));
        let rates =
            Vec::from_iter((0..5).map(|cue| SIGNS[cue] * weights[cue] / table.cues()[cue].per));
        let worth = |row: &Row| {
            row.iter()
                .zip(&rates)
                .map(|(value, rate)| value.unwrap() * rate)
                .sum()
        };
        let worths: Vec<f64> = rows.iter().map(worth).collect();
        let last = follow(scenario, &rates, |_, _| panic!("every value is known"));
        let chosen = Vec::from_iter(last.leaders.iter().map(|&leader| worths[leader]));
        (highest(&worths) - lowest(&chosen)) / weights.iter().sum::<f64>()
    };
    let losses: Vec<f64> = (0..150).map(loss).collect();
    let (mean, worst) = (losses.iter().sum::<f64>() / 150.0, highest(&losses));
    assert!(
        mean < 0.01 && worst < 0.25,
        "{mean} on average, and {worst} at worst"
    );
}

#[test]
fn an_option_that_is_out_changes_nothing() {
    for seed in 0..30 {
        let mut rows = hotels(seed, 0.7);
        let advice = |rows: &[Row]| {
            let mut scenario = read(&HEADINGS, rows);
            scenario.cues[0].must = Some(Interval::new(f64::NEG_INFINITY, 400.0));
            advised(&scenario)
        };
        let before = advice(&rows);
        rows.push(vec![Some(9000.0), Some(300.0), None, Some(12.0), Some(3.0)]);
        let mut after = advice(&rows);
        assert_eq!(after.posterior.pop(), Some(0.0));
        assert_abs_diff_eq!(after.posterior[..], before.posterior[..], epsilon = 1e-9);
        let step = |advice: nextcue_core::model::advice::BayesianAdvice| {
            let question = advice
                .question
                .map(|question| (question.first, question.amounts));
            (
                advice.leaders,
                question,
                advice.next.map(|next| (next.option, next.cue)),
            )
        };
        assert_eq!(step(after), step(before), "{rows:?}");
    }
}

#[test]
fn splitting_a_known_price_into_two_parts_of_a_total_changes_nothing() {
    for seed in 0..30 {
        let (mut rows, generator) = (hotels(seed, 0.7), &mut random::stream(seed, 1));
        rows.iter_mut()
            .for_each(|row| row[0] = row[0].or(Some(150.0)));
        let whole = advised(&read(&HEADINGS, &rows));
        for row in &mut rows {
            let fee = f64::from(generator.random_range(0..30));
            row[0] = row[0].map(|price| price - fee);
            row.push(Some(fee));
        }
        let scenario = read(&[&HEADINGS[..], &["Cleaning fee (€)"]].concat(), &rows);
        assert_eq!(scenario.totals[0].parts.len(), 2);
        let split = advised(&scenario);
        assert_abs_diff_eq!(split.posterior[..], whole.posterior[..], epsilon = 1e-9);
        assert_abs_diff_eq!(split.expected_loss, whole.expected_loss, epsilon = 1e-9);
    }
}

#[test]
fn no_estimate_question_or_break_even_value_is_impossible() {
    let (mut break_evens, mut questions) = (0, 0);
    for seed in 0..24 {
        let scenario = read(&HEADINGS, &hotels(seed, 0.6));
        let check = |cue: usize, value: f64| {
            assert!(
                (0.0..=TOPS[cue]).contains(&value),
                "{value} for {} in {scenario:?}",
                HEADINGS[cue]
            );
        };
        let check_whole = |cue: usize, value: f64| {
            check(cue, value);
            assert!(
                cue != BEDROOMS || value.fract() == 0.0,
                "{value} bedrooms in {scenario:?}"
            );
        };
        let estimates = estimate_unknowns(&request(json!({ "scenario": scenario }))).unwrap();
        for (option, row) in estimates.estimates.iter().enumerate() {
            for (cue, forecast) in row.iter().enumerate() {
                let Some(forecast) = forecast else { continue };
                check(cue, forecast.mean);
                let curve = curve(
                    &Table::new(&scenario).unwrap(),
                    (option, cue).into(),
                    &mut quiet,
                );
                curve
                    .break_even
                    .iter()
                    .for_each(|found| check_whole(cue, found.value));
                break_evens += usize::from(curve.break_even.is_some());
            }
        }
        if let Some(question) = advised(&scenario).question {
            check_whole(question.first.cue, question.first.by);
            (question.amounts.iter()).for_each(|&by| check_whole(question.second.cue, by));
            questions += 1;
        }
    }
    assert!(
        break_evens > 20 && questions > 10,
        "{break_evens} and {questions}"
    );
}

#[test]
fn a_copy_of_the_leader_leads_with_it() {
    for seed in 0..30 {
        let mut rows = hotels(seed, 1.0);
        let before = advised(&read(&HEADINGS, &rows)).leaders;
        rows.push(rows[before[0]].clone());
        let after = advised(&read(&HEADINGS, &rows)).leaders;
        assert_eq!(after, [before, vec![rows.len() - 1]].concat(), "{rows:?}");
    }
}
