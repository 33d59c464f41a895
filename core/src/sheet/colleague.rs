//! Merging a colleague's version of the table. No value of either is lost.

use super::{Axis, CueSetting, Entry, MAX_PEOPLE, MAX_WHAT_IFS, Person, Rate, Sheet, Spot, Take};
use crate::import::unit;

/// Something that both versions have, and have differently.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conflict {
    Value {
        option: usize,
        cue: usize,
    },
    Setting {
        cue: usize,
        setting: CueSetting,
    },
    /// The must of the total of this index.
    Budget(usize),
}

/// Two versions, with the same options and cues in the same order.
#[derive(Clone, Debug)]
pub struct Merge {
    /// The own version, with all that only theirs has.
    pub own: Sheet,
    /// The same, but with their side of every conflict.
    pub theirs: Sheet,
    /// The cells that only they have filled, and those that only the own version has.
    pub gained: Vec<(usize, usize)>,
    pub only_own: Vec<(usize, usize)>,
    /// The cues that only they have given a limit.
    pub limited: Vec<usize>,
    /// The names of the options and cues that only they have.
    pub added: Vec<String>,
    /// How many what-ifs only they have.
    pub what_ifs: usize,
    /// They have another horizon, rate of exchange or number to choose. The own ones stay.
    pub counts_otherwise: bool,
    pub conflicts: Vec<Conflict>,
    /// Those whose weights are new here. A name may be empty.
    pub people: Vec<Person>,
    /// The sender, if they have given their name and no weights yet.
    pub undecided: Option<String>,
}

/// An exact value says more than a rough one or a text that cannot be read, and those more than nothing.
fn exactness(entry: &Entry) -> u8 {
    u8::from(entry.value().is_some())
        + u8::from(entry.landmark().is_some() || entry.typo().is_some())
}

/// Two notes as one.
fn both(own: &str, theirs: &str) -> String {
    match (own.contains(theirs), theirs.contains(own)) {
        (true, _) => own.to_owned(),
        (_, true) => theirs.to_owned(),
        _ => format!("{own}; {theirs}"),
    }
}

impl Merge {
    pub fn new(own: &Sheet, other: &Sheet) -> Self {
        let mut theirs = own.clone();
        for rate in &other.rates {
            if theirs.rate(&rate.from, &rate.to).is_none() {
                theirs.rates.push(rate.clone());
            }
        }
        theirs.horizon = theirs.horizon.or(other.horizon);
        theirs.cells_mut().for_each(|cell| cell.found = None);
        let added = theirs.update_from(other, Take::Values).added;
        let mut aligned = other.clone();
        for axis in [Axis::Options, Axis::Cues] {
            aligned.rearrange(axis, theirs.places_in(other, axis));
        }
        for (option, cue, cell) in aligned.cells().filter(|cell| cell.2.formula().is_some()) {
            theirs
                .cell_mut(option, cue)
                .formula
                .clone_from(&cell.formula);
        }
        for what_if in &aligned.what_ifs {
            if !theirs.what_ifs.contains(what_if) && theirs.what_ifs.len() < MAX_WHAT_IFS {
                theirs.what_ifs.push(what_if.clone());
            }
        }
        theirs.remarks = both(&theirs.remarks, &other.remarks);
        let has_other_rate = |rate: &Rate| {
            own.rate(&rate.from, &rate.to)
                .is_some_and(|own| own != rate.factor)
        };
        let mut merge = Self {
            what_ifs: theirs.what_ifs.len() - own.what_ifs.len(),
            counts_otherwise: other.rates.iter().any(has_other_rate)
                || other
                    .horizon
                    .is_some_and(|months| theirs.horizon != Some(months))
                || own.choose != other.choose,
            own: theirs.clone(),
            people: new_people(&theirs, &aligned),
            undecided: (!has_said_what_matters(other) && !other.is_for_group)
                .then(|| other.person.clone())
                .filter(|name| !name.is_empty()),
            theirs,
            gained: Vec::new(),
            only_own: Vec::new(),
            limited: Vec::new(),
            added,
            conflicts: Vec::new(),
        };
        merge.compare_cells(own, &aligned);
        merge.compare_settings(own, other, &aligned);
        merge
    }

    fn compare_cells(&mut self, before: &Sheet, aligned: &Sheet) {
        for (option, cue, cell) in before.cells() {
            // Their values may have given the cue another unit, or more words.
            let is_alike = before.cues[cue].unit == self.own.cues[cue].unit
                && before.cues[cue].kind == self.own.cues[cue].kind;
            let spot = Spot::cell(option, cue);
            let text = before.text_for(option, cue, &self.own.cues[cue]);
            if is_alike {
                self.own.cell_mut(option, cue).clone_from(cell);
            } else if exactness(&cell.entry) > 0 {
                self.own.enter(spot, &text);
            }
            let [own, theirs] = [&cell.entry, aligned.entry(option, cue)].map(exactness);
            let differs = self.own.text_at(spot) != self.theirs.text_at(spot);
            let fits = |rough: &Sheet, exact: &Sheet| {
                let (range, value) = (
                    rough.entry(option, cue).range(),
                    exact.entry(option, cue).value(),
                );
                rough.entry(option, cue).typo().is_none()
                    && value.is_some_and(|value| range.is_none_or(|range| range.contains(value)))
            };
            if own < theirs && (own == 0 || fits(&self.own, &self.theirs)) {
                *self.own.cell_mut(option, cue) = self.theirs.cell(option, cue).clone();
                self.gained.push((option, cue));
            } else if own > theirs && (theirs == 0 || fits(&self.theirs, &self.own)) {
                self.only_own.push((option, cue));
            } else if differs && own > 0 {
                self.conflicts.push(Conflict::Value { option, cue });
            }
            let [own, theirs] = [cell, aligned.cell(option, cue)]
                .map(|cell| cell.note.as_deref().unwrap_or_default());
            let note = both(own, theirs);
            self.own.cell_mut(option, cue).note = (!note.is_empty()).then(|| note.into());
        }
        for (own, theirs) in self.own.options.iter_mut().zip(&aligned.options) {
            own.note = both(&own.note, &theirs.note);
        }
    }

    fn compare_settings(&mut self, before: &Sheet, other: &Sheet, aligned: &Sheet) {
        let stated = self.own.stated_in(other);
        for (cue, stated) in stated.iter().enumerate().take(before.cues.len()) {
            for setting in [CueSetting::Must, CueSetting::Direction] {
                let own = &mut self.own.cues[cue];
                if !setting.differs(own, stated) {
                    continue;
                }
                setting.copy(stated, &mut self.theirs.cues[cue]);
                match setting {
                    CueSetting::Must if own.must.is_none() => {
                        own.must = stated.must;
                        self.limited.push(cue);
                    }
                    CueSetting::Direction if own.is_direction_guessed => {
                        own.set_direction(stated.direction.unwrap_or_default())
                    }
                    _ => self.conflicts.push(Conflict::Setting { cue, setting }),
                }
            }
        }
        for (index, total) in self.own.totals.iter_mut().enumerate() {
            let twin = aligned.totals.iter().find(|twin| twin.parts == total.parts);
            match twin.and_then(|twin| twin.must) {
                Some(must) if total.must.is_none() => {
                    total.must = Some(must);
                    self.limited.push(total.parts[0].cue);
                }
                Some(must) if total.must != Some(must) => {
                    self.theirs.totals[index].must = Some(must);
                    self.conflicts.push(Conflict::Budget(index));
                }
                _ => {}
            }
        }
    }

    /// The merged table. `taken` are the conflicts that go their way. `note` words the value that is not kept, for its
    /// cell's note. `names` are for the own and for their unnamed person.
    pub fn finish(
        &self,
        taken: &[Conflict],
        note: &dyn Fn(&str) -> String,
        names: [&str; 2],
    ) -> Sheet {
        let mut sheet = self.own.clone();
        for conflict in &self.conflicts {
            match (*conflict, taken.contains(conflict)) {
                (Conflict::Value { option, cue }, is_taken) => {
                    let lost = if is_taken { &self.own } else { &self.theirs };
                    let lost = note(&lost.text_at(Spot::cell(option, cue)));
                    let cell = sheet.cell_mut(option, cue);
                    let notes = both(cell.note.as_deref().unwrap_or_default(), &lost);
                    if is_taken {
                        cell.clone_from(self.theirs.cell(option, cue));
                    }
                    cell.note = Some(notes.into());
                }
                (Conflict::Setting { cue, setting }, true) => {
                    setting.copy(&self.theirs.cues[cue], &mut sheet.cues[cue])
                }
                (Conflict::Budget(total), true) => {
                    sheet.totals[total].must = self.theirs.totals[total].must
                }
                (_, false) => {}
            }
        }
        for person in &self.people {
            if sheet.person.is_empty() && !sheet.is_for_group {
                sheet.person = names[0].to_owned();
            }
            let name = if person.name.is_empty() {
                names[1]
            } else {
                &person.name
            };
            // Someone who sends their link again, with more answers, must not count twice.
            if let Some(earlier) =
                (sheet.others.iter_mut()).find(|own| own.name == name && person.follows(own))
            {
                *earlier = Person {
                    name: name.to_owned(),
                    ..person.clone()
                };
                continue;
            }
            let name = sheet.free_name(name);
            sheet.others.push(Person {
                name,
                ..person.clone()
            });
        }
        if !self.people.is_empty() {
            sheet.switch_to_group();
        }
        sheet
    }

    /// Whether the table has room for all the people.
    pub fn fits(&self) -> bool {
        self.own.people().len() + self.people.len() <= MAX_PEOPLE
    }
}

fn has_said_what_matters(sheet: &Sheet) -> bool {
    !sheet.has_open_weights || sheet.has_preferences()
}

/// Those in `theirs` who have said what matters, and have said something that nobody in `own` has.
fn new_people(own: &Sheet, theirs: &Sheet) -> Vec<Person> {
    let known = own.each_person();
    let factor = |cue: usize| {
        let units = theirs.cues[cue]
            .unit
            .as_deref()
            .zip(own.cues[cue].unit.as_deref());
        units
            .and_then(|(from, to)| unit::factor(from, to))
            .unwrap_or(1.0)
    };
    let in_own_terms = |sheet: &Sheet| {
        let mut person = sheet.present_person();
        for answer in &mut person.preferences.answers {
            for side in [&mut answer.prefer, &mut answer.over] {
                side.by *= factor(side.cue);
            }
        }
        for (cue, per) in person.pers.iter_mut().enumerate() {
            *per = per.map(|per| per * factor(cue));
        }
        let twin = |total: &crate::model::table::Total| {
            let twin = sheet.totals.iter().find(|twin| twin.parts == total.parts);
            twin.map_or([None, total.per], |twin| [twin.weight, twin.per])
        };
        person.totals = own.totals.iter().map(twin).collect();
        person
    };
    let is_known = |person: &Person| {
        // Anyone but the sender may be in their version under another name, or as they were before some answers.
        let is_sender = !theirs.is_for_group && person.name == theirs.person;
        known.iter().map(Sheet::present_person).any(|known| {
            let has_same_weights =
                (&known.weights, &known.totals) == (&person.weights, &person.totals);
            (!is_sender || person.name.is_empty() || known.name == person.name)
                && known.has_open_weights == person.has_open_weights
                && if person.has_open_weights {
                    known.follows(person)
                } else {
                    has_same_weights
                }
        })
    };
    let mut all = theirs.each_person();
    all.retain(has_said_what_matters);
    let mut people = Vec::from_iter(all.iter().map(in_own_terms));
    people.retain(|person| !is_known(person));
    people
}
