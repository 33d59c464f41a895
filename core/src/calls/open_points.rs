//! What a table leaves open although the choice may rest on it, and a caller's answers about its cues.

use super::FileOptions;
use crate::import::{Note, same_word};
use crate::model::table::Direction;
use crate::sheet::Sheet;
use serde::{Deserialize, Serialize};

/// Something that the page would ask before it is trusted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OpenPoint {
    /// Nothing says which way is better. A `direction` in `cues` settles it.
    Direction { cue: String },
    /// The cue's words are in no known order. `labels` in `cues` settle it.
    Order { cue: String, words: Vec<String> },
    /// The mark in `text` could part decimals or thousands. `decimal` settles it.
    Decimal { cue: String, text: String },
    /// The date `text` could start with its day or its month. `dayFirst` settles it.
    DayFirst { text: String },
    /// The options could be in the rows or in the columns. `transposed` settles it.
    Transposed {
        /// Whether they are read from the columns.
        guess: bool,
    },
}

/// What a caller says of one cue.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct CueAnswer {
    /// As the scenario has it, so without the unit of its heading.
    pub name: String,
    pub direction: Option<Direction>,
    /// All of its words, in rising order. The last is the best, unless `direction` is `"lower"`.
    pub labels: Option<Vec<String>>,
    /// Gives it a weight of 0.
    pub ignore: Option<bool>,
}

impl OpenPoint {
    /// What the reader had to guess. Its notes stay once they are answered, so that the page can offer the other way.
    pub(super) fn of_note(note: &Note, options: &FileOptions) -> Option<Self> {
        match note.clone() {
            Note::Ambiguous { cue, text, .. } if options.decimal.is_none() => {
                Some(Self::Decimal { cue, text })
            }
            Note::OpenDate { text } if options.day_first.is_none() => Some(Self::DayFirst { text }),
            _ => None,
        }
    }

    pub(super) fn of_cue(sheet: &Sheet, index: usize) -> Option<Self> {
        let own = &sheet.cues[index];
        sheet.lacks_direction(index).then(|| {
            let cue = own.name.clone();
            match own.labels().filter(|_| own.is_unordered()) {
                Some(words) => Self::Order {
                    cue,
                    words: words.to_vec(),
                },
                None => Self::Direction { cue },
            }
        })
    }
}

/// Gives the names that are no cue's. They are no error, since one list of answers may serve many tables.
///
/// # Errors
/// Says why an answer does not fit its cue.
pub(super) fn answer_cues<'a>(
    sheet: &mut Sheet,
    answers: &'a [CueAnswer],
) -> Result<Vec<&'a str>, String> {
    let mut strangers = Vec::new();
    for answer in answers {
        let place = sheet.cue_names().position(|name| name == answer.name);
        match place {
            Some(cue) => answer.apply(sheet, cue)?,
            None => strangers.push(answer.name.as_str()),
        }
    }
    Ok(strangers)
}

impl CueAnswer {
    fn apply(&self, sheet: &mut Sheet, cue: usize) -> Result<(), String> {
        let is_ignored = self.ignore == Some(true);
        if let Some((total, _)) = sheet.part_of(cue) {
            let total = &sheet.totals[total];
            let directed = total.direction.or(sheet.cues[total.parts[0].cue].direction);
            let is_turned = self.direction.is_some_and(|own| Some(own) != directed);
            if is_ignored || is_turned && !sheet.has_own_direction(cue) {
                return Err(format!(
                    "{} is added up in “{}”, so it has no direction or weight of its own.",
                    self.name, total.name
                ));
            }
        }
        if let Some(labels) = &self.labels {
            order_words(sheet, cue, labels)?;
            sheet.cues[cue].set_direction(Direction::Higher);
        }
        if let Some(direction) = self.direction {
            sheet.answer_direction(cue, direction);
            sheet.cues[cue].ideal = None;
        }
        if is_ignored {
            sheet.cues[cue].weight = Some(0.0);
        }
        Ok(())
    }
}

/// The order may have words that this table does not use.
fn order_words(sheet: &mut Sheet, cue: usize, order: &[String]) -> Result<(), String> {
    let name = sheet.cues[cue].name.clone();
    let place_in = |words: &[String], word: &str| words.iter().position(|own| same_word(own, word));
    let Some(words) = sheet.cues[cue].labels() else {
        return Err(format!(
            "{name} holds numbers, so it has no words to put in order."
        ));
    };
    if let Some(word) = words.iter().find(|word| place_in(order, word).is_none()) {
        return Err(format!("The order for {name} leaves out “{word}”."));
    }
    for (place, word) in order.iter().enumerate() {
        if word.trim().is_empty() || place_in(order, word) != Some(place) {
            return Err(format!(
                "The order for {name} has a blank or repeated word, “{word}”."
            ));
        }
        let words = sheet.cues[cue].labels().unwrap_or_default();
        let (found, end) = (place_in(words, word), words.len());
        if found.is_none() {
            sheet.add_word(cue, word);
        }
        if found.unwrap_or(end) != place {
            sheet.swap_words(cue, place, found.unwrap_or(end));
        }
    }
    sheet.cues[cue].confirm_order();
    Ok(())
}
