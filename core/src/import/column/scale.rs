//! Finds what one cue holds, by trying each kind of value on its cells together.

use crate::import::cell::ladder::{self, Ladder};
use crate::import::cell::{
    Content, Decimal, Dialect, Format, Number, Numeric, Scale, THREE_STATES, Token, WordIndex,
    date, key, leading_numbers, parts, same_word, signs, unit,
};
use crate::model::numeric::{highest, lowest};
use crate::model::table::MAX_LEVELS;
use std::collections::HashMap;

/// Each kind is tried on this many different texts, spread evenly over the column.
const SAMPLE: usize = 24;

/// More words than this that differ only by a number are codes, and no grades.
const MOST_GRADES: usize = 12;

/// A bare number is in the unit of its neighbours only if it is within this factor of them: 0.4 beside 35% is not.
const LIKE_SIZE: f64 = 10.0;

/// Each different text once, in order of appearance, with how often it comes.
fn tally<'a>(texts: &[&'a str]) -> Vec<(&'a str, f64)> {
    let (mut places, mut tally) = (HashMap::new(), Vec::new());
    for &text in texts {
        let place = *places.entry(text).or_insert(tally.len());
        tally.extend((place == tally.len()).then_some((text, 0.0)));
        tally[place].1 += 1.0;
    }
    tally
}

/// The kind that reads most of the cells, or else their words as they come. `unit` is the one that a heading gives.
pub fn scale_of(texts: &[&str], unit: Option<&str>, decimal: Decimal, dialect: Dialect) -> Scale {
    if texts
        .iter()
        .all(|text| text.is_empty() || Number::read_plain(text).is_some())
    {
        return Scale::Numbers(Numeric {
            unit: unit.map(str::to_owned),
            ..Numeric::default()
        });
    }
    let is_score = |text: &str| dialect.has_signs && signs(text).is_some();
    let mut filled = tally(texts);
    filled.retain(|(text, _)| Token::read(text) != Token::Unknown || is_score(text));
    if filled.is_empty() && dialect.marks_only_yes && texts.iter().any(|text| key(text) == "-") {
        return Scale::YesNo;
    }
    let different: Vec<&str> = filled.iter().map(|entry| entry.0).collect();
    let sample: Vec<(&str, f64)> = filled
        .iter()
        .copied()
        .step_by(filled.len().div_ceil(SAMPLE).max(1))
        .collect();
    // The share of the cells that it reads, among those that say anything.
    let share = |scale: &Scale| {
        let (mut format, mut said, mut unread) =
            (Format::new(scale.clone(), decimal, dialect), 0.0, 0.0);
        for (text, count) in &sample {
            let content = format.read(text).content;
            said += count * f64::from(content != Content::Unknown);
            unread +=
                count * f64::from(content == Content::Unreadable && format.lack(text).is_none());
        }
        (said - unread) / f64::max(said, 1.0)
    };
    let numbers = Scale::Numbers(numeric(&different, unit, decimal, dialect));
    let has_number = sample
        .iter()
        .any(|(text, _)| is_score(text) || !leading_numbers(text).is_empty());
    let are_dates = 2 * sample
        .iter()
        .filter(|(text, _)| matches!(Token::read(text), Token::Date(_)))
        .count()
        > sample.len();
    let is_a_slip = matches!(filled[..], [(text, 1.0)] if Token::read(text) == Token::Garbled);
    let of_numbers = if has_number { share(&numbers) } else { 0.0 };
    if sample.is_empty() || is_a_slip || are_dates || of_numbers == 1.0 {
        return numbers;
    }

    // Each kind comes with the least share that it must read. Of two that read as much, the earlier wins.
    let words: Vec<&str> = sample
        .iter()
        .flat_map(|(text, _)| parts(text).map(|part| part.value))
        .collect();
    let near: Vec<Ladder> = words
        .iter()
        .flat_map(|word| ladder::places(word))
        .map(|place| place.0)
        .collect();
    let ladders = |are_signs: bool| {
        Ladder::all()
            .filter(|ladder| near.contains(ladder) && ladder.is_of_signs() == are_signs)
            .map(|ladder| {
                let on_it = |text| {
                    parts(text)
                        .map(|part| part.value)
                        .find(|word| ladder.rung(word).is_some())
                };
                let own: Vec<&str> = different
                    .iter()
                    .copied()
                    .take(MAX_LEVELS)
                    .filter_map(on_it)
                    .collect();
                (Scale::Ordered(ladder.labels(&own)), 0.75)
            })
            .collect::<Vec<_>>()
    };
    let has_yes_or_no = words
        .iter()
        .any(|word| matches!(Token::read(word), Token::YesNo(_)));
    let states = [
        Scale::YesNo,
        Scale::Ordered(THREE_STATES.map(str::to_owned).into()),
    ]
    .map(|scale| (scale, if has_yes_or_no { 0.6 } else { 1.0 }));
    let mut best = (of_numbers >= 0.5).then_some((numbers, of_numbers));
    for (scale, least) in [ladders(false), states.into(), ladders(true)].concat() {
        match share(&scale) {
            1.0 => return scale,
            own if own >= least && best.as_ref().is_none_or(|best| own > best.1) => {
                best = Some((scale, own))
            }
            _ => {}
        }
    }
    best.map_or_else(
        || {
            let words = distinct_words(&different);
            by_their_numbers(&words).map_or(Scale::Unordered(words), Scale::Ordered)
        },
        |best| best.0,
    )
}

/// Words that are the same but for one number, as “Gen 4” and “Gen 3” are, in the order of that.
fn by_their_numbers(words: &[String]) -> Option<Vec<String>> {
    fn split(word: &str) -> Option<(&str, f64)> {
        let (stem, number) = word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
        Some((stem.trim_end(), number.parse().ok()?)).filter(|_| !stem.is_empty())
    }
    let stem = split(
        words
            .first()
            .filter(|_| (2..=MOST_GRADES).contains(&words.len()))?,
    )?
    .0;
    let numbered = |word: &String| {
        let (own, number) = split(word)?;
        same_word(own, stem).then(|| (number, word.clone()))
    };
    let mut numbered: Vec<(f64, String)> = words.iter().map(numbered).collect::<Option<_>>()?;
    numbered.sort_by(|a, b| a.0.total_cmp(&b.0));
    Some(numbered.into_iter().map(|word| word.1).collect())
}

/// Each spelling once, in order of appearance.
pub fn distinct_words(texts: &[&str]) -> Vec<String> {
    let (mut words, mut index) = (Vec::new(), WordIndex::default());
    for text in texts.iter().map(|text| {
        text.strip_prefix('~')
            .filter(|rest| rest.starts_with(char::is_alphabetic))
            .unwrap_or(text)
    }) {
        if words.len() < MAX_LEVELS
            && Token::read(text) != Token::Unknown
            && index.find(&words, text).is_none()
        {
            words.push(text.to_owned());
        }
    }
    words
}

/// Whether numbers with no unit are likely to be in the unit of these others.
pub fn are_of_like_size(bare: &[f64], others: &[f64]) -> bool {
    let sizes = |values: &[f64]| {
        values
            .iter()
            .map(|value| value.abs())
            .filter(|size| *size > 0.0)
            .collect::<Vec<_>>()
    };
    let (bare, others) = (sizes(bare), sizes(others));
    bare.is_empty()
        || others.is_empty()
        || (lowest(&bare) <= LIKE_SIZE * highest(&others)
            && lowest(&others) <= LIKE_SIZE * highest(&bare))
}

fn numeric(texts: &[&str], given: Option<&str>, decimal: Decimal, dialect: Dialect) -> Numeric {
    let (mut bare, mut numbers, mut dates) = (Vec::new(), Vec::new(), Vec::new());
    let is_in_bytes = |text: &&str| {
        (text
            .ends_with(['B', 'b'])
            .then(|| leading_numbers(text))
            .iter()
            .flatten())
        .any(|number| unit::is_data(&number.unit))
    };
    let holds_data = given.is_some_and(unit::is_data) || texts.iter().any(is_in_bytes);
    for text in texts {
        let text = &*unit::spelled_out(text, holds_data);
        match Token::read(text) {
            Token::Number(number) if number.unit.is_empty() => bare.push(number.value(decimal)),
            Token::Number(number) => numbers.push((number, text.contains(' '))),
            Token::Date(date) => dates.push(date),
            _ => numbers.extend(
                leading_numbers(text)
                    .into_iter()
                    .filter(|number| !number.unit.is_empty())
                    .map(|number| (number, true)),
            ),
        }
    }
    if dates.len() > bare.len() + numbers.len() {
        let days: Vec<f64> = dates
            .iter()
            .filter_map(|date| date.days(dialect.is_day_first.or(Some(true))))
            .collect();
        let unit = given
            .filter(|unit| date::origin(unit).is_some())
            .map_or_else(|| date::unit_from(lowest(&days)), str::to_owned);
        return Numeric {
            unit: Some(unit),
            needs_unit: true,
            ..Numeric::default()
        };
    }

    // The unit into which most others convert. Of equals it is the first, or one with a period over one without.
    let sample = &numbers[..numbers.len().min(SAMPLE)];
    let fits = |unit: &str, number: &Number| {
        unit::factor(&number.unit, unit).is_some()
            || (unit.starts_with('/') && number.out_of().is_some())
    };
    let votes = |number: &&(Number, bool)| {
        sample
            .iter()
            .filter(|other| fits(&number.0.unit, &other.0))
            .count()
    };
    let leader = sample.iter().rev().max_by_key(votes);
    let top = leader.and_then(|leader| leader.0.out_of());
    let own = leader.filter(|(number, is_spaced)| {
        let alike: Vec<f64> = sample
            .iter()
            .filter(|other| other.0.unit == number.unit)
            .map(|other| other.0.value(decimal))
            .collect();
        // A unit that is unknown and joined on, as in “9o”, may be a slip of the finger.
        let is_clear = *is_spaced
            || number.unit.contains('/')
            || unit::is_known(&number.unit)
            || alike.len() > 1;
        top.is_none()
            && is_clear
            && (unit::is_money(&number.unit) || are_of_like_size(&bare, &alike))
    });
    let own = own.map(|leader| leader.0.unit.as_str());
    // A heading's multiple of a known unit always holds, since the bare numbers are nothing without it. 万科 is only a name.
    let unit = given
        .filter(|given| {
            let fits = |own| unit::factor(own, given).is_some() || unit::is_foreign(own, given);
            own.is_none_or(fits)
                || unit::split_multiple(given).is_some_and(|(_, rest)| unit::is_known(rest))
        })
        .or(own);
    let mut factors = (numbers.iter()).filter_map(|(number, _)| unit::factor(&number.unit, unit?));
    Numeric {
        unit: unit.map(str::to_owned),
        top,
        needs_unit: unit != given && factors.any(|factor| factor != 1.0),
        ..Numeric::default()
    }
}
