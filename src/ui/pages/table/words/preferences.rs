//! The words about weights as trades, about answers, and about several people.

use super::{advice, question, step};
use crate::model::advice::Likely;
use crate::model::numeric::{falling_order, round_amount};
use crate::sheet::{Answer, Said};
use crate::spreadsheet::Datum;
use crate::ui::kit::{Labels, labels, sentences};
use crate::ui::language::{self, Joint};
pub use crate::ui::messages::table_preferences::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

pub const SOURCES: Labels<bool> = labels![true => source_answers(), false => source_numbers()];

/// The options shown for each person.
const OPTIONS_SHOWN: usize = 3;

/// "10 min ≈ 75 €". `None` for a cue that does not count, or has nothing to be traded for.
pub fn trade_in_short(analysis: &Analysis, cue: usize) -> Option<String> {
    let checked = &analysis.table.cues()[cue];
    let is_ready = checked.counts()
        && checked.has_scale
        && !analysis.sheet.lacks_direction(cue)
        && !analysis.is_scorecard();
    let other = (analysis.yardstick(None))
        .filter(|&other| is_ready && analysis.table.holder(other) != analysis.table.holder(cue))?;
    let by = match analysis.sheet.cues[cue].labels() {
        Some(_) => 1.0,
        None if checked.is_per_given => checked.per,
        None => round_amount(checked.per),
    };
    let (own, worth) = (question::amount(analysis, cue, by), checked.worth_of(by));
    Some(match analysis.is_money(other) {
        true => format!(
            "{own} ≈ {}",
            analysis.amount_with_unit(other, step::rounded_amount(analysis, other, worth))
        ),
        false => format!("{own} ≈ {}", step::as_much_as(analysis, other, worth)),
    })
}

pub fn share(analysis: &Analysis, Likely { low, mean, high }: Likely) -> String {
    match [low, mean, high].map(|share| analysis.numbers().share(share, 0)) {
        [low, mean, high] if low == high => share_of_weight(mean),
        [low, mean, high] => likely_share_of_weight(mean, low, high),
    }
}

pub fn answer(analysis: &Analysis, answer: &Answer) -> String {
    let [prefer, over] =
        [answer.prefer, answer.over].map(|improvement| step::improvement(analysis, improvement));
    let said = match answer.said {
        Said::UpTo(most) => worth_between(
            prefer,
            question::between(analysis, answer.over.cue, answer.over.by, most),
            analysis.name_in_trades(answer.over.cue),
        ),
        Said::AboutTheSame => worth_the_same(prefer, over),
        Said::More => worth_more(prefer, over),
    };
    sentences![said, (!answer.is_in_force).then(not_in_use)]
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

/// The first of “Person 1”, “Person 2” and so on that is not among these names.
pub fn numbered_person(taken: &[&str]) -> String {
    let mut names = (1..).map(person_number);
    names
        .find(|name| !taken.contains(&name.as_str()))
        .expect("the numbers do not run out")
}

fn leaders(analysis: &Analysis) -> &[usize] {
    (analysis.bayesian.as_ref()).map_or(&[], |bayesian| &bayesian.leaders)
}

/// Who would choose otherwise than the group, and why. Each of `people` is the same table under one person's weights.
pub fn dissent(together: &Analysis, people: &[Analysis]) -> String {
    let (heard, silent): (Vec<&Analysis>, Vec<&Analysis>) =
        people.iter().partition(|person| person.sheet.has_spoken());
    let names = |people: &[&Analysis]| {
        list(
            &Vec::from_iter(people.iter().map(|person| person.sheet.person.clone())),
            Joint::And,
        )
    };
    let (agreeing, others): (Vec<&Analysis>, Vec<&Analysis>) = heard
        .iter()
        .partition(|person| leaders(person) == leaders(together));
    let agreement = match agreeing.len() {
        0 => None,
        _ if others.is_empty() && silent.is_empty() => Some(everyone_agrees().to_owned()),
        number => Some(agree(names(&agreeing), number)),
    };
    let waiting = (!silent.is_empty()).then(|| yet_to_say(names(&silent), silent.len()));
    let others = language::sentences(others.into_iter().map(|person| objection(together, person)));
    let chosen = (together.bayesian.as_ref())
        .and_then(|found| Some(*found.leaders.first()?).filter(|_| found.leaders.len() == 1));
    let chances = chosen.filter(|_| heard.len() > 1).map(|option| {
        let own = |person: &&Analysis| {
            chance_for_person(
                person.chance_in_sentence(option).unwrap_or_default(),
                &person.sheet.person,
            )
        };
        chances_by_own_weights(
            together.option_name(option),
            language::commas(&Vec::from_iter(heard.iter().map(own))),
        )
    });
    let asked = Vec::from_iter(
        heard
            .iter()
            .copied()
            .filter(|person| person.question().is_some()),
    );
    let guesses = (!asked.is_empty()).then(|| questions_open(names(&asked)));
    sentences![agreement, others, chances, guesses, waiting]
}

/// It names the cue that does most to part this person's choice from the group's.
fn objection(together: &Analysis, person: &Analysis) -> String {
    let name = &person.sheet.person;
    let choice = match leaders(person) {
        [] => return would_choose_none(name),
        leaders => advice::choice(person, leaders),
    };
    let only_in = |one: &Analysis, other: &Analysis| {
        let others = &other.bayesian.as_ref()?.leaders;
        one.bayesian
            .as_ref()?
            .leaders
            .iter()
            .copied()
            .find(|leader| !others.contains(leader))
    };
    let Some((own, other)) = only_in(person, together).zip(only_in(together, person)) else {
        return would_choose(name, choice);
    };
    let shares = |analysis: &Analysis| {
        let leads = analysis.leads(own, other);
        let all = leads
            .iter()
            .map(|lead| lead.abs())
            .sum::<f64>()
            .max(f64::MIN_POSITIVE);
        Vec::from_iter(leads.iter().map(|lead| lead / all))
    };
    let (theirs, common) = (shares(person), shares(together));
    let gains = theirs
        .iter()
        .zip(&common)
        .map(|(own, all)| if *own > 0.0 { own - all } else { f64::MIN });
    let cue = person.weight_name(falling_order(&Vec::from_iter(gains))[0]);
    would_choose_because(name, choice, cue)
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
        [super::option().to_owned()]
            .into_iter()
            .chain(names)
            .collect(),
        rows.collect(),
    )
}
