//! The words about weights as trades, about answers, and about several people.

use super::{OPTION, advice, question, step};
use crate::model::numeric::{falling_order, highest, lowest, round_amount};
use crate::model::table::Improvement;
use crate::sheet::{Answer, Said};
use crate::spreadsheet::Datum;
use crate::ui::kit::{Labels, labels, sentences};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

pub const SOURCE: &str = "The weights come from";
pub const SOURCES: Labels<bool> = labels![true => "My answers", false => "Numbers that I type"];
pub const SOURCE_HELP: Labels<bool> = labels![
    true => "The advice asks what something is worth to you, whenever that helps more than a fact would.",
    false => "Select a cue’s heading in the table to set its weight."
];
pub const KEEP_RANKING: &str = "Keep the order of the weights that I typed";
pub const TRADES: &str = "What the weights come to";
pub const ANSWERS: &str = "Answers";
pub const WITHDRAW: &str = "Withdraw";

pub const PEOPLE: &str = "People";
pub const PEOPLE_HELP: &str =
    "Several people can share the facts and the musts, and each keep weights of their own.";
pub const ADD_PERSON: &str = "Add a person";
pub const REMOVE_PERSON: &str = "Remove this person";
pub const IN_USE: &str = "The page uses the weights of";
pub const PERSON_NAME: &str = "Their name";
pub const NAME_IS_TAKEN: &str = "Someone else has this name.";
pub const BY_PERSON: &str = "Chance of being best, by person";

/// The options shown for each person, and in the line under a cue's settings.
const OPTIONS_SHOWN: usize = 3;

/// "10 min less Commute is worth 75 € in Rent." `None` for a cue that does not count, or has nothing to be traded for.
pub fn trade(analysis: &Analysis, cue: usize) -> Option<String> {
    let checked = &analysis.table.cues()[cue];
    let is_ready = checked.counts() && checked.has_scale && !analysis.sheet.lacks_direction(cue);
    let other = analysis.yardstick(Some(cue)).filter(|_| is_ready)?;
    let by = match analysis.sheet.cues[cue].labels() {
        Some(_) => 1.0,
        None if checked.is_per_given => checked.per,
        None => round_amount(checked.per),
    };
    Some(format!(
        "{} is worth {}{}.",
        step::improvement(analysis, Improvement { cue, by }),
        if analysis.sheet.has_open_weights {
            "roughly "
        } else {
            ""
        },
        step::as_much_as(analysis, other, checked.worth_of(by))
    ))
}

/// Every cue against the same one.
pub fn trades(analysis: &Analysis) -> Vec<String> {
    let others = (0..analysis.cue_count())
        .filter(|&cue| Some(cue) != analysis.yardstick(None) && analysis.stands_in_trades(cue));
    others.filter_map(|cue| trade(analysis, cue)).collect()
}

pub fn answer(analysis: &Analysis, answer: &Answer) -> String {
    let [prefer, over] =
        [answer.prefer, answer.over].map(|improvement| step::improvement(analysis, improvement));
    let resting = if answer.is_in_force {
        ""
    } else {
        " (This is not in use.)"
    };
    match answer.said {
        Said::UpTo(most) => format!(
            "“{prefer}” is worth {} in {}.{resting}",
            question::between(analysis, answer.over.cue, answer.over.by, most),
            analysis.name_in_trades(answer.over.cue)
        ),
        Said::AboutTheSame => format!("“{prefer}” is worth about as much as “{over}”.{resting}"),
        Said::More => format!("“{prefer}” is worth more than “{over}”.{resting}"),
    }
}

fn likeliest(analysis: &Analysis) -> Vec<usize> {
    let mut order = analysis
        .bayesian
        .as_ref()
        .map(|bayesian| falling_order(&bayesian.posterior))
        .unwrap_or_default();
    order.truncate(OPTIONS_SHOWN);
    order
}

/// The leading options and their chances, in one line.
pub fn standing(analysis: &Analysis) -> String {
    let entry = |option: usize| {
        Some(format!(
            "{} {}",
            analysis.option_name(option),
            analysis.chance(option)?.to_lowercase()
        ))
    };
    let entries: Option<Vec<String>> = likeliest(analysis).into_iter().map(entry).collect();
    let entries = entries.filter(|entries| !entries.is_empty());
    entries
        .map(|entries| format!("{}: {}.", advice::chances(analysis), entries.join(", ")))
        .unwrap_or_default()
}

pub fn numbered_person(number: usize) -> String {
    format!("Person {number}")
}

fn leaders(analysis: &Analysis) -> String {
    (analysis.bayesian.as_ref())
        .filter(|bayesian| !bayesian.leaders.is_empty())
        .map_or("no option".to_owned(), |bayesian| {
            advice::choice(analysis, &bayesian.leaders)
        })
}

/// Each of `people` is the same table under one person's weights.
pub fn agreement(people: &[Analysis]) -> String {
    let (heard, silent): (Vec<&Analysis>, Vec<&Analysis>) =
        people.iter().partition(|person| person.sheet.has_spoken());
    let names: Vec<String> = silent
        .iter()
        .map(|person| person.sheet.person.clone())
        .collect();
    let waiting = match names.len() {
        0 => None,
        1 => Some(format!("{} has not yet said what matters.", names[0])),
        _ => Some(format!(
            "{} have not yet said what matters.",
            list(&names, "and")
        )),
    };
    sentences![
        (!heard.is_empty()).then(|| views(&heard, silent.is_empty())),
        waiting
    ]
}

fn views(people: &[&Analysis], are_all: bool) -> String {
    let mut camps: Vec<(String, Vec<String>)> = Vec::new();
    for person in people {
        let (choice, name) = (leaders(person), person.sheet.person.clone());
        match camps.iter_mut().find(|camp| camp.0 == choice) {
            Some(camp) => camp.1.push(name),
            None => camps.push((choice, vec![name])),
        }
    }
    match camps.as_slice() {
        [(choice, _)] if are_all => return format!("Everyone’s weights favour {choice}."),
        [(choice, names)] => {
            return format!("The weights of {} favour {choice}.", list(names, "and"));
        }
        _ => {}
    }
    let sides: Vec<String> = camps
        .iter()
        .map(|(choice, names)| format!("{choice} for {}", list(names, "and")))
        .collect();
    let shares = |cue: usize| -> Vec<f64> {
        people
            .iter()
            .map(|person| person.table.cues()[cue].weight / person.table.total_weight())
            .collect()
    };
    let gaps: Vec<f64> = (0..people[0].cue_count())
        .map(|cue| highest(&shares(cue)) - lowest(&shares(cue)))
        .collect();
    let cue = falling_order(&gaps)[0];
    let (shares, order) = (shares(cue), falling_order(&shares(cue)));
    let [most, least] = [order[0], order[order.len() - 1]].map(|person| {
        format!(
            "{} for {}",
            people[0].numbers().share(shares[person], 0),
            people[person].sheet.person
        )
    });
    format!(
        "They disagree: it is {}. They differ most on {}, whose share of the weight is {most} and {least}.",
        sides.join(", but "),
        people[0].cue_name(cue)
    )
}

/// A column for each person, and a row for each option that is among anyone's likeliest.
pub fn chances_by_person(people: &[Analysis]) -> (Vec<String>, Vec<Vec<Datum>>) {
    let shown: Vec<usize> = people.iter().flat_map(likeliest).collect();
    let row = |option: usize| {
        let chance = |person: &Analysis| {
            let share = person
                .bayesian
                .as_ref()
                .map_or(0.0, |bayesian| bayesian.posterior[option]);
            Datum::Worded(share, person.chance(option).unwrap_or_default())
        };
        [people[0].option_name(option).into()]
            .into_iter()
            .chain(people.iter().map(chance))
            .collect()
    };
    let names = people.iter().map(|person| person.sheet.person.clone());
    let rows = (0..people[0].option_count())
        .filter(|option| shown.contains(option))
        .map(row);
    (
        [OPTION.to_owned()].into_iter().chain(names).collect(),
        rows.collect(),
    )
}
