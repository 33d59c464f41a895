//! Tracking a cue, matching situations and balancing goals, against closed forms.

use crate::request;
use approx::assert_abs_diff_eq;
use nextcue_core::calls as api;
use nextcue_core::model::numeric::logistic;
use nextcue_core::model::numeric::random::{stream, uniform};
use nextcue_core::model::planning::{GoalCurve, GoalShape, Landscape, MatchStatus, can_win};
use serde_json::json;

#[test]
fn a_tracker_that_never_forgets_is_a_running_mean_and_a_jump_raises_an_alarm() {
    let steady = json!({ "levelVariance": 1e12, "slopeVariance": 0, "discount": 1, "readingVariance": 1, "readings": [1, null, 2, 3] });
    let found = api::track_cue(&request(steady)).unwrap();
    assert_abs_diff_eq!(
        [found.forecast_mean, found.forecast_variance].as_slice(),
        [2.0, 1.0 / 3.0].as_slice(),
        epsilon = 1e-9
    );
    assert_eq!(
        api::track_cue(&request(json!({ "readings": [0.2, 0.2, 0.2, 0.2, 0.8] })))
            .unwrap()
            .alarms,
        [4]
    );
}

#[test]
fn a_match_follows_the_odds_of_two_bells_or_finds_nothing_that_fits() {
    let situation = |mean: f64| json!({ "name": "", "means": [mean, 0], "spreads": [1, 1], "prior": 1, "action": "" });
    let matched = |mean: f64| {
        api::match_situations(&request(json!({ "means": [mean, null], "variances": [1, null], "situations": [situation(-1.0), situation(1.0)] }))).unwrap()
    };
    assert_abs_diff_eq!(
        matched(0.5).probabilities[1],
        logistic(0.5),
        epsilon = 1e-12
    );
    assert_eq!(
        [0.5, 2.0, 9.0].map(|mean| matched(mean).status),
        [
            MatchStatus::Ambiguous,
            MatchStatus::Recognised,
            MatchStatus::Unfamiliar
        ]
    );
    assert_eq!(matched(0.5).suggested_cue, Some(0));
    assert_eq!(
        [(0.4, 0.4), (0.6, 0.6)].map(|middle| can_win(middle, &[(1.0, 0.0), (0.0, 1.0)])),
        [false, true]
    );
}

#[test]
fn the_best_peak_beats_a_grid_and_a_held_decision_jumps_where_its_closed_form_says() {
    let generator = &mut stream(12, 0);
    for trial in 0..200 {
        let [local, global] = [(); 2].map(|()| GoalCurve {
            centre: uniform(generator),
            tolerance: 0.03 + 0.3 * uniform(generator),
            uncertainty: 0.2 * uniform(generator),
        });
        let (landscape, weight) = (
            Landscape::new([GoalShape::Ramp, GoalShape::Bell][trial % 2], local, global).unwrap(),
            uniform(generator),
        );
        let best = landscape.utility(weight, landscape.balance(weight).best);
        assert!(
            (0..=500)
                .all(|step| landscape.utility(weight, f64::from(step) / 500.0) <= best + 1e-11),
            "{local:?} {global:?} {weight}"
        );
    }
    let goal = |centre| GoalCurve {
        centre,
        tolerance: 0.12,
        uncertainty: 0.09,
    };
    let (landscape, half_gap) = (
        Landscape::new(GoalShape::Bell, goal(0.75), goal(0.25)).unwrap(),
        5.0f64 / 3.0,
    );
    let root = (half_gap * half_gap - 1.0).sqrt();
    let jump = logistic(2.0 * half_gap * root - 2.0 * (half_gap + root).ln());
    assert!(landscape.climb(jump - 1e-4, 0.25) < 0.5 && landscape.climb(jump + 1e-4, 0.25) > 0.5);
}
