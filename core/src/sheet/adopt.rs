//! Putting a learned model into the user's table. Cues and columns are matched by name, and the model is brought into the
//! table's units.

use super::{CueKind, Entry, Sheet, SheetCue, Spot};
use crate::import::{Heading, Token, same_word, unit};
use crate::model::learning::Learned;
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Cue, Prior};

pub fn cue_called(sheet: &Sheet, name: &str) -> Option<usize> {
    // A table keeps a cue's unit apart from its name, and a file of cases does not.
    let by = |plain: fn(&str) -> String| {
        sheet
            .cues
            .iter()
            .position(|cue| same_word(&plain(&cue.name), &plain(name)))
    };
    by(|name| name.trim().to_owned()).or_else(|| by(|name| Heading::read(name).name))
}

/// The table's cue for one of a model's, and how many of its unit make one of the model's. A cue whose unit measures
/// something else is another cue.
pub fn match_for(sheet: &Sheet, cue: &Cue) -> Option<(usize, f64)> {
    let index = cue_called(sheet, &cue.name)?;
    let own = &sheet.cues[index];
    let own_unit = own.unit.clone().or(Heading::read(&own.name).unit);
    match (&cue.unit, own_unit) {
        (Some(theirs), Some(own)) => Some((index, unit::factor(theirs, &own)?)),
        _ => Some((index, 1.0)),
    }
}

/// To the fourth digit of `scale`, so that the fields under Assumptions can be read.
pub(super) fn to_fourth_digit(value: f64, scale: f64) -> f64 {
    if scale > 0.0 {
        round_to_step(value, round_step(scale) / 1000.0)
    } else {
        value
    }
}

fn rounded(cue: &Cue, factor: f64) -> (Option<f64>, Option<Prior>) {
    let bell = |prior: &Prior| Prior::Normal {
        mean: to_fourth_digit(factor * prior.mean(), factor * prior.sd()),
        sd: to_fourth_digit(factor * prior.sd(), factor * prior.sd()),
    };
    (
        cue.weight.map(|weight| to_fourth_digit(weight, weight)),
        cue.prior.as_ref().map(bell),
    )
}

pub fn is_in_use(sheet: &Sheet, learned: &Learned) -> bool {
    let has = |cue: &Cue| {
        match_for(sheet, cue).is_some_and(|(index, factor)| {
            let own = &sheet.cues[index];
            own.direction == cue.direction
                && own.per.is_none()
                && (own.weight, own.prior.clone()) == rounded(cue, factor)
        })
    };
    !sheet.has_open_weights
        && sheet.noise == Some(to_fourth_digit(learned.model.noise, learned.model.noise))
        && learned.model.cues.iter().all(has)
}

/// Values, names, units and costs stay. The model's other cues are added, unknown. A cue that the model lacks gets
/// weight 0, since its old weight was on another scale.
pub fn adopt(sheet: &mut Sheet, learned: &Learned) {
    for cue in &mut sheet.cues {
        (cue.weight, cue.payment) = (Some(0.0), None);
        // Related cues must all have bell curves.
        let bell = |prior: Prior| Prior::Normal {
            mean: prior.mean(),
            sd: if prior.sd() > 0.0 { prior.sd() } else { 1.0 },
        };
        cue.prior = cue
            .prior
            .as_ref()
            .and_then(|prior| prior.checked().ok())
            .map(bell);
    }
    (sheet.has_open_weights, sheet.are_totals_guessed) = (false, false);
    sheet.retain_parts(&mut |_| None);
    let mut places = Vec::new();
    for (cue, quality) in learned.model.cues.iter().zip(&learned.quality) {
        let (place, factor) = match_for(sheet, cue)
            .filter(|found| !places.contains(&found.0))
            .unwrap_or_else(|| {
                sheet.add_cue(SheetCue::from(cue.clone()));
                let place = sheet.cues.len() - 1;
                sheet.number_repeated_name(Spot {
                    row: 0,
                    column: place + 1,
                });
                (place, 1.0)
            });
        // A cue with no values yet holds numbers only by default.
        let kind = match cue.labels.as_deref() {
            Some([no, yes])
                if [no, yes].map(|word| Token::read(word))
                    == [Token::YesNo(false), Token::YesNo(true)] =>
            {
                CueKind::YesNo
            }
            _ => SheetCue::from(cue.clone()).kind,
        };
        let fits = |entry: &Entry| {
            entry
                .landmark()
                .is_none_or(|value| kind == CueKind::YesNo && [0.0, 1.0].contains(&value))
        };
        if sheet.cues[place].holds_numbers() && sheet.column(place).all(fits) {
            sheet.cues[place].kind = kind;
        }
        let own = &mut sheet.cues[place];
        (own.direction, (own.weight, own.prior)) = (cue.direction, rounded(cue, factor));
        // A learned weight is the worth of one sd, in one direction.
        (own.per, own.ideal, own.is_direction_guessed) = (None, None, false);
        // A validity of 100% would let one cue settle everything, however few pairs it rests on.
        let validity = quality
            .validity
            .filter(|_| own.labels().is_some_and(|labels| labels.len() == 2));
        let as_directed = validity.map(|validity| {
            if Some(quality.direction) == cue.direction {
                validity
            } else {
                1.0 - validity
            }
        });
        own.validity = own
            .validity
            .or(as_directed.map(|validity| (validity.clamp(0.02, 0.98) * 100.0).round() / 100.0));
        own.confirm_order();
        places.push(place);
    }
    let count = sheet.cues.len();
    let mut correlation: Vec<Vec<f64>> = (0..count)
        .map(|j| (0..count).map(|k| f64::from(j == k)).collect())
        .collect();
    for (&j, row) in places.iter().zip(&learned.model.correlation) {
        places
            .iter()
            .zip(row)
            .for_each(|(&k, &entry)| correlation[j][k] = entry);
    }
    // The stake was a price for the old weights' unit of worth.
    (sheet.noise, sheet.correlation, sheet.stake) = (
        Some(to_fourth_digit(learned.model.noise, learned.model.noise)),
        Some(correlation),
        None,
    );
}

/// The names of the table's cues that the model lacks, and that count for nothing once it is adopted.
pub fn cues_left_out(sheet: &Sheet, learned: &Learned) -> Vec<String> {
    let found = learned
        .model
        .cues
        .iter()
        .filter_map(|cue| match_for(sheet, cue));
    let learned: Vec<usize> = found.map(|found| found.0).collect();
    (0..sheet.cues.len())
        .filter(|index| !learned.contains(index))
        .map(|index| sheet.cues[index].name.clone())
        .collect()
}
