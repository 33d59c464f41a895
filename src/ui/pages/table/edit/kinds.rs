//! Whether a cue holds numbers, yes/no or words, and the order of its words.

use super::cells;
use crate::api::Sheet;
use crate::import::same_word;
use crate::model::table::{Cue, Prior};
use crate::ui::pages::table::cursor::Spot;
use crate::ui::pages::table::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Numbers,
    YesNo,
    Words,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Numbers, Self::YesNo, Self::Words];

    pub fn of(sheet: &Sheet, cue: usize) -> Self {
        match &sheet.scenario.cues[cue] {
            Cue { labels: None, .. } => Self::Numbers,
            found if cells::is_yes_no(found) && !sheet.unordered.contains(&cue) => Self::YesNo,
            _ => Self::Words,
        }
    }
}

/// Reads the cue's cells again as another kind. What does not fit stays as a typo.
pub fn set_kind(sheet: &mut Sheet, cue: usize, kind: Kind) {
    let was = Kind::of(sheet, cue);
    if kind == was {
        return;
    }
    if (was, kind) == (Kind::YesNo, Kind::Numbers) {
        sheet.scenario.cues[cue].labels = None;
        return;
    }
    let texts = column_texts(sheet, cue);
    let mut found: Vec<String> = Vec::new();
    for text in texts
        .iter()
        .map(|text| text.trim_start_matches(cells::ESTIMATE_SIGNS))
        .filter(|text| !text.is_empty())
    {
        if !found.iter().any(|word| same_word(word, text)) {
            found.push(text.to_owned());
        }
    }
    sheet.unordered.retain(|&other| other != cue);
    let labels = match kind {
        Kind::Numbers => None,
        Kind::YesNo => Some(Cue::yes_no_labels()),
        Kind::Words if found.is_empty() => Some(words::STARTER_WORDS.map(str::to_owned).into()),
        Kind::Words => {
            sheet.unordered.push(cue);
            Some(found)
        }
    };
    set_labels(sheet, cue, labels, &texts);
}

/// Swaps two of a cue's words. Each cell keeps its word.
pub fn swap_words(sheet: &mut Sheet, cue: usize, a: usize, b: usize) {
    let (texts, mut labels) = (column_texts(sheet, cue), labels(sheet, cue));
    let mut prior = sheet.scenario.cues[cue].prior.clone();
    if let Some(Prior::Levels {
        values,
        probabilities,
    }) = &mut prior
        && values.len() == labels.len()
    {
        probabilities.swap(a, b);
    }
    labels.swap(a, b);
    set_labels(sheet, cue, Some(labels), &texts);
    sheet.scenario.cues[cue].prior = prior;
}

/// Adds a word at the top. Its place among the others is for the user to confirm.
pub fn add_word(sheet: &mut Sheet, cue: usize, word: &str) {
    let (texts, mut labels) = (column_texts(sheet, cue), labels(sheet, cue));
    labels.push(word.to_owned());
    set_labels(sheet, cue, Some(labels), &texts);
    if !sheet.unordered.contains(&cue) {
        sheet.unordered.push(cue);
    }
}

/// Cells that held the word keep it as a typo.
pub fn remove_word(sheet: &mut Sheet, cue: usize, index: usize) {
    let (texts, mut labels) = (column_texts(sheet, cue), labels(sheet, cue));
    labels.remove(index);
    set_labels(sheet, cue, Some(labels), &texts);
}

fn labels(sheet: &Sheet, cue: usize) -> Vec<String> {
    sheet.scenario.cues[cue].labels.clone().unwrap_or_default()
}

fn column_texts(sheet: &Sheet, cue: usize) -> Vec<String> {
    (0..sheet.scenario.options.len())
        .map(|option| cells::text_at(sheet, Spot::cell(option, cue)))
        .collect()
}

/// Gives the cue new words, drops the settings that were on its old scale, and types `texts` in again.
fn set_labels(sheet: &mut Sheet, cue: usize, labels: Option<Vec<String>>, texts: &[String]) {
    // With a prior in place and the cue not listed as unordered, no text can change its kind or add to its words.
    let unordered = std::mem::take(&mut sheet.unordered);
    let old = &sheet.scenario.cues[cue];
    sheet.scenario.cues[cue] = Cue {
        labels,
        prior: Some(Prior::even_levels(0, 1)),
        cutoff: None,
        error: None,
        ..old.clone()
    };
    for (option, text) in texts.iter().enumerate() {
        let mark = cells::mark_at(sheet, option, cue);
        cells::enter(sheet, Spot::cell(option, cue), text);
        let is_known = sheet.scenario.values[option][cue].is_some();
        if Some(true)
            == if is_known {
                mark.set_aside
            } else {
                mark.unobtainable
            }
        {
            sheet.scenario.marks.push(mark);
        }
    }
    sheet.scenario.cues[cue].prior = None;
    sheet.unordered = unordered;
    if let Some(settings) = sheet
        .own_strategy
        .as_mut()
        .and_then(|model| model.cues.get_mut(cue))
    {
        (settings.estimate, settings.cutoff, settings.threshold) = (None, None, None);
    }
}
