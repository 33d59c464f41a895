//! What stands along the cues: each cue under its group or total, the sums, and the results.

use crate::sheet::Sheet;
use std::rc::Rc;

/// It is a row when the grid is turned.
#[derive(Clone, PartialEq)]
pub enum Column {
    Names,
    Cue(usize),
    /// The sheet's total of this index.
    Sum(usize),
    /// What these cues add to the score together.
    Subtotal(Rc<[usize]>),
    Worth,
    Chance,
}

/// Neighbouring columns that stand under one heading, or under none.
#[derive(Clone, PartialEq)]
pub struct Band {
    pub name: Option<String>,
    pub is_folded: bool,
    pub columns: Vec<Column>,
}

/// A cue's group, or else its total.
pub fn band_of(sheet: &Sheet, cue: usize) -> Option<&str> {
    let total = || Some(sheet.totals[sheet.part_of(cue)?.0].name.as_str());
    sheet.cues[cue].group.as_deref().or_else(total)
}

/// A folded band keeps its sums, and a subtotal of its other cues. The one that holds the `cursor`'s cue stays open.
pub fn bands(sheet: &Sheet, folded: &[String], cursor: Option<usize>) -> Vec<Band> {
    let mut bands: Vec<Band> = Vec::new();
    let cues = Vec::from_iter(0..sheet.cues.len());
    for run in cues.chunk_by(|&a, &b| band_of(sheet, a) == band_of(sheet, b)) {
        let name = band_of(sheet, run[0]).map(str::to_owned);
        let is_folded = name.as_ref().is_some_and(|name| folded.contains(name))
            && cursor.is_none_or(|cue| !run.contains(&cue));
        let mut columns = Vec::new();
        for &cue in run {
            let ends_here =
                |&total: &usize| sheet.totals[total].parts.iter().all(|part| part.cue <= cue);
            columns.extend((!is_folded).then_some(Column::Cue(cue)));
            columns.extend(
                sheet
                    .part_of(cue)
                    .map(|part| part.0)
                    .filter(ends_here)
                    .map(Column::Sum),
            );
        }
        let is_summed = !columns.is_empty() && run.iter().all(|&cue| sheet.part_of(cue).is_some());
        columns.extend((is_folded && !is_summed).then(|| Column::Subtotal(run.into())));
        bands.push(Band {
            name,
            is_folded,
            columns,
        });
    }
    bands
}
