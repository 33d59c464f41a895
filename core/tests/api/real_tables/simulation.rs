//! Made-up people follow the one queue of questions and cells, on rows of public data sets.
//!
//! `QUEUE_TASKS=1000` holds them to within 3 points of an independent prototype.

use crate::reference::by_name::{data_set, list};
use nextcue_core::model::advice::{Effort, Reply, TradeQuestion, advice};
use nextcue_core::model::numeric::random::{self, Generator};
use nextcue_core::model::numeric::{level_with_highest, mean, sample_sd};
use nextcue_core::model::table::{Cue, Direction, Preferences, Prior, Scenario, Table};
use rand::RngExt;

const OPTIONS: usize = 5;
const CUES: usize = 6;
const STEPS_REPORTED: [usize; 4] = [0, 5, 10, 15];

/// Those that have six or more columns of numbers with no blank.
const ENVIRONMENTS: [&str; 11] = [
    "biodiversity",
    "body-fat",
    "car-accidents",
    "cow-manure",
    "fuel-consumption",
    "house-prices",
    "mortality",
    "obesity",
    "professor-salaries",
    "rainfall",
    "mammal-sleep",
];

struct Person {
    /// The weights are Dirichlet with this parameter.
    evenness: usize,
    /// The sd of the error in the logarithm of each ratio that the person judges.
    misjudgment: f64,
    /// The per cent of right choices that an independent prototype reached after each of the reported steps.
    prototype: [f64; 4],
}

/// Each environment's complete columns of numbers, standardised.
fn environments() -> Vec<Vec<Vec<f64>>> {
    let columns = |name: &str| {
        let data = data_set(&format!("environments/{name}.csv"));
        let standardised = |column: usize| {
            let values: Vec<f64> = list(&data["rows"])
                .iter()
                .map(|row| row[column].as_f64())
                .collect::<Option<_>>()?;
            let (centre, sd) = (mean(&values), sample_sd(&values));
            Some(values.iter().map(|value| (value - centre) / sd).collect())
        };
        (0..list(&data["columns"]).len())
            .filter_map(standardised)
            .collect::<Vec<_>>()
    };
    ENVIRONMENTS
        .into_iter()
        .map(columns)
        .filter(|columns| columns.len() >= CUES)
        .collect()
}

/// Whether the leader is the person's best option after each step until the advice stops, and the questions asked.
fn play(columns: &[Vec<f64>], person: &Person, generator: &mut Generator) -> (Vec<f64>, usize) {
    let (rows, picked) = (
        random::shuffled(generator, columns[0].len()),
        random::shuffled(generator, columns.len()),
    );
    let truth = |option: usize, cue: usize| columns[picked[cue]][rows[option]];
    let directions = [(); CUES].map(|()| {
        if generator.random_bool(0.5) {
            Direction::Lower
        } else {
            Direction::Higher
        }
    });
    let weights = [(); CUES].map(|()| {
        (0..person.evenness)
            .map(|_| random::exponential(generator))
            .sum::<f64>()
    });
    let worth = |option: usize| {
        (0..CUES)
            .map(|cue| directions[cue].sign() * weights[cue] * truth(option, cue))
            .sum()
    };
    let best = level_with_highest(&(0..OPTIONS).map(worth).collect::<Vec<f64>>(), 1e-9);

    let cue = |direction: Direction| Cue {
        direction: Some(direction),
        prior: Some(Prior::Normal { mean: 0.0, sd: 1.0 }),
        ..Cue::default()
    };
    let mut scenario = Scenario {
        options: vec![String::new(); OPTIONS],
        cues: directions.map(cue).to_vec(),
        values: (0..OPTIONS)
            .map(|option| {
                (0..CUES)
                    .map(|cue| generator.random_bool(0.5).then(|| truth(option, cue)))
                    .collect()
            })
            .collect(),
        noise: Some(0.0),
        preferences: Some(Preferences {
            misjudging: Some(0.3),
            ..Preferences::default()
        }),
        ..Scenario::default()
    };
    let mut reply_to = |question: &TradeQuestion| {
        let error = (person.misjudgment * random::normal(generator)).exp();
        let (first, ruler) = (question.first, question.second.cue);
        let amount = weights[first.cue] * first.by * error / weights[ruler];
        Reply::Bracket(question.amounts.partition_point(|&border| border <= amount))
    };
    let (mut rights, mut questions) = (Vec::new(), 0);
    loop {
        let advice = advice(
            &Table::new(&scenario).unwrap(),
            Effort::Step,
            &mut crate::quiet,
        );
        let right = advice
            .leaders
            .iter()
            .filter(|leader| best.contains(leader))
            .count();
        rights.push(right as f64 / advice.leaders.len() as f64);
        match (advice.question, advice.next) {
            (Some(question), _) => {
                let answers = question.answers(reply_to(&question));
                scenario
                    .preferences
                    .as_mut()
                    .unwrap()
                    .answers
                    .extend(answers);
                questions += 1;
            }
            (None, Some(next)) => {
                scenario.values[next.option][next.cue] = Some(truth(next.option, next.cue))
            }
            (None, None) => return (rights, questions),
        }
    }
}

fn check(person: &Person) {
    let tasks: usize = std::env::var("QUEUE_TASKS").map_or(300, |tasks| tasks.parse().unwrap());
    let environments = environments();
    let play = |task: usize| {
        play(
            &environments[task % environments.len()],
            person,
            &mut random::stream(1, task),
        )
    };
    /// Whether the choice is right after each step, and how many steps were questions.
    type Played = (Vec<f64>, usize);
    let played: Vec<Played> = (0..tasks).map(play).collect();
    let average = |of: &dyn Fn(&Played) -> f64| mean(&played.iter().map(of).collect::<Vec<_>>());
    let after = |steps: usize| 100.0 * average(&|(rights, _)| rights[steps.min(rights.len() - 1)]);
    let found = STEPS_REPORTED.map(after);
    println!(
        "{} environments, {tasks} tasks: {found:.1?}; stops after {:.1} steps, {:.1} of them questions, and is then right in {:.1}%",
        environments.len(),
        average(&|(rights, _)| rights.len() as f64 - 1.0),
        average(&|(_, questions)| *questions as f64),
        after(usize::MAX)
    );
    for (found, prototype) in found.into_iter().zip(person.prototype) {
        // A short run gets three of its own standard errors, which is 6 to 9 points. Doing better is no fault.
        let error = (prototype * (100.0 - prototype) / tasks as f64).sqrt();
        let allowed = if tasks >= 1000 { 3.0 } else { 3.0 * error };
        assert!(found >= prototype - allowed, "{found} against {prototype}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_queue_serves_someone_who_answers_truly_as_well_as_the_prototype() {
    check(&Person {
        evenness: 1,
        misjudgment: 0.0,
        prototype: [45.0, 62.0, 75.0, 84.0],
    });
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_queue_serves_someone_who_misjudges_ratios_as_well_as_the_prototype() {
    check(&Person {
        evenness: 3,
        misjudgment: 0.4,
        prototype: [48.0, 59.0, 70.0, 80.0],
    });
}
