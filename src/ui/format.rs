//! Numbers as text, and back.

use super::{language, words};
use crate::import::{Decimal, Number, trimmed};
use crate::model::numeric::{power_of_ten, round_step, round_to_step};
use crate::spreadsheet::Datum;

/// Formats and reads numbers with one decimal mark.
#[derive(Clone, Copy, PartialEq)]
pub struct Numbers(pub Decimal);

/// With the mark of the page’s language.
impl Default for Numbers {
    fn default() -> Self {
        Self(language::decimal())
    }
}

impl Numbers {
    /// Every digit, as one would type it.
    pub fn exact(self, value: f64) -> String {
        self.0.write(value)
    }

    /// Every digit, with a true minus sign and gaps between thousands. Years stay whole.
    pub fn shown(self, value: f64) -> String {
        let mut text = self.exact(value.abs());
        let whole = text
            .find(|letter: char| !letter.is_ascii_digit())
            .unwrap_or(text.len());
        if whole > 4 {
            (1..=(whole - 1) / 3).for_each(|group| text.insert(whole - 3 * group, '\u{202f}'));
        }
        if value < 0.0 {
            format!("−{text}")
        } else {
            text
        }
    }

    /// To three significant digits, or to a whole number if that is finer.
    pub fn rounded(self, value: f64) -> String {
        self.shown(round(value))
    }

    /// To five significant digits: enough to tell a cutoff from the values beside it.
    pub fn precise(self, value: f64) -> String {
        self.shown(if value == 0.0 {
            0.0
        } else {
            round_to_step(value, (round_step(value.abs()) / 1e4).min(1.0))
        })
    }

    /// To exactly this many decimals, so that a column lines up.
    pub fn decimals(self, value: f64, decimals: usize) -> String {
        let mut text = self.shown(round_to_step(value, power_of_ten(-(decimals as f64))));
        if decimals > 0 && !text.contains('e') {
            let mark = self.0.mark();
            let present = text.split_once(mark).map(|(_, fraction)| fraction.len());
            text.extend(present.is_none().then_some(mark));
            text.push_str(&"0".repeat(decimals.saturating_sub(present.unwrap_or(0))));
        }
        text
    }

    /// A share from 0 to 1 as a percentage, to this many decimals.
    pub fn share(self, share: f64, decimals: usize) -> String {
        words::percent(self.decimals(share * 100.0, decimals))
    }

    /// With its sign, plus or minus.
    pub fn signed(self, value: f64, decimals: usize) -> String {
        let text = self.decimals(value, decimals);
        if value > 0.0 && text.contains(|digit| ('1'..='9').contains(&digit)) {
            format!("+{text}")
        } else {
            text
        }
    }

    pub fn datum(self, datum: &Datum) -> String {
        match *datum {
            Datum::Text(ref text) | Datum::Worded(_, ref text) => text.clone(),
            Datum::Number(value) => self.precise(value),
            Datum::Fixed(value, decimals) => self.decimals(value, decimals),
            Datum::Share(share, decimals) => self.share_short_of_ends(share, decimals),
        }
    }

    /// As [`Self::share`], but only none and all are shown as 0% and 100%.
    fn share_short_of_ends(self, share: f64, decimals: usize) -> String {
        let step = power_of_ten(-2.0 - decimals as f64);
        match share {
            _ if share > 0.0 && share < 0.5 * step => words::under(self.share(step, decimals)),
            _ if share < 1.0 && share >= 1.0 - 0.5 * step => {
                words::over(self.share(1.0 - step, decimals))
            }
            _ => self.share(share, decimals),
        }
    }

    /// A setting's value; `None` for a blank.
    ///
    /// # Errors
    /// In words, if it is no number or could be either of two.
    pub fn read(self, text: &str) -> Result<Option<f64>, String> {
        let text = &*trimmed(text);
        if text.is_empty() {
            return Ok(None);
        }
        let number = Number::read(text)
            .filter(|number| number.unit.is_empty() || number.has_currency())
            .ok_or_else(|| words::not_a_number(text))?;
        if let Some(mark) = number.proves() {
            return Ok(Some(number.value(mark)));
        }
        let (value, other) = (number.value(self.0), number.value(self.0.other()));
        if value.abs() > other.abs() {
            return Err(words::ambiguous_number(
                text,
                self.exact(value),
                self.exact(other),
            ));
        }
        Ok(Some(value))
    }
}

/// To three significant digits, or to a whole number if that is finer.
pub fn round(value: f64) -> f64 {
    if value == 0.0 {
        0.0
    } else {
        round_to_step(value, (round_step(value.abs()) / 100.0).min(1.0))
    }
}

/// Free of tails such as 0.30000000000000004.
pub fn tidy(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

pub fn whole_percent(chance: f64) -> usize {
    (chance * 100.0).round() as usize
}

/// A chance, never rounded to 0% or 100% unless it is `certain`.
pub fn percent(chance: f64, certain: bool) -> String {
    match whole_percent(chance) {
        100 if !certain => words::over_99().to_owned(),
        0 if !certain => words::under_1().to_owned(),
        whole => words::percent(whole.to_string()),
    }
}

/// As [`percent`], but with no capital letter.
pub fn percent_in_sentence(chance: f64, certain: bool) -> String {
    match whole_percent(chance) {
        100 if !certain => words::over_99_in_sentence().to_owned(),
        0 if !certain => words::under_1_in_sentence().to_owned(),
        _ => percent(chance, certain),
    }
}

/// A chance that is never a certainty, for a table: in the words of its chart, and exported as a fraction.
pub fn chance_datum(chance: f64) -> Datum {
    Datum::Worded(chance, percent(chance, false))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_shown_reads_back_as_the_same_number() {
        for numbers in [Numbers(Decimal::Point), Numbers(Decimal::Comma)] {
            for value in [
                0.0,
                1.125,
                -0.25,
                2015.0,
                3_433_695.5,
                -12_400.0,
                1.5e-9,
                2.5e30,
            ] {
                assert_eq!(numbers.read(&numbers.shown(value)), Ok(Some(value)));
            }
        }
    }

    #[test]
    fn a_setting_never_guesses_at_thousands() {
        assert_eq!(Numbers::default().read("0,75"), Ok(Some(0.75)));
        assert_eq!(
            Numbers::default().read("1,250"),
            Err("“1,250” could be 1250 or 1.25. Enter one of those.".to_owned())
        );
    }

    #[test]
    fn a_field_takes_numbers_from_a_chinese_keyboard() {
        for text in ["3748。5", "３７４８．５", "3748．5", "３７４８。５"] {
            assert_eq!(Numbers::default().read(text), Ok(Some(3748.5)), "{text}");
        }
    }

    #[test]
    fn a_table_rounds_no_share_to_none_or_all() {
        let shown = |share| Numbers::default().datum(&Datum::Share(share, 1));
        assert_eq!(
            [0.0, 0.0004, 0.0006, 0.9994, 0.9996, 1.0].map(shown),
            [
                "0.0%",
                "Under 0.1%",
                "0.1%",
                "99.9%",
                "Over 99.9%",
                "100.0%"
            ]
        );
    }

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        assert_eq!(
            [
                percent(0.999, false),
                percent(1.0, true),
                percent(0.001, false)
            ],
            ["Over 99%", "100%", "Under 1%"]
        );
    }
}
