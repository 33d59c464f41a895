//! What a cue measures, and the guess of that from its unit and name.

use super::Cue;
use super::quantity_words::{self, Spellings};
use serde::{Deserialize, Serialize};

/// What a cue measures. For the first six, zero means none, so a guessed prior takes 900 and 901 as nearly the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Quantity {
    Money,
    /// A duration.
    Time,
    Length,
    Mass,
    /// An area, a volume or a capacity.
    Size,
    Count,
    /// A year of the calendar.
    Year,
    Temperature,
    Percentage,
    Other,
}

const SPELLINGS: [(Quantity, Spellings); 10] = [
    (Quantity::Other, quantity_words::RATING),
    (Quantity::Percentage, quantity_words::PERCENTAGE),
    (Quantity::Temperature, quantity_words::TEMPERATURE),
    (Quantity::Money, quantity_words::MONEY),
    (Quantity::Time, quantity_words::TIME),
    (Quantity::Length, quantity_words::LENGTH),
    (Quantity::Mass, quantity_words::MASS),
    (Quantity::Size, quantity_words::SIZE),
    (Quantity::Count, quantity_words::COUNT),
    (Quantity::Year, quantity_words::YEAR),
];

impl Quantity {
    pub const ALL: [Self; 10] = [
        Self::Money,
        Self::Time,
        Self::Length,
        Self::Mass,
        Self::Size,
        Self::Count,
        Self::Year,
        Self::Temperature,
        Self::Percentage,
        Self::Other,
    ];

    /// Whether a value of 0 means none of it, so that the ratio of two values says how much they differ.
    pub fn has_true_zero(self) -> bool {
        !matches!(
            self,
            Self::Year | Self::Temperature | Self::Percentage | Self::Other
        )
    }

    /// The cue's own `kind`, or else the guess. Words measure nothing.
    pub fn of(cue: &Cue) -> Self {
        cue.kind.unwrap_or_else(|| match cue.labels {
            Some(_) => Self::Other,
            None => Self::guess(&cue.name, cue.unit.as_deref()),
        })
    }

    /// The unit decides if it is recognised, and otherwise the name does.
    pub fn guess(name: &str, unit: Option<&str>) -> Self {
        let name = name.to_ascii_lowercase();
        let bracketed = name.find(['(', '[']).map_or("", |start| &name[start..]);
        let unit = unit.unwrap_or(bracketed).to_ascii_lowercase();
        by_sign(&unit)
            .or_else(|| by_word(&unit, |spellings| spellings.units))
            .or_else(|| by_sign(&name))
            .or_else(|| by_word(&name, |spellings| spellings.names))
            .unwrap_or(Self::Other)
    }
}

fn by_sign(text: &str) -> Option<Quantity> {
    SPELLINGS
        .iter()
        .find(|(_, spellings)| spellings.signs.chars().any(|sign| text.contains(sign)))
        .map(|entry| entry.0)
}

/// The first of the [`SPELLINGS`] that has one of the text's words, so that a "price rating" is no money.
fn by_word(text: &str, list: fn(&Spellings) -> &'static str) -> Option<Quantity> {
    SPELLINGS
        .iter()
        .find(|(_, spellings)| has_word(text, list(spellings)))
        .map(|entry| entry.0)
}

/// Whether a text in lower case has a word of a list.
pub(super) fn has_word(text: &str, list: &str) -> bool {
    let words: Vec<&str> = text
        .split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_used = |entry: &str| match entry.strip_prefix('-') {
        Some(ending) => words.iter().any(|word| word.ends_with(ending)),
        None => words.contains(&entry),
    };
    !words.is_empty() && list.split(' ').any(is_used)
}

#[cfg(test)]
mod tests {
    use super::Quantity::{self, *};

    #[test]
    fn the_unit_decides_before_the_name() {
        for (name, unit, quantity) in [
            ("Rent", None, Money),
            ("Anything", Some("€/m²"), Money),
            ("Kaltmiete", None, Money),
            ("Délai de livraison", None, Time),
            ("Precio", None, Money),
            ("Price rating", None, Other),
            ("Price rise", Some("%"), Percentage),
            ("Battery (h)", None, Time),
            ("Flat", Some("m²"), Size),
            ("Baujahr", None, Year),
            ("Warranty", Some("years"), Time),
            ("Cost per year", None, Money),
            ("Water", Some("°C"), Temperature),
            ("Made in", None, Other),
            ("Current", None, Other),
        ] {
            assert_eq!(Quantity::guess(name, unit), quantity, "{name}");
        }
    }
}
