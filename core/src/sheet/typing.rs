//! What typing into a cell does. The cue's whole column is read again, as a pasted one would be, for as long as the user has
//! built nothing on its scale. After that a text is read on the scale that the cue has.

use super::formula::settled;
use super::{CueKind, Entry, Place, Sheet, SheetCell, Spot, is_formula};
use crate::import::{
    Column, Content, Decimal, Dialect, Ground, Habits, Heading, Number, Scale, are_of_like_size,
    date, distinct_words, leading_numbers, same_word, trimmed, unit,
};
use crate::model::table::Prior;
use serde::{Deserialize, Serialize};

/// A number whose mark might have been meant the other way, as thousands or as decimals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AmbiguousNumber {
    pub spot: Spot,
    pub text: String,
    /// The mark with which it was read.
    pub decimal: Decimal,
    pub taken: f64,
    pub other: f64,
}

/// What a column's reading makes of its cue.
#[derive(PartialEq)]
struct Shape {
    kind: CueKind,
    unit: Option<String>,
    prior: Option<Prior>,
}

impl Shape {
    fn of(column: &Column) -> Self {
        let words = |words: &[String], is_ordered| CueKind::Words {
            words: words.to_vec(),
            is_ordered,
        };
        let (kind, unit) = match &column.format.scale {
            Scale::Numbers(numeric) => (CueKind::Numbers, numeric.unit.clone()),
            Scale::YesNo => (CueKind::YesNo, None),
            Scale::Ordered(own) => (words(own, true), None),
            Scale::Unordered(own) => (words(own, false), None),
        };
        let span = column
            .span
            .filter(|_| !unit.as_deref().is_some_and(unit::is_known));
        Self {
            prior: span.and_then(|span| span.prior(&column.numbers())),
            kind,
            unit,
        }
    }
}

fn as_strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

fn ambiguous_in(text: &str) -> Option<Number> {
    let numbers = text.contains(['.', ',']).then(|| leading_numbers(text))?;
    numbers.into_iter().find(Number::is_ambiguous)
}

impl Sheet {
    /// Types into a spot, and gives the numbers that the user should be asked about. Text that cannot be read is kept as a
    /// typo, and a name cannot be made blank.
    pub fn enter(&mut self, spot: Spot, text: &str) -> Vec<AmbiguousNumber> {
        let text = &trimmed(text);
        let Place::Cell(option, cue) = spot.place() else {
            self.rename(spot, text);
            if let Place::Cue(cue) = spot.place() {
                self.take_scale_from_heading(cue);
                self.guess_meaning(cue);
                self.guess_totals();
            }
            return Vec::new();
        };
        self.cell_mut(option, cue).formula = None;
        if is_formula(text) {
            return self.enter_formula(option, cue, text, self.mark());
        }
        // Where other cells show a decimal mark already, one typed the other way must not change how later numbers are read.
        let is_mark_open = !self.shows_decimals(&|place| place != (option, cue));
        let ambiguous = self.enter_values(cue, &[(option, text)], None);
        let mark = leading_numbers(text).iter().find_map(Number::proves);
        if let Some(mark) =
            mark.filter(|_| is_mark_open && self.entry(option, cue).landmark().is_some())
        {
            (0..self.cues.len()).for_each(|cue| self.fix_ambiguous(cue));
            self.decimal = mark;
        }
        ambiguous
    }

    /// The one value that a text stands for in a cue, such as a date or an amount in another unit.
    pub fn value_of(&self, cue: usize, text: &str) -> Option<f64> {
        match self.format(cue).read(&trimmed(text)).content {
            Content::Known(value) => Some(value),
            _ => None,
        }
    }

    /// Gives a cue's numbers another unit, without changing them. How they were written no longer holds.
    pub fn set_unit(&mut self, cue: usize, unit: &str) {
        self.cues[cue].unit = (!unit.is_empty()).then(|| date::stored_unit(unit));
        for option in &mut self.options {
            option.cells[cue].written = None;
        }
        self.guess_totals();
    }

    /// Takes the other reading of each number for good, and that decimal mark from now on.
    pub fn read_other_way(&mut self, numbers: &[AmbiguousNumber]) {
        for number in numbers {
            if let Place::Cell(option, cue) = number.spot.place() {
                self.decimal = number.decimal.other();
                let text = settled(&number.text, self.decimal);
                match is_formula(&text) {
                    true => self.enter_formula(option, cue, &text, self.decimal),
                    false => self.enter_values(cue, &[(option, &text)], Some(self.decimal)),
                };
            }
        }
        for number in numbers {
            if let Place::Cell(option, cue) = number.spot.place() {
                self.cell_mut(option, cue).written = None;
            }
        }
    }

    /// Whether any of these cells has a fraction that the user can have meant in no other way.
    fn shows_decimals(&self, is_counted: &dyn Fn((usize, usize)) -> bool) -> bool {
        let shows = |cell: &SheetCell| {
            cell.entry.value().is_some_and(|value| value.fract() != 0.0)
                && cell.written.as_deref().and_then(ambiguous_in).is_none()
        };
        self.cells()
            .any(|(option, cue, cell)| is_counted((option, cue)) && shows(cell))
    }

    /// Types several texts into one cue, each with its option. `answer` settles the numbers that could be read either way.
    pub(super) fn enter_values(
        &mut self,
        cue: usize,
        new: &[(usize, &str)],
        answer: Option<Decimal>,
    ) -> Vec<AmbiguousNumber> {
        let outlay_before = (
            self.cues[cue].unit.clone(),
            self.cues[cue].direction,
            self.cues[cue].holds(),
        );
        let habits = Habits {
            decimal: self.mark(),
            ground: match self.shows_decimals(&|place| place.1 != cue) {
                true => Ground::Proof,
                false => Ground::Custom,
            },
            answer,
            ..Habits::default()
        };
        self.fix_ambiguous(cue);
        self.take_unit_from_heading(cue, new);
        let old = self.written_texts(cue);
        let (mut texts, mut is_new) = (old.clone(), vec![false; old.len()]);
        for &(option, text) in new {
            (texts[option], is_new[option]) = (self.with_own_unit(cue, text), true);
        }
        let texts = as_strs(&texts);
        let was_unordered = self.cues[cue].is_unordered();
        let anew = self.read_anew(cue, &as_strs(&old), &texts, &is_new, habits);
        let is_whole = anew.is_some();
        let anew = anew.map(|column| match column.format.scale.clone() {
            Scale::Numbers(mut numeric) if !self.rates.is_empty() => {
                numeric.rates = self.rates_into(numeric.unit.as_deref().unwrap_or_default());
                let dialect = column.format.dialect;
                Column::on_scale(
                    &texts,
                    Scale::Numbers(numeric),
                    Habits { dialect, ..habits },
                )
            }
            _ => column,
        });
        let column = anew.unwrap_or_else(|| {
            let typed: Vec<&str> = new.iter().map(|entry| entry.1).collect();
            self.make_room(cue, &typed);
            let format = self.format(cue);
            let dialect = Dialect {
                has_signs: format.dialect.has_signs || Dialect::of(texts.iter().copied()).has_signs,
                ..format.dialect
            };
            Column::on_scale(&texts, format.scale, Habits { dialect, ..habits })
        });

        let sizes = Vec::from_iter(
            (0..texts.len())
                .filter(|&option| !is_new[option])
                .filter_map(|option| self.entry(option, cue).landmark()),
        );
        let mut ambiguous = Vec::new();
        for (option, &text) in texts.iter().enumerate() {
            let (cell, content) = (self.cell(option, cue), column.contents[option]);
            let is_typed = is_new[option] || cell.written.is_some();
            // A bad formula stays as it is until it is typed over.
            if !is_new[option] && cell.entry.typo().is_some_and(is_formula) {
                continue;
            }
            let either_way =
                ambiguous_in(text).filter(|_| is_typed && content != Content::Unreadable);
            if !(is_whole || is_new[option] || either_way.is_some() || cell.entry.typo().is_some())
            {
                continue;
            }
            let before = cell.entry.landmark();
            self.take_reading(option, cue, text, &column, is_new[option], was_unordered);
            let decimal = column.mark.decimal;
            // Neither a comma that the user typed nor the column's sizes bear out the language's thousands.
            let rests_on_language = |number: &Number| {
                decimal != self.decimal
                    && self.mark() != self.decimal
                    && number.mark_for_thousands() == decimal
                    && (sizes.is_empty() || !are_of_like_size(&sizes, &[number.value(decimal)]))
            };
            let is_worth_asking = |number: &Number| match is_new[option] {
                // Whoever types a point and gets decimals needs no telling, unless the column is against that.
                true => {
                    column.mark.doubt.is_some()
                        && (decimal != Decimal::Point
                            || text.contains(',')
                            || column.mark.is_contested)
                        || decimal != self.mark() && number.proves().is_none()
                        || rests_on_language(number)
                }
                false => before.is_some() && before != self.entry(option, cue).landmark(),
            };
            ambiguous.extend(
                either_way
                    .filter(is_worth_asking)
                    .map(|number| AmbiguousNumber {
                        spot: Spot::cell(option, cue),
                        text: text.to_owned(),
                        decimal,
                        taken: number.value(decimal),
                        other: number.value(decimal.other()),
                    }),
            );
        }
        self.fix_ambiguous(cue);
        self.guess_meaning(cue);
        if outlay_before
            != (
                self.cues[cue].unit.clone(),
                self.cues[cue].direction,
                self.cues[cue].holds(),
            )
        {
            self.guess_totals();
        }
        ambiguous
    }

    /// Where the language's mark is not the table's, a text such as `1,250` would be read again as another number by one
    /// user or the next. So such a cell keeps only its value.
    pub(super) fn fix_ambiguous(&mut self, cue: usize) {
        if self.mark() != self.decimal {
            for cell in self.options.iter_mut().map(|option| &mut option.cells[cue]) {
                let has_value = cell.entry.landmark().is_some();
                cell.written
                    .take_if(|text| has_value && ambiguous_in(text).is_some());
            }
        }
    }

    /// Each cell as it was typed, or else in a form that can be read in one way only.
    pub(super) fn written_texts(&self, cue: usize) -> Vec<String> {
        let text = |option: usize| match &self.cell(option, cue).written {
            Some(text) => text.to_string(),
            None if self.entry(option, cue).typo().is_some_and(is_formula) => String::new(),
            None => self.plain_text(option, cue),
        };
        (0..self.options.len()).map(text).collect()
    }

    /// A bracket that names no known unit is one all the same, if the user types it after a number.
    fn take_unit_from_heading(&mut self, index: usize, typed: &[(usize, &str)]) {
        let cue = &mut self.cues[index];
        if cue.holds_numbers() && cue.unit.is_none() && cue.name.ends_with(')') {
            let numbers = typed.iter().flat_map(|entry| leading_numbers(entry.1));
            let mut units = numbers.map(|number| number.unit);
            cue.unit =
                units.find(|unit| !unit.is_empty() && cue.name.ends_with(&format!("({unit})")));
        }
    }

    /// A bare number is in the unit that its cue shows as it is typed, whatever becomes of that later.
    fn with_own_unit(&self, cue: usize, text: &str) -> String {
        let own = &self.cues[cue];
        let is_bare = Number::read(text).is_some_and(|number| number.unit.is_empty());
        let unit = own.unit.as_ref().filter(|_| is_bare && own.holds_numbers());
        let joined = unit.map(|unit| format!("{text} {unit}"));
        let keeps_unit = |joined: &String| matches!(&leading_numbers(joined)[..], [number] if Some(&number.unit) == unit);
        joined.filter(keeps_unit).unwrap_or_else(|| text.to_owned())
    }

    /// Gives the cue the shape that its new texts have together. It does not if the old ones fail to give the present
    /// shape, since that is then the user's own, or if a value would be lost.
    fn read_anew<'a>(
        &mut self,
        index: usize,
        old: &[&str],
        texts: &[&'a str],
        is_new: &[bool],
        habits: Habits,
    ) -> Option<Column<'a>> {
        let cue = &self.cues[index];
        if self.rests_on_scale(index) {
            return None;
        }
        let heading = Heading::read(&cue.name);
        let with = |texts: &[&str]| Habits {
            dialect: Dialect::of(texts.iter().copied()),
            ..habits
        };
        let present = Shape {
            kind: cue.kind.clone(),
            unit: cue.unit.clone().filter(|_| cue.holds_numbers()),
            prior: cue.prior.clone(),
        };
        let is_blank = old.iter().all(|text| text.is_empty());
        let unit = [heading.unit.as_deref(), cue.unit.as_deref()]
            .into_iter()
            .find(|unit| {
                let shape = Shape::of(&Column::read(old, *unit, heading.span, with(old)));
                shape == present
                    || is_blank
                        && shape.unit == heading.unit
                        && present
                            == Shape {
                                unit: None,
                                ..shape
                            }
            })?;
        let column = Column::read(texts, unit, heading.span, with(texts));
        let shape = Shape::of(&column);
        let is_lost = |option: usize| {
            !is_new[option]
                && self.entry(option, index).landmark().is_some()
                && column.contents[option] == Content::Unreadable
                && column.format.lack(texts[option]).is_none()
        };
        let loses_a_value = !cue.is_unordered() && (0..texts.len()).any(is_lost);
        // A direction that the user gave is for the words in their present order.
        let keeps_order = match (cue.stored_labels(), &shape.kind) {
            _ if cue.is_direction_guessed
                || cue.is_unordered()
                || is_blank
                || shape.kind == cue.kind =>
            {
                true
            }
            (
                Some(old),
                CueKind::Words {
                    words,
                    is_ordered: true,
                },
            ) => {
                let mut words = words.iter();
                old.iter()
                    .all(|word| words.any(|other| same_word(other, word)))
            }
            _ => false,
        };
        (keeps_order && !loses_a_value).then(|| {
            let cue = &mut self.cues[index];
            (cue.kind, cue.prior) = (shape.kind, shape.prior);
            cue.unit = shape
                .unit
                .or(cue.unit.take().filter(|_| cue.holds_numbers()));
            column
        })
    }

    /// Whether a setting, an answer or a covered value is in the cue's present unit or words.
    fn rests_on_scale(&self, index: usize) -> bool {
        let cue = &self.cues[index];
        let others = self.others.iter().map(|person| &person.preferences);
        let mut answers = others
            .chain([&self.preferences])
            .flat_map(|own| &own.answers);
        cue.must.or(cue.ideal).is_some()
            || cue.per.or(cue.cutoff).or(cue.error).is_some()
            || cue.payment.is_some()
            || (self.what_ifs.iter().flat_map(|own| &own.changes))
                .any(|change| change.index(super::Axis::Cues) == Some(index))
            || self.correlation.is_some()
            || answers.any(|answer| [answer.prefer.cue, answer.over.cue].contains(&index))
            || self
                .options
                .iter()
                .any(|option| option.cells[index].hidden.is_some())
    }

    /// A settled cue still takes in more words while they have no order, and its first unit.
    fn make_room(&mut self, index: usize, typed: &[&str]) {
        let values: Vec<f64> = self.column(index).filter_map(Entry::landmark).collect();
        let (decimal, cue) = (self.mark(), &mut self.cues[index]);
        match &mut cue.kind {
            CueKind::Words {
                words,
                is_ordered: false,
            } => {
                *words = distinct_words(&[&as_strs(words), typed].concat());
            }
            CueKind::Numbers if cue.unit.is_none() => {
                let in_heading = Heading::read(&cue.name).unit;
                let fits = |number: &Number| {
                    let unit = number.unit.as_str();
                    unit::is_money(unit)
                        || (unit::is_known(unit) || typed[0].contains(' ') && !unit.is_empty())
                            && are_of_like_size(&values, &[number.value(decimal)])
                };
                let numbers: Vec<Number> = typed
                    .iter()
                    .flat_map(|text| leading_numbers(text))
                    .collect();
                let has_unit = numbers.iter().any(|number| !number.unit.is_empty());
                cue.unit = (in_heading.filter(|_| has_unit))
                    .or_else(|| numbers.into_iter().find(fits).map(|number| number.unit));
            }
            _ => {}
        }
    }

    /// A cell that is only read again keeps its mark. A remark takes the place of the note on an earlier value.
    fn take_reading(
        &mut self,
        option: usize,
        cue: usize,
        text: &str,
        column: &Column,
        is_new: bool,
        was_a_word: bool,
    ) {
        let (cell, remark) = (self.cell_mut(option, cue), column.remarks[option]);
        let was = std::mem::take(&mut cell.entry);
        cell.entry = Entry::of(column.contents[option], text);
        if !is_new {
            cell.entry.take_mark_of(&was);
        }
        // A word that is shown as another of the same rank is its own note, for just as long as that is so.
        let as_written = cell.written.clone();
        cell.note
            .take_if(|note| Some(&*note) == as_written.as_ref());
        if !remark.is_empty()
            && (is_new
                || was.landmark().is_none()
                || cell.note.is_none() && (remark == text || was_a_word))
        {
            cell.note = Some(match cell.note.as_deref() {
                Some(note) if note.contains(remark) => note.into(),
                Some(note) if was.landmark().is_none() => format!("{note}; {remark}").into(),
                _ => remark.into(),
            });
        }
        let is_plain = text == self.plain_text(option, cue);
        self.cell_mut(option, cue).written = (!is_plain).then(|| text.into());
    }
}
