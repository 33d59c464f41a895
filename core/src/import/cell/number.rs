//! A number as people write it: with either decimal mark, thousands marks, a sign and a unit.

use super::phrase::ends_roughly;
use serde::{Deserialize, Serialize};

const CURRENCY_SIGNS: &str = "$€£¥₹₽₩₺₪฿₫₴₦₱¢";
const CURRENCY_WORDS: [&str; 8] = ["kr", "kr.", "zł", "Kč", "Ft", "Fr.", "Rs", "Rs."];
const THOUSANDS_GAPS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// The mark between a number's whole part and its fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Decimal {
    #[default]
    Point,
    Comma,
}

impl Decimal {
    /// Every digit of a number, as one would type it with this mark.
    pub fn write(self, value: f64) -> String {
        // The JSON writer is in every download already, and finds the shortest digits that read back the same.
        let text = crate::json::to_json(&value);
        text.strip_suffix(".0")
            .unwrap_or(&text)
            .replace('.', self.mark().encode_utf8(&mut [0; 4]))
    }

    /// As [`Self::write`], but never with three decimals, which could pass for thousands.
    pub fn write_plainly(self, value: f64) -> String {
        let text = self.write(value);
        match Number::read(&text).is_some_and(|number| number.is_ambiguous()) {
            true => text + "0",
            false => text,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }

    pub fn mark(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }
}

/// A number under each decimal mark for which it is well formed, which is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    with_point: Option<f64>,
    with_comma: Option<f64>,
    /// Such as `%`, `€` or `min`; empty for a bare number.
    pub unit: String,
}

impl Number {
    pub fn read(text: &str) -> Option<Self> {
        // Accountants write a negative amount in brackets.
        let (text, bracketed) = match text
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
        {
            Some(inner) => (inner, true),
            None => (text, false),
        };
        let first_digit = text.find(|letter: char| letter.is_ascii_digit())?;
        let bare_mark =
            text[..first_digit].ends_with(['.', ',']) && !is_currency(&text[..first_digit]);
        let (prefix, rest) = text.split_at(first_digit - usize::from(bare_mark));
        let (digits, rest) = rest.split_at(digits_length(rest));
        let (exponent, suffix) = rest.split_at(exponent_length(rest));
        // A price in whole euros or francs is written 1.250,- or 12.–.
        let suffix = suffix
            .strip_prefix(MINUS_SIGNS)
            .filter(|_| digits.ends_with(['.', ',']))
            .unwrap_or(suffix)
            .trim();

        let is_sign = |letter: char| letter == '+' || MINUS_SIGNS.contains(&letter);
        let currency =
            prefix.trim_matches(|letter: char| is_sign(letter) || letter.is_whitespace());
        let signs = prefix.matches(is_sign).count() + usize::from(bracketed);
        let prefix_fits = currency.is_empty() || (is_currency(currency) && suffix.is_empty());
        if signs > 1 || !prefix_fits || !(suffix.is_empty() || is_unit(suffix)) {
            return None;
        }
        let sign = if bracketed || prefix.contains(MINUS_SIGNS) {
            -1.0
        } else {
            1.0
        };
        let value = |decimal| Some(sign * read_digits(digits, exponent, decimal)? + 0.0);
        let with_point = value(Decimal::Point);
        let with_comma = if digits.contains(['.', ',']) {
            value(Decimal::Comma)
        } else {
            with_point
        };
        with_point.or(with_comma)?;
        Some(Self {
            with_point,
            with_comma,
            unit: if currency.is_empty() {
                suffix
            } else {
                currency
            }
            .to_owned(),
        })
    }

    /// [`Self::read`] for the commonest numbers, such as `-12.5`, at a fraction of the time. `None` for any other text.
    pub fn read_plain(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if whole.is_empty()
            || !whole
                .bytes()
                .chain(fraction.bytes())
                .all(|letter| letter.is_ascii_digit())
        {
            return None;
        }
        let read = |text: &str| {
            text.parse::<f64>()
                .ok()
                .filter(|value| value.is_finite())
                .map(|value| value + 0.0)
        };
        let with_point = Some(read(text)?);
        let with_comma = match fraction.len() {
            _ if whole.len() == digits.len() => with_point,
            3 if whole.len() <= 3 && !whole.starts_with('0') => {
                with_point.map(|value| (value * 1000.0).round())
            }
            _ => None,
        };
        Some(Self {
            with_point,
            with_comma,
            unit: String::new(),
        })
    }

    /// One that is written in some other way than in digits.
    pub fn of(value: f64, unit: &str) -> Self {
        Self {
            with_point: Some(value),
            with_comma: Some(value),
            unit: unit.to_owned(),
        }
    }

    pub fn times(self, factor: f64) -> Self {
        let [with_point, with_comma] =
            [self.with_point, self.with_comma].map(|value| Some(without_dust(value? * factor)));
        Self {
            with_point,
            with_comma,
            ..self
        }
    }

    /// The top of its scale, if it is a mark such as `8/10`.
    pub fn out_of(&self) -> Option<f64> {
        self.unit
            .strip_prefix('/')?
            .parse()
            .ok()
            .filter(|top: &f64| top.is_normal())
    }

    /// Its value, taking `decimal` where it could be read either way.
    pub fn value(&self, decimal: Decimal) -> f64 {
        let (preferred, other) = match decimal {
            Decimal::Point => (self.with_point, self.with_comma),
            Decimal::Comma => (self.with_comma, self.with_point),
        };
        preferred
            .or(other)
            .expect("a number has one reading or two")
    }

    /// Whether it could be read either way, as `1,250` can.
    pub fn is_ambiguous(&self) -> bool {
        self.value(Decimal::Point) != self.value(Decimal::Comma)
    }

    /// The decimal mark under which its own mark parts thousands, if it could be read either way.
    pub fn mark_for_thousands(&self) -> Decimal {
        match self.value(Decimal::Comma).abs() > self.value(Decimal::Point).abs() {
            true => Decimal::Comma,
            false => Decimal::Point,
        }
    }

    /// The decimal mark that it proves, as `0,125` proves a comma.
    pub fn proves(&self) -> Option<Decimal> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(Decimal::Point),
            (None, Some(_)) => Some(Decimal::Comma),
            // Nobody writes pounds or dollars to three decimals after a comma.
            (Some(point), Some(comma))
                if point.abs() > comma.abs() && ["£", "$"].contains(&self.unit.as_str()) =>
            {
                Some(Decimal::Point)
            }
            _ => None,
        }
    }

    /// A currency may be left off some of a column's cells. Any other unit may change the scale, as `k` and `%` do.
    pub fn has_currency(&self) -> bool {
        is_currency(&self.unit)
    }
}

/// To twelve digits, so that 1.1 kg is 1100 g and not a hair more.
pub fn without_dust(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

pub fn is_currency(text: &str) -> bool {
    let is_code = text.len() == 3 && text.bytes().all(|letter| letter.is_ascii_uppercase());
    let country = text.trim_end_matches(|letter| CURRENCY_SIGNS.contains(letter));
    let is_sign = country.len() < text.len()
        && country.len() <= 2
        && country.bytes().all(|letter| letter.is_ascii_uppercase());
    is_code || is_sign || CURRENCY_WORDS.contains(&text)
}

/// Such as `km/h`, `m²` or `°C`. The `o0` of `9o0` is none, though `m2` is.
fn is_unit(text: &str) -> bool {
    let text = text.split("CO2").next().unwrap_or(text);
    let letters = if text.ends_with("m2") || text.ends_with("m3") {
        &text[..text.len() - 1]
    } else {
        text
    };
    let starts_well = letters.starts_with(|letter: char| {
        letter.is_alphabetic() || CURRENCY_SIGNS.contains(letter) || "%‰°℃℉×㎡\"″”".contains(letter)
    });
    starts_well
        && !letters.starts_with(MINUS_SIGNS)
        && !letters.contains(|letter: char| {
            letter.is_ascii_digit()
                || "?(),;:+@".contains(letter)
                || letter > '\u{2600}' && !letter.is_alphabetic() && letter != '㎡'
        })
        && text.chars().count() <= 12
        && !ends_roughly(text)
}

/// The length of the leading digits and the marks between them.
fn digits_length(text: &str) -> usize {
    let is_part = |letter: char| {
        letter.is_ascii_digit()
            || letter == '.'
            || letter == ','
            || THOUSANDS_GAPS.contains(&letter)
    };
    text[..text.find(|letter| !is_part(letter)).unwrap_or(text.len())]
        .trim_end_matches(THOUSANDS_GAPS)
        .len()
}

fn exponent_length(text: &str) -> usize {
    let Some(signed) = text.strip_prefix(['e', 'E']) else {
        return 0;
    };
    let digits = signed.strip_prefix(['+', '-', '−']).unwrap_or(signed);
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.len() == digits.len() {
        0
    } else {
        text.len() - rest.len()
    }
}

fn read_digits(digits: &str, exponent: &str, decimal: Decimal) -> Option<f64> {
    let (whole, fraction) = digits.split_once(decimal.mark()).unwrap_or((digits, ""));
    let is_digits = |text: &str| text.bytes().all(|letter| letter.is_ascii_digit());
    if !is_digits(fraction) {
        return None;
    }
    let mut plain = String::from("0");
    match whole.chars().find(|letter| !letter.is_ascii_digit()) {
        None => plain.push_str(whole),
        Some(_) if !exponent.is_empty() => return None,
        Some(mark) => {
            let groups: Vec<&str> = whole.split(mark).collect();
            let [first, middle @ .., last] = groups.as_slice() else {
                return None;
            };
            let all_of_length = |length: usize| middle.iter().all(|group| group.len() == length);
            // Indian grouping, as in 12,34,567, has twos before the last three.
            let middle_fits =
                all_of_length(3) || (all_of_length(2) && first.len() <= 2 && mark == ',');
            if !(1..=3).contains(&first.len())
                || first.starts_with('0')
                || last.len() != 3
                || !middle_fits
                || !groups.iter().all(|group| is_digits(group))
            {
                return None;
            }
            groups.iter().for_each(|group| plain.push_str(group));
        }
    }
    plain.push('.');
    plain.push_str(fraction);
    plain.extend(
        exponent
            .chars()
            .map(|letter| if letter == '−' { '-' } else { letter }),
    );
    // JSON's reader is in the download already, and wants no leading zeros and no bare point.
    let plain = plain.trim_start_matches('0');
    let plain = format!("{}{plain}", if plain.starts_with('.') { "0" } else { "" });
    let plain = if fraction.is_empty() {
        plain.replacen('.', "", 1)
    } else {
        plain
    };
    serde_json::from_str(&plain).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_with_one_reading_has_it_under_either_mark() {
        for (text, value, unit) in [
            ("0", 0.0, ""),
            ("007", 7.0, ""),
            ("0,125", 0.125, ""),
            (".5", 0.5, ""),
            ("5.", 5.0, ""),
            ("1234,567", 1234.567, ""),
            ("1,250,000", 1_250_000.0, ""),
            ("1.250,75 €", 1250.75, "€"),
            ("1.250,- €", 1250.0, "€"),
            ("-$1,250.75", -1250.75, "$"),
            ("($12)", -12.0, "$"),
            ("CHF 1'250.50", 1250.5, "CHF"),
            ("12\u{202f}400", 12400.0, ""),
            ("12,34,567", 1_234_567.0, ""),
            ("−3", -3.0, ""),
            ("1,5E−03", 0.0015, ""),
            ("1.250e3", 1250.0, ""),
            ("2e3", 2000.0, ""),
            ("35 %", 35.0, "%"),
            ("61 m2", 61.0, "m2"),
        ] {
            let number = Number::read(text).unwrap_or_else(|| panic!("{text} is a number"));
            assert_eq!(
                (
                    number.value(Decimal::Point),
                    number.value(Decimal::Comma),
                    number.unit.as_str()
                ),
                (value, value, unit),
                "{text}"
            );
        }
    }

    #[test]
    fn three_digits_after_one_mark_can_be_read_either_way() {
        let number = Number::read("1,250").unwrap();
        assert_eq!(
            (number.value(Decimal::Point), number.value(Decimal::Comma)),
            (1250.0, 1.25)
        );
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn the_quick_reader_agrees_with_the_full_one(text in "-?[0-9]{1,5}(\\.[0-9]{0,4})?") {
            assert_eq!(Number::read_plain(&text), Number::read(&text));
        }
    }

    #[test]
    fn near_misses_are_no_numbers() {
        for text in [
            "9o0",
            "1 2",
            "1,2,3",
            "1.2.2024",
            "2024-01-05",
            "3/4",
            "12:30",
            "--3",
            "<5",
            "5+",
            "5?",
            "A1",
            "1e999",
            "10–20",
            "(-3)",
        ] {
            assert_eq!(Number::read(text), None, "{text}");
        }
    }
}
