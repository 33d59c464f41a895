//! The Bayesian advice, against closed forms.

use crate::{advice_for, even, normal, range, scenario, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::from_json;
use nextcue_core::model::advice::{
    BayesianAdvice, BreakEven, Effort, PriorWarning, Reason, Side, Stop, chances, curve, leaders,
    prior_warnings,
};
use nextcue_core::model::numeric::normal::{cdf, density};
use nextcue_core::model::table::Table;
use serde_json::{Value, json};
use std::f64::consts::PI;

fn break_even(table: &Table, option: usize, cue: usize) -> Option<BreakEven> {
    curve(table, (option, cue).into(), &mut crate::quiet).break_even
}

fn bayesian_advice(scenario: &Value) -> BayesianAdvice {
    advice_for(scenario).outlook
}

fn table(scenario: &Value) -> Table {
    Table::new(&from_json(&scenario.to_string()).unwrap()).unwrap()
}

fn next(scenario: &Value) -> Option<(usize, usize)> {
    bayesian_advice(scenario)
        .next
        .map(|next| (next.option, next.cue))
}

/// A is worth N(1, 1.25) and B N(0.5, 4.25).
fn two_normals() -> Value {
    let cues = json!([
        { "name": "a", "weight": 2, "prior": normal(100.0, 20.0) },
        { "name": "b", "direction": "lower", "prior": normal(10.0, 4.0) },
    ]);
    with(
        scenario(cues, json!([[110, null], [null, 8]])),
        "noise",
        json!(0.5),
    )
}

/// Each cue adds ±1 at even odds, and nothing else matters.
fn coins(cost: f64, values: Value) -> Value {
    let cue = json!({ "name": "coin", "cost": cost, "prior": even(&[-1.0, 1.0]) });
    with(
        scenario(
            json!(vec![cue; values[0].as_array().unwrap().len()]),
            values,
        ),
        "noise",
        json!(0),
    )
}

#[test]
fn two_normal_worths_have_the_probit_posterior() {
    let found = bayesian_advice(&two_normals());
    assert_abs_diff_eq!(found.posterior[0], cdf(0.5 / 5.5f64.sqrt()), epsilon = 1e-4);
    assert_abs_diff_eq!(
        found.cells[1].worth_gain,
        2.0 * density(0.25) - 0.5 * cdf(-0.25),
        epsilon = 1e-12
    );
    assert_abs_diff_eq!(found.switch_chance, cdf(-0.5 / 5f64.sqrt()), epsilon = 1e-4);
    assert_eq!(next(&two_normals()), Some((1, 0)));
}

#[test]
fn level_options_gain_by_the_arcsine_law() {
    // The chance that the cell and the whole difference agree in sign is ½ + asin(ρ)/π.
    let blank = scenario(
        json!([{ "name": "a", "prior": normal(0.0, 1.0) }]),
        json!([[null], [null]]),
    );
    assert_abs_diff_eq!(
        bayesian_advice(&blank).cells[0].probability_gain,
        0.5f64.asin() / PI,
        epsilon = 2e-4
    );
}

#[test]
fn seeing_one_of_two_uniform_worths_gains_a_quarter() {
    // The posterior becomes uniform on 0 to 1, whose mean entropy is 1/(2 ln 2) bits.
    let blank = with(
        scenario(
            json!([{ "name": "a", "prior": range(3.0, 8.0) }]),
            json!([[null], [null]]),
        ),
        "noise",
        json!(0),
    );
    let gains = bayesian_advice(&blank).cells[0];
    assert_abs_diff_eq!(gains.probability_gain, 0.25, epsilon = 1e-3);
    assert_abs_diff_eq!(
        gains.information_gain,
        1.0 - 0.5 / 2f64.ln(),
        epsilon = 1e-3
    );
}

#[test]
fn tied_options_share_the_chance_equally() {
    let found = bayesian_advice(&coins(1.0, json!([[1], [1], [1], [-1]])));
    assert_abs_diff_eq!(
        found.posterior[..],
        [1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0, 0.0][..],
        epsilon = 1e-12
    );
    assert_eq!(
        (found.leaders, found.stop),
        (vec![0, 1, 2], Some(Stop::Complete))
    );
}

#[test]
fn on_a_plateau_information_decides() {
    // A leads by 3, so B wins only if all four of its coins come up.
    let found = bayesian_advice(&coins(1.0, json!([[1, 1, 1, 0], [null, null, null, null]])));
    assert_abs_diff_eq!(found.posterior[1], 1.0 / 16.0, epsilon = 1e-12);
    assert_eq!(found.next.unwrap().reason, Reason::InformationGain);
}

#[test]
fn a_look_is_advised_only_while_it_is_worth_its_cost() {
    let at_cost = |cost: f64| {
        bayesian_advice(&with(
            coins(cost, json!([[null, null, null], [0, 0, 0]])),
            "stake",
            json!(1),
        ))
    };
    assert_abs_diff_eq!(at_cost(0.6).cells[0].worth_gain, 0.5, epsilon = 1e-12);
    assert_eq!(
        (at_cost(0.6).next, at_cost(0.6).stop),
        (None, Some(Stop::Cost))
    );
    assert!(at_cost(0.6).look_on.is_some() && at_cost(0.4).next.is_some());
    // All three coins as one cue, with sd √3, are worth (3×⅛ + 1×⅜).
    let all = json!([{ "name": "sum", "weight": 3f64.sqrt(), "prior": { "kind": "levels", "values": [-3, -1, 1, 3], "probabilities": [1, 3, 3, 1] } }]);
    assert_abs_diff_eq!(
        bayesian_advice(&scenario(all, json!([[null], [0]]))).cells[0].worth_gain,
        0.75,
        epsilon = 1e-12
    );
}

#[test]
fn cells_that_pay_only_together_are_still_advised() {
    let table = with(
        coins(1.0, json!([[null, null], [0.6, 0.6]])),
        "stake",
        json!(100),
    );
    assert!(
        bayesian_advice(&table)
            .cells
            .iter()
            .all(|cell| cell.worth_gain == 0.0)
    );
    assert_eq!(next(&table), Some((0, 0)));
}

#[test]
fn looking_stops_when_nothing_can_or_is_likely_to_change_the_choice() {
    assert_eq!(
        bayesian_advice(&coins(1.0, json!([[1, 1], [-1, null]]))).stop,
        Some(Stop::Settled)
    );
    let behind_by = |lead: f64| {
        bayesian_advice(&scenario(
            json!([{ "name": "a", "prior": normal(0.0, 1.0) }]),
            json!([[lead], [null]]),
        ))
        .stop
    };
    // The 1% point of the normal distribution is 2.326.
    assert_eq!(
        (behind_by(2.3), behind_by(2.35)),
        (None, Some(Stop::Unlikely))
    );
}

#[test]
fn a_noisy_reading_counts_by_its_reliability() {
    // An error as large as the sd halves a reading, and leaves half the variance.
    let cues = json!([{ "name": "a", "prior": normal(0.0, 2.0), "error": 2 }]);
    let found = bayesian_advice(&with(
        scenario(cues, json!([[4], [null]])),
        "noise",
        json!(0),
    ));
    assert_abs_diff_eq!(found.posterior[0], cdf(1.0 / 1.5f64.sqrt()), epsilon = 1e-4);
}

#[test]
fn a_related_cue_informs_even_at_weight_zero() {
    let cues = json!([{ "name": "a", "prior": normal(0.0, 1.0) }, { "name": "b", "weight": 0, "prior": normal(0.0, 1.0) }]);
    let found = bayesian_advice(&with(
        scenario(cues, json!([[null, 1], [null, null]])),
        "correlation",
        json!([[1, 0.6], [0.6, 1]]),
    ));
    // A has mean 0.6 and variance 0.64; B has variance 1; each has noise 1.
    assert_abs_diff_eq!(
        found.posterior[0],
        cdf(0.6 / 3.64f64.sqrt()),
        epsilon = 1e-4
    );
    assert_abs_diff_eq!(
        found.cells[2].worth_gain,
        0.6 * (density(1.0) - cdf(-1.0)),
        epsilon = 1e-12
    );
}

#[test]
fn an_estimate_centres_a_cell_and_an_unobtainable_cell_is_never_next() {
    let estimated = with(
        two_normals(),
        "marks",
        json!([{ "option": 1, "cue": 0, "estimate": 120 }]),
    );
    assert_abs_diff_eq!(
        bayesian_advice(&estimated).posterior[0],
        cdf(-1.5 / 5.5f64.sqrt()),
        epsilon = 1e-4
    );
    assert_eq!(next(&estimated), Some((1, 0)));

    let unobtainable = with(
        two_normals(),
        "marks",
        json!([{ "option": 1, "cue": 0, "unobtainable": true }]),
    );
    assert_abs_diff_eq!(
        bayesian_advice(&unobtainable).posterior[0],
        cdf(0.5 / 5.5f64.sqrt()),
        epsilon = 1e-4
    );
    assert_eq!(next(&unobtainable), Some((0, 1)));
}

#[test]
fn a_lone_estimate_in_a_blank_cue_is_average_and_not_huge() {
    let table = with(
        scenario(json!([{ "name": "rent" }]), json!([[null], [null]])),
        "marks",
        json!([{ "option": 0, "cue": 0, "estimate": 800 }]),
    );
    // The blank has the same median, and a longer tail above it.
    assert!((0.45..0.5).contains(&bayesian_advice(&table).posterior[0]));
}

#[test]
fn a_huge_value_that_the_leaders_share_does_not_drown_their_other_cues() {
    let cues = json!([{ "name": "a", "prior": normal(0.0, 1.0) }, { "name": "b", "prior": normal(0.0, 1.0) }]);
    let found = bayesian_advice(&scenario(cues, json!([[1e30, 2], [1e30, 0], [0, null]])));
    assert_abs_diff_eq!(found.posterior[0], cdf(1.0), epsilon = 1e-4);
}

#[test]
fn a_break_even_value_is_the_first_round_one_that_changes_the_choice() {
    // A leads by 0.5, and each 10 of cue a is worth 1, so B draws level at 105.
    let found = break_even(&table(&two_normals()), 1, 0).unwrap();
    assert_eq!(
        (found.value, found.side, found.winner),
        (106.0, Side::OrMore, Some(1))
    );
    assert_eq!(
        break_even(&table(&coins(1.0, json!([[1, 1], [-1, null]]))), 1, 1),
        None
    );
}

#[test]
fn each_doubt_is_raised_only_where_it_applies() {
    let cues =
        json!([{ "name": "year" }, { "name": "stars" }, { "name": "lift" }, { "name": "rent" }]);
    let found = prior_warnings(
        &table(&scenario(
            cues,
            json!([[2015, 5, 0, 700], [2023, null, 1, 1100]]),
        )),
        &[0],
    );
    assert!(
        matches!(&found[..], [PriorWarning::RatingScale { cue: 1 }, PriorWarning::YesNo { cues }] if *cues == [2])
    );

    let blank_leader = table(&scenario(
        json!([{ "name": "a", "prior": normal(0.0, 1.0) }]),
        json!([[0], [0], [null]]),
    ));
    assert_eq!(
        prior_warnings(
            &blank_leader,
            &leaders(&chances(&blank_leader, Effort::Full))
        ),
        [PriorWarning::UnknownLeader { option: 2 }]
    );
}
