//! Open weights: their means, the questions about them, and when to stop asking.

use super::{answer, cue, exact, made_up, push};
use crate::{advice_for, normal, quiet, request, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls::weight_ranges;
use nextcue_core::model::advice::{Effort, Reply, Stop, chances, weight_shares};
use nextcue_core::model::numeric::normal::cdf;
use nextcue_core::model::table::Table;
use serde_json::{Value, json};

fn open(values: Value, preferences: Value) -> Value {
    let cues = vec![cue(normal(0.0, 1.0)); values[0].as_array().unwrap().len()];
    with(exact(json!(cues), values), "preferences", preferences)
}

fn shares(table: Value) -> Vec<f64> {
    weight_shares(&Table::new(&request(table)).unwrap())
}

#[test]
fn a_long_ranking_has_the_rank_order_centroid_as_its_means() {
    // The mean of the k-th heaviest of n is (1/k + … + 1/n)/n, whether the order is a ranking or a chain of answers.
    const COUNT: usize = 20;
    let centroid: Vec<f64> = (1..=COUNT)
        .map(|rank| (rank..=COUNT).map(|k| 1.0 / (k * COUNT) as f64).sum())
        .collect();
    let values = json!(vec![vec![0; COUNT]; 2]);
    let mut ranked = open(values.clone(), json!({ "ranked": true }));
    (0..COUNT).for_each(|index| ranked["cues"][index]["weight"] = json!(COUNT - index));
    let answers: Vec<Value> = (1..COUNT)
        .map(|cue| answer((cue - 1, 1.0), (cue, 1.0)))
        .collect();
    for table in [ranked, open(values, json!({ "answers": answers }))] {
        assert_abs_diff_eq!(shares(table)[..], centroid[..], epsilon = 0.003);
    }
}

#[test]
fn a_known_option_far_out_in_the_tail_of_many_rivals_has_its_true_chance() {
    // With one cue the weights cannot matter, and the known option wins if all 999 others lie below it.
    for known in [3.0, 3.4, 3.8] {
        let mut values = vec![json!([null]); 1000];
        values[0] = json!([known]);
        let table = Table::new(&request(open(json!(values), json!({})))).unwrap();
        let found = chances(&table, Effort::Full)[0];
        assert_abs_diff_eq!(found, cdf(known).powi(999), epsilon = 0.01);
    }
}

#[test]
fn answers_that_meet_exactly_fix_a_ratio_and_leave_the_rest_open() {
    let answers = json!([answer((0, 1.0), (1, 3.0)), answer((1, 3.0), (0, 1.0))]);
    let table = open(json!([[1, 1, 0], [0, 0, 1]]), json!({ "answers": answers }));
    assert_abs_diff_eq!(
        shares(table.clone())[..],
        [0.5, 1.0 / 6.0, 1.0 / 3.0][..],
        epsilon = 1e-6
    );
    // The first two weights sum to a Beta(2, 1), which is over ½ with chance ¾.
    assert_abs_diff_eq!(
        advice_for(&table).outlook.posterior[0],
        0.75,
        epsilon = 0.01
    );
}

#[test]
fn two_options_that_mirror_each_other_tie_and_the_question_settles_it() {
    let table = open(json!([[10, 0], [0, 10]]), json!({}));
    let bayesian = advice_for(&table).outlook;
    assert_eq!(
        (bayesian.leaders, bayesian.next, bayesian.stop),
        (vec![0, 1], None, None)
    );
    // The weights are 2u and 2 − 2u, so the worths differ by 20(2u − 1), whose positive part has mean 5.
    assert_abs_diff_eq!(bayesian.expected_loss, 5.0, epsilon = 0.1);
    let question = bayesian.question.unwrap();
    // The ratio u ÷ (1 − u) has the quintiles ¼, ⅔, 1½ and 4. They leave open only the fifth around ½, which loses 0.2.
    let rates = Vec::from_iter(question.amounts.iter().map(|by| by / question.first.by));
    approx::assert_relative_eq!(
        rates[..],
        [0.25, 2.0 / 3.0, 1.5, 4.0][..],
        max_relative = 0.25
    );
    assert_abs_diff_eq!(question.worth_gain, 4.8, epsilon = 0.3);

    let after = |reply: Reply| {
        let answers = json!({ "answers": question.answers(reply) });
        advice_for(&with(table.clone(), "preferences", answers)).outlook
    };
    let second = after(Reply::Bracket(0));
    assert_eq!(
        (second.leaders, second.stop, second.question),
        (vec![question.second.cue], Some(Stop::SmallLoss), None)
    );
    assert_eq!(after(Reply::About(question.first.by)).leaders, [0, 1]);
}

#[test]
fn options_that_differ_by_next_to_nothing_are_worth_about_the_same_once_their_trade_is_put() {
    // The loss is a quarter of the gap, in units of the summed weights. The answer rules out next to nothing.
    let advised = |gap: f64, answers: Value| {
        advice_for(&open(
            json!([[gap, 0], [0, gap]]),
            json!({ "answers": answers }),
        ))
        .outlook
    };
    assert!(advised(0.036, json!([])).question.is_some());
    let bayesian = |gap: f64| advised(gap, json!([answer((0, 1000.0), (1, 1.0))]));
    let close = bayesian(0.036);
    assert_eq!(
        (close.stop, close.lead.unwrap().about_the_same),
        (Some(Stop::SmallLoss), true)
    );
    let apart = bayesian(0.044);
    assert!(
        apart.stop.is_none() && apart.question.is_some() && !apart.lead.unwrap().about_the_same
    );
}

#[test]
fn a_cell_comes_first_where_it_is_worth_more_and_scaling_the_costs_changes_nothing() {
    for cost in [0.01, 5000.0] {
        let asks = |values: Value| {
            let mut table = open(values, json!({}));
            (0..3).for_each(|cue| table["cues"][cue]["cost"] = json!(cost));
            let bayesian = advice_for(&table).outlook;
            assert!(bayesian.next.is_some());
            bayesian.question.is_some()
        };
        assert!(!asks(json!([[0.1, 0, 0], [0, 0.1, null]])));
        assert!(asks(json!([[3, 0, 0], [0, 3, null]])));
    }
}

#[test]
fn questions_are_round_and_open_to_every_reply_until_they_end() {
    let mut asked = 0;
    for seed in 0..40 {
        let mut table = made_up::with_open_weights(made_up::table(seed, 1.0), seed);
        for round in 0.. {
            let bayesian = advice_for(&table).outlook;
            assert_ne!(
                bayesian.question.is_some(),
                bayesian.stop.is_some(),
                "{table}"
            );
            let Some(question) = bayesian.question else {
                break;
            };
            assert!(round < 30, "{table}");
            let amounts = &question.amounts;
            let digits = |by: f64| by.to_string().replace('.', "").trim_matches('0').len();
            assert!(
                (1..=4).contains(&amounts.len())
                    && amounts.is_sorted_by(|low, high| low < high)
                    && amounts.contains(&question.second.by)
                    && amounts
                        .iter()
                        .chain([&question.first.by])
                        .all(|&by| digits(by) <= 2),
                "{question:?} in {table}"
            );
            let brackets = (0..=amounts.len()).map(Reply::Bracket);
            let replies: Vec<Value> = brackets
                .chain([Reply::About(question.second.by)])
                .map(|reply| {
                    let mut replied = table.clone();
                    for answer in question.answers(reply) {
                        push(&mut replied["preferences"]["answers"], json!(answer));
                    }
                    Table::new(&request(replied.clone())).unwrap();
                    replied
                })
                .collect();
            table = replies[(seed as usize + round) % replies.len()].clone();
            asked += 1;
        }
    }
    assert!(asked > 10, "{asked}");
}

#[test]
fn the_strategies_and_the_weight_ranges_start_from_the_mean_weights() {
    // With the second weight the heavier, the two have means ½ and 1½.
    let table = open(
        json!([[2, 0], [0, 1]]),
        json!({ "answers": [answer((1, 1.0), (0, 1.0))] }),
    );
    let strategies = advice_for(&table).heuristics.strategies;
    assert_abs_diff_eq!(strategies.wadd.weights[..], [0.5, 1.5][..], epsilon = 0.01);
    assert_eq!(
        (strategies.wadd.chosen, strategies.equal_weights.chosen),
        (vec![1], vec![0])
    );
    let ranges = weight_ranges(&request(json!({ "scenario": table })), &mut quiet).unwrap();
    assert_abs_diff_eq!(
        ranges.cues[0].higher.as_ref().unwrap().weight,
        0.75,
        epsilon = 0.02
    );
}
