//! Each setting of a cue by name and by value, for the export and the pinned comparison.

use super::settings as words;
use crate::sheet::{CueKind, CueSetting};
use crate::spreadsheet::Datum;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::grid;

pub fn name(setting: CueSetting) -> &'static str {
    match setting {
        CueSetting::Unit => words::UNIT,
        CueSetting::Kind => words::KIND,
        CueSetting::Direction => words::BETTER,
        CueSetting::Weight => words::WEIGHT,
        CueSetting::Per => words::PER,
        CueSetting::Must => words::MUST_BE,
        CueSetting::Ideal => words::SWEET_SPOT,
        CueSetting::Quantity => words::QUANTITY,
        CueSetting::Group => words::GROUP,
        CueSetting::Note => words::NOTE,
        CueSetting::Cost => words::COST,
        CueSetting::Prior => words::PRIOR,
        CueSetting::Cutoff => words::CUTOFF,
        CueSetting::Error => words::ERROR,
        CueSetting::Validity => "Validity",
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
            } => format!("{} ({})", words.join(", "), grid::NEEDS_ORDER).into(),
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
            grid::NEEDS_DIRECTION.into()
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
