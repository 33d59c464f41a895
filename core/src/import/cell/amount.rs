//! Amounts that are more than digits and a unit: `$1.9k`, `$9/mo`, `1h 30m`, `8/10` and `★★★☆☆`.

use super::number::is_currency;
use super::{Decimal, Number, key, unit};
use crate::vocabulary::cells::{EMPTY_STARS, FULL_STARS, OUT_OF, PER, PLUS_OR_MINUS, STARS};
use crate::vocabulary::units::MULTIPLES;

/// In bytes. No amount is longer, so a remark is not searched.
const LONGEST: usize = 60;

/// In bytes: a currency, a sign and a bracket.
const LONGEST_PREFIX: usize = 10;

/// The scales that marks commonly have. `1/2` and `24/7` are no marks.
const TOPS: [f64; 7] = [3.0, 4.0, 5.0, 6.0, 10.0, 20.0, 100.0];

pub fn read(text: &str) -> Option<Number> {
    if text.len() > LONGEST {
        return None;
    }
    let text = (PLUS_OR_MINUS
        .iter()
        .find_map(|sign| text.strip_prefix(sign)))
    .map_or(text, str::trim_start);
    match text.bytes().position(|letter| letter.is_ascii_digit()) {
        None if text.is_ascii() && !text.contains('$') => return None,
        None => return stars(text).or_else(|| accountants_zero(text)),
        Some(start) if start > LONGEST_PREFIX => return None,
        Some(_) => {}
    }
    mark(text)
        .or_else(|| rate(text))
        .or_else(|| multiple(text))
        .or_else(|| duration(text))
        .or_else(|| in_brackets(text))
        .or_else(|| payment_term(text))
}

/// “Net 30” is to be paid within 30 days.
fn payment_term(text: &str) -> Option<Number> {
    let days: u16 = key(text)
        .strip_prefix("net")?
        .trim_start_matches([' ', '-'])
        .parse()
        .ok()?;
    Some(Number::of(days.into(), "days"))
}

fn stars(text: &str) -> Option<Number> {
    let (mut value, mut count) = (0.0, 0_u32);
    for letter in key(text).chars().filter(|letter| !letter.is_whitespace()) {
        value += match letter {
            '½' | '⯪' => 0.5,
            _ if FULL_STARS.contains(letter) => 1.0,
            _ if EMPTY_STARS.contains(letter) => 0.0,
            _ => return None,
        };
        count += 1;
    }
    // A lone dot is a tick. A short row is out of five, since people draw the empty stars only now and then.
    let top = count.max(5);
    (count > 1 || text.contains(['★', '⭐', '🌟'])).then(|| Number::of(value, &format!("/{top}")))
}

/// Excel's accounting format shows 0 as `$-`.
fn accountants_zero(text: &str) -> Option<Number> {
    let (before, after) = text.split_once(['-', '–'])?;
    let currency = format!("{}{}", before.trim(), after.trim());
    (is_currency(&currency) && !currency.contains(char::is_alphabetic))
        .then(|| Number::of(0.0, &currency))
}

/// And it puts the currency outside the brackets of a negative amount.
fn in_brackets(text: &str) -> Option<Number> {
    let (currency, rest) = text.split_once('(')?;
    is_currency(currency.trim()).then(|| Number::read(&format!("({currency}{rest}")))?
}

fn mark(text: &str) -> Option<Number> {
    let bare = |text: &str| Number::read(text.trim()).filter(|number| number.unit.is_empty());
    let (digits, after) = text.split_at(text.rfind(|letter: char| letter.is_ascii_digit())? + 1);
    let is_stars = STARS.has(&key(after));
    let (mut number, top) = match OUT_OF.iter().find_map(|words| digits.split_once(words)) {
        Some((value, top)) if after.is_empty() || is_stars => {
            (bare(value)?, bare(top)?.value(Decimal::Point))
        }
        None if is_stars && after != "*" => (bare(digits)?, 5.0),
        _ => return None,
    };
    number.unit = format!("/{top}");
    (TOPS.contains(&top) && (0.0..=top).contains(&number.value(Decimal::Point))).then_some(number)
}

fn rate(text: &str) -> Option<Number> {
    text.bytes().find(|letter| b"/ ".contains(letter))?;
    let (amount, rest) = PER
        .iter()
        .filter_map(|word| text.split_once(word))
        .min_by_key(|parts| parts.0.len())?;
    let bases = PER.iter().fold(rest.trim().to_owned(), |bases, word| {
        bases.replace(word, "/")
    });
    let bases: Vec<&str> = bases.split('/').map(str::trim).collect();
    let is_word = |base: &&str| {
        base.len() <= 12
            && base.starts_with(char::is_alphabetic)
            && base
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '.')
    };
    let mut number = multiple(amount.trim()).filter(|_| bases.iter().all(is_word))?;
    number.unit = format!("{}/{}", number.unit, bases.join("/"));
    Some(number)
}

fn multiple(text: &str) -> Option<Number> {
    let (digits, after) = text.split_at(text.rfind(|letter: char| letter.is_ascii_digit())? + 1);
    let (is_joined, after) = (!after.starts_with(' '), after.trim_start());
    let (word, rest) = after.split_at(
        after
            .find(|letter: char| !letter.is_alphabetic())
            .unwrap_or(after.len()),
    );
    let Some(number) = Number::read(format!("{digits} {}", rest.trim_start_matches('.')).trim())
    else {
        return Number::read(text);
    };
    let word = match word {
        "m" if number.has_currency() => "M",
        "b" | "B" if number.has_currency() => "bn",
        "B" if is_joined => "bn",
        word => word,
    };
    match MULTIPLES
        .iter()
        .find(|entry| entry.0.split(',').any(|own| own == word))
    {
        Some(&(_, factor)) => Some(number.times(factor)),
        None => Number::read(text),
    }
}

/// In minutes: `1h 30m`, `1h30`, `1:30` and `1:30:15`.
fn duration(text: &str) -> Option<Number> {
    // A month by itself names a date, and 个月 counts months.
    if text.contains('月') && !text.contains(['个', 'ヶ']) {
        return None;
    }
    let text = text
        .strip_suffix(" h")
        .filter(|rest| rest.contains(':'))
        .unwrap_or(text);
    let (mut rest, mut minutes, mut last_size, mut count) = (text, 0.0, f64::INFINITY, 0);
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(
            rest.find(|letter: char| !letter.is_ascii_digit() && letter != '.')
                .unwrap_or(rest.len()),
        );
        let (name, after) = after.split_at(
            after
                .find(|letter: char| letter.is_ascii_digit())
                .unwrap_or(after.len()),
        );
        let size = match name.trim_matches([' ', ',']) {
            ":" if count == 0 => 60.0,
            ":" | "" if digits.len() == 2 && digits < "60" && [60.0, 1.0].contains(&last_size) => {
                last_size / 60.0
            }
            name => unit::in_minutes(name).filter(|size| *size < last_size)?,
        };
        minutes += digits.parse::<f64>().ok()? * size;
        (rest, last_size, count) = (after, size, count + 1);
    }
    (count > 1).then(|| Number::of(minutes, "min").times(1.0))
}
