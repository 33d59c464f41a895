//! Fitting how people search and stop, and reading such an experiment.

use crate::{quiet, request, with};
use approx::assert_abs_diff_eq;
use nextcue_core::calls as api;
use nextcue_core::import::{
    Experiment, ExperimentTable, Misfit, ReadOptions, read_cases, read_experiment, split,
};
use nextcue_core::model::numeric::mean;
use nextcue_core::model::numeric::random::{below, stream};
use serde_json::{Value, json};

#[test]
fn one_rule_has_the_evidence_of_its_integral() {
    let settings = json!({ "differences": [[1], [1], [-1], [1]], "validities": [0.8], "discriminationRates": [0.5], "choices": [[1, 1, 0, 0]] });
    for model in ["searchStop", "stop", "ttbWeighted", "ttbValidity", "wadd"] {
        let fit = api::fit_search_stop(
            &request(with(settings.clone(), "model", json!(model))),
            &mut quiet,
        )
        .unwrap();
        // With one cue all models agree: 2∫γ³(1 − γ) from ½ to 1 is 13/160. Without the slip it is 15/32.
        assert_abs_diff_eq!(fit.log_evidence, (13.0f64 / 160.0).ln(), epsilon = 1e-12);
        assert_abs_diff_eq!(
            fit.held_out_log_score,
            3.0 * (13.0f64 / 160.0 / (11.0 / 96.0)).ln() + (13.0f64 / 160.0 / (15.0 / 32.0)).ln(),
            epsilon = 1e-9
        );
    }
}

#[test]
fn simulated_people_are_recovered() {
    let generator = &mut stream(10, 0);
    let differences: Vec<Vec<i8>> = (0..120)
        .map(|_| (0..5).map(|_| below(generator, 3) as i8 - 1).collect())
        .collect();
    let questions = json!({ "differences": differences, "validities": [0.8, 0.76, 0.72, 0.68, 0.64], "discriminationRates": [0.1, 0.2, 0.3, 0.4, 0.5] });
    let truths = [
        (0.95, 0.95),
        (0.2, 0.95),
        (0.5, 0.05),
        (0.95, 0.95),
        (0.2, 0.95),
        (0.5, 0.05),
    ];
    let people: Vec<Value> = truths
        .iter()
        .map(|(weight, stop)| json!({ "validityWeight": weight, "stopEarly": stop }))
        .collect();
    let settings = with(
        with(
            with(questions.clone(), "people", json!(people)),
            "gamma",
            json!(0.9),
        ),
        "seed",
        json!(1),
    );
    let choices = api::simulate_search_stop(&request(settings))
        .unwrap()
        .choices;
    let fits = api::compare_search_stop(
        &request(with(questions, "choices", json!(choices))),
        &mut quiet,
    )
    .unwrap()
    .fits;
    assert!(
        fits[0].converged
            && fits[1..]
                .iter()
                .all(|other| other.log_evidence < fits[0].log_evidence - 5.0)
    );
    assert_abs_diff_eq!(fits[0].gamma, 0.9, epsilon = 3.0 * fits[0].gamma_sd);
    let (stops, weights) = (
        fits[0].stop_early.as_ref().unwrap(),
        fits[0].validity_weight.as_ref().unwrap(),
    );
    assert!(
        mean(
            &truths
                .iter()
                .zip(stops)
                .map(|(truth, found)| (truth.1 - found).abs())
                .collect::<Vec<_>>()
        ) < 0.15,
        "{stops:?}"
    );
    assert!(
        weights[0] > 0.72 && weights[3] > 0.72 && weights[1] < 0.6 && weights[4] < 0.6,
        "{weights:?}"
    );
}

fn read(texts: &[&str]) -> Result<Experiment, Misfit> {
    let table = |(index, text): (usize, &&str)| {
        let options = ReadOptions {
            keeps_unreadable: true,
            ..ReadOptions::default()
        };
        let reading = read_cases(split(text, 99).unwrap(), &options);
        (format!("{index}.csv"), reading.unwrap().cases)
    };
    read_experiment(&texts.iter().enumerate().map(table).collect::<Vec<_>>())
}

fn with_three_questions(questions: [&str; 4], choices: &str) -> Result<Experiment, Misfit> {
    let rows = ["first,second", "1,2", "2,1", "1,2"];
    let questions: String = rows
        .iter()
        .zip(questions)
        .map(|(pair, name)| format!("{name}{pair}\n"))
        .collect();
    read(&[
        "cue,validity\nport,0.8",
        "town,port\nAby,1\nBor,0",
        &questions,
        choices,
    ])
}

#[test]
fn choices_meet_their_questions_by_name_or_number_before_position() {
    for (questions, columns) in [
        ([""; 4], "q1,q10,q2"),
        (["question,", "1,", "2,", "10,"], "Q1,Q10,Q2"),
        (["question,", "item 7,", "item 3,", "item 5,"], "q7,q5,q3"),
        (["id,", "ash,", "oak,", "elm,"], "Ash,Elm,Oak"),
    ] {
        let found = with_three_questions(questions, &format!("person,{columns}\nAnn,1,,0"));
        assert_eq!(
            found.unwrap().choices,
            [[Some(1), Some(0), None]],
            "{columns}"
        );
    }
    let by_position = with_three_questions([""; 4], "person,ash 9,elm 2,oak 5\nAnn,1,,0");
    assert_eq!(by_position.unwrap().choices, [[Some(1), None, Some(0)]]);
    assert_eq!(
        with_three_questions(
            ["question,", "1,", "2,", "3,"],
            "person,q1,q2,q4\nAnn,1,1,0"
        )
        .unwrap_err(),
        Misfit::NoQuestionColumn {
            file: "3.csv".into(),
            question: "3".into(),
            questions: "2.csv".into()
        }
    );
}

#[test]
fn people_keep_the_names_or_numbers_of_their_column() {
    for (choices, people) in [
        ("person,q1,q2,q3\n17,1,1,0\n4,0,1,0", &["17", "4"][..]),
        ("q1,q2,q3,Subject\n1,1,0,1\n0,1,0,0", &["1", "0"]),
        ("student,q1,q2,q3\nAnn,1,1,0\nBo,0,1,0", &["Ann", "Bo"]),
        (
            "student,q1,q2,q3\n17,1,1,0\n4,0,1,0\nAnn,0,0,1",
            &["17", "4", "Ann"],
        ),
        ("q1,q2,q3\n1,1,0\n0,1,0", &[]),
    ] {
        assert_eq!(
            with_three_questions([""; 4], choices).unwrap().people,
            people
        );
    }
}

#[test]
fn objects_may_mix_numbers_and_names_but_answers_may_not() {
    let with = |choices| {
        let (objects, questions) = (
            "town,port\n2,1\n1,0\nCel,1",
            "first,second\n1,2\n2,1\n1,Cel",
        );
        read(&["cue,validity\nport,0.8", objects, questions, choices])
    };
    let found = with("person,q1,q2,q3\nAnn,1,1,0").unwrap();
    assert_eq!(found.questions().unwrap().differences, [[-1], [1], [-1]]);
    assert_eq!(
        with("person,q1,q2,q3\nAnn,1,1,0\nBo,1,0,0\nCy,1,left,1").unwrap_err(),
        Misfit::NotChoices {
            file: "3.csv".into(),
            column: "q2".into()
        }
    );
}

#[test]
fn an_experiment_is_put_together_from_its_tables_in_any_order() {
    let (choices, objects, cues) = (
        "Person;q1;q2\n1;1;\n",
        "Name;Port;Club\nAby;yes;no\nBor;no;no\nCel;yes;yes",
        "Cue;Validity\nport;80%\nclub;65%",
    );
    let by_name = read(&[choices, "First;Second\nAby;Bor\nbor;Cel", objects, cues]).unwrap();
    assert_eq!(
        by_name,
        read(&[
            cues,
            objects,
            choices,
            "question,first,second\n1,1,2\n2,2,3"
        ])
        .unwrap()
    );
    assert_eq!(
        (by_name.questions().unwrap().differences, by_name.choices),
        (vec![vec![1, 0], vec![-1, -1]], vec![vec![Some(1), None]])
    );
    assert_eq!(
        (by_name.cues.validities, by_name.cues.discrimination_rates),
        (vec![0.8, 0.65], vec![2.0 / 3.0; 2])
    );
    assert_eq!(
        read(&[cues, objects, choices, "first,second\n1,2\n0,3"]).unwrap_err(),
        Misfit::UnknownObject {
            file: "3.csv".into(),
            question: 2,
            is_first: true,
            objects: "1.csv".into()
        }
    );
    assert_eq!(
        read(&[cues, objects]),
        Err(Misfit::Missing(ExperimentTable::Questions))
    );
}
