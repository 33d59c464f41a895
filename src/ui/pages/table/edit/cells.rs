//! The text of one cell: what it shows, and what typing into it does.

use crate::api::Sheet;
use crate::import::{Decimal, Token, Typo, same_word, tidy};
use crate::model::invalid::Bound;
use crate::model::table::{Cue, MAX_LEVELS, Mark};
use crate::ui::format::Numbers;
use crate::ui::pages::table::cursor::{Place, Selection, Spot};

/// Typed before a value, these make it an estimate.
pub const ESTIMATE_SIGNS: [char; 2] = ['~', '≈'];

/// A number that was read with a thousands mark, or with a decimal comma, but might have meant the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub spot: Spot,
    pub text: String,
    pub taken: f64,
    pub other: f64,
}

pub fn is_yes_no(cue: &Cue) -> bool {
    cue.labels == Some(Cue::yes_no_labels())
}

/// The word that a value stands for, if its cue has words.
pub fn label(cue: &Cue, value: f64) -> Option<&str> {
    cue.labels
        .as_ref()
        .filter(|_| value.fract() == 0.0 && value >= 0.0)?
        .get(value as usize)
        .map(String::as_str)
}

pub fn value_text(sheet: &Sheet, cue: usize, value: f64) -> String {
    label(&sheet.scenario.cues[cue], value)
        .map_or_else(|| Numbers(sheet.decimal()).exact(value), str::to_owned)
}

pub fn mark_at(sheet: &Sheet, option: usize, cue: usize) -> Mark {
    let found = sheet
        .scenario
        .marks
        .iter()
        .find(|mark| (mark.option, mark.cue) == (option, cue));
    found.copied().unwrap_or(Mark {
        option,
        cue,
        ..Mark::default()
    })
}

pub fn typo_at(sheet: &Sheet, option: usize, cue: usize) -> Option<&str> {
    sheet
        .typos
        .iter()
        .find(|typo| (typo.option, typo.cue) == (option, cue))
        .map(|typo| typo.text.as_str())
}

/// The text that would give a spot what it holds now.
pub fn text_at(sheet: &Sheet, spot: Spot) -> String {
    match spot.place() {
        Place::Corner => String::new(),
        Place::Option(option) => sheet.scenario.options[option].clone(),
        Place::Cue(cue) => sheet.scenario.cues[cue].name.clone(),
        Place::Cell(option, cue) => match sheet.scenario.values[option][cue] {
            Some(value) => value_text(sheet, cue, value),
            None => match mark_at(sheet, option, cue).estimate {
                Some(estimate) => format!("~{}", value_text(sheet, cue, estimate)),
                None => typo_at(sheet, option, cue).unwrap_or_default().to_owned(),
            },
        },
    }
}

/// Makes every selected cell a plain unknown. Names stay.
pub fn clear(sheet: &mut Sheet, selection: Selection) {
    sheet
        .typos
        .retain(|typo| !selection.contains(Spot::cell(typo.option, typo.cue)));
    sheet
        .scenario
        .marks
        .retain(|mark| !selection.contains(Spot::cell(mark.option, mark.cue)));
    for row in selection.rows().filter(|&row| row > 0) {
        selection
            .columns()
            .filter(|&column| column > 0)
            .for_each(|column| sheet.scenario.values[row - 1][column - 1] = None);
    }
}

/// Sets a known cell aside or marks an unknown one unobtainable, or takes that mark off again.
pub fn toggle_mark(sheet: &mut Sheet, option: usize, cue: usize) {
    let old = mark_at(sheet, option, cue);
    sheet.scenario.marks.retain(|mark| *mark != old);
    if old.set_aside != Some(true) && old.unobtainable != Some(true) {
        let known = sheet.scenario.values[option][cue].is_some();
        sheet.scenario.marks.push(Mark {
            option,
            cue,
            set_aside: known.then_some(true),
            estimate: None,
            unobtainable: (!known).then_some(true),
        });
    }
}

/// Types into a spot. Text that cannot be read is kept as a typo.
pub fn enter(sheet: &mut Sheet, spot: Spot, text: &str) -> Option<Guess> {
    clear(sheet, Selection::at(spot));
    put(sheet, spot, text)
}

/// Takes the other reading of each guess, and the other decimal mark from now on.
pub fn read_other_way(sheet: &mut Sheet, guesses: &[Guess]) {
    sheet.decimal = Some(sheet.decimal().other()).filter(|&decimal| decimal != Decimal::Point);
    for guess in guesses {
        enter(sheet, guess.spot, &guess.text);
    }
}

/// As [`enter`], for a spot that is already clear.
pub fn put(sheet: &mut Sheet, spot: Spot, text: &str) -> Option<Guess> {
    let text = text.trim();
    match spot.place() {
        Place::Cell(option, cue) => return put_value(sheet, option, cue, text),
        Place::Option(option) if !text.is_empty() => {
            text.clone_into(&mut sheet.scenario.options[option])
        }
        Place::Cue(cue) if !text.is_empty() => text.clone_into(&mut sheet.scenario.cues[cue].name),
        _ => {}
    }
    None
}

fn put_value(sheet: &mut Sheet, option: usize, cue: usize, whole_text: &str) -> Option<Guess> {
    let text = &tidy(whole_text.trim_start_matches(ESTIMATE_SIGNS));
    let token = Token::read(text);
    let value = match known_word(&sheet.scenario.cues[cue], text) {
        Some(index) => Some(index),
        None if token == Token::Unknown => return None,
        None => read(sheet, cue, text, token),
    };
    match value {
        None => sheet.typos.push(Typo {
            option,
            cue,
            text: whole_text.to_owned(),
        }),
        Some(_) if text.len() == whole_text.len() => sheet.scenario.values[option][cue] = value,
        Some(_) => sheet.scenario.marks.push(Mark {
            option,
            cue,
            estimate: value,
            ..Mark::default()
        }),
    }
    let (Token::Number(number), Some(taken)) = (token, value) else {
        return None;
    };
    if let Some(decimal) = number.proves() {
        sheet.decimal = Some(decimal).filter(|&decimal| decimal != Decimal::Point);
    }
    let other = number.value(sheet.decimal().other());
    let is_plain_point = sheet.decimal() == Decimal::Point && text.contains('.');
    (number.is_ambiguous() && !is_plain_point).then(|| Guess {
        spot: Spot::cell(option, cue),
        text: whole_text.to_owned(),
        taken,
        other,
    })
}

fn known_word(cue: &Cue, text: &str) -> Option<f64> {
    cue.labels
        .as_ref()?
        .iter()
        .position(|word| same_word(word, text))
        .map(|index| index as f64)
}

/// The value of a text that is none of its cue's words. The first value of a cue also settles its kind and unit.
fn read(sheet: &mut Sheet, index: usize, text: &str, token: Token) -> Option<f64> {
    let decimal = sheet.decimal();
    let scenario = &mut sheet.scenario;
    let mut known = scenario
        .values
        .iter()
        .filter_map(|row| row[index])
        .peekable();
    let cue = &mut scenario.cues[index];
    let is_first = known.peek().is_none()
        && cue.prior.is_none()
        && cue.error.is_none()
        && scenario.correlation.is_none();
    let is_first = is_first
        && !scenario
            .marks
            .iter()
            .any(|mark| mark.cue == index && mark.estimate.is_some());
    if is_first && token.is_value() && sheet.unordered.contains(&index) {
        cue.labels = None;
        sheet.unordered.retain(|&other| other != index);
    }
    match token {
        Token::Number(number) if is_yes_no(cue) => Some(number.value(decimal))
            .filter(|value| number.unit.is_empty() && [0.0, 1.0].contains(value)),
        Token::Number(number) if cue.labels.is_none() => {
            // A unit joined on, as in "9o", may be a slip of the finger.
            let is_clearly_a_unit = number.unit == "%" || text.contains(' ');
            if cue.unit.is_none()
                && (number.has_currency()
                    || (is_first && is_clearly_a_unit && !number.unit.is_empty()))
            {
                cue.unit = Some(number.unit.to_owned());
            }
            let unit_fits = number.unit.is_empty() || cue.unit.as_deref() == Some(number.unit);
            Bound::Any
                .check("", number.value(decimal))
                .ok()
                .filter(|_| unit_fits)
        }
        Token::YesNo(yes) if is_yes_no(cue) || cue.labels.is_none() => {
            if is_first {
                cue.labels = Some(Cue::yes_no_labels());
            }
            let fits = known.all(|value| value == 0.0 || value == 1.0)
                && cue
                    .prior
                    .as_ref()
                    .is_none_or(|prior| prior.ends() == (0.0, 1.0));
            fits.then_some(f64::from(yes))
        }
        Token::Word if is_first && cue.labels.is_none() => {
            cue.labels = Some(vec![text.to_owned()]);
            sheet.unordered.push(index);
            Some(0.0)
        }
        Token::Word | Token::YesNo(_) if sheet.unordered.contains(&index) => {
            let labels = cue
                .labels
                .as_mut()
                .filter(|labels| labels.len() < MAX_LEVELS)?;
            labels.push(text.to_owned());
            Some((labels.len() - 1) as f64)
        }
        _ => None,
    }
}
