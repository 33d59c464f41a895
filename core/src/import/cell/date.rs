//! Dates, as days since 1970. A cue of dates counts days from an origin, which its unit names.

use crate::spelling;
use crate::vocabulary::cells::{DAYS_FROM, MONTHS};
use crate::vocabulary::words_of;
use time::Month;

/// The Julian day of 1970-01-01.
const EPOCH: i32 = 2_440_588;

const UNIT: &str = "days from ";

/// A date under each order of day and month in which it exists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub day_first: Option<f64>,
    pub month_first: Option<f64>,
}

impl Date {
    pub fn read(text: &str) -> Option<Self> {
        if let Some((year, rest)) = text.split_once('年') {
            let (month, day) = rest.split_once('月')?;
            let day = Some(day.trim_end_matches(['日', '号'])).filter(|day| !day.is_empty());
            let [year, month, day] =
                [year, month, day.unwrap_or("1")].map(|part| part.trim().parse().ok());
            let days = Some(days(year?, month?, day?)?);
            return Some(Self {
                day_first: days,
                month_first: days,
            });
        }
        let has_year = text
            .as_bytes()
            .windows(4)
            .any(|four| four.iter().all(u8::is_ascii_digit))
            || text.matches('/').count() == 2;
        if !(6..=30).contains(&text.len()) || !has_year {
            return None;
        }
        let (text, time) = match text
            .find(':')
            .and_then(|colon| text[..colon].rfind([' ', 'T']))
        {
            Some(start) => (&text[..start], time_of_day(&text[start + 1..])?),
            None => (text, 0.0),
        };
        let mut parts = words_of(text);
        parts.retain(|part| part != "de");
        let number = |part: &str| {
            part.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h', 'e'])
                .parse::<i64>()
                .ok()
        };
        let on = |year: &str, month: Option<i64>, day: Option<i64>| {
            let year = year.parse::<i64>().ok()?
                + if year.len() == 2 && text.contains('/') {
                    2000
                } else {
                    0
                };
            Some(days(year, month?, day?)? + time)
        };
        let either = |days: Option<f64>| (days, days);
        let (day_first, month_first) = match &parts.iter().map(String::as_str).collect::<Vec<_>>()[..]
        {
            [year, month] if year.len() == 4 && month.len() == 2 && text.contains('-') => {
                either(on(year, number(month), Some(1)))
            }
            [month, year] if month.len() == 2 && year.len() == 4 && text.contains('/') => {
                either(on(year, number(month), Some(1)))
            }
            [month, year] => either(on(year, named_month(month), Some(1))),
            [day, month, year] | [month, day, year] if named_month(month).is_some() => {
                either(on(year, named_month(month), number(day)))
            }
            _ if text
                .contains(|letter: char| !letter.is_ascii_digit() && !"-/.".contains(letter)) =>
            {
                return None;
            }
            [year, month, day] if year.len() == 4 => either(on(year, number(month), number(day))),
            [day, month, year] if text.contains('.') => {
                either(on(year, number(month), number(day)))
            }
            [one, other, year] => (
                on(year, number(other), number(one)),
                on(year, number(one), number(other)),
            ),
            _ => return None,
        };
        day_first.or(month_first).map(|_| Self {
            day_first,
            month_first,
        })
    }

    /// `None` if it could be either of two, and nothing says whether the day comes first.
    pub fn days(self, is_day_first: Option<bool>) -> Option<f64> {
        match (self.day_first, self.month_first) {
            (Some(one), Some(other)) if one != other => {
                Some(if is_day_first? { one } else { other })
            }
            (one, other) => one.or(other),
        }
    }
}

fn named_month(word: &str) -> Option<i64> {
    let is_it =
        |starts: &&str| word.len() <= 10 && starts.split(',').any(|start| word.starts_with(start));
    Some(MONTHS.iter().position(is_it)? as i64 + 1)
}

/// As a share of the day.
fn time_of_day(text: &str) -> Option<f64> {
    let mut parts = text
        .trim_end_matches('Z')
        .split(':')
        .map(|part| part.parse::<f64>().ok());
    let minutes = 60.0 * parts.next()?? + parts.next()??;
    (0.0..1440.0).contains(&minutes).then_some(minutes / 1440.0)
}

fn days(year: i64, month: i64, day: i64) -> Option<f64> {
    let year = i32::try_from(year)
        .ok()
        .filter(|year| (1800..=2200).contains(year))?;
    let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
    let date = time::Date::from_calendar_date(year, month, day.try_into().ok()?).ok()?;
    Some(f64::from(date.to_julian_day() - EPOCH))
}

/// As `2027-03-01`, with the time of day unless that is midnight.
pub fn write(days: f64) -> String {
    let minutes = (days * 1440.0).round() as i64;
    let (day, minute) = (minutes.div_euclid(1440), minutes.rem_euclid(1440));
    let [first, last] =
        [time::Date::MIN, time::Date::MAX].map(|end| i64::from(end.to_julian_day()));
    let julian_day = (day + i64::from(EPOCH)).clamp(first, last) as i32;
    let (year, month, day) = time::Date::from_julian_day(julian_day)
        .expect("it is within the calendar")
        .to_calendar_date();
    let date = format!("{year}-{:02}-{day:02}", u8::from(month));
    match minute {
        0 => date,
        _ => format!("{date} {:02}:{:02}", minute / 60, minute % 60),
    }
}

pub fn unit_from(origin: f64) -> String {
    format!("{UNIT}{}", write(origin.floor()))
}

/// The day that a unit counts from, if it is a unit of dates.
pub fn origin(unit: &str) -> Option<f64> {
    let mut parts = unit
        .strip_prefix(UNIT)?
        .split('-')
        .map(|part| part.parse().ok());
    days(parts.next()??, parts.next()??, parts.next()??)
}

/// A unit of dates in the program's language. Any other stays as it is.
pub fn shown_unit(unit: &str) -> String {
    match unit.strip_prefix(UNIT).filter(|_| origin(unit).is_some()) {
        Some(origin) => (spelling::current().days_from)(origin),
        None => unit.to_owned(),
    }
}

/// The way back from [`shown_unit`], whatever the language was.
pub fn stored_unit(unit: &str) -> String {
    unit.rsplit_once(' ')
        .filter(|(words, _)| DAYS_FROM.has(&words.to_lowercase()))
        .map(|(_, origin)| format!("{UNIT}{origin}"))
        .filter(|stored| origin(stored).is_some())
        .unwrap_or_else(|| unit.to_owned())
}

/// The date that a value of this unit stands for. `None` for any other unit, and for a value that is centuries off.
pub fn of_value(unit: &str, value: f64) -> Option<String> {
    origin(unit)
        .filter(|_| value.abs() < 60_000.0)
        .map(|origin| write(origin + value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_one_day_however_it_is_written() {
        // 2000-01-01 was day 10,957, and 2000 was a leap year.
        for text in [
            "2000-03-13",
            "13.3.2000",
            "13/03/2000",
            "3/13/00",
            "13 March 2000",
            "Mar 13th, 2000",
            "13. März 2000",
            "13 de marzo de 2000",
            "2000年3月13日",
            "2000-03-13T00:00:00",
        ] {
            assert_eq!(
                Date::read(text).and_then(|date| date.days(None)),
                Some(10_957.0 + 31.0 + 29.0 + 12.0),
                "{text}"
            );
        }
        assert_eq!(Date::read("03/04/2000").unwrap().days(None), None);
        for text in ["1.2.10", "2023-02-29", "10 20 2000", "1.200.000"] {
            assert_eq!(Date::read(text), None, "{text}");
        }
    }

    #[test]
    fn every_day_is_written_as_it_is_read() {
        for day in (-60_000..80_000)
            .step_by(29)
            .map(|day| f64::from(day) + 0.25)
        {
            assert_eq!(Date::read(&write(day)).unwrap().days(None), Some(day));
        }
    }
}
