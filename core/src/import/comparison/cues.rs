//! Reads one cue: its heading, its cells and its settings.

use super::settings::{self, interval};
use super::weights::Weight;
use super::{Role, Source};
use crate::import::Note;
use crate::import::cell::{Scale, Token, date, unit};
use crate::import::column::{Column, Habits};
use crate::import::direction::{guess_direction, shown_by_cells};
use crate::import::heading::{Heading, Span};
use crate::model::table::Cue;

pub struct ReadCue<'a> {
    pub cue: Cue,
    pub texts: Vec<&'a str>,
    pub column: Column<'a>,
    pub weight: Weight,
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
        let given_unit = Some(setting(Role::Unit).trim_matches(['(', ')', '[', ']']))
            .filter(|text| Token::read(text) != Token::Unknown)
            .or(heading.unit.as_deref())
            .map(date::stored_unit);
        let given_unit = given_unit.as_deref();
        let mut column = match settings::levels(setting(Role::Usual))
            .filter(|levels| !matches!(Token::read(&levels[0]), Token::Number(_)))
            .map(settings::stored_labels)
        {
            Some(words) if words == Cue::yes_no_labels() => {
                Column::on_scale(&texts, Scale::YesNo, habits)
            }
            Some(words) => Column::on_scale(&texts, Scale::Ordered(words), habits),
            None => Column::read(&texts, given_unit, heading.span, habits),
        };
        let mut cue = Cue {
            direction: settings::direction(setting(Role::Direction)).or(heading.says),
            ..Cue::named(&name)
        };
        let (format, decimal) = (&mut column.format, column.mark.decimal);
        match format.scale.clone() {
            Scale::Numbers(numeric) => {
                let from_cells = numeric.unit.clone().filter(|unit| given_unit != Some(unit));
                notes.extend(from_cells.map(|unit| Note::Unit {
                    cue: name.clone(),
                    unit,
                }));
                let is_open = |text: &&&str| matches!(Token::read(text), Token::Date(date) if date.days(habits.dialect.is_day_first).is_none());
                let mut dates = texts
                    .iter()
                    .filter(|_| numeric.unit.as_deref().and_then(date::origin).is_some());
                notes.extend(dates.find(is_open).map(|text| Note::OpenDate {
                    text: (*text).to_owned(),
                }));
                notes.extend(column.mark.note(&name));
                cue.prior = settings::prior(setting(Role::Usual), format, decimal);
                cue.unit = numeric.unit;
            }
            Scale::YesNo => cue.labels = Some(Cue::yes_no_labels()),
            Scale::Ordered(words) => cue.labels = Some(words),
            Scale::Unordered(words) => {
                cue.labels = Some(words);
                notes.push(Note::Words { cue: name.clone() });
            }
        }
        cue.per = super::totals::points(setting(Role::Per), decimal).filter(|per| *per > 0.0);
        cue.ideal =
            settings::ideal(setting(Role::Direction)).and_then(|text| interval(text, format, None));
        let in_heading = heading.weight.unwrap_or_default();
        Self {
            weight: Weight::read(
                Some(setting(Role::Weight))
                    .filter(|text| !text.is_empty())
                    .unwrap_or(&in_heading),
                habits.mark(),
            ),
            cue,
            texts,
            column,
        }
    }

    pub fn scale(&self) -> &Scale {
        &self.column.format.scale
    }

    /// A rating takes its whole scale as its usual values.
    pub fn take_span(&mut self, span: Span) {
        let is_plain = (self.cue.unit.as_deref()).is_none_or(|unit| !unit::is_known(unit));
        let prior = span.prior(&self.column.numbers()).filter(|_| is_plain);
        self.cue.prior = self.cue.prior.take().or(prior);
    }

    pub fn take_direction_from_cells(&mut self, is_feature_list: bool) {
        let (name, scale) = (&self.cue.name, self.scale());
        let shown = shown_by_cells(
            name,
            scale,
            &self.texts,
            &self.column.contents,
            is_feature_list,
        );
        self.cue.direction = self.cue.direction.or(shown);
    }

    /// From the line of musts, or from a weight that says “must”.
    pub fn take_must(&mut self, text: &str, notes: &mut Vec<Note>) {
        let is_plain = self.weight == Weight::Must
            || (settings::is_must(text) && (self.scale().holds_states() || !text.starts_with('=')));
        let is_declined = Token::read(text) == Token::Unknown
            || (Token::read(text) == Token::YesNo(false) && !text.starts_with('='));
        if (!is_plain && is_declined) || matches!(self.scale(), Scale::Unordered(_)) {
            notes.extend(is_plain.then(|| Note::NoLimit {
                cue: self.cue.name.clone(),
            }));
            return;
        }
        let direction = self
            .cue
            .direction
            .or_else(|| guess_direction(&self.cue, &self.column.numbers()));
        let stated = (!is_declined && !settings::is_must(text))
            .then(|| interval(text, &mut self.column.format, direction))
            .flatten();
        self.cue.must = stated.or_else(|| settings::plain_must(&self.cue).filter(|_| is_plain));
        notes.extend(self.cue.must.is_none().then(|| Note::NoLimit {
            cue: self.cue.name.clone(),
        }));
    }
}
