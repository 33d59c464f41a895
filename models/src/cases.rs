//! Past cases: rows of a reference file, held by column.

use crate::invalid::{Bound, CasesFault, Invalid};
use crate::table::{Cue, MAX_CUES};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::HashMap;

pub const MAX_CASES: usize = 100_000;

/// The cues, an outcome and a column of names.
pub const MAX_COLUMNS: usize = MAX_CUES + 2;

/// A file's cases times its columns. A blank takes as much room here as a value, though next to none in a file.
/// No file within the limit of bytes can fill more cells than this.
pub const MAX_CELLS: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Cases {
    pub columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub unit: Option<String>,
    /// `None` is a blank. In a column of words, an index into those.
    pub values: Vec<Option<f64>>,
    /// In alphabetical order, which says nothing of their rank. Yes and no are `No`, `Yes`. Empty for numbers.
    pub words: Vec<String>,
}

/// One cell as a program gives it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    YesNo(bool),
    Word(String),
}

/// Past cases as a program gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Rows {
    /// The columns' names.
    pub columns: Vec<String>,
    /// Up to 100,000 rows, with an entry for each column. `null` is a blank.
    pub rows: Vec<Vec<Option<Value>>>,
}

impl Cases {
    /// # Errors
    /// Names the row or cell at fault.
    pub fn new(given: &Rows) -> Result<Self, Invalid> {
        let Rows {
            columns: names,
            rows,
        } = given;
        Invalid::unless_count("columns", names.len(), 1..=MAX_COLUMNS, "names")?;
        Invalid::unless_count("rows", rows.len(), 0..=MAX_CASES, "rows")?;
        if let Some(index) = (0..names.len()).find(|&index| {
            names[..index]
                .iter()
                .any(|name| name.trim() == names[index].trim())
        }) {
            return Err(
                Invalid::new("", "must differ from the names before it").at("columns", index)
            );
        }
        for (index, row) in rows.iter().enumerate() {
            Invalid::unless_length("", row.len(), names.len(), "column")
                .map_err(|error| error.at("rows", index))?;
        }
        let column = |(index, name): (usize, &String)| {
            let cells: Vec<Option<&Value>> = rows.iter().map(|row| row[index].as_ref()).collect();
            Column::given(name.trim(), &cells)
                .map_err(|(row, error)| error.at("", index).at("rows", row))
        };
        Ok(Self {
            columns: names
                .iter()
                .enumerate()
                .map(column)
                .collect::<Result<_, _>>()?,
        })
    }

    pub fn len(&self) -> usize {
        self.columns.first().map_or(0, |column| column.values.len())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The column of this name, stray spaces aside.
    ///
    /// # Errors
    /// Under `path`, if there is none.
    pub fn column(&self, path: &str, name: &str) -> Result<&Column, Invalid> {
        let found = self
            .columns
            .iter()
            .find(|column| column.name == name.trim());
        found.ok_or_else(|| {
            Invalid::new(
                path,
                (
                    CasesFault::NoSuchColumn(name.to_owned()),
                    format!("must name a column, but none is called “{name}”"),
                ),
            )
        })
    }

    /// The columns that `names` lists, or else all but the criterion.
    ///
    /// # Errors
    /// Under `cues`, for a name that is unknown, repeated or the criterion's.
    pub fn cues(
        &self,
        names: Option<&[String]>,
        criterion: &Column,
    ) -> Result<Vec<&Column>, Invalid> {
        let mut cues: Vec<&Column> = Vec::new();
        for (index, name) in names.unwrap_or_default().iter().enumerate() {
            let column = self
                .column("", name)
                .map_err(|error| error.at("cues", index))?;
            let is_new = cues
                .iter()
                .chain([&criterion])
                .all(|other| other.name != column.name);
            Invalid::unless(
                is_new,
                "",
                (
                    CasesFault::RepeatedCue,
                    "must differ from the criterion and the cues before it",
                ),
            )
            .map_err(|error| error.at("cues", index))?;
            cues.push(column);
        }
        if names.is_none() {
            cues.extend(
                self.columns
                    .iter()
                    .filter(|column| column.name != criterion.name),
            );
        }
        Invalid::unless(
            (1..=MAX_CUES).contains(&cues.len()),
            "cues",
            (
                CasesFault::CueCount,
                "must come to between 1 and 200 columns besides the criterion",
            ),
        )?;
        Ok(cues)
    }

    /// The columns are given up from their ends as the rows are made, so that the cases are never held twice.
    pub fn into_rows(mut self) -> Rows {
        const ROWS_AT_A_TIME: usize = 4096;
        let mut rows = vec![Vec::new(); self.len()];
        for (index, row) in rows.iter_mut().enumerate().rev() {
            *row = self
                .columns
                .iter()
                .map(|column| column.value(index))
                .collect();
            if index % ROWS_AT_A_TIME == 0 {
                for column in &mut self.columns {
                    column.values.truncate(index);
                    column.values.shrink_to_fit();
                }
            }
        }
        Rows {
            columns: self.columns.into_iter().map(|column| column.name).collect(),
            rows,
        }
    }

    pub fn to_rows(&self) -> Rows {
        self.clone().into_rows()
    }
}

impl Column {
    pub fn of_numbers(name: &str, values: Vec<Option<f64>>) -> Self {
        Self {
            name: name.to_owned(),
            unit: None,
            values,
            words: Vec::new(),
        }
    }

    /// Words that differ only in letter case are one.
    pub fn of_words<'a>(name: &str, texts: impl Iterator<Item = Option<&'a str>>) -> Self {
        let (mut places, mut words) = (HashMap::new(), Vec::new());
        let mut place_of = |text: &str| {
            *places
                .entry(super::letters::plain_letters(text).collect())
                .or_insert_with_key(|key: &String| {
                    words.push((key.clone(), text.to_owned(), words.len()));
                    words.len() - 1
                })
        };
        let found: Vec<Option<usize>> = texts
            .map(|text| text.map(|text| place_of(text.trim())))
            .collect();
        words.sort();
        let mut ranks = vec![0.0; words.len()];
        words
            .iter()
            .enumerate()
            .for_each(|(rank, word)| ranks[word.2] = rank as f64);
        let values = found.into_iter().map(|place| Some(ranks[place?])).collect();
        let words: Vec<String> = words.into_iter().map(|word| word.1).collect();
        Self {
            words,
            ..Self::of_numbers(name, values)
        }
    }

    fn given(name: &str, cells: &[Option<&Value>]) -> Result<Self, (usize, Invalid)> {
        let first = cells.iter().flatten().next();
        let mut values = Vec::with_capacity(cells.len());
        for (row, cell) in cells.iter().enumerate() {
            values.push(match (cell, first) {
                (Some(Value::Number(value)), Some(Value::Number(_))) => Some(Bound::Any.check("", *value).map_err(|error| (row, error))?),
                (Some(Value::YesNo(yes)), Some(Value::YesNo(_))) => Some(f64::from(*yes)),
                (None, _) | (Some(Value::Word(_)), Some(Value::Word(_))) => None,
                _ => return Err((row, Invalid::new("", "must be a number, text, or true or false, like the first value of its column"))),
            });
        }
        Ok(match first {
            Some(Value::Word(_)) => Self::of_words(
                name,
                cells.iter().map(|cell| match cell {
                    Some(Value::Word(word)) => Some(word.as_str()),
                    _ => None,
                }),
            ),
            Some(Value::YesNo(_)) => Self {
                words: Cue::yes_no_labels(),
                ..Self::of_numbers(name, values)
            },
            _ => Self::of_numbers(name, values),
        })
    }

    pub fn is_yes_no(&self) -> bool {
        self.words == Cue::yes_no_labels()
    }

    pub fn known(&self) -> Vec<f64> {
        self.values.iter().flatten().copied().collect()
    }

    /// Yes and no come back as 1 and 0.
    pub fn value(&self, row: usize) -> Option<Value> {
        let value = self.values[row]?;
        Some(
            match self.words.get(value as usize).filter(|_| !self.is_yes_no()) {
                Some(word) => Value::Word(word.clone()),
                None => Value::Number(value),
            },
        )
    }

    /// The column on these rows alone.
    pub fn on_rows(&self, rows: &[usize]) -> Self {
        Self {
            name: self.name.clone(),
            unit: self.unit.clone(),
            words: self.words.clone(),
            values: rows.iter().map(|&row| self.values[row]).collect(),
        }
    }

    /// The column with its words in the order of `labels`, or else the first word that those lack.
    pub fn relabelled(&self, labels: &[String]) -> Result<Self, &str> {
        let mut of_label: HashMap<String, usize> = HashMap::new();
        for (place, label) in labels.iter().enumerate() {
            of_label.entry(label.to_lowercase()).or_insert(place);
        }
        let place = |word: &String| of_label.get(&word.to_lowercase()).copied();
        let places: Vec<usize> = self
            .words
            .iter()
            .map(|word| place(word).ok_or(word.as_str()))
            .collect::<Result<_, _>>()?;
        let values = self
            .values
            .iter()
            .map(|value| Some(places[(*value)? as usize] as f64))
            .collect();
        Ok(Self {
            words: labels.to_vec(),
            ..Self::of_numbers(&self.name, values)
        })
    }
}

/// Serde's untagged enums buffer each value, which is slow for millions, and word their errors for programmers.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl Visitor<'_> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a number, text, true, false or null")
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        Ok(Value::Number(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Value, E> {
        Ok(Value::YesNo(value))
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Value, E> {
        Ok(Value::Word(value.to_owned()))
    }
}
