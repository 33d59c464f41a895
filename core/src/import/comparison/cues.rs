//! Reads one cue: its heading, its cells and its settings.

use super::settings::{self, interval};
use super::weights::Weight;
use super::{Role, Source};
use crate::import::Note;
use crate::import::cell::{
    Content, Decimal, Dialect, Format, Scale, THREE_STATES, Token, date, key, parts, unit,
};
use crate::import::column::{Evidence, ambiguity, is_ambiguous, scale_of};
use crate::import::direction::guess_direction;
use crate::import::heading::{Heading, Span, may_be_a_drawback};
use crate::model::numeric::{highest, lowest};
use crate::model::table::{Cue, Direction};
use crate::vocabulary::cells::UNLIMITED;
use std::collections::HashMap;

pub struct ReadCue<'a> {
    pub cue: Cue,
    pub scale: Scale,
    pub texts: Vec<&'a str>,
    pub contents: Vec<Content>,
    pub remarks: Vec<&'a str>,
    pub weight: Weight,
    /// The scale that its heading or its marks show.
    pub span: Option<Span>,
    /// Some of its numbers could be read with either decimal mark.
    pub is_ambiguous: bool,
    format: Format,
}

/// What the cells of the whole table show.
#[derive(Clone, Copy)]
pub struct Habits {
    pub dialect: Dialect,
    pub decimal: Decimal,
    pub is_decimal_proven: bool,
    /// Commas part the cells, so a point is a decimal mark.
    pub is_point_sure: bool,
}

impl<'a> ReadCue<'a> {
    pub fn new(
        source: &Source<'a>,
        line: usize,
        name: String,
        heading: Heading,
        habits: Habits,
        notes: &mut Vec<Note>,
    ) -> Self {
        let (texts, setting) = (source.values(line), |role: Role| source.setting(role, line));
        let own = Evidence::of(texts.iter().copied()).decimal();
        let decimal = own.unwrap_or(habits.decimal);
        let given_unit = Some(setting(Role::Unit).trim_matches(['(', ')', '[', ']']))
            .filter(|text| Token::read(text) != Token::Unknown)
            .or(heading.unit.as_deref());
        let mut scale = match settings::levels(setting(Role::Usual))
            .filter(|levels| !matches!(Token::read(&levels[0]), Token::Number(_)))
        {
            Some(words) if words == Cue::yes_no_labels() => Scale::YesNo,
            Some(words) => Scale::Ordered(words),
            None => scale_of(&texts, given_unit, decimal, habits.dialect),
        };
        let mut cue = Cue {
            direction: settings::direction(setting(Role::Direction)).or(heading.says),
            ..Cue::named(&name)
        };
        let mut span = heading.span;
        match &mut scale {
            Scale::Numbers(numeric) => {
                numeric.top = span.map(|span| f64::from(span.1)).or(numeric.top);
                span = span.or(numeric.top.map(|top| Span(1, top as i32)));
                cue.unit.clone_from(&numeric.unit);
                notes.extend(
                    numeric
                        .unit
                        .clone()
                        .filter(|unit| given_unit != Some(unit))
                        .map(|unit| Note::Unit {
                            cue: name.clone(),
                            unit,
                        }),
                );
                let is_unlimited = |text: &&str| {
                    text.starts_with(|letter: char| !letter.is_ascii_digit())
                        && UNLIMITED.has(&key(text.trim_start_matches(['✅', '✓', '✔'])))
                };
                if texts.iter().any(is_unlimited) {
                    notes.push(Note::Unlimited { cue: name.clone() });
                    cue.direction.get_or_insert(Direction::Higher);
                }
                let is_open = |text: &&&str| matches!(Token::read(text), Token::Date(date) if date.days(habits.dialect.is_day_first).is_none());
                let dates = texts
                    .iter()
                    .filter(|_| numeric.unit.as_deref().and_then(date::origin).is_some());
                notes.extend(dates.clone().find(is_open).map(|text| Note::OpenDate {
                    text: (*text).to_owned(),
                }));
                if own.is_none() && !habits.is_decimal_proven {
                    notes.extend(ambiguity(&name, &texts, decimal, habits.is_point_sure));
                }
            }
            Scale::YesNo => cue.labels = Some(Cue::yes_no_labels()),
            Scale::Ordered(words) => cue.labels = Some(words.clone()),
            Scale::Unordered(words) => {
                cue.labels = Some(words.clone());
                notes.push(Note::Words { cue: name.clone() });
            }
        }
        let mut format = Format::new(scale.clone(), decimal, habits.dialect);
        // Most columns that are slow to read repeat a few texts.
        let mut seen = HashMap::new();
        let read = |text: &&'a str| {
            *seen.entry(*text).or_insert_with(|| {
                let cell = format.read(text);
                (cell.content, cell.remark)
            })
        };
        let (contents, remarks): (Vec<Content>, Vec<&str>) = texts.iter().map(read).unzip();
        let is_numbers = matches!(scale, Scale::Numbers(_));
        if is_numbers {
            cue.prior = settings::prior(setting(Role::Usual), &mut format, decimal);
        }
        cue.per = super::totals::points(setting(Role::Per), decimal).filter(|per| *per > 0.0);
        cue.ideal = setting(Role::Direction)
            .strip_prefix("ideal ")
            .and_then(|text| interval(text, &mut format, None));
        let in_heading = heading.weight.unwrap_or_default();
        Self {
            weight: Weight::read(
                Some(setting(Role::Weight))
                    .filter(|text| !text.is_empty())
                    .unwrap_or(&in_heading),
                habits.decimal,
            ),
            is_ambiguous: is_numbers
                && own.is_none()
                && texts.iter().any(|text| is_ambiguous(text)),
            span: span.filter(|_| is_numbers),
            cue,
            scale,
            texts,
            contents,
            remarks,
            format,
        }
    }

    pub fn numbers(&self) -> Vec<f64> {
        self.contents
            .iter()
            .flat_map(|content| content.numbers())
            .collect()
    }

    pub fn holds_states(&self) -> bool {
        self.scale == Scale::YesNo
            || matches!(&self.scale, Scale::Ordered(words) if *words == THREE_STATES)
    }

    /// A rating takes its whole scale as its usual values, from 0 if a cell has that.
    pub fn take_span(&mut self, Span(low, high): Span) {
        let numbers = self.numbers();
        let is_plain = self
            .cue
            .unit
            .as_deref()
            .is_none_or(|unit| !unit::is_known(unit));
        let prior = Span(low, high)
            .prior(&numbers)
            .or_else(|| Span(low.min(0), high).prior(&numbers));
        self.cue.prior = self.cue.prior.take().or(prior.filter(|_| is_plain));
    }

    /// Ticks say which way is good, and so does a yes in a list of features. A tick beside a value is a verdict on it.
    pub fn take_direction_from_cells(&mut self, is_feature_list: bool) {
        let tick = |text: &str| match Token::read(text) {
            Token::YesNo(yes) if !text.contains(char::is_alphabetic) => Some(yes),
            _ => None,
        };
        let ticked = |(text, content): (&&'a str, &Content)| {
            let (yes, remark) = parts(Some(*text).filter(|text| !text.is_ascii())?)
                .find_map(|part| Some((tick(part.value)?, part.remark)))?;
            Some((
                yes,
                content.numbers().next()?,
                !remark.is_empty() && !matches!(Token::read(remark), Token::YesNo(_)),
            ))
        };
        let ticked: Vec<(bool, f64, bool)> = self
            .texts
            .iter()
            .zip(&self.contents)
            .filter_map(ticked)
            .collect();
        let [good, bad] = [true, false].map(|wanted| {
            ticked
                .iter()
                .filter(|cell| cell.0 == wanted)
                .map(|cell| cell.1)
                .collect::<Vec<f64>>()
        });
        let (is_verdict, is_plain) = (
            ticked.iter().any(|cell| cell.2),
            !may_be_a_drawback(&self.cue.name),
        );
        let has_stars =
            self.span.is_some() && self.texts.iter().any(|text| text.contains(['★', '⭐']));
        self.cue.direction = self.cue.direction.or(match () {
            () if self.holds_states() => (is_verdict
                || (is_plain && (is_feature_list || !ticked.is_empty())))
            .then_some(Direction::Higher),
            () if has_stars => is_plain.then_some(Direction::Higher),
            () if good.is_empty() || bad.is_empty() => None,
            () if lowest(&good) > highest(&bad) => Some(Direction::Higher),
            () => (highest(&good) < lowest(&bad)).then_some(Direction::Lower),
        });
    }

    /// From the line of musts, or from a weight that says “must”.
    pub fn take_must(&mut self, text: &str, notes: &mut Vec<Note>) {
        let is_plain = self.weight == Weight::Must
            || (settings::is_must(text) && (self.holds_states() || !text.starts_with('=')));
        let is_declined = Token::read(text) == Token::Unknown
            || (Token::read(text) == Token::YesNo(false) && !text.starts_with('='));
        if (!is_plain && is_declined) || matches!(self.scale, Scale::Unordered(_)) {
            notes.extend(is_plain.then(|| Note::NoLimit {
                cue: self.cue.name.clone(),
            }));
            return;
        }
        let direction = self
            .cue
            .direction
            .or_else(|| guess_direction(&self.cue, &self.numbers()));
        let stated = (!is_declined && !settings::is_must(text))
            .then(|| interval(text, &mut self.format, direction))
            .flatten();
        self.cue.must = stated.or_else(|| settings::plain_must(&self.cue).filter(|_| is_plain));
        notes.extend(self.cue.must.is_none().then(|| Note::NoLimit {
            cue: self.cue.name.clone(),
        }));
    }
}
