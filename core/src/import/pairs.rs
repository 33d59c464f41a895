//! Puts the four tables of a paired-comparison experiment together. Each is known by its columns, not its name.

mod choices;
mod misfit;

pub use misfit::{ExperimentTable, Misfit};

use super::same_word;
use crate::model::cases::{Cases, Column, MAX_COLUMNS, Value};
use crate::model::invalid::Invalid;
use crate::model::search_stop::{Questions, SearchCues};
use serde::{Deserialize, Serialize};

/// Questions between two objects that have or lack some cues, and what people chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Experiment {
    pub names: Vec<String>,
    pub cues: SearchCues,
    /// For each question, whether each of its two objects has each cue.
    pub pairs: Vec<[Vec<u8>; 2]>,
    /// For each person and question: 1 for the first object, 0 for the second.
    pub choices: Vec<Vec<Option<u8>>>,
    /// What the table of choices calls each person. It is empty if that has no column for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<String>,
}

impl Experiment {
    /// # Errors
    /// Names the part that is malformed.
    pub fn questions(&self) -> Result<Questions, Invalid> {
        Invalid::unless_length("names", self.names.len(), self.cues.validities.len(), "cue")?;
        Invalid::each("pairs", &self.pairs, |pair| {
            Invalid::unless(
                pair.iter()
                    .all(|cues| cues.len() == self.names.len() && cues.iter().all(|has| *has <= 1)),
                "",
                "must have a 0 or 1 for each cue",
            )
        })?;
        Invalid::each("choices", &self.choices, |row| {
            Invalid::unless_length("", row.len(), self.pairs.len(), "question")
        })?;
        Questions::new(
            self.cues.clone(),
            self.pairs
                .iter()
                .map(|[a, b]| a.iter().zip(b).map(|(a, b)| *a as i8 - *b as i8).collect())
                .collect(),
        )
    }
}

type Table<'a> = &'a (String, Cases);

fn starting<'a>(cases: &'a Cases, start: &str) -> Option<&'a Column> {
    cases
        .columns
        .iter()
        .find(|column| column.name.to_lowercase().starts_with(start))
}

fn is_zero_or_one(column: &Column) -> bool {
    (column.words.is_empty() || column.is_yes_no())
        && column
            .known()
            .iter()
            .all(|value| [0.0, 1.0].contains(value))
}

/// A share may be written as a percentage.
fn shares(file: &str, column: &Column) -> Result<Vec<f64>, Misfit> {
    let known = column.known();
    if known.len() < column.values.len() || !column.words.is_empty() {
        return Err(Misfit::NotAllNumbers {
            file: file.to_owned(),
            column: column.name.clone(),
        });
    }
    let scale = if column.unit.as_deref() == Some("%")
        || known.iter().any(|value| *value > 1.0)
            && known.iter().all(|value| *value == 0.0 || *value >= 1.0)
    {
        100.0
    } else {
        1.0
    };
    Ok(known.iter().map(|value| value / scale).collect())
}

/// # Errors
/// Which table is missing, or the place of what does not fit.
pub fn read_experiment(tables: &[(String, Cases)]) -> Result<Experiment, Misfit> {
    let find = |is_it: &dyn Fn(Table) -> bool, missing: ExperimentTable| {
        tables
            .iter()
            .find(|table| is_it(table))
            .ok_or(Misfit::Missing(missing))
    };
    let cues = find(
        &|table| starting(&table.1, "valid").is_some(),
        ExperimentTable::Cues,
    )?;
    let named = cues
        .1
        .columns
        .iter()
        .find(|column| !column.words.is_empty())
        .ok_or_else(|| Misfit::NoCueNames {
            file: cues.0.clone(),
        })?;
    // Each cue is looked for in every table, and then down a column of the objects.
    if named.values.len() > MAX_COLUMNS {
        return Err(Misfit::TooManyCues {
            file: cues.0.clone(),
        });
    }
    let names: Vec<String> = named
        .values
        .iter()
        .map(|value| value.map_or(String::new(), |value| named.words[value as usize].clone()))
        .collect();
    let column_of = |table: Table<'_>, name: &str| {
        table
            .1
            .columns
            .iter()
            .position(|column| same_word(&column.name, name))
    };
    let objects = find(
        &|table| names.iter().any(|name| column_of(table, name).is_some()),
        ExperimentTable::Objects,
    )?;
    let questions = find(
        &|table| {
            starting(&table.1, "first")
                .and(starting(&table.1, "second"))
                .is_some()
        },
        ExperimentTable::Questions,
    )?;
    let choices = find(
        &|table| {
            [cues, objects, questions]
                .iter()
                .all(|other| !std::ptr::eq(*other, table))
        },
        ExperimentTable::Choices,
    )?;

    let cue_column = |name: &String| {
        let column = column_of(objects, name)
            .map(|index| &objects.1.columns[index])
            .filter(|column| is_zero_or_one(column) && !column.values.contains(&None));
        column.ok_or_else(|| Misfit::NoCueColumn {
            file: objects.0.clone(),
            cue: name.clone(),
        })
    };
    let columns: Vec<&Column> = names.iter().map(cue_column).collect::<Result<_, _>>()?;
    let rate = |column: &&Column| {
        let (having, count) = (column.known().iter().sum::<f64>(), objects.1.len() as f64);
        2.0 * having * (count - having) / (count * (count - 1.0)).max(1.0)
    };
    let search_cues = SearchCues {
        validities: starting(&cues.1, "valid")
            .map_or(Ok(Vec::new()), |column| shares(&cues.0, column))?,
        discrimination_rates: starting(&cues.1, "discrim").map_or_else(
            || Ok(columns.iter().map(rate).collect()),
            |column| shares(&cues.0, column),
        )?,
    };
    let labels: Vec<&Column> = objects
        .1
        .columns
        .iter()
        .filter(|column| !names.iter().any(|name| same_word(name, &column.name)))
        .collect();
    let object = |question: usize, side: &str| {
        let value = starting(&questions.1, side).and_then(|column| column.value(question));
        let row = value.and_then(|value| row_of(&value, &labels, objects.1.len()));
        let row = row.ok_or_else(|| Misfit::UnknownObject {
            file: questions.0.clone(),
            question: question + 1,
            is_first: side == "first",
            objects: objects.0.clone(),
        })?;
        Ok::<_, Misfit>(
            columns
                .iter()
                .map(|column| u8::from(column.values[row] == Some(1.0)))
                .collect(),
        )
    };
    let pairs = (0..questions.1.len().min(301))
        .map(|question| Ok([object(question, "first")?, object(question, "second")?]))
        .collect::<Result<Vec<_>, Misfit>>()?;
    let experiment = Experiment {
        names,
        cues: search_cues,
        choices: choices::read(choices, questions)?,
        people: choices::people(&choices.1),
        pairs,
    };
    experiment.questions().map_err(Misfit::Unusable)?;
    Ok(experiment)
}

/// By name; or by number, in the table's first column if that has numbers, and else by counting rows from 1.
fn row_of(value: &Value, labels: &[&Column], count: usize) -> Option<usize> {
    let is_named = |row: usize, name: &str| {
        labels.iter().any(|column| match column.value(row) {
            Some(Value::Word(own)) => same_word(&own, name),
            _ => false,
        })
    };
    let named = |name: &str| (0..count).find(|&row| is_named(row, name));
    match (
        value,
        labels.first().filter(|column| column.words.is_empty()),
    ) {
        (Value::Word(name), _) => {
            named(name).or_else(|| row_of(&Value::Number(name.parse().ok()?), labels, count))
        }
        (Value::Number(number), Some(numbers)) => {
            numbers.values.iter().position(|own| *own == Some(*number))
        }
        (Value::Number(number), None) => named(&number.to_string())
            .or_else(|| (0..count).find(|row| (row + 1) as f64 == *number)),
        _ => None,
    }
}
