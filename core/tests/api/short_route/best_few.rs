//! A choice of several, against closed forms.

use crate::{advice_for, normal, scenario, with};
use approx::assert_abs_diff_eq;
use nextcue_core::model::numeric::normal::cdf;
use serde_json::json;

#[test]
fn an_unknown_option_is_among_the_best_few_if_it_beats_the_last_of_the_others_to_be_chosen() {
    // The known options are worth −0.1, −0.2 and so on, so the unknown one must beat −0.1 × choose.
    for choose in [2, 15, 20] {
        let mut values = vec![json!([null])];
        values.extend((1..30).map(|rank| json!([-0.1 * f64::from(rank)])));
        let table = scenario(
            json!([{ "name": "c", "prior": normal(0.0, 1.0) }]),
            json!(values),
        );
        let advice = advice_for(&with(
            with(table, "noise", json!(0)),
            "choose",
            json!(choose),
        ));
        let posterior = advice.outlook.posterior;
        assert_abs_diff_eq!(posterior[0], cdf(0.1 * f64::from(choose)), epsilon = 0.01);
        assert_abs_diff_eq!(
            posterior.iter().sum::<f64>(),
            f64::from(choose),
            epsilon = 1e-9
        );
        assert!(advice.outlook.leaders.into_iter().eq(0..choose as usize));
        assert!(
            advice
                .heuristics
                .strategies
                .wadd
                .chosen
                .into_iter()
                .eq(0..choose as usize)
        );
    }
}
