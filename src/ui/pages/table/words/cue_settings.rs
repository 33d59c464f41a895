//! Each setting of a cue by name and by value, for the export and the pinned comparison.

use super::settings as words;
use crate::sheet::{CueKind, CueSetting};
use crate::spreadsheet::Datum;
use crate::ui::language;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::grid;
use crate::ui::words::bracketed;

pub fn name(setting: CueSetting) -> &'static str {
    match setting {
        CueSetting::Unit => words::unit(),
        CueSetting::Kind => words::kind(),
        CueSetting::Direction => words::better(),
        CueSetting::Weight => words::weight(),
        CueSetting::Per => words::per_label(),
        CueSetting::Must => words::must_be(),
        CueSetting::Ideal => words::sweet_spot(),
        CueSetting::Quantity => words::quantity(),
        CueSetting::Group => words::group(),
        CueSetting::Note => words::note(),
        CueSetting::Cost => words::cost(),
        CueSetting::Prior => words::prior_label(),
        CueSetting::Cutoff => words::cutoff(),
        CueSetting::Error => words::error(),
        CueSetting::Validity => words::validity_name(),
    }
}

/// What the advice uses. `None` for a setting that is not in use.
pub fn value(analysis: &Analysis, index: usize, setting: CueSetting) -> Option<Datum> {
    let (cue, checked) = (&analysis.sheet.cues[index], &analysis.table.cues()[index]);
    Some(match setting {
        CueSetting::Unit => analysis.unit(index)?.into(),
        CueSetting::Kind => match &cue.kind {
            CueKind::Numbers | CueKind::YesNo => words::KINDS.of(cue.holds()).into(),
            CueKind::Words {
                words,
                is_ordered: true,
            } => words.join(" < ").into(),
            CueKind::Words {
                words,
                is_ordered: false,
            } => bracketed(language::commas(words), grid::needs_order()).into(),
        },
        CueSetting::Direction | CueSetting::Per | CueSetting::Ideal
            if checked.part_of.is_some() =>
        {
            return None;
        }
        CueSetting::Weight if let Some(part) = checked.part_of => {
            super::totals::part(analysis, part.total, part.times).into()
        }
        CueSetting::Direction if cue.ideal.is_some() || !cue.counts() => return None,
        CueSetting::Direction if analysis.sheet.lacks_direction(index) => {
            grid::needs_direction().into()
        }
        CueSetting::Direction => words::better_end(cue.labels(), checked.direction).into(),
        CueSetting::Weight => checked.weight.into(),
        CueSetting::Per => cue.per?.into(),
        CueSetting::Must => grid::interval(analysis, index, cue.must?).into(),
        CueSetting::Ideal => grid::interval(analysis, index, cue.ideal?).into(),
        CueSetting::Quantity => words::QUANTITIES.of(cue.quantity?).into(),
        CueSetting::Group => cue.group.as_deref()?.into(),
        CueSetting::Note => cue.note.as_deref()?.into(),
        CueSetting::Cost => checked.cost.into(),
        CueSetting::Prior => words::prior(analysis, index).into(),
        CueSetting::Cutoff => cue.cutoff?.into(),
        CueSetting::Error => cue.error?.into(),
        CueSetting::Validity => Datum::Share(cue.validity?, 1),
    })
}
