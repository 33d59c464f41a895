//! Whether two units measure the same thing, and the factor between them.

use super::number::is_currency;
use crate::vocabulary::units::{
    ALL, CURRENCIES, DATA, Dimension, MASS, MULTIPLES_IN_UNITS, TIME, YUAN,
};
use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

/// Each dimension that has a unit of this spelling, by its place among all, with the unit's size in it.
fn sizes(unit: &str) -> &'static [(usize, f64)] {
    static SIZES: LazyLock<HashMap<&str, Vec<(usize, f64)>>> = LazyLock::new(|| {
        let mut sizes: HashMap<_, Vec<_>> = HashMap::new();
        for (dimension, units) in ALL.iter().enumerate() {
            for &(spellings, size) in *units {
                spellings.split(',').for_each(|spelling| {
                    sizes.entry(spelling).or_default().push((dimension, size))
                });
            }
        }
        sizes
    });
    // What follows a known unit only describes the amount, as in “GB SSD”.
    let unit = unit.trim().trim_end_matches('.').to_ascii_lowercase();
    let first_word = || SIZES.get(unit.split_once(' ').filter(|words| words.0 != "in")?.0);
    SIZES
        .get(unit.as_str())
        .or_else(first_word)
        .map_or(&[], Vec::as_slice)
}

fn size_in(dimension: Dimension, unit: &str) -> Option<f64> {
    sizes(unit)
        .iter()
        .find(|own| ALL[own.0][0] == dimension[0])
        .map(|own| own.1)
}

/// What comes before the first slash: the `€` of `€/month`.
pub fn head(unit: &str) -> &str {
    unit.split('/').next().unwrap_or(unit)
}

/// Its place among the dimensions, which tells units of one kind from those of another.
pub fn dimension(unit: &str) -> Option<usize> {
    sizes(head(unit)).first().map(|own| own.0)
}

pub fn is_known(unit: &str) -> bool {
    is_money(unit) || dimension(unit).is_some()
}

pub fn is_money(unit: &str) -> bool {
    let head = head(unit);
    CURRENCIES
        .iter()
        .any(|currency| size_in(currency, head).is_some())
        || is_currency(head) && dimension(head).is_none()
}

pub fn is_mass(unit: &str) -> bool {
    size_in(MASS, unit).is_some()
}

pub fn is_data(unit: &str) -> bool {
    size_in(DATA, unit).is_some() && in_minutes(unit).is_none()
}

/// Among amounts of data, the letter of `80G` or `512M` stands for bytes. Elsewhere it is a gram or a million.
pub fn spelled_out(text: &str, is_among_data: bool) -> Cow<'_, str> {
    let digits = text
        .strip_suffix(['k', 'K', 'M', 'G', 'T', 'B'])
        .map(str::trim_end);
    match digits
        .filter(|digits| is_among_data && digits.ends_with(|letter: char| letter.is_ascii_digit()))
    {
        Some(digits) if text.ends_with('B') => format!("{digits} B").into(),
        Some(_) => format!("{text}B").into(),
        None => text.into(),
    }
}

/// The multiple that a unit begins with, and the rest: 10,000 and 元 for 万元. Alone, a multiple counts yuan.
pub fn split_multiple(unit: &str) -> Option<(f64, &str)> {
    let (multiple, rest) = (MULTIPLES_IN_UNITS.iter())
        .find_map(|&(word, multiple)| Some((multiple, unit.strip_prefix(word)?)))?;
    Some((multiple, if rest.is_empty() { YUAN } else { rest }))
}

/// What an amount such as `15万` or `18k` is divided by in this unit, if the unit is one that people leave off after a multiple.
pub fn multiple_of(unit: &str) -> Option<f64> {
    (split_multiple(unit).map(|own| own.0)).or((unit == YUAN).then_some(1.0))
}

/// Whether both are money, and only a rate of exchange could convert them.
pub fn is_foreign(unit: &str, to: &str) -> bool {
    is_money(unit) && is_money(to) && factor(head(unit), head(to)).is_none()
}

pub fn in_minutes(unit: &str) -> Option<f64> {
    size_in(TIME, unit)
}

/// How many of `to` make one `from`. A price with no period fits one that has it, as `$0` does beside `$9/mo`.
pub fn factor(from: &str, to: &str) -> Option<f64> {
    if from == to {
        return Some(1.0);
    }
    let [from, to]: [Vec<&str>; 2] = [from, to].map(|unit| unit.split('/').collect());
    let mut factor = plain_factor(from[0], to[0])?;
    if from.len() == 1 && is_money(from[0]) {
        return Some(factor);
    }
    // A price for each user is taken as that for one.
    let [from, to] =
        [&from, &to].map(
            |parts| match parts[1..].iter().find(|part| in_minutes(part).is_some()) {
                Some(period) if is_money(parts[0]) => vec![*period],
                _ => parts[1..].to_vec(),
            },
        );
    for (from, to) in from.iter().zip(&to) {
        factor /= plain_factor(from, to)?;
    }
    (from.len() == to.len()).then_some(factor)
}

fn plain_factor(from: &str, to: &str) -> Option<f64> {
    match (from, split_multiple(from), split_multiple(to)) {
        // These also stand for pieces and watts, so they are money only in a cue of yuan.
        ("块", ..) if to == YUAN => return Some(1.0),
        ("w" | "W", _, Some((1e4, YUAN))) => return Some(1.0),
        (_, Some((multiple, rest)), _) => return Some(multiple * plain_factor(rest, to)?),
        (_, _, Some((multiple, rest))) => return Some(plain_factor(from, rest)? / multiple),
        _ => {}
    }
    let by_size = sizes(from)
        .iter()
        .find_map(|from| Some(from.1 / sizes(to).iter().find(|to| to.0 == from.0)?.1));
    let singular = |unit: &str| unit.trim().trim_end_matches(['s', '.']).to_lowercase();
    by_size.or_else(|| (singular(from) == singular(to)).then_some(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_of_one_dimension_convert_and_no_others_do() {
        for (from, to, expected) in [
            ("kg", "g", Some(1000.0)),
            ("gb", "GB", Some(1.0)),
            ("weeks", "days", Some(7.0)),
            ("m", "h", Some(1.0 / 60.0)),
            ("m", "km", Some(0.001)),
            ("EUR", "€", Some(1.0)),
            ("$/year", "$/user/mo", Some(1.0 / 12.0)),
            ("seat", "seats", Some(1.0)),
            ("€", "$", None),
            ("kg", "km", None),
            ("km/h", "km", None),
            ("亿元", "百万元", Some(100.0)),
            ("万元/年", "万元/年", Some(1.0)),
            ("万辆", "辆", Some(1e4)),
            ("$", "万", None),
        ] {
            assert_eq!(factor(from, to), expected, "{from} in {to}");
        }
    }
}
