//! The table of choices: who each row is, and which question each column answers.

use super::{Misfit, Table, is_zero_or_one};
use crate::import::same_word;
use crate::model::cases::{Cases, Column, Value};

const MOST_PEOPLE: usize = 500;

/// Columns that say who answered. Their values could pass for answers.
const PERSON: [&str; 5] = ["person", "id", "name", "participant", "subject"];

/// Columns of the questions' table that name its rows.
const QUESTION: [&str; 6] = ["question", "q", "id", "name", "item", "number"];

fn is_one_of(names: &[&str], column: &Column) -> bool {
    names.iter().any(|name| same_word(name, &column.name))
}

fn texts(column: &Column) -> Vec<String> {
    let text = |row| match column.value(row) {
        Some(Value::Word(word)) => word,
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    };
    (0..column.values.len()).map(text).collect()
}

/// From a column that is called so, or else from a first column that cannot be answers.
pub fn people(choices: &Cases) -> Vec<String> {
    let columns = &choices.columns;
    let called_so = columns.iter().find(|column| is_one_of(&PERSON, column));
    let first = columns.first().filter(|column| !is_zero_or_one(column));
    called_so.or(first).map(texts).unwrap_or_default()
}

/// For each person, their answers in the order of the questions' rows.
pub fn read((file, cases): Table, questions: Table) -> Result<Vec<Vec<Option<u8>>>, Misfit> {
    let answers: Vec<&Column> = cases
        .columns
        .iter()
        .filter(|column| !is_one_of(&PERSON, column))
        .skip_while(|column| !is_zero_or_one(column))
        .collect();
    if let Some(column) = answers.iter().find(|column| !is_zero_or_one(column)) {
        return Err(Misfit::NotChoices {
            file: file.clone(),
            column: column.name.clone(),
        });
    }
    let count = questions.1.len();
    if answers.len() != count || cases.len() > MOST_PEOPLE {
        return Err(Misfit::WrongSize {
            file: file.clone(),
            people: cases.len(),
            columns: answers.len(),
            questions: count,
            most_people: MOST_PEOPLE,
        });
    }
    let answers = in_order(answers, &questions.1).map_err(|question| Misfit::NoQuestionColumn {
        file: file.clone(),
        question,
        questions: questions.0.clone(),
    })?;
    let of_person = |row: usize| {
        let answer = |column: &&Column| column.values[row].map(|value| value as u8);
        answers.iter().map(answer).collect()
    };
    Ok((0..cases.len()).map(of_person).collect())
}

/// “Q10” as “Q” and 10.
fn numbered(name: &str) -> Option<(&str, u64)> {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?))
}

/// The numbers of names that differ in nothing else, such as q1, q10 and q2.
fn series<'a>(names: impl Iterator<Item = &'a String>) -> Option<Vec<u64>> {
    let parts: Vec<(&str, u64)> = names.map(|name| numbered(name)).collect::<Option<_>>()?;
    let is_series = parts.iter().all(|part| same_word(part.0, parts[0].0));
    is_series.then(|| parts.iter().map(|part| part.1).collect())
}

/// By the questions' names or numbers. Failing those, by the columns' own numbers, and else as they stand.
///
/// The error is a question that has no column of its own, where others have.
fn in_order<'a>(answers: Vec<&'a Column>, questions: &Cases) -> Result<Vec<&'a Column>, String> {
    let names = questions
        .columns
        .iter()
        .find(|column| is_one_of(&QUESTION, column));
    let names = names.map(texts).unwrap_or_default();
    let (asked, answered) = (
        series(names.iter()),
        series(answers.iter().map(|column| &column.name)),
    );
    let column_of = |question: usize| {
        let by_number = || {
            let number = asked.as_ref()?[question];
            answered.as_ref()?.iter().position(|own| *own == number)
        };
        let is_named = |column: &&Column| same_word(&column.name, &names[question]);
        answers.iter().position(is_named).or_else(by_number)
    };
    let found: Vec<Option<usize>> = (0..names.len()).map(column_of).collect();
    if found.iter().any(Option::is_some) {
        let own_column = |(question, place): (usize, &Option<usize>)| match place {
            Some(column) if !found[..question].contains(place) => Ok(answers[*column]),
            _ => Err(names[question].clone()),
        };
        return found.iter().enumerate().map(own_column).collect();
    }
    let mut order: Vec<usize> = (0..answers.len()).collect();
    if let Some(numbers) = answered {
        order.sort_by_key(|&column| numbers[column]);
    }
    Ok(order.into_iter().map(|column| answers[column]).collect())
}
