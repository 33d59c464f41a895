//! Cases with a known class, and which of them a tree may learn from.

use super::Side;
use super::walk::truth_of;
use crate::cases::{Cases, Column};
use crate::invalid::{CasesFault, Invalid};
use crate::letters::plain_letters;
use crate::numeric::random;

const VALUES_NAMED: usize = 5;

pub struct Labelled<'a> {
    pub criterion: &'a Column,
    /// For each row, whether it is signal. A row without a class is in no part.
    pub is_signal: Vec<bool>,
    pub train: Vec<usize>,
    pub test: Vec<usize>,
}

/// Which rows are held out.
pub enum Partition<'a> {
    /// This share of each class, drawn from a seed.
    Share(f64, u32),
    /// Those that read `test` in this column, where the others read `train`.
    Column(&'a str),
}

fn label(column: &Column, value: f64) -> String {
    column
        .words
        .get(value as usize)
        .cloned()
        .unwrap_or_else(|| value.to_string())
}

/// The value that means signal.
fn signal_value(column: &Column, signal: Option<&str>) -> Result<f64, Invalid> {
    let mut found = column.known();
    found.sort_by(f64::total_cmp);
    found.dedup();
    let labels: Vec<String> = found
        .iter()
        .take(VALUES_NAMED)
        .map(|&value| label(column, value))
        .collect();
    let (name, listed) = (&column.name, labels.join(", "));
    let problem = match found.len() {
        0 => (
            CasesFault::BlankOutcome(name.clone()),
            format!("must have two classes, but “{name}” is blank"),
        ),
        1 => (
            CasesFault::ConstantOutcome(name.clone()),
            format!("must have two classes, but “{name}” is {listed} in every row"),
        ),
        2 => {
            let is_signal = |label: &String| match signal {
                Some(signal) => plain_letters(label).eq(plain_letters(signal.trim())),
                None => {
                    found == [0.0, 1.0]
                        && (column.words.is_empty() && label == "1"
                            || labels.iter().all(|label| truth_of(label).is_some())
                                && truth_of(label) == Some(true))
                }
            };
            let place = labels.iter().position(is_signal);
            return place.map(|place| found[place]).ok_or_else(|| {
                Invalid::new(
                    "signal",
                    (
                        CasesFault::NoSignal(name.clone()),
                        format!(
                            "must say which class of “{name}” is the signal: {}",
                            labels.join(" or ")
                        ),
                    ),
                )
            });
        }
        count => (
            CasesFault::TooManyClasses {
                column: name.clone(),
                count,
                first: labels,
            },
            format!(
                "must have only two classes, but “{name}” has {count}: {listed}{}",
                if count > VALUES_NAMED {
                    " and more"
                } else {
                    ""
                }
            ),
        ),
    };
    Err(Invalid::new("criterion", problem))
}

impl<'a> Labelled<'a> {
    /// # Errors
    /// If the criterion is not two classes, or the training rows lack one of them.
    pub fn new(
        cases: &'a Cases,
        criterion: &str,
        signal: Option<&str>,
        partition: &Partition,
    ) -> Result<Self, Invalid> {
        let criterion = cases.column("criterion", criterion)?;
        let signal = signal_value(criterion, signal)?;
        let is_signal: Vec<bool> = criterion
            .values
            .iter()
            .map(|value| *value == Some(signal))
            .collect();
        let rows = (0..cases.len()).filter(|&row| criterion.values[row].is_some());
        let mut is_test = vec![false; cases.len()];
        match *partition {
            Partition::Share(share, seed) => {
                Invalid::unless_within("testShare", share, 0.0..=0.9)?;
                for class in [false, true] {
                    let own: Vec<usize> = rows
                        .clone()
                        .filter(|&row| is_signal[row] == class)
                        .collect();
                    let order =
                        random::shuffled(&mut random::stream(seed, class.into()), own.len());
                    order
                        .iter()
                        .take((share * own.len() as f64) as usize)
                        .for_each(|&place| is_test[own[place]] = true);
                }
            }
            Partition::Column(name) => {
                let column = cases.column("splitColumn", name)?;
                for row in rows.clone() {
                    let word = column.values[row]
                        .map(|value| label(column, value).to_lowercase())
                        .unwrap_or_default();
                    Invalid::unless(
                        word == "train" || word == "test",
                        "splitColumn",
                        (
                            CasesFault::NeitherTrainNorTest {
                                case: row + 1,
                                word: word.clone(),
                            },
                            format!(
                                "must read train or test in every row, but case {} has “{word}”",
                                row + 1
                            ),
                        ),
                    )?;
                    is_test[row] = word == "test";
                }
            }
        }
        let (test, train) = rows.partition(|&row| is_test[row]);
        let labelled = Self {
            criterion,
            is_signal,
            train,
            test,
        };
        Invalid::unless(
            labelled
                .classes(&labelled.train)
                .iter()
                .all(|count| *count > 0.0),
            "splitColumn",
            (
                CasesFault::OneClassInTraining,
                "must leave both classes among the training rows",
            ),
        )?;
        Ok(labelled)
    }

    /// The noise rows and the signal rows among these.
    pub fn classes(&self, rows: &[usize]) -> [f64; 2] {
        let signal = rows.iter().filter(|&&row| self.is_signal[row]).count();
        [(rows.len() - signal) as f64, signal as f64]
    }

    /// The larger class in training; noise if they are level.
    pub fn fallback(&self) -> Side {
        let [noise, signal] = self.classes(&self.train);
        Side::of(signal > noise)
    }

    /// The rows on which a tree is judged: the held-out ones, if there are any.
    pub fn judged(&self) -> &[usize] {
        if self.test.is_empty() {
            &self.train
        } else {
            &self.test
        }
    }
}
